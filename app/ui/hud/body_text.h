// Bodies' names and distances, in the player's language.
#pragma once

#include "client/client.h"
#include "ui/toolkit/ui.h"

enum { BODY_TEXT_SIZE = 32 };

// The name that a body is shown under.
void body_title(const Ui *ui, const Body *body, char title[BODY_TEXT_SIZE]);

// As the compass and the map call it: +Y is the top, -Z the north and +X the east.
const char *face_title(const Ui *ui, Region face);

void distance_text(const Ui *ui, double metres, char text[BODY_TEXT_SIZE]);

// From the player to its ground, a block being a metre.
void body_distance_text(const Ui *ui, const Client *client, int body, char text[BODY_TEXT_SIZE]);

// A place of any body in the frame of the player's, `early` ticks before the present.
Vec3 place_from_here(const Client *client, int body, Vec3 place, double early);

// That of their model's trim, by which they are marked.
static inline Colour player_colour(const Player *player) {
    return player->colours[0] != 0 ? player->colours[0] << 8 | 255 : 0xe8752bffU;
}

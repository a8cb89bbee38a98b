// Drawing a bow, and letting go. Using one begins the draw.
#pragma once

#include "sim/player/player.h"

// What leaves a bow. All zero is nothing.
typedef struct Shot {
    Slot stack; // its count is 1 if it came out of the backpack, and else 0
    Vec3 position, velocity;
    int damage;
} Shot;

static inline bool item_is_bow(const ItemRules *item) { return item->shoots != STATE_AIR; }

// What the bow in hand would shoot; air if there is no bow, or nothing for it.
State bow_missile(const Player *player, const Content *content);

// How far it is drawn, from 0 to 1.
double bow_share(const Player *player, const Content *content);

bool bow_can_draw(const Player *player, const Volume *volume, Error *error);

// A tick while it is drawn. Letting go shoots, unless it was hardly drawn at all.
void bow_tick(Player *player, const Volume *volume, bool held, Shot *shot);

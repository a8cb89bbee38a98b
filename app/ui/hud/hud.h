// What is drawn over the world during play.
#pragma once

#include "render/view/picture.h"
#include "ui/toolkit/ui.h"

enum { SLOT_SIZE = 48, HOTBAR_ROOM = SLOT_SIZE + 22 };

// A message over the hotbar, which fades.
typedef struct Toast {
    char text[ERROR_MESSAGE_SIZE];
    double until;
} Toast;

void toast_show(Toast *toast, double seconds, const char *format, ...) PRINTF_LIKE(3, 4);

// The name that an item is shown under.
void item_title(const Ui *ui, const Client *client, State item, char title[LABEL_SIZE]);

// Whether a search finds it, by its title in either language or by its name.
bool item_is_called(const Ui *ui, const Block *block, const char *search);

// An item and its count or wear, without the box around them.
void hud_draw_stack(Ui *ui, const Client *client, Rect rect, Slot slot);

void hud_draw_crosshair(Canvas *canvas);

// With the autopilot's goal.
void hud_draw_hotbar(Ui *ui, const Client *client);

// The toast, and `trouble` unless that is NULL, up from `bottom`.
void hud_draw_notices(Ui *ui, const Client *client, const Toast *toast, const Notice *trouble,
                      double bottom);

// The overlay on F3. `behind` is the number of chunks still to be built.
void hud_draw_details(Ui *ui, const Client *client, const Picture *picture, double frame_seconds,
                      int behind);

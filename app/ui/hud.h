// What is drawn over the world during play, and the pause screen.
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

enum { SLOT_SIZE = 48 };

// A line of news over the hotbar, which fades.
typedef struct Toast {
    char text[sizeof(Error)];
    double until;
} Toast;

void toast_show(Toast *toast, double seconds, const char *text);

// The name that an item is shown under.
void item_title(const Content *content, State item, char title[NAME_SIZE]);

void hud_draw_crosshair(Canvas *canvas);

// With the toast, the autopilot's goal, and a warning if the world has trouble.
void hud_draw_hotbar(Canvas *canvas, World *world, const Toast *toast);

// The overlay on F3. `behind` is the number of chunks still to be built.
void hud_draw_details(Canvas *canvas, World *world, const Picture *picture, double frame_seconds,
                      int behind);

typedef enum PauseButton { BUTTON_RESUME, BUTTON_QUIT, BUTTON_COUNT } PauseButton;

Rect pause_button(const Canvas *canvas, PauseButton button);
void hud_draw_pause(Canvas *canvas, double pointer_x, double pointer_y);

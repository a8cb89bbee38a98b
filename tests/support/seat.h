// The whole game in a window that nobody sees, with a virtual gamepad, and a mouse and keyboard
// whose events are put into SDL's queue.
#pragma once

#include <SDL.h>

#include "base/system.h"
#include "game/loop/game.h"
#include "server/server.h"
#include "support/testing.h"

#define PAD(name) (KEY_PAD + SDL_CONTROLLER_BUTTON_##name)
#define KEY(name) SDL_SCANCODE_##name

enum { LEFT_CLICK = KEY_MOUSE + SDL_BUTTON_LEFT, RIGHT_CLICK = KEY_MOUSE + SDL_BUTTON_RIGHT };

typedef struct Seat {
    Game *game;
    SDL_Joystick *pad;
    int x, y; // the mouse
} Seat;

// Points the XDG folders at new ones, with settings for a window of that size.
void seat_move_in(const char *home, int width, int height);

// At the title.
Seat seat_open(void);
void seat_close(Seat *seat);

// Makes a small empty planet in the data folder, with the player on a floor of stone at y = 20,
// looking along -z at a wall of dirt.
void seat_make_world(const char *name, Mode mode);

void seat_frame(Seat *seat);

// Runs frames until the condition holds, and fails if it never does.
#define SEAT_UNTIL(seat, condition)                                                                \
    for (double limit_ = system_seconds() + 90; !(condition); seat_frame(seat)) {                  \
        if (system_seconds() > limit_)                                                             \
            fail_msg("never, on screen %d: %s", shell_screen(&(seat)->game->shell), #condition);   \
    }

// Each runs a frame.
void seat_push(Seat *seat, Key key, bool down);
void seat_tap(Seat *seat, Key key);
void seat_type(Seat *seat, const char *text);
void seat_point(Seat *seat, Rect rect);

// The first widget of the screen with that label.
int seat_find(const Seat *seat, const char *label);
Rect seat_rect(const Seat *seat, int widget);

void seat_click(Seat *seat, const char *label);

// Moves the focus there with the D-pad alone; the second then presses A.
void seat_steer(Seat *seat, int widget);
void seat_choose(Seat *seat, const char *label);

// Runs a console line that must succeed, with cheats allowed.
void seat_say(Seat *seat, const char *line);

// The server's, for setting the stage. The second lets the client hear of what was changed there.
World *seat_world(const Seat *seat);
void seat_sync(Seat *seat);

bool seat_has(const Seat *seat, int x, int y, int z, const char *block);

// The game in its window. game.c runs the frames, and controls.c answers the keys and the mouse.
#pragma once

#include "platform/input.h"
#include "platform/window.h"
#include "ui/hud.h"
#include "ui/prompt.h"

typedef enum Screen {
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_PALETTE,
    SCREEN_MAP,
    SCREEN_CONSOLE
} Screen;

typedef struct Game {
    World *world;
    Console console;
    Window *window;
    Renderer *renderer;
    Canvas *canvas;

    Screen screen;
    bool quitting, hides_interface, shows_details;
    Toast toast;
    Prompt prompt;
    double pointer_x, pointer_y; // in the canvas's points

    unsigned held;     // a bit for each Action
    unsigned pressed;  // since the last tick, which sees even a tap shorter than a frame
    double yaw, pitch; // radians that the mouse has turned since the last tick
    double jumped_at;
} Game;

// Plays until the player quits or a signal asks for it, and saves.
bool game_play(World *world, Error *error);

void game_show(Game *game, Screen screen);
void game_handle(Game *game, const Input *input);

// Where the player looks, with what the mouse has done since the last tick.
Aim game_aim(const Game *game);

// The command for the next tick.
Command game_take_command(Game *game);

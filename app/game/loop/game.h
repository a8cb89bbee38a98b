// The game in its window: menus, play, and the settings that shape both.
#pragma once

#include "game/menus/menus.h"
#include "game/shell/preferences.h"

// It owns the parts, each of which is given only those that it needs.
typedef struct Game {
    Shell shell;
    Preferences preferences;
    WorldList worlds;
    ActiveWorld active;
    Menus menus;
    int behind; // views that the last picture lacked
    bool away;  // another window has the focus
} Game;

typedef struct GameStart {
    Session *session; // to go straight into, or NULL for the title; the game takes it over
    const char *path; // of that world
    int threads;      // as in SessionOptions
    ExtraMods mods;
    const Invitation *server; // to join at once, with its password; or NULL
    const char *name;         // to join it under; NULL for the one in the settings
} GameStart;

// `content` is the base pack's, for the title. With NULL it is loaded if the title is ever shown.
Game *game_open(const Content *content, const GameStart *start, Error *error);

// Answers what the player has done, lets time pass and draws. False once the game is over.
bool game_frame(Game *game);

// Sleeps until the next frame is due, which with nothing moving is when the player does something.
void game_rest(Game *game);

// Saves. False if that or anything before has failed for good.
bool game_close(Game *game, Error *error);

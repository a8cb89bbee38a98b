// The game in its window: menus, play, and the settings that shape both.
#pragma once

#include "world/world.h"

typedef struct Game Game;

// Starts at the title or, if there is a `world`, in that, which it takes over even if it fails.
// `path` is that world's file, and `threads` is as in world_open.
Game *game_open(const Content *content, World *world, const char *path, int threads, Error *error);

// Answers what the player has done, lets time pass and draws. False once the game is over.
bool game_frame(Game *game);

// Sleeps until the next frame is due, which with nothing moving is when the player does something.
void game_rest(Game *game);

// Saves. False if that or anything before has failed for good.
bool game_close(Game *game, Error *error);

// A world in a file of its own, played through the console.
#pragma once

#include "console/console.h"
#include "support/player_stage.h"

typedef struct Game {
    const char *path;
    int threads;
    World *world;
    Console console;
    json_t *reply; // to the last line
} Game;

// A creative world with the least view distance. Size 0 makes a flat one.
Game *game_create(int size, WorldTerrain terrain, int threads);
Game *game_create_from(const WorldRecipe *recipe, int threads);
void game_destroy(Game *game);

// Closing does not save.
void game_close(Game *game);
void game_open(Game *game);

// Runs a line that must succeed. The reply lasts until the next line.
json_t *game_say(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);

// Runs a line that must fail with `cause` in its message.
void game_refuse(Game *game, const char *line, const char *cause);

// The reply must hold the fields of a JSON object, which is written with single quotes.
void assert_fields(json_t *reply, const char *fields);

// The reply to a line, good or bad, as text, which the caller frees.
char *game_reply_text(Game *game, const char *line);

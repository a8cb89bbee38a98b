// A world in a file of its own, played through the console.
#pragma once

#include "console/console.h"
#include "support/player_stage.h"

typedef struct Sitting {
    const char *path;
    int threads;
    World *world;
    Console console;
    json_t *reply; // to the last line
} Sitting;

// A creative world with the least view distance. Size 0 makes a flat one.
Sitting *sitting_create(int size, WorldTerrain terrain, int threads);
Sitting *sitting_create_from(const WorldRecipe *recipe, int threads);
void sitting_destroy(Sitting *sitting);

// Closing does not save.
void sitting_close(Sitting *sitting);
void sitting_open(Sitting *sitting);

// Runs a line that must succeed. The reply lasts until the next line.
json_t *sitting_say(Sitting *sitting, const char *format, ...) PRINTF_LIKE(2, 3);

// Runs a line that must fail with `cause` in its message.
void sitting_refuse(Sitting *sitting, const char *line, const char *cause);

// The reply must hold the fields of a JSON object, which is written with single quotes.
void assert_fields(json_t *reply, const char *fields);

// The reply to a line, good or bad, as text, which the caller frees.
char *sitting_reply_text(Sitting *sitting, const char *line);

// The command language, which serves the game's console and `sixfold run` alike.
#pragma once

#include "world/world.h"

enum { CONSOLE_LINE_LIMIT = 4096, PICTURE_LIMIT = 8192, FIELD_OF_VIEW = 70 };

// Past the end of any world, and far enough from 2^31 for boxes to grow.
enum { COORDINATE_LIMIT = 1050000000 };

// Fails for a box that is too large to be held in memory whole.
bool console_check_box(Box box, Error *error);

typedef enum Graphics { GRAPHICS_AUTO, GRAPHICS_LOW, GRAPHICS_HIGH, GRAPHICS_COUNT } Graphics;

extern const char *const GRAPHICS_NAMES[GRAPHICS_COUNT];

typedef struct Screenshot {
    const char *path;
    int width, height;
    int field_of_view;     // as in Console
    int quads, draw_calls; // filled in by the host
} Screenshot;

// What only the program around the console can do. Any function may be NULL.
typedef struct ConsoleHost {
    void *context;
    bool (*screenshot)(void *context, Graphics graphics, Screenshot *shot, Error *error);
    bool (*interrupted)(void *context);            // asked during a wait, which it ends
    bool (*progress)(void *context, double share); // of a large edit, which false cancels
    bool (*saving)(void *context, double share);   // of a save that a reply waits for
} ConsoleHost;

// Set `world` and `host`; the rest starts as zero.
typedef struct Console {
    World *world;
    ConsoleHost host;
    unsigned held; // a bit for each Action
    Graphics graphics;
    int field_of_view;  // degrees from top to bottom; 0 for FIELD_OF_VIEW
    bool guards_cheats; // in survival, commands that cheat need the world's leave
} Console;

// Runs one line and returns its reply, an object with "ok", which the caller releases.
// A blank line or a comment gives NULL. A command that fails has changed nothing. The reply is
// acknowledged as by world_acknowledge, which says what the caller may do next.
json_t *console_execute(Console *console, const char *line);

// An array of the words that the last one of a line could become. The caller releases it.
json_t *console_complete(Console *console, const char *line);

bool console_has_command(const Content *content, const char *name);

json_t *console_refusal(const Error *error);

// The console of a session, which serves the window, `sixfold run` and the library alike. It runs
// the commands that use the client's picture, files or blocks, and sends the server the rest.
#pragma once

#include "console/reply.h"
#include "session/session.h"

enum { PICTURE_LIMIT = 8192 };

typedef struct Screenshot {
    const char *path;
    int width, height;
    int field_of_view;     // as in Console
    int quads, draw_calls; // filled in by the host
} Screenshot;

// What only the program around the console can do. Any function may be NULL. For a screenshot, the
// client has started drawing.
typedef struct ConsoleHost {
    void *context;
    bool (*screenshot)(void *context, Graphics graphics, Screenshot *shot, Error *error);
    bool (*interrupted)(void *context);            // asked during a wait, which it ends
    bool (*progress)(void *context, double share); // of a large edit, which false cancels
    bool (*saving)(void *context, double share);   // of a save that a reply waits for
} ConsoleHost;

// Set `session` and `host`; the rest starts as zero.
typedef struct Console {
    Session *session;
    ConsoleHost host;
    Graphics graphics;
    int field_of_view; // degrees from top to bottom; 0 for FIELD_OF_VIEW
} Console;

// Runs one line and returns its reply (console/reply.h), which the caller releases. A blank line or
// a comment gives NULL. A command that fails has changed nothing. The reply is acknowledged as by
// storage_acknowledge, which says what the caller may do next.
json_t *console_execute(Console *console, const char *text);

// The same without waiting for a remote server. If it is false, the reply comes later, in order,
// from the second function, which gives NULL until then.
bool console_post(Console *console, const char *line, json_t **reply);
json_t *console_take_reply(Console *console);

// As console_complete, for this world.
json_t *console_offer(const Console *console, const char *line);

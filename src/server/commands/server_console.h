// A server's own console, which has every right and is no player. Its coordinates are home's, `~`
// is the start, and it has a selection, a clipboard and a history of its own.
#pragma once

#include "server/server.h"

typedef struct ServerConsole {
    Server *server;
    void *context;
    bool (*wait)(void *context, int ticks, Error *error); // serves until so many have passed
    bool (*progress)(void *context, double share); // of long work, which false cancels; or NULL
} ServerConsole;

// As console_execute in session/console.h. The next server_serve tells the clients what it changed.
json_t *server_console_run(const ServerConsole *console, const char *text);

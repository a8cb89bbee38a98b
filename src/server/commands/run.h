// Runs a console line on the server.
#pragma once

#include "console/commands.h"
#include "server/host.h"
#include "server/world/world.h"

typedef struct Order {
    const char *line;
    Clipboard *model; // that the client has read for it, or NULL
    Player *player;   // who it is for, unless it says `as`
    Rights rights;
    const ServerHost *host;
} Order;

// Returns the reply, which the caller releases. A command that fails has changed nothing. The reply
// is acknowledged as by storage_acknowledge, which says what the caller may do next.
json_t *commands_run(World *world, const Order *order);

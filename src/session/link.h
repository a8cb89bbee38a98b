// Carries requests and messages between a client and a server in one process, on one thread.
// Private to this module.
#pragma once

#include "client/client.h"
#include "server/server.h"
#include "session/link_options.h"

typedef struct Link Link;

// Connects to the server. `idle` is called while the client waits and nothing has come; it must let
// the server work.
Link *link_open(Server *server, const char *name, ConnectionSetup rights, LinkOptions options,
                void (*idle)(void *context), void *context, Error *error);

// What is on its way is lost.
void link_close(Link *link);

ClientLink link_client_end(Link *link);

// Lets a tick of its delay pass.
void link_advance(Link *link);

// Gives the server the requests that have arrived.
void link_deliver(Link *link);

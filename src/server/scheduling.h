// When a connection's requests are carried out: a move for each tick, and for a remote connection's
// other requests a limited share of the server's time. Private to this module.
#pragma once

#include "server/connection.h"

// Within a tick: the connection's moves, and the acts between them.
void scheduling_tick(Server *server, Connection *connection);

// Between ticks: all that stands before its next move.
void scheduling_serve(Server *server, Connection *connection);

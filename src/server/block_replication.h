// Keeps the clients' copies of the blocks up to date. Private to this module.
//
// A client generates what nobody has edited. It is told which chunks are edited, and asks for those
// that it needs; from then on it *holds* them, and gets their changes. A chunk that changes near
// its player is sent unasked, so that their own digging is confirmed together with its result.
#pragma once

#include "server/connection.h"

// Lists all edited chunks for a new client.
void blocks_welcome(const Server *server, Connection *connection);

// Sends what has changed, and the chunks that were asked for and have come into memory. The list of
// changed chunks goes to everyone a few times a second, or with `at_once` now.
void blocks_flush(Server *server, bool at_once);

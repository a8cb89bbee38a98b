// Gives clients the digests of edited chunks, by which they draw those from afar. Private to this
// module.
#pragma once

#include "server/connection.h"

// Starts on the next few of a connection's wishes, each of which is for the edited chunks from its
// first to its last, as far as they are in one sector. A worker reads those that are stored and
// makes the rest, and then all are sent together.
void digests_grant(Server *server, Connection *connection);

// What a connection has asked for is no longer sent.
void digests_disown(Server *server, const Connection *connection);

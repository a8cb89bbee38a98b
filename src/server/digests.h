// Gives clients the digests of edited chunks, by which they draw those from afar. Private to this
// module.
#pragma once

#include "server/connection.h"

// Of the edited chunks from `first` to `last`, as far as they are in one sector. A worker reads
// those that are stored and makes the rest, and then all are sent together.
void digests_request(Server *server, Connection *connection, Site first, Cell last);

// What a connection has asked for is no longer sent.
void digests_disown(Server *server, const Connection *connection);

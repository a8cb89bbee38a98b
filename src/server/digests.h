// Gives clients the digests of edited chunks, by which they draw those from afar. Private to this
// module.
#pragma once

#include "server/connection.h"

// A worker makes it, and it is sent when that task is finished.
void digests_request(Server *server, Connection *connection, Site chunk);

// What a connection has asked for is no longer sent.
void digests_disown(Server *server, const Connection *connection);

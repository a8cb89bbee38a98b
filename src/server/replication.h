// Who is told what. Private to this module.
#pragma once

#include "server/connection.h"

void replication_welcome(Server *server, Connection *connection);

// Takes note of what a player has done since the last call. With `predicted`, it came of an act
// that their client has carried out too.
void replication_note_events(Server *server, const Player *player, bool predicted);

// Sends each client what is new. `at_once` is as for blocks_flush.
void replication_flush(Server *server, bool at_once);

void replication_free(Server *server);

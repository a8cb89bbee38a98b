// Who is told what. Private to this module.
#pragma once

#include "server/connection.h"

void replication_welcome(Server *server, Connection *connection);

// Takes note of what a player has done since the last call. With `predicted`, it came of an act
// that their client has carried out too.
void replication_note_events(Server *server, const Player *player, bool predicted);

// Sends each client what is new. A remote one is told in every third tick, unless it is `asker`,
// whose command is about to be answered; that may be NULL.
void replication_flush(Server *server, Connection *asker);

void replication_forget(Connection *connection);
void replication_free(Server *server);

// The servers that the player has joined, the latest first. They are kept in the user's data folder
// as lines `INVITATION TITLE`, in a file that only its owner can read, as it has their passwords.
#pragma once

#include "base/memory.h"
#include "net/invitation.h"
#include "protocol/greeting.h"

typedef struct SavedServer {
    Invitation invitation; // it has the key
    char title[TITLE_SIZE];
} SavedServer;

typedef ARRAY(SavedServer) ServerList;

// Starts afresh. A line that makes no sense is left out.
bool server_list_read(ServerList *list, Error *error);

// NULL if no server has that key.
const SavedServer *server_list_find(const ServerList *list, const PublicKey *key);

// Each reads the file anew, changes it and writes it. A server is known by its key and its port.
bool server_list_remember(ServerList *list, const SavedServer *server, Error *error);
bool server_list_forget(ServerList *list, const SavedServer *server, Error *error);

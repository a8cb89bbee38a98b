// The key that each server had when it was first joined by a bare address, in a text file of lines
// `HOST:PORT KEY`. Look the key up before connecting, and remember it on NET_CONNECTED. A server
// whose key has changed is then refused with wrong_key; if the player agrees, remember the key in
// that event and connect again.
#pragma once

#include "net/invitation.h"

// Gives an invitation that has no key the one that is remembered for its first place, if any is.
// A missing file knows none.
bool known_servers_fill(const char *path, Invitation *invitation, Error *error);

// Adds or replaces, and makes the file and its folders.
bool known_servers_remember(const char *path, const HostPort *place, const PublicKey *key,
                            Error *error);

// Leads a new peer through the greeting of protocol/greeting.h. Private to this module.
#pragma once

#include "hosting/peer.h"

void greeter_begin(Peer *peer);

// False if the peer is to be refused.
bool greeter_receive(Peer *peer, const NetEvent *event, Error *error);

// Sends more of its blobs as there is room, and closes a peer that takes too long.
void greeter_go_on(Peer *peer);

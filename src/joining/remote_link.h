// Carries a client's requests and messages over the network. Private to this module.
//
// Every request goes reliably. A move also goes in the next few datagrams, so that a lost packet
// delays nothing, and its reliable copy waits a moment to share a packet with others.
#pragma once

#include "net/endpoint.h"
#include "session/remote.h"

typedef struct NetLink NetLink;

// Takes the endpoint and the content over, and makes the client.
NetLink *net_link_create(Endpoint *endpoint, Content *content, int threads, bool sees);

Client *net_link_client(const NetLink *link);

// Its `close` destroys it.
RemoteLink net_link_remote(NetLink *link);

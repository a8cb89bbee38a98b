// Stands between one client and a server on loopback, and mistreats their packets.
#pragma once

#include "net/endpoint.h"

typedef enum RelayMode {
    RELAY_PASSES,
    RELAY_DROPS,
    RELAY_DAMAGES, // passes each packet, and changed, cut and repeated copies of it
} RelayMode;

typedef struct Relay Relay;

// Changes the options so that they lead through it.
Relay *relay_start(const Endpoint *server, ConnectOptions *options);
void relay_stop(Relay *relay);

void relay_set_mode(Relay *relay, RelayMode mode);

// From now on the server sees the client at another port, as after a router's restart.
void relay_move(Relay *relay);

// Whether these bytes were in one of the first packets, either way.
bool relay_saw(Relay *relay, const void *bytes, size_t size);

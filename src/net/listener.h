// The listening side of an endpoint: one socket, and a connection for each peer that it lets in.
#pragma once

#include "net/connection.h"

typedef struct Listener Listener;

Listener *listener_new(Host *host, const ListenOptions *options, Error *error);
void listener_free(Listener *listener);

const Socket *listener_socket(const Listener *listener);

// Takes the packets that have come, updates the connections that are due, and returns when the next
// is. `*is_crowded` is set if packets come so often that it is cheaper to take them in batches.
double listener_update(Listener *listener, bool *is_crowded);

// Closes every connection, and takes no more. It is true once none is still parting.
bool listener_stop(Listener *listener, double now);

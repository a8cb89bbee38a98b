// The connecting side of an endpoint. It tries a server's addresses a moment apart, and keeps the
// first at which the right key answers.
#pragma once

#include "net/connection.h"

typedef struct Connector Connector;

Connector *connector_new(Host *host, const ConnectOptions *options);
void connector_free(Connector *connector);

// Those to wait on, and how many.
int connector_sockets(const Connector *connector, const Socket *sockets[WAIT_MOST_SOCKETS]);

// As listener_update and listener_stop.
double connector_update(Connector *connector);
bool connector_stop(Connector *connector, double now);

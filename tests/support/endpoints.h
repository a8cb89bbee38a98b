// Endpoints on loopback, and waiting for what they report.
#pragma once

#include "net/endpoint.h"

#define TEST_PROTOCOL "test/1"

// With a new key, on a free port.
ListenOptions test_listen_options(void);
Endpoint *test_listen(const ListenOptions *options);

// With a new key, and expecting the server's.
ConnectOptions test_connect_options(const Endpoint *server, const ListenOptions *listening);
Endpoint *test_connect(const ConnectOptions *options);

// Each fails the test if no event comes for a long time, or if another does.
NetEvent next_event(Endpoint *endpoint);
NetEvent expect_connected(Endpoint *endpoint);
NetEvent expect_message(Endpoint *endpoint, NetChannel channel, const void *bytes, size_t size);

// It passes over messages.
NetEvent expect_closed(Endpoint *endpoint, const char *code);

// Connects, expects to be refused, and frees the endpoint.
void expect_refusal(const ConnectOptions *options, const char *code);

typedef struct Ends {
    Endpoint *server, *client;
    PeerId peer; // the client, to the server
} Ends;

// A new client of the server, once both have reported it.
Ends test_join(Endpoint *server, const ConnectOptions *options);

// A new server too. The limits may be NULL.
Ends test_ends(const NetLimits *server, const NetLimits *client, double lag_ms,
               double loss_percent);
void ends_free(Ends ends);

// A message goes there and back.
void expect_alive(Ends ends);

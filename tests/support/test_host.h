// A server on loopback that ticks in real time on a thread of its own, and ways to join it.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "hosting/host.h"
#include "joining/joining.h"
#include "net/endpoint.h"
#include "support/player_console.h"

typedef struct TestHost {
    Sitting *sitting; // its own player, who floats far from the start
    Host *host;
    pthread_t thread;
    pthread_mutex_t lock; // for the sitting and the host
    atomic_bool stops;
} TestHost;

// An empty flat world with a floor of stone whose top is y = 0, where new players play in `mode`.
TestHost *test_host_create(Mode mode, int max_players);
void test_host_destroy(TestHost *host);

// Runs lines that are parted by ';' and must succeed. The reply lasts until the next call.
json_t *test_host_say(TestHost *host, const char *format, ...) PRINTF_LIKE(2, 3);

// Each name has a key of its own.
JoinOptions test_host_options(TestHost *host, const char *name);

// They stand on the floor.
Console test_host_join(TestHost *host, const JoinOptions *options);

// Runs lines as test_host_say does, in a joined client.
json_t *joined_say(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

// A program that has joined, and then sends what it likes. `protocol` may be NULL for ours.
Endpoint *test_host_join_raw(TestHost *host, const char *name, const char *protocol);

// Reads all that comes until the endpoint is closed, and gives the reason.
Error raw_await_closing(Endpoint *endpoint);

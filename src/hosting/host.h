// Opens a server to the network. It greets peers, hands them the content, and carries their
// requests and the server's messages. All of that happens as the server serves and ticks, on the
// server's thread.
#pragma once

#include "net/invitation.h"
#include "protocol/greeting.h"

struct Server;

enum { DEFAULT_MAX_PLAYERS = 256, MOST_MAX_PLAYERS = 1024 };

typedef struct Host Host;

typedef struct HostOptions {
    HostPort place; // host "" is every address; port 0 is a free one
    KeyPair identity;
    const char *password; // NULL lets anybody in
    int max_players;      // who join over the network; 0 for DEFAULT_MAX_PLAYERS
    bool announces;       // on the local network
    const char *title;    // by which it is announced

    // Hears of comings, goings and refusals, with their addresses. It may be NULL.
    void (*log)(void *context, const Notice *line);
    void *context;
} HostOptions;

// Close it before the server is destroyed.
Host *host_open(struct Server *server, const HostOptions *options, Error *error);

// Everyone is told that the server has stopped. It takes NULL.
void host_close(Host *host);

NetAddress host_address(const Host *host);

// It holds the key, but not the password.
Invitation host_invitation(const Host *host);

// Those who have joined over the network, and those who are still joining.
int host_peer_count(const Host *host);

// Returns when something has come from the network, when the time is up, or when another thread
// calls the second.
void host_wait(Host *host, double seconds);
void host_wake(Host *host);

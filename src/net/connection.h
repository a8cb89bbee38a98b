// The life of one connection: handshake, login, messages and closing. It belongs to the endpoint's
// thread.
#pragma once

#include "net/login.h"
#include "net/transport.h"
#include "net/wire.h"

// What all of an endpoint's connections share.
typedef struct Host {
    Mailbox *mailbox;
    TlsIdentity identity;
    NetLimits limits;
    bool reports_refusals;
} Host;

typedef enum Phase {
    PHASE_HANDSHAKE,
    PHASE_LOGIN,
    PHASE_OPEN,
    PHASE_PARTING, // the reason is on its way, after the last events
    PHASE_CLOSED,  // only the closing packet is left, to be repeated in case it was lost
    PHASE_GONE
} Phase;

typedef struct ConnectionOptions {
    Host *host;
    Wire *wire;
    Route route;
    const Invitation *invitation; // a client's
    const Hello *hello;           // this and the rest are a server's
    Directory *directory;
    Gate *gate;
} ConnectionOptions;

typedef struct Connection {
    Host *host;
    Wire *wire;
    Phase phase;
    double due;      // of its next update
    double deadline; // of its phase
    NetAddress address;
    Transport transport;
    Login login;
    PeerId peer; // 0 if it never logged in
    PeerStats stats;
    size_t unacknowledged; // bytes received since it last sent
    double last_heard, next_prompt;
    Error reason; // once it is past PHASE_OPEN
    bool by_peer;
    Packet closing;
    double last_repeat;
    int repeats;
} Connection;

// NULL if ngtcp2 or GnuTLS will not have it.
Connection *connection_new(const ConnectionOptions *options, double now);
void connection_free(Connection *connection);

void connection_receive(Connection *connection, const Packet *packet, double now);
void connection_take_parcel(Connection *connection, Parcel *parcel, double now);

// Runs its timers and sends. Call it when it is due.
void connection_update(Connection *connection, double now);

// The first lets the events that are queued go first, and the second does not.
void connection_close(Connection *connection, Error reason, double now);
void connection_abort(Connection *connection, Error reason, double now);

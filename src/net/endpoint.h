// Encrypted messages to peers that are known by their keys, over QUIC. An Endpoint listens for
// many peers or connects to one. It has a thread of its own, which keeps connections alive however
// long its owner is busy.
//
//     for (NetEvent event; endpoint_poll(endpoint, &event);) ...
//     endpoint_send(endpoint, peer, NET_EVENTS, bytes, size);
//     endpoint_flush(endpoint);
//
// One thread polls and waits; any may make the other calls. A call about a peer that has gone does
// nothing.
#pragma once

#include <stddef.h>

#include "net/invitation.h"

typedef struct Endpoint Endpoint;

// Never 0, and never used twice by a listener. A connecting endpoint's one peer is NET_SERVER.
typedef uint32_t PeerId;
enum { NET_SERVER = 1 };

// Datagrams leave first, then events, then bulk. There is no order between channels.
typedef enum NetChannel {
    NET_EVENTS,   // reliable and ordered
    NET_BULK,     // the same, for large things that can wait
    NET_DATAGRAM, // may be lost or overtaken; one that could not leave in 100 ms is dropped
} NetChannel;

enum { NET_STREAMS = 2, NET_MOST_DATAGRAM = 1099 };

// What one peer may cost. It is dropped with the code that is named, and others do not notice.
typedef struct PeerLimits {
    size_t message_size[NET_STREAMS]; // of one that comes in: message_too_large
    // Coming in. Reliable bytes are slowed to the rate. Twice the rate in all, or more messages and
    // datagrams than this, for five seconds' worth: flooding.
    double bytes_per_second, messages_per_second;
    size_t queued_in;  // not yet polled; past it the peer is made to wait, and datagrams are lost
    size_t queued_out; // not yet acknowledged: too_slow
} PeerLimits;

typedef struct NetLimits {
    PeerLimits peer; // what each starts with
    // Seconds. To connect and prove the password: no_answer. Of silence: link_lost.
    double handshake_timeout, idle_timeout;
    // The rest are a listener's.
    int peers;                        // server_full
    int pending, pending_per_address; // handshakes under way: server_busy
    int password_tries;               // wrong ones from an address in a minute: too_many_tries
} NetLimits;

// Messages of 64 KiB; 1 MiB and 1,000 messages a second; 1 MiB queued in and 16 MiB out; 10 s and
// 15 s; 256 peers; 256 handshakes, 64 from an address; 5 tries.
NetLimits net_listener_limits(void);

// Messages of 4 MiB and 16 MiB; 256 MiB and 200,000 messages a second; 32 MiB queued each way;
// 10 s and 15 s.
NetLimits net_client_limits(void);

typedef struct ListenOptions {
    HostPort place; // host "" is every address of both families; port 0 is a free one
    KeyPair identity;
    const char *protocol;    // such as "sixfold/1", under 32 bytes; another gets wrong_version
    const char *password;    // NULL or "" lets anybody in
    const NetLimits *limits; // NULL for net_listener_limits
    bool reports_refusals;   // as NET_REFUSED
} ListenOptions;

// The error's code is port_in_use, unknown_host, cannot_listen or bad_password.
Endpoint *endpoint_listen(const ListenOptions *options, Error *error);

typedef struct ConnectOptions {
    Invitation server; // with a key, a server that has another is told nothing
    KeyPair identity;
    const char *protocol;
    const NetLimits *limits; // NULL for net_client_limits
    double lag_ms;           // simulated: added to the round trip
    double loss_percent;     // simulated: of packets, each way
} ConnectOptions;

// Returns at once. Then comes NET_CONNECTED, or NET_CLOSED with unknown_host, no_answer, wrong_key,
// wrong_version, password_needed, wrong_password, too_many_tries, server_full or server_busy.
// Freeing it cancels. It fails only if the system has no thread or descriptor to give.
Endpoint *endpoint_connect(const ConnectOptions *options, Error *error);

// Closes whoever is left with connection_closed, and waits for peers to learn of their closing:
// usually one round trip, and a second at most. Takes NULL.
void endpoint_free(Endpoint *endpoint);

// A listener's, with the port that it got. Every address is [::], or 0.0.0.0 without IPv6.
NetAddress endpoint_address(const Endpoint *endpoint);

typedef enum NetEventKind { NET_CONNECTED, NET_MESSAGE, NET_CLOSED, NET_REFUSED } NetEventKind;

// Each peer gives NET_CONNECTED once its key and password are proved, then messages, then exactly
// one NET_CLOSED, whoever closed it. NET_REFUSED, for a log, has only the address and the
// reason of one that did not get in. Past ten at once, one a second is reported.
typedef struct NetEvent {
    NetEventKind kind;
    PeerId peer;
    // NET_CONNECTED and NET_CLOSED. After wrong_key, the key is the one that the server showed.
    PublicKey key;
    NetAddress address;
    // NET_MESSAGE.
    NetChannel channel;
    const uint8_t *bytes;
    size_t size;
    // NET_CLOSED. If `by_peer`, its words are the peer's own: treat them as chat.
    const Error *reason;
    bool by_peer;
} NetEvent;

// False if there is none. What the event points to lasts until the next call.
bool endpoint_poll(Endpoint *endpoint, NetEvent *event);

// Returns when there is an event, when the time is up, or when it is woken. A wake that comes
// first ends the next wait.
void endpoint_wait(Endpoint *endpoint, double seconds);
void endpoint_wake(Endpoint *endpoint);

// Copies a message into a connected peer's queue, and never waits. Nothing leaves until the flush,
// which wakes the thread once for all peers, and lets each one's messages share packets.
void endpoint_send(Endpoint *endpoint, PeerId peer, NetChannel channel, const void *bytes,
                   size_t size);
void endpoint_flush(Endpoint *endpoint);

// Delivers what was sent on NET_EVENTS (for three seconds at most), and then the reason. No more
// messages are polled from that peer. It needs no flush.
void endpoint_close(Endpoint *endpoint, PeerId peer, const Error *reason);

// They hold before anything that is sent after this call leaves.
void endpoint_set_limits(Endpoint *endpoint, PeerId peer, const PeerLimits *limits);

typedef struct PeerStats {
    double round_trip;          // seconds, smoothed
    uint64_t sent, received;    // whole UDP payloads, from the first packet on
    size_t unsent[NET_STREAMS]; // bytes queued that have not left yet, flushed or not
} PeerStats;

// All zero for a peer whose NET_CLOSED has been polled.
PeerStats endpoint_stats(Endpoint *endpoint, PeerId peer);

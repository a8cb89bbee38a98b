// The QUIC state of one connection: sets ngtcp2 up, and passes what it receives to the inflow.
#pragma once

#include "net/inflow.h"
#include "net/outflow.h"
#include "net/tls.h"

// An acknowledgement waits this long, in seconds, for a packet that is leaving anyway.
#define ACK_HOLD 0.06

enum { SECRET_SIZE = 32 };

// By which a listener finds the connection that a packet is for.
typedef struct Directory {
    Map owners; // of connection ids
    uint8_t
        reset_secret[SECRET_SIZE]; // the same after a restart, so that clients can be told of it
} Directory;

// What a listener has learnt from a client's first packet.
typedef struct Hello {
    ngtcp2_pkt_hd header;
    bool retried;
    ngtcp2_cid original_id;
} Hello;

typedef struct TransportOptions {
    const TlsIdentity *identity;
    Route route;
    double idle_timeout;
    const PublicKey *expected; // a client's, or NULL
    const Hello *hello;        // this and the rest are a server's
    Directory *directory;
    void *owner;
} TransportOptions;

// It must stay where it is.
typedef struct Transport {
    ngtcp2_conn *conn;
    TlsSession tls;
    Inflow inflow;
    Outflow outflow;
    ngtcp2_mem allocator;
    size_t memory, handshake_bytes;
    Directory *directory;
    void *owner;
    ARRAY(MapKey) ids;
    double now;
    bool is_established; // ngtcp2 has left its handshake behind
    bool is_stranger;    // a client that has not logged in
    bool flooded, was_reset;
} Transport;

// It starts as all zero, but for its inflow. Close it even if this fails.
bool transport_open(Transport *transport, const TransportOptions *options, double now);

// Frees all but its ids, so that late packets still find their owner. It may be repeated.
void transport_release(Transport *transport);
void transport_close(Transport *transport);

// 0 or an error of ngtcp2's. Afterwards `flooded` says whether the peer has cost too much.
int transport_read(Transport *transport, const Packet *packet, double now);

// Lets the peer send more, as far as the inflow allows. `*due` is as in inflow_take_credit.
void transport_give_credit(Transport *transport, double now, double *due);

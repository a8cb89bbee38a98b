// What goes out to one peer: packs datagrams, then events, then bulk into QUIC packets.
#pragma once

#include "net/endpoint.h"
#include "net/quic_values.h"
#include "net/send_stream.h"

// Each side opens three one-way streams: one for each reliable channel, and then the heartbeat.
enum { STREAM_HEARTBEAT = NET_STREAMS, STREAM_COUNT };

static inline int stream_of_id(int64_t id) { return (int)(id >> 2); }

// All zero has nothing to send.
typedef struct Outflow {
    int64_t ids[STREAM_COUNT];
    bool is_open;
    SendStream streams[NET_STREAMS];
    Queue datagrams;
    size_t losses;
} Outflow;

// After the handshake. False if the peer does not take all that would be sent.
bool outflow_open(Outflow *outflow, ngtcp2_conn *conn);
void outflow_free(Outflow *outflow);

void outflow_add_datagrams(Outflow *outflow, Queue *datagrams, double now);

// Whether something waits to leave, or has been found lost since the last call.
bool outflow_has_work(Outflow *outflow, ngtcp2_conn *conn);

// The packet's size, 0 if nothing may leave now, or an error of ngtcp2's.
ngtcp2_ssize outflow_write(Outflow *outflow, ngtcp2_conn *conn, Packet *packet, double now);

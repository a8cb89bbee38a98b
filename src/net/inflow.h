// What comes in from one peer: cuts its streams into messages, posts them to the owner, and holds
// the peer to its limits. It knows nothing of QUIC.
#pragma once

#include "net/bucket.h"
#include "net/mailbox.h"

// The bytes that a peer may send on a stream beyond those that it has been given credit for.
enum { INFLOW_WINDOW = 512 << 10 };

typedef struct InStream {
    Bytes bytes;
    size_t taken;    // of those
    size_t unpaid;   // received, and not yet given back to the peer as room to send
    bool is_blocked; // by an owner that does not poll
} InStream;

// Set the first two, and leave the rest zero.
typedef struct Inflow {
    Mailbox *mailbox;
    PeerLimits limits;
    PeerId peer; // 0 until it has logged in
    InStream streams[NET_STREAMS];
    Bucket packet_bytes, stream_bytes, messages;
    double blocked_since;
} Inflow;

void inflow_free(Inflow *inflow);

// These two are false if the peer floods.
bool inflow_count_packet(Inflow *inflow, size_t size, double now);
bool inflow_add_datagram(Inflow *inflow, const uint8_t *bytes, size_t size, double now);

void inflow_add_bytes(Inflow *inflow, NetChannel channel, const uint8_t *bytes, size_t size);

typedef enum InflowResult { INFLOW_DONE, INFLOW_NOTE, INFLOW_FAULT } InflowResult;

typedef struct Note {
    uint8_t kind;
    const uint8_t *bytes; // until the next call
    size_t size;
} Note;

// Posts whole messages, up to the next note. With `is_last` they do not wait for room.
InflowResult inflow_advance(Inflow *inflow, bool is_last, double now, Note *note, Error *fault);

// How many more bytes the peer may now be allowed on a stream. If the rate holds some back, `*due`
// is lowered to when to ask again.
size_t inflow_take_credit(Inflow *inflow, NetChannel channel, double now, double *due);

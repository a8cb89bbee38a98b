// The bytes of a reliable stream, kept in place from queueing until the peer acknowledges them.
#pragma once

#include "net/queue.h"
#include "net/quic.h"

// All zero is the empty one.
typedef struct SendStream {
    Queue pieces;
    size_t acknowledged; // of the first piece
    Piece *sending;      // the first that has not all left, or NULL
    size_t sent;         // of that one
    size_t unsent;
} SendStream;

void send_stream_add(SendStream *stream, const void *bytes, size_t size);

// Points at the next bytes to leave, and returns how many vectors that took.
size_t send_stream_peek(const SendStream *stream, ngtcp2_vec *vectors, size_t room);

void send_stream_mark_sent(SendStream *stream, size_t size);
void send_stream_mark_acknowledged(SendStream *stream, size_t size);

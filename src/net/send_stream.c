#include "net/send_stream.h"

#include <stdlib.h>

void send_stream_add(SendStream *stream, const void *bytes, size_t size) {
    if (size == 0) return;
    Piece *piece = piece_new(bytes, size, 0);
    queue_push(&stream->pieces, piece);
    if (stream->sending == NULL) stream->sending = piece;
    stream->unsent += size;
}

size_t send_stream_peek(const SendStream *stream, ngtcp2_vec *vectors, size_t room) {
    size_t count = 0, skipped = stream->sent;
    for (Piece *piece = stream->sending; piece != NULL && count < room; piece = piece->next) {
        vectors[count++] = (ngtcp2_vec){piece->bytes + skipped, piece->size - skipped};
        skipped = 0;
    }
    return count;
}

void send_stream_mark_sent(SendStream *stream, size_t size) {
    stream->unsent -= size;
    stream->sent += size;
    while (stream->sending != NULL && stream->sent >= stream->sending->size) {
        stream->sent -= stream->sending->size;
        stream->sending = stream->sending->next;
    }
}

void send_stream_mark_acknowledged(SendStream *stream, size_t size) {
    stream->acknowledged += size;
    while (stream->pieces.first != NULL && stream->acknowledged >= stream->pieces.first->size) {
        stream->acknowledged -= stream->pieces.first->size;
        free(queue_pop(&stream->pieces));
    }
}

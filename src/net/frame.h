// How messages lie in a stream. Each follows a number, seven bits to a byte with the lowest first,
// that is twice its size, plus one if it is a note: the transport's own, and not its user's.
#pragma once

#include "net/bytes.h"

// A note's first byte.
enum { NOTE_LOGIN = 'L', NOTE_CLOSE = 'C', NOTE_MOST_BYTES = 8192 };

void frame_write(Bytes *stream, const void *message, size_t size);
void frame_write_note(Bytes *stream, uint8_t kind, const void *note, size_t size);

typedef struct Frame {
    bool is_note;
    size_t header, size;
} Frame;

// False until the whole header is there. One that goes on for too long has the size SIZE_MAX.
bool frame_read(const uint8_t *bytes, size_t size, Frame *frame);

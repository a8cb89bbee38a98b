#include "net/frame.h"

enum { MOST_HEADER = 5 };

static void write_header(Bytes *stream, size_t number) {
    for (; number >= 0x80; number >>= 7) ARRAY_PUSH(*stream, (uint8_t)(number | 0x80));
    ARRAY_PUSH(*stream, (uint8_t)number);
}

void frame_write(Bytes *stream, const void *message, size_t size) {
    write_header(stream, 2 * size);
    bytes_append(stream, message, size);
}

void frame_write_note(Bytes *stream, uint8_t kind, const void *note, size_t size) {
    write_header(stream, 2 * (size + 1) + 1);
    ARRAY_PUSH(*stream, kind);
    bytes_append(stream, note, size);
}

bool frame_read(const uint8_t *bytes, size_t size, Frame *frame) {
    uint64_t number = 0;
    for (size_t i = 0; i < MOST_HEADER; i++) {
        if (i == size) return false;
        number |= (uint64_t)(bytes[i] & 0x7f) << 7 * i;
        if (bytes[i] >= 0x80) continue;
        *frame = (Frame){.is_note = number & 1, .header = i + 1, .size = number / 2};
        return true;
    }
    *frame = (Frame){.header = MOST_HEADER, .size = SIZE_MAX};
    return true;
}

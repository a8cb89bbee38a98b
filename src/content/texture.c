#include "content/texture.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

// A chunk is a length, a type, a body and a checksum.
enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, CHUNK_OVERHEAD = 12 };

bool texture_has_header(const Asset *file) {
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10";
    return file->size > sizeof start && memcmp(file->bytes, start, sizeof start - 1) == 0;
}

static bool is_needed(const char *type) {
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "gAMA", "sRGB", "IDAT", "IEND"};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (memcmp(type, needed[i], 4) == 0) return true;
    }
    return false;
}

size_t texture_strip(const Asset *file, char *copy, size_t room) {
    if (!texture_has_header(file) || room < SIGNATURE_SIZE) return 0;
    memcpy(copy, file->bytes, SIGNATURE_SIZE);
    size_t size = SIGNATURE_SIZE;
    for (size_t at = SIGNATURE_SIZE; file->size - at >= CHUNK_OVERHEAD;) {
        const char *chunk = file->bytes + at;
        size_t length = 0;
        for (int i = 0; i < TYPE_AT; i++) length = length << 8 | (uint8_t)chunk[i];
        if (length > file->size - at - CHUNK_OVERHEAD) break;
        length += CHUNK_OVERHEAD;
        at += length;
        if (!is_needed(chunk + TYPE_AT)) continue;
        if (length > room - size) return 0;
        memcpy(copy + size, chunk, length);
        size += length;
        if (memcmp(chunk + TYPE_AT, "IEND", 4) == 0) break;
    }
    return size;
}

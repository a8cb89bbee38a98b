#include "content/texture.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

// A chunk is a length, a type, a body and a checksum.
enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, CHUNK_OVERHEAD = 12, WIDTH_AT = 16, HEIGHT_AT = 20 };

// A pixel has at most 8 bytes, and a little is added in packing.
enum { MOST_BYTES_A_PIXEL = 9, LEAST_ROOM = 4096 };

static uint32_t big_endian(const char *bytes) {
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) number = number << 8 | (uint8_t)bytes[i];
    return number;
}

bool texture_check(const Asset *file, Error *error) {
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    if (file->size <= HEIGHT_AT + 4 || memcmp(file->bytes, start, sizeof start - 1) != 0)
        return FAIL(error, "texture_not_png|%s is not a PNG", file->path);
    uint32_t width = big_endian(file->bytes + WIDTH_AT);
    uint32_t height = big_endian(file->bytes + HEIGHT_AT);
    if (width < LEAST_TEXTURE_SIDE || width > MOST_TEXTURE_SIDE)
        return FAIL(error,
                    "texture_bad_width|%s is %u by %u pixels; the width must be from %d to %d",
                    file->path, width, height, LEAST_TEXTURE_SIDE, MOST_TEXTURE_SIDE);
    if (height == 0 || height % width != 0 || height / width > MAX_TEXTURE_FRAMES)
        return FAIL(error,
                    "texture_bad_height|%s is %u by %u pixels; it must be a square, or a column of "
                    "up to %d squares",
                    file->path, width, height, MAX_TEXTURE_FRAMES);
    return true;
}

TextureSize texture_size(const Asset *file) {
    Error error;
    if (!texture_check(file, &error)) return (TextureSize){0};
    int side = (int)big_endian(file->bytes + WIDTH_AT);
    return (TextureSize){side, (int)big_endian(file->bytes + HEIGHT_AT) / side};
}

static bool is_needed(const char *type) {
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "gAMA", "sRGB", "IDAT", "IEND"};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (memcmp(type, needed[i], 4) == 0) return true;
    }
    return false;
}

char *texture_strip(const Asset *file, size_t *size, Error *error) {
    if (!texture_check(file, error)) return NULL;
    char *copy = memory_copy(file->bytes, file->size);
    *size = SIGNATURE_SIZE;
    for (size_t at = SIGNATURE_SIZE; file->size - at >= CHUNK_OVERHEAD;) {
        const char *chunk = file->bytes + at;
        size_t length = big_endian(chunk);
        if (length > file->size - at - CHUNK_OVERHEAD) break;
        length += CHUNK_OVERHEAD;
        at += length;
        if (!is_needed(chunk + TYPE_AT)) continue;
        memcpy(copy + *size, chunk, length);
        *size += length;
        if (memcmp(chunk + TYPE_AT, "IEND", 4) == 0) break;
    }
    TextureSize pixels = texture_size(file);
    int room = max_int(pixels.side * pixels.side * pixels.frames * MOST_BYTES_A_PIXEL, LEAST_ROOM);
    if (*size <= (size_t)room) return memory_resize(copy, *size, 1);
    error_set(error, "content_bad_texture|%s must be a PNG whose pixels take at most %d bytes",
              file->path, room);
    free(copy);
    return NULL;
}

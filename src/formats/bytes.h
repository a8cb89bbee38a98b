// Reading and writing the numbers of binary files, in memory.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

// What is left to read. A read past the end gives zeros and sets `overrun`, so that a reader can
// take a whole record and check once.
typedef struct Cursor {
    const uint8_t *at;
    size_t left;
    bool overrun;
} Cursor;

// The next `size` bytes, as a cursor of their own.
Cursor cursor_take(Cursor *cursor, size_t size);

// Unsigned numbers of 1 to 4 bytes, little-endian and big-endian.
uint32_t cursor_little(Cursor *cursor, int size);
uint32_t cursor_big(Cursor *cursor, int size);

bool cursor_starts_with(Cursor cursor, const char *text);
bool cursor_equals(Cursor cursor, const char *text);

// What is left as a new string, in which a zero byte becomes '?'.
char *cursor_text(Cursor cursor);

typedef ARRAY(uint8_t) Bytes;

void bytes_put(Bytes *bytes, const void *data, size_t size);
void bytes_little(Bytes *bytes, uint32_t value, int size);
void bytes_big(Bytes *bytes, uint32_t value, int size);

// Overwrites four bytes that were put earlier, little-endian.
void bytes_patch(Bytes *bytes, size_t at, uint32_t value);

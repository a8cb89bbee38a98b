// Reading the numbers of a binary file. Only a small window of it is in memory at a time, so a
// large file costs nothing to refuse.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum { SOURCE_WINDOW = 1 << 12 };

typedef struct Source {
    FILE *file;           // NULL if all of it is in memory
    const uint8_t *bytes; // those from `first` on
    size_t first, count;
    int cause; // an errno, or -1 if the file has shrunk; what could not be read is zeros
    uint8_t window[SOURCE_WINDOW];
} Source;

// What is left to read. A read past the end gives zeros and sets `overrun`, so that a reader can
// take a whole record and check once.
typedef struct Cursor {
    Source *source;
    size_t at, left;
    bool overrun;
} Cursor;

// Each gives all of the source, which must then stay where it is. Only a plain file is opened.
Cursor source_of_bytes(Source *source, const void *bytes, size_t size);
bool source_open(Source *source, const char *path, Cursor *whole, Error *error);

// False, with the cause, if a read has failed.
bool source_close(Source *source, Error *error);

// The next `size` bytes, as a cursor of their own.
Cursor cursor_take(Cursor *cursor, size_t size);

// Takes up to SOURCE_WINDOW bytes, which last until the source is read again. Returns how many.
size_t cursor_take_some(Cursor *cursor, const uint8_t **bytes);

// Unsigned numbers of 1 to 4 bytes, little-endian and big-endian.
uint32_t cursor_little(Cursor *cursor, int size);
uint32_t cursor_big(Cursor *cursor, int size);

bool cursor_starts_with(Cursor cursor, const char *text);
bool cursor_equals(Cursor cursor, const char *text);

// What is left as a string, cut to fit, in which a zero byte becomes '?'.
void cursor_text(Cursor cursor, char *text, size_t size);

// Byte strings: growing ones, random ones, and their text as base64.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

typedef ARRAY(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *more, size_t size);

// Fit for keys.
void bytes_randomise(void *bytes, size_t size);

#define BASE64_SIZE(size) (((size) + 2) / 3 * 4 + 1)

// `text` has BASE64_SIZE(size) bytes.
void base64_write(const void *bytes, size_t size, char *text);

enum { BASE64_MOST_BYTES = 96 };

// How many bytes there were; 0 unless `text` is just what base64_write gives for at most `room`.
size_t base64_read(const char *text, size_t length, void *bytes, size_t room);

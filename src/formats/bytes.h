// Writing the numbers of binary files, in memory.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

typedef ARRAY(uint8_t) Bytes;

void bytes_put(Bytes *bytes, const void *data, size_t size);
void bytes_little(Bytes *bytes, uint32_t value, int size);
void bytes_big(Bytes *bytes, uint32_t value, int size);

// Overwrites four bytes that were put earlier, little-endian.
void bytes_patch(Bytes *bytes, size_t at, uint32_t value);

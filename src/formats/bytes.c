#include "formats/bytes.h"

#include <string.h>

void bytes_put(Bytes *bytes, const void *data, size_t size) {
    ARRAY_RESERVE(*bytes, size);
    if (size > 0) memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
}

void bytes_little(Bytes *bytes, uint32_t value, int size) {
    for (int i = 0; i < size; i++) ARRAY_PUSH(*bytes, (uint8_t)(value >> 8 * i));
}

void bytes_big(Bytes *bytes, uint32_t value, int size) {
    for (int i = size - 1; i >= 0; i--) ARRAY_PUSH(*bytes, (uint8_t)(value >> 8 * i));
}

void bytes_patch(Bytes *bytes, size_t at, uint32_t value) {
    for (size_t i = 0; i < 4; i++) bytes->items[at + i] = (uint8_t)(value >> 8 * i);
}

#include "formats/bytes.h"

#include <string.h>

Cursor cursor_take(Cursor *cursor, size_t size) {
    if (size > cursor->left) {
        *cursor = (Cursor){cursor->at, 0, true};
        return *cursor;
    }
    Cursor part = {cursor->at, size, false};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

uint32_t cursor_little(Cursor *cursor, int size) {
    Cursor part = cursor_take(cursor, (size_t)size);
    uint32_t value = 0;
    for (size_t i = 0; i < part.left; i++) value |= (uint32_t)part.at[i] << 8 * i;
    return value;
}

uint32_t cursor_big(Cursor *cursor, int size) {
    Cursor part = cursor_take(cursor, (size_t)size);
    uint32_t value = 0;
    for (size_t i = 0; i < part.left; i++) value = value << 8 | part.at[i];
    return value;
}

bool cursor_starts_with(Cursor cursor, const char *text) {
    return cursor.left >= strlen(text) && memcmp(cursor.at, text, strlen(text)) == 0;
}

bool cursor_equals(Cursor cursor, const char *text) {
    return cursor.left == strlen(text) && cursor_starts_with(cursor, text);
}

char *cursor_text(Cursor cursor) {
    char *text = NEW_ARRAY(char, cursor.left + 1);
    for (size_t i = 0; i < cursor.left; i++)
        text[i] = (char)(cursor.at[i] != 0 ? cursor.at[i] : '?');
    return text;
}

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

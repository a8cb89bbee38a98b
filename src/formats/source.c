#include "formats/source.h"

#include <errno.h>
#include <string.h>

#include "base/system.h"

Cursor source_of_bytes(Source *source, const void *bytes, size_t size) {
    *source = (Source){.bytes = bytes, .count = size};
    return (Cursor){source, 0, size, false};
}

bool source_open(Source *source, const char *path, Cursor *whole, Error *error) {
    *whole = source_of_bytes(source, source->window, 0);
    int64_t size = 0;
    // Opening a pipe would wait for its writer.
    if (!system_file_facts(path, &size, &(int64_t){0}) && system_path_kind(path) != PATH_MISSING)
        return FAIL(error, "not_plain_file|it is not a plain file that can be opened");
    source->file = fopen(path, "rbe");
    whole->left = (size_t)size;
    return source->file != NULL || error_set_errno(error, errno);
}

bool source_close(Source *source, Error *error) {
    if (source->file != NULL) fclose(source->file);
    source->file = NULL;
    if (source->cause < 0) return FAIL(error, "file_changed|it changed while it was being read");
    return source->cause == 0 || error_set_errno(error, source->cause);
}

static const uint8_t *view(Source *source, size_t at, size_t size) {
    if (size == 0) return source->window;
    if (at < source->first || at + size > source->first + source->count) {
        bool found = source->cause == 0 && fseek(source->file, (long)at, SEEK_SET) == 0;
        source->first = at;
        source->count = found ? fread(source->window, 1, SOURCE_WINDOW, source->file) : 0;
        if (source->count < size) {
            if (source->cause == 0) source->cause = feof(source->file) ? -1 : errno;
            memset(source->window, 0, size);
        }
    }
    return source->bytes + (at - source->first);
}

Cursor cursor_take(Cursor *cursor, size_t size) {
    if (size > cursor->left) {
        *cursor = (Cursor){cursor->source, cursor->at, 0, true};
        return *cursor;
    }
    Cursor part = {cursor->source, cursor->at, size, false};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

size_t cursor_take_some(Cursor *cursor, const uint8_t **bytes) {
    Cursor part = cursor_take(cursor, cursor->left < SOURCE_WINDOW ? cursor->left : SOURCE_WINDOW);
    *bytes = view(part.source, part.at, part.left);
    return part.left;
}

uint32_t cursor_little(Cursor *cursor, int size) {
    Cursor part = cursor_take(cursor, (size_t)size);
    const uint8_t *bytes = view(part.source, part.at, part.left);
    uint32_t value = 0;
    for (size_t i = 0; i < part.left; i++) value |= (uint32_t)bytes[i] << 8 * i;
    return value;
}

uint32_t cursor_big(Cursor *cursor, int size) {
    return __builtin_bswap32(cursor_little(cursor, size)) >> 8 * (4 - size);
}

bool cursor_starts_with(Cursor cursor, const char *text) {
    size_t length = strlen(text);
    return cursor.left >= length &&
           memcmp(view(cursor.source, cursor.at, length), text, length) == 0;
}

bool cursor_equals(Cursor cursor, const char *text) {
    return cursor.left == strlen(text) && cursor_starts_with(cursor, text);
}

void cursor_text(Cursor cursor, char *text, size_t size) {
    for (; cursor.left > 0 && size > 1; size--) {
        uint32_t byte = cursor_little(&cursor, 1);
        *text++ = (char)(byte != 0 ? byte : '?');
    }
    *text = '\0';
}

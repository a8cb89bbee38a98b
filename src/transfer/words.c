#include "transfer/words.h"

#include <unistr.h>

void words_write_bytes(WordWriter *writer, const void *bytes, size_t size) {
    ARRAY_RESERVE(*writer, size);
    memcpy(writer->items + writer->count, bytes, size);
    writer->count += size;
}

void words_write_number(WordWriter *writer, size_t number) {
    for (int shift = 0; shift < 32; shift += 8) ARRAY_PUSH(*writer, (uint8_t)(number >> shift));
}

void words_write_text(WordWriter *writer, const char *text) {
    words_write_number(writer, strlen(text));
    words_write_bytes(writer, text, strlen(text));
}

bool words_read_bytes(Blob *rest, void *bytes, size_t size, Error *error) {
    if (size > rest->size) return FAIL(error, "content_malformed|it is malformed");
    memcpy(bytes, rest->bytes, size);
    *rest = (Blob){rest->bytes + size, rest->size - size};
    return true;
}

bool words_read_number(Blob *rest, const char *what, size_t least, size_t most, size_t *number,
                       Error *error) {
    uint8_t bytes[4];
    if (!words_read_bytes(rest, bytes, sizeof bytes, error)) return false;
    size_t read = 0;
    for (size_t i = 0; i < sizeof bytes; i++) read |= (size_t)bytes[i] << 8 * i;
    if (read < least || read > most)
        return FAIL(error, "content_bad_number|%s must be from %zu to %zu, not %zu", what, least,
                    most, read);
    *number = read;
    return true;
}

bool words_read_text(Blob *rest, const char *what, char *text, size_t size, Error *error) {
    size_t length = 0;
    if (words_read_number(rest, what, 0, size - 1, &length, error) &&
        words_read_bytes(rest, text, length, error)) {
        text[length] = '\0';
        if (strlen(text) == length && u8_check((const uint8_t *)text, length) == NULL) return true;
    }
    return FAIL(error, "definition_bad_text|%s must be UTF-8 text of at most %zu bytes", what,
                size - 1);
}

bool words_read_end(const Blob *rest, Error *error) {
    return rest->size == 0 || FAIL(error, "content_malformed|it is malformed");
}

#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// UTF-16 opens with its byte order mark or, lacking that, with ASCII, which has a zero byte.
const char *encoding_of(const char *bytes, size_t size) {
    if (size >= 2 && (bytes[0] == '\0' || memcmp(bytes, "\xfe\xff", 2) == 0)) return "UTF-16BE";
    if (size >= 2 && (bytes[1] == '\0' || memcmp(bytes, "\xff\xfe", 2) == 0)) return "UTF-16LE";
    return "UTF-8";
}

bool encoding_convert(const char *encoding, const char *bytes, size_t *size, char *text,
                      size_t *length) {
    // A comment in some older encoding must not spoil the rest.
    if (strcmp(encoding, "UTF-8") == 0) {
        memcpy(text, bytes, *length = *size);
        *size = 0;
        return true;
    }
    *length = 0;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;
    char *from = (char *)bytes;
    char *to = text;
    size_t room = 2 * *size;
    bool ok = iconv(converter, &from, size, &to, &room) != (size_t)-1 || errno == EINVAL;
    iconv_close(converter);
    *length = (size_t)(to - text);
    return ok;
}

char *encoding_read(const char *bytes, size_t size) {
    char *text = memory_zeroed(size + 1, 2);
    size_t length = 0;
    if (!encoding_convert(encoding_of(bytes, size), bytes, &size, text, &length) ||
        strlen(text) != length) {
        free(text);
        return NULL;
    }
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(text, BYTE_ORDER_MARK, mark) == 0) memmove(text, text + mark, length + 1 - mark);
    return memory_resize(text, length + 1, 1);
}

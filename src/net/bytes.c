#include "net/bytes.h"

#include <gnutls/crypto.h>
#include <nettle/base64.h>

void bytes_append(Bytes *bytes, const void *more, size_t size) {
    if (size == 0) return;
    ARRAY_RESERVE(*bytes, size);
    memcpy(bytes->items + bytes->count, more, size);
    bytes->count += size;
}

void bytes_randomise(void *bytes, size_t size) {
    if (gnutls_rnd(GNUTLS_RND_KEY, bytes, size) != 0) abort();
}

void base64_write(const void *bytes, size_t size, char *text) {
    base64_encode_raw(text, size, bytes);
    text[BASE64_SIZE(size) - 1] = '\0';
}

size_t base64_read(const char *text, size_t length, void *bytes, size_t room) {
    uint8_t decoded[BASE64_SIZE(BASE64_MOST_BYTES)];
    size_t size = 0;
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    if (length >= sizeof decoded || !base64_decode_update(&decoder, &size, decoded, length, text) ||
        !base64_decode_final(&decoder) || size > room || length != BASE64_SIZE(size) - 1)
        return 0;
    memcpy(bytes, decoded, size);
    return size;
}

#include "net/key.h"

#include <nettle/eddsa.h>
#include <stdio.h>

#include "base/system.h"
#include "base/system_private.h"
#include "net/bytes.h"

enum { KEY_TEXT_LENGTH = KEY_TEXT_SIZE - 1, MOST_FILE_BYTES = 4096 };

KeyPair key_pair_make(void) {
    KeyPair pair;
    bytes_randomise(pair.secret, KEY_SIZE);
    ed25519_sha512_public_key(pair.key.bytes, pair.secret);
    return pair;
}

bool key_equal(const PublicKey *a, const PublicKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_SIZE) == 0;
}

static void replace_pair(char *text, const char from[2], const char to[2]) {
    for (; *text != '\0'; text++)
        if (*text == from[0] || *text == from[1]) *text = to[*text == from[1]];
}

static void write_text(const uint8_t bytes[KEY_SIZE], char text[KEY_TEXT_SIZE]) {
    char padded[BASE64_SIZE(KEY_SIZE)];
    base64_write(bytes, KEY_SIZE, padded);
    memcpy(text, padded, KEY_TEXT_LENGTH);
    text[KEY_TEXT_LENGTH] = '\0';
    replace_pair(text, "+/", "-_");
}

static bool read_text(const char *text, uint8_t bytes[KEY_SIZE]) {
    if (strlen(text) != KEY_TEXT_LENGTH || strpbrk(text, "+/") != NULL) return false;
    char padded[BASE64_SIZE(KEY_SIZE)];
    snprintf(padded, sizeof padded, "%.43s=", text);
    replace_pair(padded, "-_", "+/");
    return base64_read(padded, strlen(padded), bytes, KEY_SIZE) == KEY_SIZE;
}

void key_to_text(const PublicKey *key, char text[KEY_TEXT_SIZE]) { write_text(key->bytes, text); }

bool key_from_text(const char *text, PublicKey *key, Error *error) {
    return read_text(text, key->bytes) ||
           FAIL(error, "bad_key|\"%.60s\" is not a key: one has 43 letters, digits, - and _", text);
}

// The public half is there for people to read, and shows whether the secret half is whole.
static bool read_pair(const char *path, KeyPair *pair, Error *error) {
    size_t size;
    char *text = system_read_file(path, MOST_FILE_BYTES, &size, error);
    if (text == NULL) return false;
    char key[KEY_TEXT_SIZE], secret[KEY_TEXT_SIZE];
    PublicKey stated;
    bool ok = sscanf(text, "public %43s secret %43s", key, secret) == 2 &&
              read_text(key, stated.bytes) && read_text(secret, pair->secret);
    free(text);
    if (ok) ed25519_sha512_public_key(pair->key.bytes, pair->secret);
    return (ok && key_equal(&pair->key, &stated)) ||
           FAIL_AS(CAUSE_DAMAGED, error,
                   "damaged_key|the key in %s is damaged: restore it from a backup, or delete it "
                   "to get a new one",
                   path);
}

static bool write_pair(const char *path, const KeyPair *pair, Error *error) {
    char key[KEY_TEXT_SIZE], secret[KEY_TEXT_SIZE], text[128];
    write_text(pair->key.bytes, key);
    write_text(pair->secret, secret);
    snprintf(text, sizeof text, "public %s\nsecret %s\n", key, secret);
    return system_make_parents(path, error) &&
           system_write_private_file(path, text, strlen(text), error);
}

bool key_pair_load(const char *path, KeyPair *pair, Error *error) {
    if (system_path_kind(path) == PATH_MISSING) {
        *pair = key_pair_make();
        if (write_pair(path, pair, error)) return true;
        // Another process may have made it meanwhile.
        if (system_path_kind(path) == PATH_MISSING) return false;
    }
    return read_pair(path, pair, error);
}

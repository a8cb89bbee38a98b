// The Ed25519 keys by which servers and players are known.
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { KEY_SIZE = 32, KEY_TEXT_SIZE = 44 };

typedef struct PublicKey {
    uint8_t bytes[KEY_SIZE];
} PublicKey;

typedef struct KeyPair {
    uint8_t secret[KEY_SIZE];
    PublicKey key;
} KeyPair;

KeyPair key_pair_make(void);

// Reads the file, or makes it and its folders so that only its owner can read it. A damaged file
// is an error, and is left as it is.
bool key_pair_load(const char *path, KeyPair *pair, Error *error);

bool key_equal(const PublicKey *a, const PublicKey *b);

// 43 letters, digits, - and _ (base64url).
void key_to_text(const PublicKey *key, char text[KEY_TEXT_SIZE]);
bool key_from_text(const char *text, PublicKey *key, Error *error);

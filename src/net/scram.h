// Proof of a password that never travels: SCRAM-SHA-256 (RFC 5802 and 7677). With a binding it is
// SCRAM-SHA-256-PLUS (RFC 9266), and a proof is worth nothing on another connection.
//
//     client: scram_begin      scram_prove       scram_confirm
//     server:        scram_challenge      scram_verify
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCRAM_HASH_SIZE = 32, SCRAM_SALT_SIZE = 16, SCRAM_TEXT_SIZE = 320, SCRAM_NONCE_SIZE = 25 };

// All that a server keeps of a password.
typedef struct ScramVerifier {
    uint8_t salt[SCRAM_SALT_SIZE];
    unsigned iterations;
    uint8_t stored_key[SCRAM_HASH_SIZE], server_key[SCRAM_HASH_SIZE];
} ScramVerifier;

bool scram_takes_password(const char *password);

// This and scram_prove are slow, by design. The other steps take microseconds.
bool scram_verifier_make(const char *password, const uint8_t salt[SCRAM_SALT_SIZE],
                         unsigned iterations, ScramVerifier *verifier);

void scram_nonce_make(char nonce[SCRAM_NONCE_SIZE]);

// One side of one exchange. Set the first two, and leave the rest zero.
typedef struct Scram {
    bool bound;
    uint8_t binding[SCRAM_HASH_SIZE];
    char nonce[SCRAM_TEXT_SIZE];
    char transcript[3 * SCRAM_TEXT_SIZE];
    char expected[SCRAM_TEXT_SIZE]; // the server's last message
} Scram;

// Each takes the other side's message, shorter than SCRAM_TEXT_SIZE, and is false if that is
// malformed or proves nothing. `reply` has SCRAM_TEXT_SIZE bytes.
void scram_begin(Scram *scram, const char *user, const char *nonce, char *reply);
bool scram_challenge(Scram *scram, const ScramVerifier *verifier, const char *nonce,
                     const char *message, char *reply);
bool scram_prove(Scram *scram, const char *password, const char *message, char *reply);
bool scram_verify(Scram *scram, const ScramVerifier *verifier, const char *message, char *reply);
bool scram_confirm(const Scram *scram, const char *message);

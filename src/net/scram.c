#include "net/scram.h"

#include <gnutls/gnutls.h>
#include <nettle/hmac.h>
#include <nettle/memops.h>
#include <nettle/pbkdf2.h>
#include <stdio.h>

#include "base/text.h"
#include "net/bytes.h"

// Fewer would let a false server guess the password cheaply, and more would let it stall a client.
enum { LEAST_ITERATIONS = 4096, MOST_ITERATIONS = 200000, MOST_NONCE = 96 };

typedef uint8_t Hash[SCRAM_HASH_SIZE];

static void sign(const Hash key, const char *text, Hash signature) {
    struct hmac_sha256_ctx hmac;
    hmac_sha256_set_key(&hmac, SCRAM_HASH_SIZE, key);
    hmac_sha256_update(&hmac, strlen(text), (const uint8_t *)text);
    hmac_sha256_digest(&hmac, SCRAM_HASH_SIZE, signature);
}

static void digest(const Hash bytes, Hash result) {
    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, SCRAM_HASH_SIZE, bytes);
    sha256_digest(&hash, SCRAM_HASH_SIZE, result);
}

// So that a letter with an accent is the same however it was typed (RFC 8265).
static bool normalise(const char *password, gnutls_datum_t *normal) {
    return gnutls_utf8_password_normalize((const unsigned char *)password,
                                          (unsigned)strlen(password), normal, 0) == 0;
}

bool scram_takes_password(const char *password) {
    gnutls_datum_t normal;
    if (!normalise(password, &normal)) return false;
    gnutls_free(normal.data);
    return true;
}

// Fills in the verifier's keys from its salt and iterations.
static bool derive(const char *password, ScramVerifier *verifier, Hash client_key) {
    gnutls_datum_t normal;
    if (!normalise(password, &normal)) return false;
    Hash salted;
    pbkdf2_hmac_sha256(normal.size, normal.data, verifier->iterations, SCRAM_SALT_SIZE,
                       verifier->salt, sizeof salted, salted);
    gnutls_free(normal.data);
    sign(salted, "Client Key", client_key);
    digest(client_key, verifier->stored_key);
    sign(salted, "Server Key", verifier->server_key);
    return true;
}

bool scram_verifier_make(const char *password, const uint8_t salt[SCRAM_SALT_SIZE],
                         unsigned iterations, ScramVerifier *verifier) {
    memcpy(verifier->salt, salt, SCRAM_SALT_SIZE);
    verifier->iterations = iterations;
    Hash client_key;
    return derive(password, verifier, client_key);
}

void scram_nonce_make(char nonce[SCRAM_NONCE_SIZE]) {
    uint8_t random[SCRAM_NONCE_SIZE / 4 * 3];
    bytes_randomise(random, sizeof random);
    base64_write(random, sizeof random, nonce);
}

static const char *header_of(const Scram *scram) {
    return scram->bound ? "p=tls-exporter,," : "n,,";
}

// Steps over `NAME=VALUE` and the comma after it. The value has at most MOST_NONCE characters.
static bool take_field(const char **at, char name, char value[MOST_NONCE + 1]) {
    if ((*at)[0] != name || (*at)[1] != '=') return false;
    size_t length = strcspn(*at + 2, ",");
    if (length > MOST_NONCE) return false;
    memcpy(value, *at + 2, length);
    value[length] = '\0';
    *at += 2 + length;
    *at += **at == ',';
    return true;
}

static bool take_bytes(const char **at, char name, uint8_t *bytes, size_t size) {
    char text[MOST_NONCE + 1];
    return take_field(at, name, text) && base64_read(text, strlen(text), bytes, size) == size;
}

// Writes the client's last message up to its proof, which ends the transcript.
static void end_transcript(Scram *scram, char *unproved) {
    uint8_t bound[BASE64_MOST_BYTES];
    size_t size = strlen(header_of(scram));
    memcpy(bound, header_of(scram), size);
    memcpy(bound + size, scram->binding, SCRAM_HASH_SIZE);
    char text[BASE64_SIZE(sizeof bound)];
    base64_write(bound, scram->bound ? size + SCRAM_HASH_SIZE : size, text);
    unproved[0] = '\0';
    text_append(unproved, SCRAM_TEXT_SIZE, "c=%s,r=%s", text, scram->nonce);
    text_append(scram->transcript, sizeof scram->transcript, ",%s", unproved);
}

// Turns the client's key into its proof, or back.
static void mask(const Scram *scram, const ScramVerifier *verifier, Hash key) {
    Hash signature;
    sign(verifier->stored_key, scram->transcript, signature);
    memxor(key, signature, sizeof signature);
}

static void write_signature(const Scram *scram, const ScramVerifier *verifier, char *message) {
    Hash signature;
    char text[BASE64_SIZE(sizeof signature)];
    sign(verifier->server_key, scram->transcript, signature);
    base64_write(signature, sizeof signature, text);
    snprintf(message, SCRAM_TEXT_SIZE, "v=%s", text);
}

void scram_begin(Scram *scram, const char *user, const char *nonce, char *reply) {
    snprintf(scram->nonce, sizeof scram->nonce, "%s", nonce);
    snprintf(scram->transcript, sizeof scram->transcript, "n=%s,r=%s", user, nonce);
    reply[0] = '\0';
    text_append(reply, SCRAM_TEXT_SIZE, "%s%s", header_of(scram), scram->transcript);
}

bool scram_challenge(Scram *scram, const ScramVerifier *verifier, const char *nonce,
                     const char *message, char *reply) {
    size_t header = strlen(header_of(scram));
    if (strncmp(message, header_of(scram), header) != 0) return false;
    const char *at = message + header;
    char user[MOST_NONCE + 1], theirs[MOST_NONCE + 1], salt[BASE64_SIZE(SCRAM_SALT_SIZE)];
    if (!take_field(&at, 'n', user) || !take_field(&at, 'r', theirs) || *at != '\0') return false;
    snprintf(scram->nonce, sizeof scram->nonce, "%s%s", theirs, nonce);
    base64_write(verifier->salt, SCRAM_SALT_SIZE, salt);
    reply[0] = '\0';
    text_append(reply, SCRAM_TEXT_SIZE, "r=%s,s=%s,i=%u", scram->nonce, salt, verifier->iterations);
    snprintf(scram->transcript, sizeof scram->transcript, "%s,%s", message + header, reply);
    return true;
}

bool scram_prove(Scram *scram, const char *password, const char *message, char *reply) {
    const char *at = message;
    char nonce[MOST_NONCE + 1], count[MOST_NONCE + 1];
    ScramVerifier verifier;
    size_t own = strlen(scram->nonce);
    if (!take_field(&at, 'r', nonce) || strlen(nonce) <= own ||
        strncmp(nonce, scram->nonce, own) != 0 ||
        !take_bytes(&at, 's', verifier.salt, SCRAM_SALT_SIZE) || !take_field(&at, 'i', count) ||
        *at != '\0')
        return false;
    char *end;
    long iterations = strtol(count, &end, 10);
    if (*end != '\0' || iterations < LEAST_ITERATIONS || iterations > MOST_ITERATIONS) return false;
    verifier.iterations = (unsigned)iterations;
    Hash proof;
    if (!derive(password, &verifier, proof)) return false;
    snprintf(scram->nonce, sizeof scram->nonce, "%s", nonce);
    text_append(scram->transcript, sizeof scram->transcript, ",%s", message);
    end_transcript(scram, reply);
    mask(scram, &verifier, proof);
    char text[BASE64_SIZE(sizeof proof)];
    base64_write(proof, sizeof proof, text);
    text_append(reply, SCRAM_TEXT_SIZE, ",p=%s", text);
    write_signature(scram, &verifier, scram->expected);
    return true;
}

bool scram_verify(Scram *scram, const ScramVerifier *verifier, const char *message, char *reply) {
    char unproved[SCRAM_TEXT_SIZE];
    end_transcript(scram, unproved);
    size_t length = strlen(unproved);
    if (strncmp(message, unproved, length) != 0 || message[length] != ',') return false;
    const char *at = message + length + 1;
    Hash key, stored;
    if (!take_bytes(&at, 'p', key, sizeof key) || *at != '\0') return false;
    mask(scram, verifier, key);
    digest(key, stored);
    if (!memeql_sec(stored, verifier->stored_key, sizeof stored)) return false;
    write_signature(scram, verifier, reply);
    return true;
}

bool scram_confirm(const Scram *scram, const char *message) {
    size_t length = strlen(scram->expected);
    return length > 0 && strlen(message) == length && memeql_sec(message, scram->expected, length);
}

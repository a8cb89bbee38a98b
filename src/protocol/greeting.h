// What is said before a client has joined. The server begins, with the manifest of its content. The
// client asks for the blobs that it lacks, which come in pieces; then it says hello, and from then
// on they exchange requests and messages.
#pragma once

#include "protocol/codec.h"

// Another is refused while connecting.
#define PROTOCOL_NAME "sixfold/1"

enum { HASH_SIZE = 32, TITLE_SIZE = 96 };

typedef enum GreetingKind {
    GREETING_MANIFEST, // `bytes` is the manifest, and `fingerprint` the universe's
    GREETING_WANT,     // `bytes` is a list of hashes
    GREETING_PIECE,    // `bytes` is a hash, and then the next piece of its blob
    GREETING_HELLO,    // `profile` and `sees`
    GREETING_KINDS
} GreetingKind;

// It does not own its bytes.
typedef struct Greeting {
    GreetingKind kind;
    const uint8_t *bytes;
    size_t size;
    uint64_t fingerprint;
    Profile profile;
    bool sees; // as in a REQUEST_WATCH
} Greeting;

// As in codec.h. What is decoded points into `bytes`.
Packet greeting_encode(Greeting greeting);
bool greeting_decode(Greeting *greeting, const void *bytes, size_t size, Error *error);

// What a server announces on the local network.
typedef struct Announcement {
    char title[TITLE_SIZE]; // valid UTF-8, but anybody's
    int players, max_players;
    bool has_password;
} Announcement;

Packet announcement_encode(Announcement announcement);
bool announcement_decode(Announcement *announcement, const void *bytes, size_t size);

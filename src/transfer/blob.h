// A blob is a run of bytes that is known by its SHA-256: the content's tables, a texture or a
// sound.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BLOB_HASH_SIZE = 32 };

// What a client accepts from a server. An offer that would pass them is not made.
enum {
    MAX_BLOBS = 8192,
    MAX_BLOB_BYTES = 64 << 20,
    MAX_OFFER_BYTES = 128 << 20, // all blobs together
    MAX_TABLE_BYTES = 8 << 20,   // the tables, before and after they are compressed
    MAX_PATH_BYTES = 255,
    MAX_TEXT_BYTES = 4096, // of a translation, or another game's name for a block
    MAX_TEXTS = 131072,    // all of those together
    MAX_MANIFEST_BYTES = 8 + MAX_BLOBS * (BLOB_HASH_SIZE + 4),
};

typedef struct BlobHash {
    uint8_t bytes[BLOB_HASH_SIZE];
} BlobHash;

// It does not own its bytes.
typedef struct Blob {
    const uint8_t *bytes;
    size_t size;
} Blob;

BlobHash blob_hash(Blob blob);

// As memcmp.
int blob_hash_compare(const BlobHash *a, const BlobHash *b);

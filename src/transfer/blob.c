#include "transfer/blob.h"

#include <nettle/sha2.h>
#include <string.h>

BlobHash blob_hash(Blob blob) {
    struct sha256_ctx context;
    BlobHash hash;
    sha256_init(&context);
    sha256_update(&context, blob.size, blob.bytes);
    sha256_digest(&context, sizeof hash.bytes, hash.bytes);
    return hash;
}

int blob_hash_compare(const BlobHash *a, const BlobHash *b) {
    return memcmp(a->bytes, b->bytes, sizeof a->bytes);
}

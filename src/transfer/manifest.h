// The list of an offer's blobs. Its bytes are the number of the tables' format, a count, and each
// blob's hash and size. Private to this module.
#pragma once

#include "transfer/words.h"

typedef struct ManifestEntry {
    BlobHash hash;
    size_t size;
} ManifestEntry;

// The tables come first, and then the files in the order of their hashes. No hash comes twice.
typedef ARRAY(ManifestEntry) Manifest;

enum { TABLES_ENTRY = 0, FIRST_FILE_ENTRY = 1 };

void manifest_write(const Manifest *manifest, uint32_t format, WordWriter *writer);

// It is within the limits of blob.h. The caller frees it, after a failure too.
bool manifest_read(Manifest *manifest, uint32_t format, Blob bytes, Error *error);

bool manifest_find(const Manifest *manifest, const BlobHash *hash, size_t *index);

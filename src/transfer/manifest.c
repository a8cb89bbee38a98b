#include "transfer/manifest.h"

void manifest_write(const Manifest *manifest, uint32_t format, WordWriter *writer) {
    words_write_number(writer, format);
    words_write_number(writer, manifest->count);
    for (size_t i = 0; i < manifest->count; i++) {
        words_write_bytes(writer, manifest->items[i].hash.bytes, BLOB_HASH_SIZE);
        words_write_number(writer, manifest->items[i].size);
    }
}

static bool comes_next(const Manifest *manifest, const BlobHash *hash) {
    if (manifest->count == TABLES_ENTRY) return true;
    return blob_hash_compare(hash, &manifest->items[TABLES_ENTRY].hash) != 0 &&
           (manifest->count == FIRST_FILE_ENTRY ||
            blob_hash_compare(hash, &manifest->items[manifest->count - 1].hash) > 0);
}

bool manifest_read(Manifest *manifest, uint32_t format, Blob bytes, Error *error) {
    size_t written_as = 0;
    size_t count = 0;
    if (!words_read_number(&bytes, "the format", 0, UINT32_MAX, &written_as, error)) return false;
    if (written_as != format)
        return FAIL(error, "content_other_version|it is from another version of Sixfold");
    if (!words_read_number(&bytes, "the number of files", 1, MAX_BLOBS, &count, error))
        return false;
    for (size_t total = 0; manifest->count < count;) {
        ManifestEntry entry;
        size_t most = manifest->count == TABLES_ENTRY ? MAX_TABLE_BYTES : MAX_BLOB_BYTES;
        if (!words_read_bytes(&bytes, entry.hash.bytes, BLOB_HASH_SIZE, error) ||
            !words_read_number(&bytes, "a file's size", 1, most, &entry.size, error))
            return false;
        if (!comes_next(manifest, &entry.hash))
            return FAIL(error, "content_malformed|it is malformed");
        total += entry.size;
        if (total > MAX_OFFER_BYTES)
            return FAIL(error, "mod_too_large|its files are larger than %d MiB",
                        MAX_OFFER_BYTES >> 20);
        ARRAY_PUSH(*manifest, entry);
    }
    return words_read_end(&bytes, error);
}

static int compare_with_entry(const void *hash, const void *entry) {
    return blob_hash_compare(hash, &((const ManifestEntry *)entry)->hash);
}

bool manifest_find(const Manifest *manifest, const BlobHash *hash, size_t *index) {
    const ManifestEntry *found = &manifest->items[TABLES_ENTRY];
    if (blob_hash_compare(hash, &found->hash) != 0) {
        found = bsearch(hash, manifest->items + FIRST_FILE_ENTRY,
                        manifest->count - FIRST_FILE_ENTRY, sizeof *found, compare_with_entry);
    }
    if (found != NULL) *index = (size_t)(found - manifest->items);
    return found != NULL;
}

#include "transfer/download.h"

#include "base/headroom.h"
#include "base/text.h"
#include "transfer/cache.h"
#include "transfer/manifest.h"
#include "transfer/tables.h"

struct Download {
    Manifest manifest;
    Blob *blobs;     // for each entry, as much as is here
    uint8_t **owned; // for each entry; NULL for a built-in one
    ARRAY(BlobHash) wanted;
    DownloadProgress progress;
    char *cache_folder; // or NULL
};

static void blame_server(Error *error) {
    error_prefix(error, "bad_content|the server's mods cannot be used");
}

// Of these, only textures are ever listed.
static void find_built_in(Download *download) {
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        if (!text_ends_with(ASSETS[i].path, ".png")) continue;
        Blob blob = {(const uint8_t *)ASSETS[i].bytes, ASSETS[i].size};
        BlobHash hash = blob_hash(blob);
        size_t index = 0;
        if (manifest_find(&download->manifest, &hash, &index) &&
            download->manifest.items[index].size == blob.size)
            download->blobs[index] = blob;
    }
}

static void find_cached(Download *download) {
    const char *folder = download->cache_folder;
    for (size_t i = 0; i < download->manifest.count; i++) {
        const ManifestEntry *entry = &download->manifest.items[i];
        if (download->blobs[i].size > 0) continue;
        download->owned[i] = folder != NULL ? cache_read(folder, &entry->hash, entry->size) : NULL;
        if (download->owned[i] != NULL) {
            download->blobs[i] = (Blob){download->owned[i], entry->size};
        } else {
            ARRAY_PUSH(download->wanted, entry->hash);
            download->progress.total += entry->size;
        }
    }
    // Room is made beforehand, so that a download which never ends leaves no more than the limit.
    if (folder != NULL && download->wanted.count > 0)
        cache_trim(folder, CACHE_BYTES - download->progress.total,
                   CACHE_FILES - download->wanted.count);
}

static size_t listed_bytes(const Manifest *manifest) {
    size_t bytes = 0;
    for (size_t i = 0; i < manifest->count; i++) bytes += manifest->items[i].size;
    return bytes;
}

Download *download_create(Blob manifest, const char *cache_folder, Error *error) {
    Download *download = NEW(Download);
    // The content is a second copy.
    if (!manifest_read(&download->manifest, tables_format(), manifest, error) ||
        !headroom_check(2 * listed_bytes(&download->manifest), error)) {
        blame_server(error);
        download_destroy(download);
        return NULL;
    }
    download->blobs = NEW_ARRAY(Blob, download->manifest.count);
    download->owned = NEW_ARRAY(uint8_t *, download->manifest.count);
    download->cache_folder = cache_folder != NULL ? memory_copy_text(cache_folder) : NULL;
    find_built_in(download);
    find_cached(download);
    return download;
}

void download_destroy(Download *download) {
    if (download == NULL) return;
    for (size_t i = 0; download->owned != NULL && i < download->manifest.count; i++)
        free(download->owned[i]);
    free(download->owned);
    free(download->blobs);
    free(download->cache_folder);
    ARRAY_FREE(download->wanted);
    ARRAY_FREE(download->manifest);
    free(download);
}

const BlobHash *download_wanted(const Download *download, size_t *count) {
    *count = download->wanted.count;
    return download->wanted.items;
}

static bool take_piece(Download *download, const BlobHash *hash, Blob piece, Error *error) {
    size_t index = 0;
    if (!manifest_find(&download->manifest, hash, &index))
        return FAIL(error, "content_unwanted|it sent a file that was not asked for");
    size_t size = download->manifest.items[index].size;
    Blob *blob = &download->blobs[index];
    if (piece.size == 0 || piece.size > size - blob->size)
        return FAIL(error, "content_unwanted|it sent a file that was not asked for");
    if (download->owned[index] == NULL) download->owned[index] = NEW_ARRAY(uint8_t, size);
    memcpy(download->owned[index] + blob->size, piece.bytes, piece.size);
    *blob = (Blob){download->owned[index], blob->size + piece.size};
    if (blob->size == size) {
        BlobHash found = blob_hash(*blob);
        if (blob_hash_compare(&found, hash) != 0)
            return FAIL(error, "content_wrong_hash|it sent a file that does not have its hash");
        if (download->cache_folder != NULL) cache_write(download->cache_folder, hash, *blob);
    }
    download->progress.received += piece.size;
    return true;
}

bool download_take(Download *download, const BlobHash *hash, Blob piece, Error *error) {
    if (take_piece(download, hash, piece, error)) return true;
    blame_server(error);
    return false;
}

DownloadProgress download_progress(const Download *download) { return download->progress; }

bool download_is_complete(const Download *download) {
    return download->progress.received == download->progress.total;
}

Content *download_finish(Download *download, Error *error) {
    Content *content =
        download_is_complete(download) ||
                FAIL(error, "content_incomplete|it has not sent all of its files")
            ? tables_read(download->blobs[TABLES_ENTRY], download->blobs + FIRST_FILE_ENTRY,
                          download->manifest.count - FIRST_FILE_ENTRY, error)
            : NULL;
    if (content == NULL) blame_server(error);
    return content;
}

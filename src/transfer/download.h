// Gathers a server's content on a client: from the program's own assets, from the cache, and what
// is left from the server. Nothing that the server sends is trusted.
//
//     Download *download = download_create(manifest, cache_folder, error);
//     ...ask for each of download_wanted(), and pass what comes to download_take()...
//     if (download_is_complete(download)) content = download_finish(download, error);
//     download_destroy(download);
#pragma once

#include "content/content.h"
#include "transfer/blob.h"

typedef struct Download Download;

// `cache_folder` is from cache_default_folder(), or NULL for no cache. The manifest is not kept.
Download *download_create(Blob manifest, const char *cache_folder, Error *error);
void download_destroy(Download *download);

// The blobs that had to come from the server when the download was made, each once; maybe none. The
// list lasts as long as the download, and does not change.
const BlobHash *download_wanted(const Download *download, size_t *count);

// Takes the next piece of a wanted blob, or all of it. Blobs may come in any order, and mixed. It
// fails if the blob is not wanted, is too long, or turns out not to have its hash; the download is
// then of no more use.
bool download_take(Download *download, const BlobHash *hash, Blob piece, Error *error);

// Bytes of the wanted blobs.
typedef struct DownloadProgress {
    size_t received, total;
} DownloadProgress;

DownloadProgress download_progress(const Download *download);
bool download_is_complete(const Download *download);

// Call it once. The content is the server's, with the same numbers for blocks and states, but has
// no scripts and no tables for new worlds. It needs nothing of the download; the caller destroys
// it.
Content *download_finish(Download *download, Error *error);

// The blobs that servers have sent, kept in a folder as files that are named by their hashes. It
// only saves time: nothing here fails, and several programs may share the folder.
#pragma once

#include "transfer/blob.h"

enum { CACHE_BYTES = 512 << 20, CACHE_FILES = 32768 };

// In the user's cache (XDG_CACHE_HOME), or NULL if there is none. The caller frees it.
char *cache_default_folder(void);

// A blob and a zero byte after it, which the caller frees; NULL unless it is there and intact.
uint8_t *cache_read(const char *folder, const BlobHash *hash, size_t size);

void cache_write(const char *folder, const BlobHash *hash, Blob blob);

// Removes what has gone unused for longest, until no more than so many bytes and files are left.
void cache_trim(const char *folder, size_t bytes, size_t files);

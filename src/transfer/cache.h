// The blobs that servers have sent, kept in a folder as files that are named by their hashes. It only
// saves time: nothing here fails, and several programs may share the folder.
#pragma once

#include "transfer/blob.h"

enum { CACHE_BYTES = 512 << 20, CACHE_FILES = 32768 };

// In the user's cache (XDG_CACHE_HOME), or NULL if there is none. The caller frees it.
char *cache_default_folder(void);

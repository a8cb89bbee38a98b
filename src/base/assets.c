#include "base/assets.h"

#include <stdlib.h>
#include <string.h>

static int by_path(const void *path, const void *asset) {
    return strcmp(path, ((const Asset *)asset)->path);
}

// cmake/embed.cmake sorts them.
const Asset *asset_find(const char *path) {
    return bsearch(path, ASSETS, ASSET_COUNT, sizeof *ASSETS, by_path);
}

#include "base/assets.h"

#include <string.h>

const Asset *asset_find(const char *path) {
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        if (strcmp(ASSETS[i].path, path) == 0) return &ASSETS[i];
    }
    return NULL;
}

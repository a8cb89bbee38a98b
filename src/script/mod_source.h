// The files of a folder or a .zip, listed and read alike. A .zip is never unpacked to the disk.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"

enum { MOST_MOD_FILES = 4096, MOST_MOD_MIB = 64 };

typedef struct SourceFile {
    char *path;      // within the source, parted by /
    uint64_t index;  // in a .zip
    bool unfollowed; // a folder that is too deep, or a link to one outside
} SourceFile;

// All zero is closed.
typedef struct ModSource {
    char *path;
    struct zip *zip;         // NULL for a folder
    ARRAY(SourceFile) files; // by path, without hidden ones and those that a desktop leaves
} ModSource;

bool mod_source_is_zip(const char *path);

// Whether a name is hidden, or is of something that a desktop leaves in folders.
bool mod_source_is_litter(const char *name);

// It must be closed even if this fails.
bool mod_source_open(ModSource *source, const char *path, Error *error);
void mod_source_close(ModSource *source);

// The bytes, and then a zero. They are taken from `*room`. The caller frees them.
char *mod_source_read(const ModSource *source, const SourceFile *file, size_t *room, size_t *size,
                      Error *error);

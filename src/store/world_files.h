// World files that are not open: what a list shows of them, and renaming, copying and deleting.
// None of these touches a world that another program has open, or replaces a file.
#pragma once

#include "base/progress.h"
#include "store/file_names.h"
#include "terrain/recipe.h"

typedef struct WorldSummary {
    WorldRecipe recipe;
    bool survival;
    int64_t tick;
    void *thumbnail; // a JPEG, or NULL; released with free()
    size_t thumbnail_size;
} WorldSummary;

// The message gives the cause alone.
bool world_files_summarise(const char *path, WorldSummary *summary, Error *error);

// What must be known before a world is opened: an object with `off`, the names of the mods that are
// switched off in it, `shapes`, as content_foreign_shapes gave them, the content's mod
// `records`, and the text of the mods' `values` by name. The caller releases it.
json_t *world_files_read_mods(const char *path, Error *error);
bool world_files_switch_mods_off(const char *path, json_t *names, Error *error);

bool world_files_rename(const char *from, const char *to, Error *error);

bool world_files_copy(const char *from, const char *to, Progress progress, Error *error);

// A copy among the world's backups, which never rotates out. The caller frees its path.
char *world_files_back_up(const char *path, Progress progress, Error *error);

// Its backups go with it. A damaged world can be deleted too.
bool world_files_delete(const char *path, Error *error);

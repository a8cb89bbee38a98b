// Finding mods, and making and opening worlds with them. Those in the user's data folder are on in
// every world that has not switched them off, and load in the order of their names.
#pragma once

#include "base/system.h"
#include "sim/player/player.h"
#include "terrain/recipe.h"

struct World;

enum { MAX_EXTRA_MODS = 32 };

// Folders of further mods, which load last.
typedef struct ExtraMods {
    const char *folders[MAX_EXTRA_MODS];
    size_t count;
    bool alone; // the installed ones are left out
} ExtraMods;

// The caller frees it.
char *mods_folder(Error *error);

// The names of the folders there that are mods.
bool mods_installed(Names *names, Error *error);

// Where a name is in a JSON list, or -1.
int mods_find(json_t *list, const char *name);

// `off` is a list of installed mods that the world is to do without, or NULL.
bool mods_create_world(const char *path, const ExtraMods *extra, json_t *off,
                       const WorldRecipe *recipe, Mode mode, Error *error);

// The world has content of its own, with stand-ins for the blocks and items of mods that are away.
struct World *mods_open_world(const char *path, const ExtraMods *extra, int threads, bool read_only,
                              Error *error);

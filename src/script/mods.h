// Making and opening worlds with mods. Those in the user's data folder are on in every world that
// has not switched them off.
#pragma once

#include "base/system.h"
#include "script/mod_log.h"
#include "sim/player/player.h"
#include "terrain/recipe.h"

struct World;

enum { MAX_EXTRA_MODS = 32 };

// Folders and .zip files of further mods, which load after the installed ones.
typedef struct ExtraMods {
    const char *folders[MAX_EXTRA_MODS];
    size_t count;
    bool alone; // the installed ones are left out
    ModLog log;
} ExtraMods;

// `off` is a list of installed mods that the world is to do without, or NULL.
bool mods_create_world(const char *path, const ExtraMods *extra, json_t *off,
                       const WorldRecipe *recipe, Mode mode, Error *error);

// The world has content of its own, with stand-ins for the blocks and items of mods that are away.
struct World *mods_open_world(const char *path, const ExtraMods *extra, int threads, bool read_only,
                              Error *error);

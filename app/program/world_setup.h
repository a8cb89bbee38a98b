// What both programs can be told about a world: how to make a new one, and how to open it.
#pragma once

#include "script/mods.h"

typedef struct WorldSetup {
    WorldRecipe recipe;
    Mode mode;
    ExtraMods mods;
    int threads; // 0 to choose
    Names paths; // owns those above, and any that its user adds
} WorldSetup;

// With a random seed.
WorldSetup world_setup_default(void);
void world_setup_free(WorldSetup *setup);

// `name` is kind, terrain, mode, seed, size, generator, threads or mod, with or without hyphens.
bool world_setup_set(WorldSetup *setup, const char *name, const char *value, Error *error);

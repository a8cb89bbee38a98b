// What a world is made from. It is written once, when the world is created.
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "space/space.h"

typedef enum WorldKind { WORLD_SYSTEM, WORLD_PLANET, WORLD_FLAT, WORLD_KINDS } WorldKind;
typedef enum WorldTerrain { TERRAIN_NATURAL, TERRAIN_EMPTY, TERRAIN_KINDS } WorldTerrain;

extern const char *const WORLD_KIND_NAMES[WORLD_KINDS];
extern const char *const TERRAIN_NAMES[TERRAIN_KINDS];

enum { SIZE_STEP = 64, SIZE_LARGEST = 65536, SIZE_DEFAULT = 512, SEED_SIZE = 256 };

typedef struct WorldRecipe {
    WorldKind kind;
    WorldTerrain terrain;
    int size; // of the home planet's buildable cube
    char seed[SEED_SIZE];
    int generator; // its version; 0 asks for a new world with the newest
} WorldRecipe;

bool recipe_set_size(WorldRecipe *recipe, const char *text, Error *error);
bool recipe_set_generator(WorldRecipe *recipe, const char *text, Error *error);
void recipe_set_random_seed(WorldRecipe *recipe);
bool recipe_set_seed(WorldRecipe *recipe, const char *text, Error *error);
Space recipe_space(const WorldRecipe *recipe);

json_t *recipe_to_json(const WorldRecipe *recipe);
bool recipe_from_json(WorldRecipe *recipe, json_t *json, Error *error);

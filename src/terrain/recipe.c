#include "terrain/recipe.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/system.h"
#include "base/text.h"
#include "terrain/versions.h"

const char *const WORLD_KIND_NAMES[WORLD_KINDS] = {"system", "planet", "flat"};
const char *const TERRAIN_NAMES[TERRAIN_KINDS] = {"natural", "empty"};

static bool is_size(int size) {
    return size >= SIZE_STEP && size <= SIZE_LARGEST && size % SIZE_STEP == 0;
}

bool recipe_set_size(WorldRecipe *recipe, const char *text, Error *error) {
    int size = 0;
    if (!parse_int(text, "size", 0, SIZE_LARGEST, &size, error) || !is_size(size)) {
        return FAIL(error, "bad_size|the size must be a multiple of %d from %d to %d, not '%.40s'",
                    SIZE_STEP, SIZE_STEP, SIZE_LARGEST, text);
    }
    recipe->size = size;
    return true;
}

bool recipe_set_generator(WorldRecipe *recipe, const char *text, Error *error) {
    return parse_int(text, "generator", 1, GENERATOR_VERSION, &recipe->generator, error);
}

void recipe_set_random_seed(WorldRecipe *recipe) {
    snprintf(recipe->seed, sizeof recipe->seed, "%u", (unsigned)system_random());
}

bool recipe_set_seed(WorldRecipe *recipe, const char *text, Error *error) {
    char seed[SEED_SIZE];
    if (strlen(text) >= sizeof seed)
        return FAIL(error, "seed_too_long|the seed is longer than %d bytes", SEED_SIZE - 1);
    snprintf(seed, sizeof seed, "%s", text);
    if (!text_mend_utf8(seed)) return FAIL(error, "seed_not_utf8|the seed is not UTF-8 text");
    snprintf(recipe->seed, sizeof recipe->seed, "%s", seed);
    return true;
}

Space recipe_space(const WorldRecipe *recipe) {
    return recipe->kind == WORLD_FLAT ? space_flat() : space_cube(recipe->size);
}

json_t *recipe_to_json(const WorldRecipe *recipe) {
    json_t *json = json_pack("{s:s, s:s, s:s, s:i}", "kind", WORLD_KIND_NAMES[recipe->kind],
                             "terrain", TERRAIN_NAMES[recipe->terrain], "seed", recipe->seed,
                             "generator", recipe->generator);
    if (recipe->kind != WORLD_FLAT) json_object_set_new(json, "size", json_integer(recipe->size));
    return json;
}

bool recipe_from_json(WorldRecipe *recipe, json_t *json, Error *error) {
    const char *kind_name = NULL;
    const char *terrain_name = NULL;
    const char *seed = NULL;
    json_error_t fault;
    *recipe = (WorldRecipe){0};
    if (json_unpack_ex(json, &fault, 0, "{s:s, s:s, s:s, s:i, s?i}", "kind", &kind_name, "terrain",
                       &terrain_name, "seed", &seed, "generator", &recipe->generator, "size",
                       &recipe->size) != 0) {
        return FAIL(error, "%s", fault.text);
    }
    int kind = 0;
    int terrain = 0;
    if (!parse_choice(kind_name, "the kind", WORLD_KIND_NAMES, WORLD_KINDS, &kind, error) ||
        !parse_choice(terrain_name, "the terrain", TERRAIN_NAMES, TERRAIN_KINDS, &terrain, error)) {
        return false;
    }
    recipe->kind = (WorldKind)kind;
    recipe->terrain = (WorldTerrain)terrain;
    if (recipe->kind != WORLD_FLAT && !is_size(recipe->size))
        return FAIL(error, "no_such_size|%d is no planet's size", recipe->size);
    return recipe_set_seed(recipe, seed, error);
}

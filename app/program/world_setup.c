#include "program/world_setup.h"

#include <string.h>

#include "base/parse.h"
#include "chunks/workers.h"
#include "program/arguments.h"

WorldSetup world_setup_default(void) {
    WorldSetup setup = {.recipe.size = SIZE_DEFAULT};
    recipe_set_random_seed(&setup.recipe);
    return setup;
}

void world_setup_free(WorldSetup *setup) { names_free(&setup->paths); }

static bool add_mod(WorldSetup *setup, const char *value, Error *error) {
    if (setup->mods.count == MAX_EXTRA_MODS)
        return FAIL(error, "too_many_mods|--mod may be given %d times", MAX_EXTRA_MODS);
    char *kept = memory_copy_text(value);
    ARRAY_PUSH(setup->paths, kept);
    const char *folder = argument_path(&setup->paths, kept, error);
    if (folder != NULL) setup->mods.folders[setup->mods.count++] = folder;
    return folder != NULL;
}

bool world_setup_set(WorldSetup *setup, const char *name, const char *value, Error *error) {
    const char *bare = name + strspn(name, "-");
    if (strcmp(bare, "mod") == 0) return add_mod(setup, value, error);
    if (strcmp(bare, "seed") == 0) return recipe_set_seed(&setup->recipe, value, error);
    if (strcmp(bare, "size") == 0) return recipe_set_size(&setup->recipe, value, error);
    if (strcmp(bare, "generator") == 0) return recipe_set_generator(&setup->recipe, value, error);
    if (strcmp(bare, "threads") == 0)
        return parse_int(value, name, 1, MAX_THREADS, &setup->threads, error);
    int choice = 0;
    bool ok = false;
    if (strcmp(bare, "kind") == 0) {
        ok = parse_choice(value, name, WORLD_KIND_NAMES, WORLD_KINDS, &choice, error);
        setup->recipe.kind = (WorldKind)choice;
    } else if (strcmp(bare, "terrain") == 0) {
        ok = parse_choice(value, name, TERRAIN_NAMES, TERRAIN_KINDS, &choice, error);
        setup->recipe.terrain = (WorldTerrain)choice;
    } else {
        ok = parse_choice(value, name, MODE_NAMES, MODE_COUNT, &choice, error);
        setup->mode = (Mode)choice;
    }
    return ok;
}

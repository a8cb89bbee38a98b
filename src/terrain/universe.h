// All that follows from a recipe: the bodies and their generators. It never changes, so a server
// and a client in one process share one. Only their thread retains or releases it.
#pragma once

#include "space/star_system.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"

typedef struct Universe {
    int references;
    const Content *content;
    WorldRecipe recipe;
    json_t *tables;                         // of planet types, as they were when the world was made
    struct StructureKinds *structure_kinds; // read from those
    StarSystem system;
    Generator *generators[MAX_BODIES]; // the star has none
} Universe;

// It has one reference, and keeps what the recipe's generator has of the tables.
// `content` must outlive it.
Universe *universe_create(const WorldRecipe *recipe, json_t *tables, const Content *content,
                          Error *error);
Universe *universe_retain(Universe *universe);
void universe_release(Universe *universe);

// The clock of a new world.
int64_t universe_first_clock(void);

Start universe_start(const Universe *universe);

// NULL for the star.
const Land *universe_land(const Universe *universe, int body);
struct StructureAtlas *universe_structures(const Universe *universe, int body);

bool universe_has_chunk(const Universe *universe, int body, Cell place);

// Makes the chunks that nobody has edited. A chunk is a pure function of the recipe and its place,
// and world files rely on that: what a version makes never changes once it is released.
#pragma once

#include "terrain/coarse.h"
#include "terrain/home.h"
#include "terrain/versions.h"
#include "voxel/chunk.h"

typedef struct GeneratorRecipe {
    Space space;
    const char *seed;
    bool empty;     // nothing but air
    json_t *tables; // as terrain_for_version gives them; read at once, not kept
    int body, type; // places in the system and in the tables; body 0 is home, and has the start
    bool scalar;    // as in Points
    int version;
    const struct StructureKinds *structure_kinds; // or NULL; they must outlive it
    bool moon;
} GeneratorRecipe;

typedef struct Generator Generator;

Generator *generator_create(const GeneratorRecipe *recipe, const Content *content, Error *error);
void generator_destroy(Generator *generator);

// Any number of threads may call this at once. The chunk has one reference.
Chunk *generator_make_chunk(Generator *generator, Cell place);

// The surface alone, in cells of 2^level blocks; see coarse.h. Any thread may call this too.
void generator_sample(Generator *generator, int level, Cell place, State states[SAMPLE_CELLS]);

// Frees what it has kept to make neighbouring chunks quickly.
void generator_forget(Generator *generator);

// No block is made above this shell.
int generator_ceiling(const Generator *generator);

const Land *generator_land(const Generator *generator);
struct StructureAtlas *generator_structures(const Generator *generator);
Start generator_start(const Generator *generator);

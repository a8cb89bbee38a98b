// Makes the chunks that nobody has edited. A chunk is a pure function of the recipe and its place,
// and world files rely on that: what a version makes never changes once it is released.
#pragma once

#include "terrain/home.h"
#include "voxel/chunk.h"

enum { GENERATOR_VERSION = 1 };

typedef struct GeneratorRecipe {
    Space space;
    const char *seed;
    bool empty;     // nothing but air
    json_t *tables; // read at once, not kept
} GeneratorRecipe;

typedef struct Generator Generator;

Generator *generator_create(const GeneratorRecipe *recipe, const Content *content, Error *error);
void generator_destroy(Generator *generator);

// Any number of threads may call this at once. The chunk has one reference.
Chunk *generator_make_chunk(Generator *generator, Cell place);

// No block is made above this shell.
int generator_ceiling(const Generator *generator);

const Land *generator_land(const Generator *generator);
Start generator_start(const Generator *generator);

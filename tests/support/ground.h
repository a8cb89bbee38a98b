// One body's bare terrain, without structures.
#pragma once

#include "support/testing.h"
#include "terrain/generator.h"
#include "voxel/volume.h"

enum { FLAT = 0 };

typedef struct Ground {
    Generator *generator;
    const Land *land;
    Volume *volume;
} Ground;

// `size` may be FLAT. Type 0 is a home, and has a start.
GeneratorRecipe ground_recipe(int version, int size, int type);
Ground ground_create(GeneratorRecipe recipe, int seed);
void ground_destroy(Ground body);

double altitude_of(Ground body, Column column);
Cell ground_of(Ground body, Column column);
Column random_column(Ground body, Random *random);

// The first of many random columns whose altitude is in a range.
Column column_between(Ground body, double low, double high, Random *random);

// No liquid would flow into the cell or out of it.
void assert_at_rest(Ground body, Cell cell);

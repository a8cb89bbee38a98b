// What must hold of any structure, as the generator's chunks show it.
#pragma once

#include "support/testing.h"
#include "terrain/structures/atlas.h"
#include "terrain/universe.h"
#include "voxel/volume.h"

// Adds the mod in tests/terrain/anchors, which has a kind of structure for each anchor. Of the base
// pack's kinds only the watchtower is built, as the others would take their places.
void test_add_anchors(void);

// Of the newest generator, with all the content's structures.
Universe *test_universe(WorldKind kind, int size, int seed);

// Its chunks are generated as they are read.
Volume *generated_volume(const Universe *universe, int body);

// Each piece is whole and upright, none floats, no tree grows through one, and it is clear of the
// start and of other structures. `label` is for messages.
void check_structure(const Universe *universe, int body, const Structure *structure,
                     const char *label);

// Its entrance is dry, and a way leads there from the sky with nothing but doors in it.
void check_enterable(const Universe *universe, int body, const Structure *structure,
                     const char *label);

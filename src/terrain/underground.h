// What lies under the ground once its caves are carved: ore veins and grottoes.
#pragma once

#include "terrain/land.h"
#include "voxel/chunk.h"

// Veins replace rock only. Here and there the floor of a cave grows moss, ferns and things that
// glow. `depths` is as for carve_caves.
void enrich_underground(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                        State states[CHUNK_CELLS]);

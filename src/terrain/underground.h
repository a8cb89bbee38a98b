// What lies under the ground: tunnels, caverns, lava and ore veins, from noise at the real
// position.
#pragma once

#include "terrain/land.h"
#include "voxel/chunk.h"

// How many cells at the top of a column caves must leave. It is 0 at a cave's mouth.
typedef struct Mouth {
    Column column;
    int ground;
    bool near_water;
    int roof;
} Mouth;

// Fills in `roof`, for at most POINTS_BATCH.
void find_roofs(const Land *land, Mouth *mouths, int count);

// `depths` says how far each cell is below its column's roof, from 1; 0 keeps it whole.
void carve_caves(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                 State states[CHUNK_CELLS]);

// Veins replace rock only.
void lay_ores(const Land *land, Cell place, State states[CHUNK_CELLS]);

// Here and there the floor of a cave grows moss, ferns and things that glow.
void grow_grottoes(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                   State states[CHUNK_CELLS]);

// How the depths that suit the flat world shrink on this body.
double underground_scale(const Land *land);

// Tunnels, hollows and the lava in them, from noise at the real position.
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

// Whether the caves of some shell from `low` to `high` are filled with lava.
bool caves_hold_lava(const Land *land, int low, int high);

// A bit for each cell that may be in a cave or beside one. The points are the cells' corners.
uint32_t caves_near(const Land *land, const Points *points);

// `depths` says how far each cell is below its column's roof, from 1; 0 keeps it whole.
void carve_caves(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                 State states[CHUNK_CELLS]);

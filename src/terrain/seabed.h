// What lies and grows on the bed of a sea: patches of kelp, grass, reef or clay. Each column
// decides its own, so the order of generation does not matter.
#pragma once

#include "terrain/land.h"
#include "voxel/chunk.h"

// What stands on one column: so many cells of reef, and then a growth.
typedef struct SeaColumn {
    int ground; // the shell under it
    State reef, stem, tip;
    uint8_t reef_height, height;
} SeaColumn;

// For a row of columns from `first`, which sample `points`. It may change the top of their covers.
void seabed_plan(const Land *land, Column first, const Points *points, const double *altitudes,
                 Cover *covers, SeaColumn *columns);

// `columns` are those over the chunk's footprint in a region, row by row.
void seabed_draw(const SeaColumn *columns, Region region, Cell place, State states[CHUNK_CELLS]);

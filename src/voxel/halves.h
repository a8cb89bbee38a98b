// Blocks that take two cells: doors and beds.
#pragma once

#include "content/shape.h"
#include "voxel/volume.h"

typedef struct Placement {
    int count;
    Cell cells[2];
    State states[2];
} Placement;

// A state in a cell, with the other half if it has one.
Placement placement_whole(const Content *content, Cell cell, State state);

// Finds the other half of what is in a cell. False if there is none.
bool find_other_half(const Volume *volume, Cell cell, Cell *other);

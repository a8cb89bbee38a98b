// Blocks that take two cells.
#pragma once

#include "voxel/volume.h"

typedef struct Placement {
    int count; // a door takes two cells
    Cell cells[2];
    State states[2];
} Placement;

// A state in a cell, with the other half if it is a door.
Placement placement_whole(const Content *content, Cell cell, State state);

// The side on which a half of a door has its other half.
Direction door_other_side(const StateInfo *half);

// Finds the other half of the door in a cell. False if there is none.
bool door_other_half(const Volume *volume, Cell cell, Cell *other);

// A grid is a volume of cells with a frame and a rule for up, and all that is kept with those
// cells. The rule is the volume's space: six regions, or one fixed up. Each body is a grid, in its
// own turning frame.
#pragma once

#include "sim/blocks/containers.h"
#include "sim/blocks/metadata.h"
#include "sim/blocks/updates.h"

// Puts into a new container what the generator meant it to hold, if that has not been done before.
// False if there is nothing. All zero is none.
typedef struct Stocker {
    bool (*stock)(void *context, Container *container);
    void *context;
} Stocker;

typedef struct Grid {
    int body;       // whose frame it has; sites and entities name the grid by this
    Volume *volume; // its maker's
    Schedule updates, timers;
    Containers containers;
    Metadata metadata;
    Stocker stocker;
} Grid;

void grid_free(Grid *grid);

// As containers_edit, but one is made and stocked when it is first asked for. NULL if the block
// there holds nothing.
Container *grid_open_container(Grid *grid, Cell cell);

// For a block that has just been removed: makes its container, if it was never opened and is to be
// stocked.
void grid_stock_removed(Grid *grid, Cell cell, const Block *block);

// A grid is a volume of cells with a frame and a rule for up, and all that is kept with those
// cells. The rule is the volume's space: six regions, or one fixed up. Each body is a grid, in its
// own turning frame.
#pragma once

#include "sim/blocks/containers.h"
#include "sim/blocks/metadata.h"
#include "sim/blocks/updates.h"

typedef struct Grid {
    int body;       // whose frame it has; sites and entities name the grid by this
    Volume *volume; // its maker's
    Schedule updates, timers;
    Containers containers;
    Metadata metadata;
} Grid;

void grid_free(Grid *grid);

// As containers_edit, but an empty one is made when it is first asked for. NULL if the block there
// holds nothing.
Container *grid_open_container(Grid *grid, Cell cell);

// A preview of what a tool would build: see-through cubes, coarser the larger it is.
#pragma once

#include "render/models/model_drawer.h"

enum { GHOST_SIDE = 64 };

typedef struct GhostFace {
    uint8_t cube[3], side;
    State state;
} GhostFace;

// All zero is nothing.
typedef struct Ghost {
    Cell size;    // cells
    int step;     // cells along a cube
    State *cubes; // GHOST_SIDE each way, while it is built
    ARRAY(GhostFace) faces;
} Ghost;

void ghost_free(Ghost *ghost);

// Cells are counted from its least corner; one in each `step` of them is enough.
void ghost_begin(Ghost *ghost, Cell size);
void ghost_put(Ghost *ghost, Cell cell, State state);
void ghost_finish(Ghost *ghost);

void ghost_draw(const Ghost *ghost, Cell corner, ModelDrawer *models, ModelPass pass, Frame *frame);

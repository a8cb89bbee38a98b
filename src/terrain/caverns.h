// Great chambers under the ground, each of one of its planet type's kinds, and some with a lake.
// A cube of CAVERN_CUBE cells holds at most one, and each of its columns is decided alone, so the
// order of generation does not matter. Tunnels lead in wherever they meet it.
#pragma once

#include "terrain/land.h"
#include "voxel/chunk.h"

enum { CAVERN_CUBE = 64 };

typedef struct Cavern {
    const CavernKind *kind;
    Column centre;
    int shell;             // of its rim, where floor and roof meet
    int radius, rise, dip; // the most that it reaches aside, over that shell and under it
    bool has_lake;
    Box box; // it changes no other cell
} Cavern;

// Whether the cube that holds a cell has one.
bool cavern_near(const Land *land, Cell cell, Cavern *cavern);

// Draws the part that is in one chunk, after carve_caves.
void caverns_draw(const Land *land, Cell place, State states[CHUNK_CELLS]);

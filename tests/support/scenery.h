// Seeded random blocks to test the engine on.
#pragma once

#include "base/hash.h"
#include "mesh/cells.h"
#include "support/testing.h"

// The appearances of the base pack, made once.
const AppearanceTable *test_appearances(void);

// Any block that can be placed, each as likely as another, in any of its states.
State random_state(Random *random);

Cell random_cell(Random *random, Box within);

// A box inside `within`, no side of which is longer than `longest`.
Box random_box(Random *random, Box within, int longest);

// A chunk with its border, as states and as the mesher takes them.
typedef struct Sample {
    Space space;
    Cell place;
    State states[PADDED_CELLS];
    MeshCells cells;
} Sample;

static inline Box scenery_box(void) { return padded_box(cell_at(0, 0, 0)); }

// All air. It is released with free().
Sample *sample_create(Space space, Cell place);

// Seeds take turns at places (flat, a face, edges, corners, the centre) and at kinds of scene.
Sample *sample_random(uint64_t seed, bool daylight);

// `box` is counted from the chunk's origin.
void sample_fill(Sample *sample, Box box, State state);

// Makes the cells from the states, in daylight.
void sample_gather(Sample *sample);

// Gives a box one random light or a mixture, and its opaque cells none.
void sample_scatter_light(Sample *sample, Box box, Random *random);

// Endless lumps and specks of blocks, under a ceiling.
typedef struct Rubble {
    uint64_t seed;
    Space space;
    int ceiling;
    double lumps, specks; // the share of the cells that each takes
    int state_count;      // that specks are drawn from
    State states[400];
} Rubble;

// Loads its chunks from `rubble`, which must outlast it.
Volume *rubble_volume(Rubble *rubble);

// Whether a cell is open to the sky, by walking each of its ups as far as the shell `top`.
bool walk_to_sky(Volume *volume, Cell cell, int top);

// The land as it is seen from afar: the generator's own fields, sampled once for each cell of
// 2^level blocks, so a wide view costs no more than a near one. Caves and plants are left out. The
// sea is solid, and the variant of its top cell tells how deep it is. None of this is stored, so it
// is no part of the generator's version.
#pragma once

#include "terrain/land.h"

// A sample is a cube of 64 coarse cells and a border of one. Its place is counted in such cubes.
enum { SAMPLE_INNER = 64, SAMPLE_SIDE = 66, SAMPLE_CELLS = 66 * 66 * 66 };

// A sea's variant runs from 0, at the shore, to one less than this.
enum { SEA_DEPTHS = 4 };

static inline Box sample_box(Cell place) {
    Cell low = cell_at(place.x * SAMPLE_INNER, place.y * SAMPLE_INNER, place.z * SAMPLE_INNER);
    Cell last = cell_at(SAMPLE_INNER - 1, SAMPLE_INNER - 1, SAMPLE_INNER - 1);
    return box_grow((Box){low, cell_add(low, last)}, 1);
}

// The blocks in a box of coarse cells.
static inline Box coarse_blocks(Box cells, int level) {
    for (int axis = 0; axis < 3; axis++) {
        cells.low.axis[axis] *= 1 << level;
        cells.high.axis[axis] = (cells.high.axis[axis] + 1) * (1 << level) - 1;
    }
    return cells;
}

// `cell` is counted from the low corner of the sample's box.
static inline int sample_index(Cell cell) {
    return (cell.y * SAMPLE_SIDE + cell.z) * SAMPLE_SIDE + cell.x;
}

// The plane of a level's lattice that stands for the surface of the sea. A renderer moves it to the
// true height, so that a planet keeps its size at every level.
static inline int coarse_sea_plane(const Land *land, int level) {
    return (land->sea + 1 + (1 << level >> 1)) >> level;
}

// At any level, all is air from `ceiling` up and rock below `floor`; both are coarse shells.
void coarse_limits(const Land *land, int level, int *floor, int *ceiling);

typedef struct Sampler Sampler;

struct StructureAtlas;

// All three must outlive it.
Sampler *sampler_create(const Land *land, const Content *content,
                        struct StructureAtlas *structures);
void sampler_destroy(Sampler *sampler);

// Writes the cells that are not air. Any number of threads may call this at once.
void sampler_draw(Sampler *sampler, int level, Cell place, State states[SAMPLE_CELLS]);

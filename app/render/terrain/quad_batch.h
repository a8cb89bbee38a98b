// Draws runs of the quad pool through one shared index buffer, several runs to a call.
#pragma once

#include "render/terrain/quad_pool.h"
#include "render/view/occlusion.h"

typedef struct QuadDrawer {
    GLuint array, indices;
    GLuint culled_array, culled_indices;
    bool emulated; // OpenGL is
    const QuadPool *pool;
    Occlusion occlusion;
} QuadDrawer;

void quad_drawer_init(QuadDrawer *drawer, const QuadPool *pool);
void quad_drawer_free(QuadDrawer *drawer);

enum { MAX_RUNS = 128 };

// Set `count` to 0 to begin.
typedef struct QuadBatch {
    GLsizei count;
    GLsizei lengths[MAX_RUNS];
    GLint firsts[MAX_RUNS];
} QuadBatch;

// Adds the quads of the pool from `first` up to `end`.
void quad_batch_add(QuadBatch *runs, uint32_t first, uint32_t end);

// With the program that is in use. The lattice is read only while occlusion culling is on.
void quad_batch_draw(const QuadBatch *runs, QuadDrawer *drawer, Frame *frame, Lattice *lattice);

// Whether some of a box may show, as far as occlusion culling can tell.
bool quad_drawer_sees(QuadDrawer *drawer, const Frame *frame, Box cells);

// A bit for each direction in which faces within some cells may be turned toward the eye.
unsigned directions_facing(Box cells, Vec3 eye);

// Draws the world's far views, which it mirrors in the quad pool as they come into sight.
#pragma once

#include "render/terrain/quad_batch.h"
#include "render/terrain/quad_pool.h"

typedef struct LodProgram {
    GLuint name;
    GLint origin, lattice, flooded; // where it has those uniforms
} LodProgram;

typedef struct LodDrawer {
    LodProgram textured, plain; // the second for where a block is too small to show its texture
    Map by_version;
    uint64_t pictures;
} LodDrawer;

bool lod_drawer_init(LodDrawer *far, Error *error);
void lod_drawer_free(LodDrawer *far);

// What the frame sees of its body, from front to back.
void lod_drawer_draw(LodDrawer *far, QuadPool *pool, QuadDrawer *drawer, Frame *frame);

// Ends a picture, and frees the quads that have not been drawn for a while.
void lod_drawer_sweep(LodDrawer *far, QuadPool *pool);

// Returns all spans to the pool.
void lod_drawer_forget(LodDrawer *far, QuadPool *pool);

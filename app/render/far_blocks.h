// Draws the world's far views, which it mirrors in the quad pool as they come into sight.
#pragma once

#include "render/quad_pool.h"
#include "render/quad_runs.h"

typedef struct FarProgram {
    GLuint name;
    GLint origin, lattice, flooded; // where it has those uniforms
} FarProgram;

typedef struct FarBlocks {
    FarProgram textured, plain; // the second for where a block is too small to show its texture
    Map by_version;
    uint64_t pictures;
} FarBlocks;

bool far_blocks_init(FarBlocks *far, Error *error);
void far_blocks_free(FarBlocks *far);

// What the frame sees of its body, from front to back.
void far_blocks_draw(FarBlocks *far, QuadPool *pool, QuadDrawer *drawer, Frame *frame);

// Ends a picture, and frees the quads that have not been drawn for a while.
void far_blocks_sweep(FarBlocks *far, QuadPool *pool);

// Returns all spans to the pool.
void far_blocks_forget(FarBlocks *far, QuadPool *pool);

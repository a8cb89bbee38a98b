// Draws the uploaded chunks: culled by the view and by direction, solid ones from front to back and
// translucent ones from back to front.
#pragma once

#include "render/quad_runs.h"
#include "render/uploads.h"

typedef enum BlockProgram {
    BLOCKS_SOLID,
    BLOCKS_BORDER, // solid, and shows where regions meet
    BLOCKS_CUTOUT,
    BLOCKS_TRANSLUCENT,
    BLOCKS_SOLID_CASTER,
    BLOCKS_CUTOUT_CASTER,
    BLOCK_PROGRAMS
} BlockProgram;

typedef struct Drawn {
    const Upload *upload;
    int steps; // from the eye's chunk, along the axes
} Drawn;

typedef struct Blocks {
    GLuint programs[BLOCK_PROGRAMS];
    GLint origins[BLOCK_PROGRAMS]; // where each has u_origin
    QuadDrawer *drawer;
    ARRAY(Drawn) drawn; // those in view, nearest first
} Blocks;

// `fine` is for a frame with shadows and several samples a pixel.
bool blocks_init(Blocks *blocks, QuadDrawer *drawer, bool fine, Error *error);
void blocks_free(Blocks *blocks);

// Into the shadow map. It chooses its own chunks, so it comes before blocks_choose.
void blocks_draw_casters(Blocks *blocks, const Uploads *uploads, Frame *frame);

void blocks_choose(Blocks *blocks, const Uploads *uploads, Frame *frame);
void blocks_draw_solid(const Blocks *blocks, Frame *frame);
void blocks_draw_translucent(const Blocks *blocks, Frame *frame);

// Draws the uploaded chunks: culled by the view and by direction, solid ones from front to back and
// translucent ones from back to front.
#pragma once

#include "render/terrain/chunk_uploads.h"
#include "render/terrain/quad_batch.h"

typedef enum BlockProgram {
    BLOCKS_SOLID,
    BLOCKS_BORDER, // solid, and shows where regions meet
    BLOCKS_CUTOUT,
    BLOCKS_TRANSLUCENT,
    BLOCKS_SOLID_CASTER,
    BLOCKS_CUTOUT_CASTER,
    BLOCK_PROGRAMS
} BlockProgram;

typedef struct VisibleChunk {
    const ChunkUpload *upload;
    int steps; // from the eye's chunk, along the axes
} VisibleChunk;

typedef struct ChunkDrawer {
    GLuint programs[BLOCK_PROGRAMS];
    GLint origins[BLOCK_PROGRAMS]; // where each has u_origin
    QuadDrawer *drawer;
    ARRAY(VisibleChunk) drawn; // those in view, nearest first
} ChunkDrawer;

// `fine` is for a frame with shadows and several samples a pixel.
bool chunk_drawer_init(ChunkDrawer *blocks, QuadDrawer *drawer, bool fine, Error *error);
void chunk_drawer_free(ChunkDrawer *blocks);

// Into the shadow map. It chooses its own chunks, so it comes before chunk_drawer_choose.
void chunk_drawer_draw_casters(ChunkDrawer *blocks, const ChunkUploads *uploads, Frame *frame);

void chunk_drawer_choose(ChunkDrawer *blocks, const ChunkUploads *uploads, Frame *frame);
void chunk_drawer_draw_solid(const ChunkDrawer *blocks, Frame *frame);
void chunk_drawer_draw_translucent(const ChunkDrawer *blocks, Frame *frame);

// States for some of one chunk's cells: what a step of undo replaced, or a piece of a clipboard. It
// is a list while they are few, and then a packed chunk. All zero is empty.
#pragma once

#include "base/memory.h"
#include "voxel/chunk.h"

// In a cell for which a sparse chunk has no state.
enum { STATE_NONE = UINT16_MAX };

typedef struct SparseCell {
    uint16_t index;
    State state;
} SparseCell;

typedef struct SparseChunk {
    ARRAY(SparseCell) few; // by index
    Chunk *many;
} SparseChunk;

void sparse_chunk_free(SparseChunk *sparse);

SparseChunk sparse_chunk_pack(const State states[CHUNK_CELLS]);
void sparse_chunk_unpack(const SparseChunk *sparse, State states[CHUNK_CELLS]);

// The two share memory until one is changed.
SparseChunk sparse_chunk_copy(const SparseChunk *sparse);

State sparse_chunk_get(const SparseChunk *sparse, int index);
void sparse_chunk_set(SparseChunk *sparse, int index, State state);

// Of memory, with its share of a chunk that others hold too.
size_t sparse_chunk_bytes(const SparseChunk *sparse);

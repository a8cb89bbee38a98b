#include "voxel/sparse_chunk.h"

enum { FEW_CELLS = 512 };

void sparse_chunk_free(SparseChunk *sparse) {
    ARRAY_FREE(sparse->few);
    chunk_release(sparse->many);
    sparse->many = NULL;
}

SparseChunk sparse_chunk_pack(const State states[CHUNK_CELLS]) {
    int count = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) count += states[i] != STATE_NONE;
    if (count > FEW_CELLS) return (SparseChunk){.many = chunk_pack(states)};
    SparseChunk sparse = {0};
    for (int i = 0; sparse.few.count < (size_t)count; i++) {
        if (states[i] != STATE_NONE) ARRAY_PUSH(sparse.few, (SparseCell){(uint16_t)i, states[i]});
    }
    return sparse;
}

void sparse_chunk_unpack(const SparseChunk *sparse, State states[CHUNK_CELLS]) {
    if (sparse->many != NULL) {
        chunk_unpack(sparse->many, states);
        return;
    }
    memset(states, 0xff, CHUNK_CELLS * sizeof *states);
    for (size_t i = 0; i < sparse->few.count; i++)
        states[sparse->few.items[i].index] = sparse->few.items[i].state;
}

SparseChunk sparse_chunk_copy(const SparseChunk *sparse) {
    SparseChunk copy = {.many = sparse->many != NULL ? chunk_retain(sparse->many) : NULL};
    ARRAY_APPEND(copy.few, sparse->few);
    return copy;
}

// The place in the list of the first cell at or after the index.
static size_t find_cell(const SparseChunk *sparse, int index) {
    size_t low = 0;
    for (size_t high = sparse->few.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (sparse->few.items[middle].index < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

State sparse_chunk_get(const SparseChunk *sparse, int index) {
    if (sparse->many != NULL) return chunk_get(sparse->many, index);
    size_t at = find_cell(sparse, index);
    return at < sparse->few.count && sparse->few.items[at].index == index
               ? sparse->few.items[at].state
               : STATE_NONE;
}

static void make_dense(SparseChunk *sparse) {
    State states[CHUNK_CELLS];
    sparse_chunk_unpack(sparse, states);
    sparse_chunk_free(sparse);
    sparse->many = chunk_pack(states);
}

void sparse_chunk_set(SparseChunk *sparse, int index, State state) {
    if (sparse->few.count == FEW_CELLS) make_dense(sparse);
    if (sparse->many != NULL) {
        chunk_set(&sparse->many, index, state);
        return;
    }
    size_t at = find_cell(sparse, index);
    if (at < sparse->few.count && sparse->few.items[at].index == index) {
        sparse->few.items[at].state = state;
    } else {
        ARRAY_INSERT(sparse->few, at, (SparseCell){(uint16_t)index, state});
    }
}

size_t sparse_chunk_bytes(const SparseChunk *sparse) {
    return sparse->many != NULL ? chunk_bytes(sparse->many) / (size_t)sparse->many->references
                                : sparse->few.capacity * sizeof(SparseCell);
}

// The block states of 32 x 32 x 32 cells, packed. Chunks are shared by counting references and
// copied before a change, so a worker that holds one reads a snapshot. Only the thread that owns
// the world retains, releases or changes a shared chunk.
#pragma once

#include "base/map.h"
#include "content/content.h"

enum { CHUNK_SHIFT = 5, CHUNK_SIDE = 32, CHUNK_CELLS = 32 * 32 * 32 };

// A chunk's place is a Cell counted in chunks.
static inline Cell chunk_place(Cell cell) {
    return cell_at(cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT, cell.z >> CHUNK_SHIFT);
}

static inline Box chunk_places(Box cells) {
    return (Box){chunk_place(cells.low), chunk_place(cells.high)};
}

static inline Cell chunk_origin(Cell place) {
    return cell_at(place.x * CHUNK_SIDE, place.y * CHUNK_SIDE, place.z * CHUNK_SIDE);
}

static inline Box chunk_box(Cell place) {
    Cell origin = chunk_origin(place);
    return (Box){origin, cell_add(origin, cell_at(CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1))};
}

static inline MapKey cell_key(Cell cell) { return (MapKey){cell.x, cell.y, cell.z, 0}; }

// Where a cell is within its chunk: x runs fastest, then z, then y.
static inline int chunk_index(Cell cell) {
    return (cell.y & 31) << 10 | (cell.z & 31) << 5 | (cell.x & 31);
}

static inline Cell chunk_index_cell(int index) {
    return cell_at(index & 31, index >> 10, index >> 5 & 31);
}

typedef struct Chunk {
    int references;
    int bits;          // a cell: 0 (all alike), 4 or 8 (into the palette), or 16 (the state itself)
    int palette_count; // 0 with 16 bits; an entry may be out of use
    State palette[256];
    uint8_t *packed;
} Chunk;

// Each returns a chunk with one reference.
Chunk *chunk_create(State everywhere);
Chunk *chunk_pack(const State states[CHUNK_CELLS]);

Chunk *chunk_retain(Chunk *chunk);
void chunk_release(Chunk *chunk);

static inline State chunk_get(const Chunk *chunk, int index) {
    switch (chunk->bits) {
    case 0: return chunk->palette[0];
    case 4: return chunk->palette[chunk->packed[index >> 1] >> (index & 1) * 4 & 15];
    case 8: return chunk->palette[chunk->packed[index]];
    default: return ((const State *)(const void *)chunk->packed)[index];
    }
}

// May replace `*chunk` with a copy or a wider packing.
void chunk_set(Chunk **chunk, int index, State state);

// reader.c has this.
void chunk_unpack(const Chunk *chunk, State states[CHUNK_CELLS]);

// Whether both are packed the same, and so hold the same.
bool chunk_is_like(const Chunk *a, const Chunk *b);

// Gives up `chunk` for another reference to `other`, if there is one and they are alike.
Chunk *chunk_share(Chunk *chunk, Chunk *other);

size_t chunk_bytes(const Chunk *chunk);

// False only if no cell's state is of a kind.
bool chunk_may_hold(const Chunk *chunk, const Content *content,
                    bool (*kind)(const StateInfo *info));

// A chunk and the 26 around it.
typedef struct Neighbourhood {
    Cell place;
    Chunk *chunks[27];
} Neighbourhood;

static inline int neighbourhood_index(const Neighbourhood *around, Cell place) {
    Cell offset = cell_sub(place, around->place);
    return (offset.y + 1) * 9 + (offset.z + 1) * 3 + offset.x + 1;
}

// Releases the chunks that it holds; a missing one is NULL.
void neighbourhood_release(Neighbourhood *around);

// A chunk with a border of one cell, as light and meshes are computed for. `cell` is counted from
// the chunk's origin, so each coordinate runs from -1 to 32.
enum { PADDED_SIDE = 34, PADDED_LAYER = 34 * 34, PADDED_CELLS = 34 * 34 * 34 };

static inline int padded_index(Cell cell) {
    return (cell.y + 1) * PADDED_LAYER + (cell.z + 1) * PADDED_SIDE + cell.x + 1;
}

static inline int padded_stride(int axis) {
    return axis == 0 ? 1 : axis == 1 ? PADDED_LAYER : PADDED_SIDE;
}

static inline int padded_step(Direction direction) {
    static const int steps[DIRECTION_COUNT] = {PADDED_LAYER, -PADDED_LAYER, 1,
                                               -1,           PADDED_SIDE,   -PADDED_SIDE};
    return steps[direction];
}

static inline Box padded_box(Cell place) { return box_grow(chunk_box(place), 1); }

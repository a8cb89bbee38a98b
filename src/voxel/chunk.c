#include "voxel/chunk.h"

#include <string.h>

#include "base/memory.h"

static size_t packed_size(int bits) { return (size_t)CHUNK_CELLS * (size_t)bits / 8; }

Chunk *chunk_create(State everywhere) {
    Chunk *chunk = NEW(Chunk);
    *chunk = (Chunk){.references = 1, .palette_count = 1, .palette = {everywhere}};
    return chunk;
}

// The state's place in the palette, where it is added if it is new and there is room; else -1.
static int palette_entry(Chunk *chunk, State state, int room) {
    for (int i = 0; i < chunk->palette_count; i++) {
        if (chunk->palette[i] == state) return i;
    }
    if (chunk->palette_count >= room) return -1;
    chunk->palette[chunk->palette_count] = state;
    return chunk->palette_count++;
}

// Fills in the palette and each cell's place in it. False if there are too many states.
static bool find_entries(Chunk *chunk, const State states[CHUNK_CELLS], uint8_t *entries) {
    enum { RUN = 8 };
    uint8_t guesses[256] = {0}; // by the state's low byte
    for (int first = 0; first < CHUNK_CELLS; first += RUN) {
        // Most runs are like those in the row before.
        if (first >= CHUNK_SIDE &&
            memcmp(&states[first], &states[first - CHUNK_SIDE], RUN * sizeof(State)) == 0) {
            memcpy(&entries[first], &entries[first - CHUNK_SIDE], RUN);
            continue;
        }
        for (int i = first; i < first + RUN; i++) {
            uint8_t *guess = &guesses[states[i] & 255];
            int entry =
                chunk->palette[*guess] == states[i] ? *guess : palette_entry(chunk, states[i], 256);
            if (entry < 0) return false;
            entries[i] = *guess = (uint8_t)entry;
        }
    }
    return true;
}

Chunk *chunk_pack(const State states[CHUNK_CELLS]) {
    Chunk *chunk = chunk_create(states[0]);
    if (memcmp(states, states + 1, (CHUNK_CELLS - 1) * sizeof(State)) == 0) return chunk;
    uint8_t entries[CHUNK_CELLS];
    if (!find_entries(chunk, states, entries)) {
        *chunk =
            (Chunk){.references = 1, .bits = 16, .packed = memory_copy(states, packed_size(16))};
        return chunk;
    }
    chunk->bits = chunk->palette_count <= 16 ? 4 : 8;
    chunk->packed = memory_copy(entries, packed_size(chunk->bits));
    uint8_t *restrict pairs = chunk->packed;
    if (chunk->bits == 4) {
        for (size_t i = 0; i < CHUNK_CELLS / 2; i++)
            pairs[i] = (uint8_t)(entries[2 * i] | entries[2 * i + 1] << 4);
    }
    return chunk;
}

Chunk *chunk_retain(Chunk *chunk) {
    chunk->references++;
    return chunk;
}

void chunk_release(Chunk *chunk) {
    if (chunk == NULL || --chunk->references > 0) return;
    free(chunk->packed);
    free(chunk);
}

static Chunk *unshare(Chunk *chunk) {
    if (chunk->references == 1) return chunk;
    chunk->references--;
    Chunk *copy = memory_copy(chunk, sizeof *chunk);
    copy->references = 1;
    if (chunk->bits > 0) copy->packed = memory_copy(chunk->packed, packed_size(chunk->bits));
    return copy;
}

// Packing afresh widens the cells and drops palette entries that are out of use.
static Chunk *repack_with(Chunk *chunk, int index, State state) {
    State states[CHUNK_CELLS];
    for (int i = 0; i < CHUNK_CELLS; i++) states[i] = chunk_get(chunk, i);
    states[index] = state;
    chunk_release(chunk);
    return chunk_pack(states);
}

void chunk_set(Chunk **chunk, int index, State state) {
    Chunk *own = *chunk = unshare(*chunk);
    if (own->bits == 16) {
        ((State *)(void *)own->packed)[index] = state;
        return;
    }
    int entry = palette_entry(own, state, 1 << own->bits);
    if (entry < 0) {
        *chunk = repack_with(own, index, state);
    } else if (own->bits == 8) {
        own->packed[index] = (uint8_t)entry;
    } else if (own->bits == 4) {
        int shift = (index & 1) * 4;
        uint8_t *pair = &own->packed[index >> 1];
        *pair = (uint8_t)((*pair & ~(15 << shift)) | entry << shift);
    }
}

bool chunk_is_like(const Chunk *a, const Chunk *b) {
    return a == b ||
           (a->bits == b->bits && a->palette_count == b->palette_count &&
            memcmp(a->palette, b->palette, (size_t)a->palette_count * sizeof(State)) == 0 &&
            (a->bits == 0 || memcmp(a->packed, b->packed, packed_size(a->bits)) == 0));
}

Chunk *chunk_share(Chunk *chunk, Chunk *other) {
    if (other == NULL || !chunk_is_like(chunk, other)) return chunk;
    chunk_retain(other);
    chunk_release(chunk);
    return other;
}

size_t chunk_bytes(const Chunk *chunk) { return sizeof *chunk + packed_size(chunk->bits); }

bool chunk_may_hold(const Chunk *chunk, const Content *content,
                    bool (*kind)(const StateInfo *info)) {
    for (int i = 0; i < chunk->palette_count; i++) {
        if (kind(content_state(content, chunk->palette[i]))) return true;
    }
    return chunk->bits == 16;
}

void neighbourhood_release(Neighbourhood *around) {
    for (size_t i = 0; i < COUNT_OF(around->chunks); i++) {
        chunk_release(around->chunks[i]);
        around->chunks[i] = NULL;
    }
}

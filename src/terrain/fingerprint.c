#include "terrain/fingerprint.h"

#include "base/hash.h"

// Home's first few neighbours are of different types, and each takes a while.
enum { SAMPLED_BODIES = 4 };

static uint64_t hash_chunk(uint64_t hash, const Universe *universe, int body, Cell cell) {
    if (!universe_has_chunk(universe, body, chunk_place(cell))) return hash;
    Chunk *chunk = generator_make_chunk(universe->generators[body], chunk_place(cell));
    for (int i = 0; i < CHUNK_CELLS; i++) hash = hash_combine(hash, chunk_get(chunk, i));
    chunk_release(chunk);
    return hash;
}

uint64_t universe_fingerprint(const Universe *universe) {
    Cell start = cell_of(universe_start(universe).soles);
    uint64_t hash = hash_point(0, start.x, start.y, start.z);
    hash = hash_chunk(hash, universe, HOME, start);
    hash = hash_chunk(hash, universe, HOME, cell_sub(start, cell_at(0, CHUNK_SIDE, 0)));
    for (int i = 0; i < universe->system.count; i++) {
        const Body *body = &universe->system.bodies[i];
        hash = hash_point(hash ^ hash_text(body->name), body->type, body->size, body->day);
        // Just under the sea's surface, on a face other than the start's.
        if (i <= SAMPLED_BODIES && universe->generators[i] != NULL && !body->space.flat)
            hash = hash_chunk(hash, universe, i, cell_at((int)body->ground - 1, 0, 0));
    }
    return hash;
}

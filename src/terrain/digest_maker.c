#include "terrain/digest_maker.h"

struct DigestMaker {
    const Content *content;

    // Of the last run.
    const Chunk *now;
    Chunk *generated;
    Digest *digest;

    State states[CHUNK_CELLS], before[CHUNK_CELLS];
    DigestTally finer[CHUNK_CELLS / 8], coarser[CHUNK_CELLS / 64];
};

DigestMaker *digest_maker_create(const Content *content) {
    DigestMaker *maker = NEW(DigestMaker);
    maker->content = content;
    return maker;
}

void digest_maker_destroy(DigestMaker *maker) {
    if (maker == NULL) return;
    chunk_release(maker->generated);
    digest_release(maker->digest);
    free(maker);
}

static DigestTally tally_changed_cell(const DigestMaker *maker, int index) {
    const Content *content = maker->content;
    State state = maker->states[index];
    State before = maker->before[index];
    if (state_shows_afar(content, state)) {
        const StateInfo *info = content_state(content, state);
        bool built =
            info->block != content_block(content, before) || info->block->shape == SHAPE_PAINT;
        // A liquid's variant is its depth in a sample.
        if (info->block->shape == SHAPE_LIQUID) state = state_with_variant(info, SEA_DEPTHS / 2);
        return (DigestTally){.built = built, .left = 1, .material.leader = state};
    }
    DigestTally tally = {.removed = state_shows_afar(content, before)};
    EACH_DIRECTION (side) {
        Cell beside = cell_step(chunk_index_cell(index), side);
        if (tally.removed == 0 || !box_contains(chunk_box(cell_at(0, 0, 0)), beside)) continue;
        State bared = maker->states[chunk_index(beside)];
        if (content_state(content, bared)->optics == OPTICS_OPAQUE) tally.scar.leader = bared;
    }
    return tally;
}

// From the index of a cell in a cube of 2^shift a side to that of its parent.
static int parent_index(int index, int shift) {
    int mask = (1 << shift) - 1;
    return (index >> 2 * shift >> 1) << 2 * (shift - 1) |
           (index >> shift & mask) >> 1 << (shift - 1) | (index & mask) >> 1;
}

// Into `finer`, at level 1.
static void tally_cells(DigestMaker *maker) {
    memset(maker->finer, 0, sizeof maker->finer);
    State last = STATE_AIR;
    bool shows = false;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        DigestTally *sum = &maker->finer[parent_index(i, CHUNK_SHIFT)];
        if (maker->states[i] != maker->before[i]) {
            DigestTally part = tally_changed_cell(maker, i);
            digest_tally_add(sum, &part);
            continue;
        }
        if (maker->states[i] != last) {
            last = maker->states[i];
            shows = state_shows_afar(maker->content, last);
        }
        sum->left += shows;
    }
}

static void add_runs(Digest *digest, const DigestTally *tallies, int level) {
    for (int i = 0; i < CHUNK_CELLS >> 3 * level; i++) {
        DigestWork work = digest_tally_work(&tallies[i], level);
        if (work == WORK_NONE) continue;
        State material = work == WORK_BUILT ? tallies[i].material.leader : tallies[i].scar.leader;
        DigestRun *last =
            digest->runs.count > 0 ? &digest->runs.items[digest->runs.count - 1] : NULL;
        if (last != NULL && last->level == level && last->first + last->count == i &&
            last->work == work && last->material == material) {
            last->count++;
        } else {
            ARRAY_PUSH(digest->runs,
                       (DigestRun){(uint16_t)i, 1, material, (uint8_t)level, (uint8_t)work});
        }
    }
}

static Digest *make(DigestMaker *maker) {
    Digest *digest = NEW(Digest);
    digest->references = 1;
    tally_cells(maker);
    add_runs(digest, maker->finer, 1);
    for (int level = 2; level <= CHUNK_SHIFT; level++) {
        size_t size = ((size_t)CHUNK_CELLS >> 3 * level) * sizeof(DigestTally);
        memset(maker->coarser, 0, size);
        for (int i = 0; i < CHUNK_CELLS >> 3 * (level - 1); i++)
            digest_tally_add(&maker->coarser[parent_index(i, CHUNK_SHIFT - level + 1)],
                             &maker->finer[i]);
        add_runs(digest, maker->coarser, level);
        memcpy(maker->finer, maker->coarser, size);
    }
    digest->whole = maker->finer[0];
    return digest;
}

Digest *digest_maker_run(DigestMaker *maker, Generator *generator, Cell place, const Chunk *now) {
    Chunk *generated =
        generator != NULL ? generator_make_chunk(generator, place) : chunk_create(STATE_AIR);
    if (maker->digest == NULL || !chunk_is_like(now, maker->now) ||
        !chunk_is_like(generated, maker->generated)) {
        chunk_unpack(now, maker->states);
        chunk_unpack(generated, maker->before);
        digest_release(maker->digest);
        maker->digest = make(maker);
    }
    chunk_release(maker->generated);
    maker->generated = generated;
    maker->now = now;
    return digest_retain(maker->digest);
}

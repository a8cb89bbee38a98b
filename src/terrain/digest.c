#include "terrain/digest.h"

// A wood's canopy stands up to this many coarse cells over its ground.
enum { CANOPY_CELLS = 3 };

static bool fills_a_quarter(const Guise *guise) {
    int volume = 0;
    for (const Part *box = guise->boxes; box < guise->boxes + guise->box_count; box++)
        volume += (box->high[0] - box->low[0]) * (box->high[1] - box->low[1]) *
                  (box->high[2] - box->low[2]);
    return 4 * volume >= SIXTEENTHS * SIXTEENTHS * SIXTEENTHS;
}

bool state_shows_afar(const Content *content, State state) {
    Shape shape = content_block(content, state)->shape;
    if (shape == SHAPE_BOXES) return fills_a_quarter(content_state(content, state)->guise);
    return shape != SHAPE_NONE && shape != SHAPE_PLANT && shape != SHAPE_FENCE &&
           shape != SHAPE_GATE && shape != SHAPE_LADDER && shape != SHAPE_TORCH &&
           shape != SHAPE_LANTERN;
}

static void vote(DigestVote *votes, State state, int64_t weight) {
    votes->lead += state == votes->leader ? weight : -weight;
    if (votes->lead < 0) *votes = (DigestVote){state, -votes->lead};
}

void digest_tally_add(DigestTally *sum, const DigestTally *part) {
    sum->built += part->built;
    sum->removed += part->removed;
    sum->left += part->left;
    vote(&sum->material, part->material.leader, part->built);
    if (part->scar.leader != STATE_AIR) vote(&sum->scar, part->scar.leader, part->removed);
}

DigestWork digest_tally_work(const DigestTally *tally, int level) {
    int64_t section = (int64_t)1 << (2 * level - 1);
    if (tally->built >= section) return WORK_BUILT;
    if (tally->removed < section) return WORK_NONE;
    // What is left in the chunks that nobody edited is not known, so it is taken to be a third.
    int64_t left = level > CHUNK_SHIFT ? ((int64_t)1 << 3 * level) / 3 : tally->left;
    return tally->removed >= left ? WORK_DUG : WORK_SCARRED;
}

static Cell cell_shifted(Cell cell, int shift) {
    return cell_at(cell.x >> shift, cell.y >> shift, cell.z >> shift);
}

Digest *digest_retain(Digest *digest) {
    digest->references++;
    return digest;
}

void digest_release(Digest *digest) {
    if (digest == NULL || --digest->references > 0) return;
    ARRAY_FREE(digest->runs);
    free(digest);
}

void digest_list_free(DigestList *list) {
    for (size_t i = 0; i < list->count; i++) digest_release(list->items[i].digest);
    ARRAY_FREE(*list);
}

Box digest_reach(int level, Cell sample_place) {
    return chunk_places(coarse_blocks(sample_box(sample_place), level));
}

typedef struct Overlay {
    const Content *content;
    const Space *space;
    Box box;
    State *sample;
    bool building; // all digging is done first
} Overlay;

static State *state_at(const Overlay *overlay, Cell cell) {
    return box_contains(overlay->box, cell)
               ? &overlay->sample[sample_index(cell_sub(cell, overlay->box.low))]
               : NULL;
}

// A sample's woods are not the real trees, so they would be left hanging over a pit.
static void clear_canopy(const Overlay *overlay, Cell cell, Region up) {
    State *above[CANOPY_CELLS];
    for (int i = 0; i < CANOPY_CELLS; i++) {
        cell = cell_step(cell, up);
        above[i] = state_at(overlay, cell);
        if (above[i] == NULL) return;
        for (int n = 0; n <= i && content_block(overlay->content, *above[i])->foliage; n++)
            *above[n] = STATE_AIR;
    }
}

static void apply_work(const Overlay *overlay, Cell cell, DigestWork work, State material) {
    State *state = state_at(overlay, cell);
    if (state == NULL || work == WORK_NONE || overlay->building != (work == WORK_BUILT)) return;
    if (work == WORK_BUILT) {
        *state = material;
        return;
    }
    Region up = space_owner(overlay->space, cell);
    if (work == WORK_DUG) {
        *state = STATE_AIR;
        clear_canopy(overlay, cell, up);
    }
    if (*state == STATE_AIR) state = state_at(overlay, cell_step(cell, direction_opposite(up)));
    if (state != NULL && *state != STATE_AIR && material != STATE_AIR) *state = material;
}

static void apply_runs(const Overlay *overlay, PlacedDigest placed, int level) {
    Cell origin = cell_shifted(chunk_origin(placed.place), level);
    int shift = CHUNK_SHIFT - level;
    int mask = (1 << shift) - 1;
    const DigestRun *runs = placed.digest->runs.items;
    // Most chunks are seen at the coarse levels, whose few runs come last.
    size_t n = placed.digest->runs.count;
    while (n > 0 && runs[n - 1].level >= level) n--;
    for (; n < placed.digest->runs.count && runs[n].level == level; n++) {
        const DigestRun *run = &runs[n];
        if (overlay->building != (run->work == WORK_BUILT)) continue;
        for (int i = run->first; i < run->first + run->count; i++) {
            Cell offset = cell_at(i & mask, i >> 2 * shift, i >> shift & mask);
            apply_work(overlay, cell_add(origin, offset), run->work, run->material);
        }
    }
}

typedef struct Sum {
    Cell cell;
    DigestTally tally;
} Sum;

void digests_apply(const DigestList *digests, const Content *content, const Space *space, int level,
                   Cell sample_place, State sample[SAMPLE_CELLS]) {
    if (digests->count == 0) return;
    Sum *sums = memory_resize(NULL, level > CHUNK_SHIFT ? digests->count : 1, sizeof *sums);
    size_t sum_count = 0;
    Map by_cell = {0};
    Sum *sum = NULL;
    for (size_t i = 0; level > CHUNK_SHIFT && i < digests->count; i++) {
        Cell cell = cell_shifted(digests->items[i].place, level - CHUNK_SHIFT);
        if (sum == NULL || !cell_equal(sum->cell, cell)) sum = map_get(&by_cell, cell_key(cell));
        if (sum == NULL) {
            map_put(&by_cell, cell_key(cell), sum = &sums[sum_count++]);
            *sum = (Sum){.cell = cell};
        }
        digest_tally_add(&sum->tally, &digests->items[i].digest->whole);
    }
    Overlay overlay = {.content = content, .space = space, .box = sample_box(sample_place)};
    overlay.sample = sample;
    for (int pass = 0; pass < 2; pass++, overlay.building = true) {
        for (size_t i = 0; level <= CHUNK_SHIFT && i < digests->count; i++)
            apply_runs(&overlay, digests->items[i], level);
        for (sum = sums; sum < sums + sum_count; sum++) {
            apply_work(&overlay, sum->cell, digest_tally_work(&sum->tally, level),
                       overlay.building ? sum->tally.material.leader : sum->tally.scar.leader);
        }
    }
    map_free(&by_cell);
    free(sums);
}

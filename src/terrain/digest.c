#include "terrain/digest.h"

// A wood's canopy stands up to this many coarse cells over its ground.
enum { CANOPY_CELLS = 3 };

bool state_shows_afar(const Content *content, State state) {
    Shape shape = content_block(content, state)->shape;
    return shape != SHAPE_NONE && shape != SHAPE_PLANT && shape != SHAPE_FENCE &&
           shape != SHAPE_LADDER && shape != SHAPE_TORCH && shape != SHAPE_LANTERN;
}

static void vote(DigestVote *votes, State state, int64_t weight) {
    votes->lead += state == votes->leader ? weight : -weight;
    if (votes->lead < 0) *votes = (DigestVote){state, -votes->lead};
}

static void tally_add(DigestTally *sum, const DigestTally *part) {
    sum->built += part->built;
    sum->removed += part->removed;
    sum->left += part->left;
    vote(&sum->material, part->material.leader, part->built);
    if (part->scar.leader != STATE_AIR) vote(&sum->scar, part->scar.leader, part->removed);
}

static DigestWork work_of(const DigestTally *tally, int level) {
    int64_t section = (int64_t)1 << (2 * level - 1);
    if (tally->built >= section) return WORK_BUILT;
    if (tally->removed < section) return WORK_NONE;
    // What is left in the chunks that nobody edited is not known, so it is taken to be a third.
    int64_t left = level > CHUNK_SHIFT ? ((int64_t)1 << 3 * level) / 3 : tally->left;
    return tally->removed >= left ? WORK_DUG : WORK_SCARRED;
}

static int coarse_index(Cell cell, int side) { return (cell.y * side + cell.z) * side + cell.x; }

static Cell coarse_cell(int index, int side) {
    return cell_at(index % side, index / (side * side), index / side % side);
}

static Cell cell_shifted(Cell cell, int shift) {
    return cell_at(cell.x >> shift, cell.y >> shift, cell.z >> shift);
}

static DigestTally tally_cell(const Content *content, const Chunk *now, State before, int index) {
    State state = chunk_get(now, index);
    if (state_shows_afar(content, state)) {
        const StateInfo *info = content_state(content, state);
        bool built = info->block != content_block(content, before) ||
                     (info->block->shape == SHAPE_PAINT && state != before);
        // A liquid's variant is its depth in a sample.
        if (info->block->shape == SHAPE_LIQUID) state = state_with_variant(info, SEA_DEPTHS / 2);
        return (DigestTally){.built = built, .left = 1, .material.leader = state};
    }
    DigestTally tally = {.removed = state_shows_afar(content, before)};
    EACH_DIRECTION (side) {
        Cell beside = cell_step(chunk_index_cell(index), side);
        if (tally.removed == 0 || !box_contains(chunk_box(cell_at(0, 0, 0)), beside)) continue;
        State bared = chunk_get(now, chunk_index(beside));
        if (content_state(content, bared)->optics == OPTICS_OPAQUE) tally.scar.leader = bared;
    }
    return tally;
}

static void add_runs(Digest *digest, const DigestTally *tallies, int level) {
    for (int i = 0; i < CHUNK_CELLS >> 3 * level; i++) {
        DigestWork work = work_of(&tallies[i], level);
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

Digest *digest_create(const Content *content, Cell place, const Chunk *now,
                      const Chunk *generated) {
    Digest *digest = NEW(Digest);
    *digest = (Digest){.references = 1, .place = place};
    DigestTally *finer = NULL;
    for (int level = 1; level <= CHUNK_SHIFT; level++) {
        int side = CHUNK_SIDE >> level;
        DigestTally *tallies = NEW_ARRAY(DigestTally, (size_t)CHUNK_CELLS >> 3 * level);
        for (int i = 0; i < 8 * side * side * side; i++) {
            DigestTally part =
                finer != NULL ? finer[i] : tally_cell(content, now, chunk_get(generated, i), i);
            tally_add(&tallies[coarse_index(cell_shifted(coarse_cell(i, 2 * side), 1), side)],
                      &part);
        }
        add_runs(digest, tallies, level);
        free(finer);
        finer = tallies;
    }
    digest->whole = *finer;
    free(finer);
    return digest;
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

static void apply_runs(const Overlay *overlay, const Digest *digest, int level) {
    Cell origin = cell_shifted(chunk_origin(digest->place), level);
    for (size_t n = 0; n < digest->runs.count; n++) {
        const DigestRun *run = &digest->runs.items[n];
        for (int i = run->first; run->level == level && i < run->first + run->count; i++) {
            apply_work(overlay, cell_add(origin, coarse_cell(i, CHUNK_SIDE >> level)), run->work,
                       run->material);
        }
    }
}

typedef struct Sum {
    Cell cell;
    DigestTally tally;
} Sum;

static int compare_digests(const void *a, const void *b) {
    return cell_compare((*(Digest *const *)a)->place, (*(Digest *const *)b)->place);
}

void digests_apply(const DigestList *digests, const Content *content, const Space *space, int level,
                   Cell sample_place, State sample[SAMPLE_CELLS]) {
    if (digests->count == 0) return;
    // In one order, so that the picture does not depend on how they were gathered.
    ARRAY_SORT(*digests, compare_digests);
    Sum *sums = NEW_ARRAY(Sum, digests->count);
    size_t sum_count = 0;
    Map by_cell = {0};
    for (size_t i = 0; level > CHUNK_SHIFT && i < digests->count; i++) {
        Cell cell = cell_shifted(digests->items[i]->place, level - CHUNK_SHIFT);
        Sum *sum = map_get(&by_cell, cell_key(cell));
        if (sum == NULL) map_put(&by_cell, cell_key(cell), sum = &sums[sum_count++]);
        sum->cell = cell;
        tally_add(&sum->tally, &digests->items[i]->whole);
    }
    Overlay overlay = {.content = content, .space = space, .box = sample_box(sample_place)};
    overlay.sample = sample;
    for (int pass = 0; pass < 2; pass++, overlay.building = true) {
        for (size_t i = 0; level <= CHUNK_SHIFT && i < digests->count; i++)
            apply_runs(&overlay, digests->items[i], level);
        for (const Sum *sum = sums; sum < sums + sum_count; sum++) {
            apply_work(&overlay, sum->cell, work_of(&sum->tally, level),
                       overlay.building ? sum->tally.material.leader : sum->tally.scar.leader);
        }
    }
    map_free(&by_cell);
    free(sums);
}

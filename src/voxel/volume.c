#include "voxel/volume.h"

Volume *volume_create(Space space, const Content *content, ChunkLoader load, void *context) {
    Volume *volume = NEW(Volume);
    *volume = (Volume){.space = space,
                       .content = content,
                       .load = load,
                       .context = context,
                       .outside.chunk = chunk_create(STATE_AIR)};
    return volume;
}

void volume_destroy(Volume *volume) {
    if (volume == NULL) return;
    MAP_EACH (Resident, resident, &volume->residents) {
        chunk_release(resident->chunk);
        free(resident);
    }
    map_free(&volume->residents);
    chunk_release(volume->outside.chunk);
    ARRAY_FREE(volume->changes);
    volume_clear_journal(volume);
    ARRAY_FREE(volume->journal);
    free(volume);
}

// For the members that only remember what has been read.
static Volume *cache_of(const Volume *volume) { return (Volume *)volume; }

Resident *volume_find(const Volume *volume, Cell place) {
    if (!box_contains(chunk_places(volume->space.buildable), place)) {
        cache_of(volume)->outside.place = place;
        return &cache_of(volume)->outside;
    }
    return map_get(&volume->residents, cell_key(place));
}

Resident *volume_insert(Volume *volume, Cell place, Chunk *chunk) {
    Resident *resident = NEW(Resident);
    *resident = (Resident){.place = place,
                           .unreadable = chunk == NULL,
                           .chunk = chunk != NULL ? chunk : chunk_create(STATE_UNREADABLE)};
    map_put(&volume->residents, cell_key(place), resident);
    return resident;
}

Resident *volume_require(const Volume *volume, Cell place) {
    Resident *resident = volume_find(volume, place);
    if (resident == NULL) {
        Chunk *chunk =
            volume->load != NULL ? volume->load(volume->context, place) : chunk_create(STATE_AIR);
        resident = volume_insert(cache_of(volume), place, chunk);
    }
    return cache_of(volume)->recent = resident;
}

void volume_evict(Volume *volume, Resident *resident) {
    volume->recent = NULL;
    map_remove(&volume->residents, cell_key(resident->place));
    chunk_release(resident->chunk);
    free(resident);
}

bool volume_has(const Volume *volume, Box cells) {
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        if (volume_find(volume, place) == NULL) return false;
    }
    return true;
}

bool volume_is_ready(const Volume *volume, Box cells) {
    if (volume->defer == NULL || volume_has(volume, cells)) return true;
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        volume->defer(volume->context, place);
    }
    return false;
}

Neighbourhood volume_snapshot(Volume *volume, Cell place, Box cells) {
    Neighbourhood around = {.place = place};
    Box places = box_intersect(chunk_places(cells), box_grow(box_of_cell(place), 1));
    EACH_CELL (at, places) {
        around.chunks[neighbourhood_index(&around, at)] =
            chunk_retain(volume_require(volume, at)->chunk);
    }
    return around;
}

int volume_bounds(const Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]) {
    const StateInfo *info = volume_info(volume, cell);
    unsigned links = 0;
    if (shape_info(info->block->shape)->links) {
        EACH_DIRECTION (side) {
            links |= (unsigned)state_takes_links(volume_info(volume, cell_step(cell, side)))
                     << side;
        }
    }
    int count = state_bounds(info, space_owner(&volume->space, cell), links, bounds);
    for (int i = 0; i < count; i++) bounds[i] = bounds_move(bounds[i], cell_corner(cell));
    return count;
}

static Box within_chunk(Box box) { return box_relative(box, chunk_origin(chunk_place(box.low))); }

bool write_is_like(const Write *a, const Write *b) {
    Box first = within_chunk(a->box);
    Box second = within_chunk(b->box);
    return a->chunks[1] != NULL && a->chunks[1] == b->chunks[1] &&
           cell_equal(first.low, second.low) && cell_equal(first.high, second.high) &&
           chunk_is_like(a->chunks[0], b->chunks[0]);
}

void volume_clear_journal(Volume *volume) {
    for (size_t i = 0; i < volume->journal.count; i++) {
        chunk_release(volume->journal.items[i].chunks[0]);
        chunk_release(volume->journal.items[i].chunks[1]);
    }
    volume->journal.count = 0;
}

void volume_roll_back(Volume *volume) {
    for (size_t i = volume->journal.count; i-- > 0;) {
        const Write *write = &volume->journal.items[i];
        Resident *resident = volume_require(volume, chunk_place(write->box.low));
        resident->revision = write->revision;
        if (write->chunks[0] != NULL) {
            chunk_release(resident->chunk);
            resident->chunk = chunk_retain(write->chunks[0]);
        } else {
            chunk_set(&resident->chunk, chunk_index(write->box.low), write->states[0]);
            ARRAY_PUSH(volume->changes,
                       (Change){write->box, true, write->states[1], write->states[0]});
        }
    }
    volume_clear_journal(volume);
}

bool volume_set(Volume *volume, Cell cell, State state) {
    if (!box_contains(volume->space.buildable, cell)) return false;
    Resident *resident = volume_require(volume, chunk_place(cell));
    State before = chunk_get(resident->chunk, chunk_index(cell));
    if (before == state || resident->unreadable) return false;
    chunk_set(&resident->chunk, chunk_index(cell), state);
    ARRAY_PUSH(volume->changes, (Change){box_of_cell(cell), true, before, state});
    ARRAY_PUSH(volume->journal,
               (Write){box_of_cell(cell), {before, state}, {NULL}, resident->revision});
    resident->revision = ++volume->revision;
    return true;
}

// Takes over the chunk. A large edit makes many that are alike, which then share their memory.
static void replace_chunk(Volume *volume, Resident *resident, Box changed, Chunk *chunk) {
    Journal *journal = &volume->journal;
    chunk = chunk_share(chunk,
                        journal->count > 0 ? journal->items[journal->count - 1].chunks[1] : NULL);
    ARRAY_PUSH(*journal,
               (Write){changed, {0}, {resident->chunk, chunk_retain(chunk)}, resident->revision});
    resident->chunk = chunk;
    resident->revision = ++volume->revision;
}

// Counts the cells in which a chunk differs from `states`, and finds the least box round them.
static int64_t compare_chunk(const Resident *resident, const State states[CHUNK_CELLS], Box *box) {
    State before[CHUNK_CELLS];
    chunk_unpack(resident->chunk, before);
    int64_t changed = 0;
    uint32_t spans[3] = {0}; // a bit for each coordinate at which something differs
    for (int row = 0; row < CHUNK_CELLS; row += CHUNK_SIDE) {
        if (memcmp(before + row, states + row, CHUNK_SIDE * sizeof *states) == 0) continue;
        uint32_t differs = 0;
        for (int x = 0; x < CHUNK_SIDE; x++)
            differs |= (uint32_t)(before[row + x] != states[row + x]) << x;
        changed += __builtin_popcount(differs);
        spans[0] |= differs;
        spans[1] |= 1U << chunk_index_cell(row).y;
        spans[2] |= 1U << chunk_index_cell(row).z;
    }
    *box = box_of_cell(chunk_origin(resident->place));
    for (int axis = 0; changed > 0 && axis < 3; axis++) {
        box->low.axis[axis] += lowest_bit(spans[axis]);
        box->high.axis[axis] += highest_bit(spans[axis]);
    }
    return changed;
}

int64_t volume_put_chunk(Volume *volume, Cell place, const State states[CHUNK_CELLS]) {
    Resident *resident = volume_require(volume, place);
    if (resident == &volume->outside || resident->unreadable) return 0;
    Box box;
    int64_t changed = compare_chunk(resident, states, &box);
    if (changed == 0) return 0;
    replace_chunk(volume, resident, box, chunk_pack(states));
    ARRAY_PUSH(volume->changes, (Change){.box = box});
    return changed;
}

void volume_renew(Volume *volume, Resident *resident, Chunk *chunk) {
    enum { FEW = 8 };
    resident->unreadable = chunk == NULL;
    if (chunk == NULL) chunk = chunk_create(STATE_UNREADABLE);
    State states[CHUNK_CELLS];
    chunk_unpack(chunk, states);
    Box box;
    int64_t changed = compare_chunk(resident, states, &box);
    if (changed > FEW) {
        ARRAY_PUSH(volume->changes, (Change){.box = box});
    } else {
        EACH_CELL (cell, box) {
            Change change = {box_of_cell(cell), true, chunk_get(resident->chunk, chunk_index(cell)),
                             states[chunk_index(cell)]};
            if (change.before != change.after) ARRAY_PUSH(volume->changes, change);
        }
    }
    chunk_release(resident->chunk);
    resident->chunk = chunk;
}

static int64_t fill_chunk(Volume *volume, Resident *resident, Box box, const StateChoice *choice) {
    State states[CHUNK_CELLS];
    chunk_unpack(resident->chunk, states);
    int64_t changed = 0;
    EACH_CELL (cell, box) {
        State state = choice->in_region[space_owner(&volume->space, cell)];
        changed += states[chunk_index(cell)] != state;
        states[chunk_index(cell)] = state;
    }
    if (changed > 0) replace_chunk(volume, resident, box, chunk_pack(states));
    return changed;
}

// Whether filling a part of a chunk would only repeat the last write, which was of the same fill.
static bool repeats_last_write(Volume *volume, const Resident *resident, Box part) {
    const Write *last = &volume->journal.items[volume->journal.count - 1];
    return !has_several_bits(space_regions(&volume->space, box_join(part, last->box))) &&
           write_is_like(last, &(Write){.box = part, .chunks = {resident->chunk, last->chunks[1]}});
}

int64_t volume_fill(Volume *volume, Box box, const StateChoice *choice) {
    box = box_intersect(box, volume->space.buildable);
    if (box_volume(box) <= 1) {
        return !box_is_empty(box) &&
               volume_set(volume, box.low, choice->in_region[space_owner(&volume->space, box.low)]);
    }
    int64_t changed = 0;
    int64_t in_last = 0;
    Box places = chunk_places(box);
    EACH_CELL (place, places) {
        Resident *resident = volume_require(volume, place);
        if (resident->unreadable) continue;
        Box part = box_intersect(box, chunk_box(place));
        if (in_last > 0 && repeats_last_write(volume, resident, part)) {
            replace_chunk(volume, resident, part,
                          chunk_retain(volume->journal.items[volume->journal.count - 1].chunks[1]));
        } else {
            in_last = fill_chunk(volume, resident, part, choice);
        }
        changed += in_last;
    }
    if (changed > 0) ARRAY_PUSH(volume->changes, (Change){.box = box});
    return changed;
}

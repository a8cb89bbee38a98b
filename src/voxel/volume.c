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
    free(volume);
}

Resident *volume_find(Volume *volume, Cell place) {
    if (!box_contains(chunk_places(volume->space.buildable), place)) {
        volume->outside.place = place;
        return &volume->outside;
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

Resident *volume_require(Volume *volume, Cell place) {
    Resident *resident = volume_find(volume, place);
    if (resident == NULL) {
        Chunk *chunk =
            volume->load != NULL ? volume->load(volume->context, place) : chunk_create(STATE_AIR);
        resident = volume_insert(volume, place, chunk);
    }
    return volume->recent = resident;
}

void volume_evict(Volume *volume, Resident *resident) {
    volume->recent = NULL;
    map_remove(&volume->residents, cell_key(resident->place));
    chunk_release(resident->chunk);
    free(resident);
}

bool volume_has(Volume *volume, Box cells) {
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        if (volume_find(volume, place) == NULL) return false;
    }
    return true;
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

int volume_bounds(Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]) {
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

bool volume_set(Volume *volume, Cell cell, State state) {
    if (!box_contains(volume->space.buildable, cell)) return false;
    Resident *resident = volume_require(volume, chunk_place(cell));
    State before = chunk_get(resident->chunk, chunk_index(cell));
    if (before == state || resident->unreadable) return false;
    chunk_set(&resident->chunk, chunk_index(cell), state);
    resident->revision = ++volume->revision;
    ARRAY_PUSH(volume->changes, (Change){box_of_cell(cell), true, before, state, false});
    if (volume->journal != NULL)
        ARRAY_PUSH(*volume->journal, (Entry){.cell = cell, .states = {before, state}});
    return true;
}

static void repack(Volume *volume, Resident *resident, const State states[CHUNK_CELLS]) {
    Chunk *before = resident->chunk;
    resident->chunk = chunk_pack(states);
    resident->revision = ++volume->revision;
    if (volume->journal != NULL) {
        ARRAY_PUSH(*volume->journal, (Entry){.cell = resident->place,
                                             .chunks = {before, chunk_retain(resident->chunk)}});
    } else {
        chunk_release(before);
    }
}

int64_t volume_put_chunk(Volume *volume, Cell place, const State states[CHUNK_CELLS]) {
    Resident *resident = volume_require(volume, place);
    if (resident == &volume->outside || resident->unreadable) return 0;
    int64_t changed = 0;
    Box box = box_empty();
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (chunk_get(resident->chunk, i) == states[i]) continue;
        Cell cell = cell_add(chunk_origin(place), chunk_index_cell(i));
        if (!box_contains(box, cell))
            box = changed > 0 ? box_join(box, box_of_cell(cell)) : box_of_cell(cell);
        changed++;
    }
    if (changed == 0) return 0;
    repack(volume, resident, states);
    ARRAY_PUSH(volume->changes, (Change){.box = box, .mixed = true});
    return changed;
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
    if (changed > 0) repack(volume, resident, states);
    return changed;
}

int64_t volume_fill(Volume *volume, Box box, const StateChoice *choice) {
    box = box_intersect(box, volume->space.buildable);
    if (box_volume(box) <= 1) {
        return !box_is_empty(box) &&
               volume_set(volume, box.low, choice->in_region[space_owner(&volume->space, box.low)]);
    }
    int64_t changed = 0;
    Box places = chunk_places(box);
    EACH_CELL (place, places) {
        Resident *resident = volume_require(volume, place);
        if (resident->unreadable) continue;
        changed += fill_chunk(volume, resident, box_intersect(box, chunk_box(place)), choice);
    }
    if (changed > 0) ARRAY_PUSH(volume->changes, (Change){.box = box});
    return changed;
}

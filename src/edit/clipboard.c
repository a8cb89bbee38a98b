#include "edit/clipboard.h"

#include "content/state_turn.h"
#include "voxel/halves.h"

Clipboard *clipboard_create(void) {
    Clipboard *clipboard = NEW(Clipboard);
    *clipboard = (Clipboard){.references = 1, .upright = turn_none()};
    return clipboard;
}

Clipboard *clipboard_retain(Clipboard *clipboard) {
    clipboard->references++;
    return clipboard;
}

void clipboard_release(Clipboard *clipboard) {
    if (clipboard == NULL || --clipboard->references > 0) return;
    pieces_free(&clipboard->pieces);
    ARRAY_FREE(clipboard->lone_halves);
    free(clipboard);
}

Clipboard *clipboard_outline(const Clipboard *clipboard) {
    Clipboard *outline = clipboard_create();
    outline->size = clipboard->size;
    outline->upright = clipboard->upright;
    const Piece *piece = clipboard->pieces.list.items[0];
    State state = STATE_NONE;
    for (int i = 0; state == STATE_NONE; i++) state = sparse_chunk_get(&piece->cells, i);
    pieces_set(&outline->pieces, clipboard->pieces.box.low, state);
    pieces_set(&outline->pieces, clipboard->pieces.box.high, state);
    outline->voxels = 2;
    return outline;
}

// Takes the cells of one box to those of another, which is the same after a turn.
typedef struct Mapping {
    Turn turn;
    Box from, to;
} Mapping;

static Mapping mapping_of(Turn turn, Box from, Cell corner) {
    Cell last = cell_sub(turn_size(turn, box_size(from)), cell_at(1, 1, 1));
    return (Mapping){turn, from, {corner, cell_add(corner, last)}};
}

static Mapping mapping_inverse(const Mapping *mapping) {
    return (Mapping){turn_inverse(mapping->turn), mapping->to, mapping->from};
}

static Cell map_cell(const Mapping *mapping, Cell cell) {
    return cell_add(mapping->to.low, turn_cell(mapping->turn, box_size(mapping->from),
                                               cell_sub(cell, mapping->from.low)));
}

static Box map_box(const Mapping *mapping, Box box) {
    return box_between(map_cell(mapping, box.low), map_cell(mapping, box.high));
}

static Mapping paste_mapping(const Clipboard *clipboard, Turn turn, Cell corner) {
    return mapping_of(turn_then(clipboard->upright, turn), clipboard->pieces.box, corner);
}

static Turn upright_turn(const Space *space, Box box) {
    Region region =
        space_owner(space, cell_of(vec3_lerp(cell_centre(box.low), cell_centre(box.high), 0.5)));
    return turn_inverse(paste_turn(turn_none(), region));
}

typedef struct Copy {
    Clipboard *clipboard;
    Box box;
} Copy;

static void copy_part(Edit *edit, Box part, void *context) {
    const Copy *copy = context;
    Clipboard *clipboard = copy->clipboard;
    Volume *volume = edit->loader->volume;
    const Chunk *chunk = volume_require(volume, chunk_place(part.low))->chunk;
    if (chunk->bits == 0 && chunk->palette[0] == STATE_AIR) return;
    State states[CHUNK_CELLS];
    sparse_chunk_unpack(&(SparseChunk){0}, states);
    Box box = box_empty();
    EACH_CELL (cell, part) {
        State state = chunk_get(chunk, chunk_index(cell));
        if (state == STATE_AIR) continue;
        states[chunk_index(cell)] = state_turned(volume->content, state, clipboard->upright,
                                                 space_owner(&volume->space, cell), PLUS_Y);
        clipboard->voxels++;
        const StateInfo *info = content_state(volume->content, state);
        if (state_is_half(info) && !box_contains(copy->box, cell_step(cell, half_other_side(info))))
            ARRAY_PUSH(clipboard->lone_halves, cell);
        if (!box_contains(box, cell))
            box = box_is_empty(box) ? box_of_cell(cell) : box_join(box, box_of_cell(cell));
    }
    if (!box_is_empty(box)) pieces_add(&clipboard->pieces, box, sparse_chunk_pack(states));
}

static bool has_blocks(int64_t count, Error *error) {
    return count > 0 || FAIL(error, "only_air|there is only air in that box");
}

Clipboard *edit_copy(Edit *edit, Box box) {
    Clipboard *clipboard = clipboard_create();
    clipboard->upright = upright_turn(&edit->loader->volume->space, box);
    if (!edit_visit(edit, box, copy_part, &(Copy){clipboard, box}) ||
        !has_blocks(clipboard->voxels, edit->error)) {
        clipboard_release(clipboard);
        return NULL;
    }
    clipboard->size = turn_size(clipboard->upright, box_size(clipboard->pieces.box));
    return clipboard;
}

void clipboard_visit(const Clipboard *clipboard, Turn turn,
                     void (*visit)(void *context, Cell cell, State state), void *context) {
    Mapping mapping = paste_mapping(clipboard, turn, cell_at(0, 0, 0));
    for (size_t i = 0; i < clipboard->pieces.list.count; i++) {
        const Piece *piece = clipboard->pieces.list.items[i];
        const SparseChunk *cells = &piece->cells;
        for (size_t n = 0; n < cells->few.count; n++) {
            Cell cell =
                cell_add(chunk_origin(piece->place), chunk_index_cell(cells->few.items[n].index));
            visit(context, map_cell(&mapping, cell), cells->few.items[n].state);
        }
        for (int n = 0; cells->many != NULL && n < CHUNK_CELLS; n++) {
            State state = chunk_get(cells->many, n);
            if (state != STATE_NONE)
                visit(context,
                      map_cell(&mapping, cell_add(chunk_origin(piece->place), chunk_index_cell(n))),
                      state);
        }
    }
}

typedef ARRAY(Cell) Places;

// The chunks that a paste may change.
static bool list_places(const Clipboard *clipboard, const Mapping *mapping, Places *list,
                        Error *error) {
    Map seen = {0};
    for (size_t i = 0; i < clipboard->pieces.list.count && list->count <= EDIT_MOST_CHUNKS; i++) {
        Box places = chunk_places(map_box(mapping, clipboard->pieces.list.items[i]->box));
        EACH_CELL (place, places) {
            if (map_get(&seen, cell_key(place)) != NULL) continue;
            map_put(&seen, cell_key(place), &seen);
            ARRAY_PUSH(*list, place);
        }
    }
    map_free(&seen);
    return list->count <= EDIT_MOST_CHUNKS ||
           FAIL(error, "too_many_chunks|it crosses more than %d chunks", EDIT_MOST_CHUNKS);
}

static void paste_chunk(Edit *edit, const Clipboard *clipboard, Turn turn, const Mapping *mapping,
                        Cell place) {
    Volume *volume = edit->loader->volume;
    State states[CHUNK_CELLS];
    State own[CHUNK_CELLS];
    chunk_unpack(volume_require(volume, place)->chunk, states);
    Mapping back = mapping_inverse(mapping);
    Box source = map_box(&back, box_intersect(chunk_box(place), mapping->to));
    Box places = chunk_places(source);
    EACH_CELL (from, places) {
        const Piece *piece = pieces_find(&clipboard->pieces, from);
        if (piece == NULL) continue;
        sparse_chunk_unpack(&piece->cells, own);
        Box part = box_intersect(source, piece->box);
        EACH_CELL (cell, part) {
            if (own[chunk_index(cell)] == STATE_NONE) continue;
            Cell to = map_cell(mapping, cell);
            states[chunk_index(to)] = state_turned(volume->content, own[chunk_index(cell)], turn,
                                                   PLUS_Y, space_owner(&volume->space, to));
        }
    }
    edit->changed += volume_put_chunk(volume, place, states);
}

Cell paste_destination(const Clipboard *clipboard, Turn turn, Cell corner, Cell source) {
    Mapping mapping = paste_mapping(clipboard, turn, corner);
    return map_cell(&mapping, source);
}

static void complete_halves(Edit *edit, const Clipboard *clipboard, const Mapping *mapping) {
    Volume *volume = edit->loader->volume;
    for (size_t i = 0; i < clipboard->lone_halves.count; i++) {
        Cell cell = map_cell(mapping, clipboard->lone_halves.items[i]);
        Placement whole = placement_whole(volume->content, cell, volume_get(volume, cell));
        if (whole.count > 1) edit->changed += volume_set(volume, whole.cells[1], whole.states[1]);
    }
}

bool edit_paste(Edit *edit, const Clipboard *clipboard, Turn turn, Cell corner) {
    enum { BATCH = 8 };
    if (clipboard->voxels == 0) return true;
    Mapping mapping = paste_mapping(clipboard, turn, corner);
    Places places = {0};
    bool ok = edit_check_buildable(edit, mapping.to) &&
              list_places(clipboard, &mapping, &places, edit->error);
    for (size_t i = 0; ok && i < places.count; i++) {
        ok = (i % BATCH != 0 || edit_go_on(edit, i, places.count)) &&
             loader_load_cells(edit->loader, chunk_box(places.items[i]), edit->error);
        if (ok) paste_chunk(edit, clipboard, turn, &mapping, places.items[i]);
    }
    ARRAY_FREE(places);
    if (ok) complete_halves(edit, clipboard, &mapping);
    return ok;
}

static bool visit_turned(Edit *edit, Box box, Turn upright, const UprightVisitor *visitor) {
    const Volume *volume = edit->loader->volume;
    Mapping mapping = mapping_of(upright, box, cell_at(0, 0, 0));
    Mapping back = mapping_inverse(&mapping);
    size_t done = 0;
    size_t all = (size_t)box_volume(box);
    EACH_CELL (cell, mapping.to) {
        Cell from = map_cell(&back, cell);
        State state = volume_get(volume, from);
        if (!progress_count(edit->progress, done++, all, edit->error) ||
            (state != STATE_AIR &&
             !visitor->visit(visitor->context, cell,
                             state_turned(volume->content, state, upright,
                                          space_owner(&volume->space, from), PLUS_Y),
                             edit->error)))
            return false;
    }
    return true;
}

bool edit_visit_upright(Edit *edit, Box box, const UprightVisitor *visitor) {
    const Volume *volume = edit->loader->volume;
    Progress whole = edit->progress;
    int64_t *counts = NEW_ARRAY(int64_t, volume->content->states.count);
    edit->progress = progress_part(whole, 0, 0.3);
    bool ok = edit_count(edit, box, counts);
    int64_t occupied = (int64_t)box_volume(box) - counts[STATE_AIR];
    free(counts);
    edit->progress = progress_part(whole, 0.3, 1);
    return ok && has_blocks(occupied, edit->error) &&
           visitor->begin(visitor->context, occupied, edit->error) &&
           visit_turned(edit, box_intersect(box, volume->space.buildable),
                        upright_turn(&volume->space, box), visitor);
}

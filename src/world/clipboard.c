#include "world/clipboard.h"

#include "base/headroom.h"
#include "sim/tick/commit.h"

void clipboard_destroy(Clipboard *clipboard) {
    if (clipboard == NULL) return;
    pieces_free(&clipboard->pieces);
    ARRAY_FREE(clipboard->cargo);
    free(clipboard);
}

// A state of a cell that `from` orients, in one that `to` does.
static State state_turned(const Content *content, State state, Turn turn, Region from, Region to) {
    const StateInfo *info = content_state(content, state);
    const Block *block = info->block;
    if (info->stance == STANCE_NATURAL &&
        (block_is_plain_cube(block) || turn_direction(turn, from) == to))
        return state;
    Orientation stance = state_orientation(info, from);
    int variant =
        info->variant ^ (block->shape == SHAPE_DOOR && turn_mirrors(turn) ? VARIANT_MIRRORED : 0);
    return block_state(block,
                       orientation_make(turn_direction(turn, orientation_up(stance)),
                                        turn_direction(turn, orientation_facing(stance))),
                       variant);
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

Clipboard *clipboard_of_model(const Model *model, Progress progress, Error *error) {
    // The most that cells can take is when each has a piece of its own.
    enum { BATCH = 1 << 16, MOST_BYTES = 320 * BATCH };
    Clipboard *clipboard = NEW(Clipboard);
    *clipboard = (Clipboard){model->size, (int64_t)model->cells.count, .upright = turn_none()};
    for (size_t i = 0; i < model->cells.count; i++) {
        if (!progress_count(progress, i, model->cells.count, error) ||
            (i % BATCH == BATCH - 1 && !headroom_check(MOST_BYTES, error))) {
            clipboard_destroy(clipboard);
            return NULL;
        }
        pieces_set(&clipboard->pieces, model_cell(model, i), model_state(model, i));
    }
    return clipboard;
}

static Turn upright_turn(const Space *space, Box box) {
    Region region =
        space_owner(space, cell_of(vec3_lerp(cell_centre(box.low), cell_centre(box.high), 0.5)));
    return turn_inverse(paste_turn(turn_none(), region));
}

static void copy_part(Edit *edit, Box part, void *context) {
    Clipboard *clipboard = context;
    Volume *volume = world_volume(edit->world);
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
        if (!box_contains(box, cell))
            box = box_is_empty(box) ? box_of_cell(cell) : box_join(box, box_of_cell(cell));
    }
    if (!box_is_empty(box)) pieces_add(&clipboard->pieces, box, sparse_chunk_pack(states));
}

static bool has_blocks(int64_t count, Error *error) {
    return count > 0 || FAIL(error, "there is only air in that box");
}

Clipboard *edit_copy(Edit *edit, Box box) {
    Clipboard *clipboard = NEW(Clipboard);
    clipboard->upright = upright_turn(&world_volume(edit->world)->space, box);
    if (!edit_visit(edit, box, copy_part, clipboard) ||
        !has_blocks(clipboard->voxels, edit->error)) {
        clipboard_destroy(clipboard);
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

void workshop_free(Workshop *workshop) { clipboard_destroy(workshop->clipboard); }

void world_hold(World *world, Clipboard *clipboard) {
    Workshop *workshop = world_workshop(world);
    if (workshop->clipboard != NULL)
        drops_release(&world_sim(world)->entities, workshop->clipboard->holder);
    clipboard_destroy(workshop->clipboard);
    workshop->clipboard = clipboard;
    workshop->turn = turn_none();
    workshop->revision++;
}

bool edit_cut(Edit *edit, Box box) {
    Progress whole = edit->progress;
    edit->progress = progress_part(whole, 0, 0.5);
    Clipboard *clipboard = edit_check_buildable(edit, box) ? edit_copy(edit, box) : NULL;
    edit->progress = progress_part(whole, 0.5, 1);
    StateChoice air = state_choice_of(STATE_AIR);
    if (clipboard == NULL || !edit_fill(edit, box, &air)) {
        clipboard_destroy(clipboard);
        return false;
    }
    world_hold(edit->world, clipboard);
    Sim *sim = world_sim(edit->world);
    Step *step = history_begin(&sim->history, 0, world_body(edit->world));
    drops_hold(&sim->entities, clipboard->holder = step->id);
    commit_into(sim, step, true);
    for (size_t i = 0; i < step->transfers.count; i++) {
        const Transfer *transfer = &step->transfers.items[i];
        if (transfer->kind == TRANSFER_SPILL)
            ARRAY_PUSH(clipboard->cargo,
                       (Cargo){transfer->entity.id, transfer->cell, transfer->slot});
    }
    return true;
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
           FAIL(error, "it crosses more than %d chunks", EDIT_MOST_CHUNKS);
}

static void paste_chunk(Edit *edit, const Clipboard *clipboard, Turn turn, const Mapping *mapping,
                        Cell place) {
    Volume *volume = world_volume(edit->world);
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

static void commit_paste(World *world, const Clipboard *clipboard, const Mapping *mapping) {
    Sim *sim = world_sim(world);
    Step *step = commit_step(sim, 0, world_body(world));
    for (size_t i = 0; i < clipboard->cargo.count; i++) {
        const Cargo *cargo = &clipboard->cargo.items[i];
        if (entities_find(&sim->entities, cargo->drop) == NULL) continue;
        if (step == NULL) step = history_begin(&sim->history, 0, world_body(world));
        TransferContext context = sim_transfer_context(sim, step->body, step);
        transfer_stow(&context, cargo->drop, map_cell(mapping, cargo->cell), cargo->slot);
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
             world_load_cells(edit->world, chunk_box(places.items[i]), edit->error);
        if (ok) paste_chunk(edit, clipboard, turn, &mapping, places.items[i]);
    }
    ARRAY_FREE(places);
    if (ok) commit_paste(edit->world, clipboard, &mapping);
    return ok;
}

// In the model's own order, which spares sorting it.
static bool fill_model(Edit *edit, Model *model, Box box, Turn upright) {
    Volume *volume = world_volume(edit->world);
    Mapping mapping = mapping_of(upright, box, cell_at(0, 0, 0));
    Mapping back = mapping_inverse(&mapping);
    size_t done = 0;
    size_t all = (size_t)box_volume(box);
    EACH_CELL (cell, mapping.to) {
        Cell from = map_cell(&back, cell);
        State state = volume_get(volume, from);
        if (!progress_count(edit->progress, done++, all, edit->error) ||
            (state != STATE_AIR &&
             !model_add(model, cell,
                        state_turned(volume->content, state, upright,
                                     space_owner(&volume->space, from), PLUS_Y),
                        edit->error)))
            return false;
    }
    return true;
}

Model *edit_make_model(Edit *edit, Box box) {
    const Volume *volume = world_volume(edit->world);
    Progress whole = edit->progress;
    int64_t *counts = NEW_ARRAY(int64_t, volume->content->states.count);
    edit->progress = progress_part(whole, 0, 0.3);
    bool ok = edit_count(edit, box, counts);
    int64_t occupied = (int64_t)box_volume(box) - counts[STATE_AIR];
    free(counts);
    Model *model = model_create();
    edit->progress = progress_part(whole, 0.3, 0.9);
    if (ok && has_blocks(occupied, edit->error) &&
        model_reserve(model, (uint64_t)occupied, edit->error) &&
        fill_model(edit, model, box_intersect(box, volume->space.buildable),
                   upright_turn(&volume->space, box)) &&
        model_finish(model, progress_part(whole, 0.9, 1), edit->error))
        return model;
    model_destroy(model);
    return NULL;
}

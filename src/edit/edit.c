#include "edit/edit.h"

#include "base/headroom.h"
#include "edit/pieces.h"
#include "voxel/halves.h"

// Chunks are loaded, and memory is asked after, BATCH at a time.
enum { LONGEST_LINE = 1 << 16, BATCH = 32, FEW_CHUNKS = 8, AMPLE_MEMORY = 256 << 20 };

enum { MOST_CELLS = 1 << 27 };

bool edit_check_size(Box box, Error *error) {
    if (box_volume(box) > MOST_CELLS)
        return FAIL(error, "box_cells|the box holds %.0f cells; the limit is %d", box_volume(box),
                    MOST_CELLS);
    double chunks = box_volume(chunk_places(box));
    return chunks <= EDIT_MOST_CHUNKS ||
           FAIL(error, "box_chunks|the box crosses %.0f chunks; the limit is %d", chunks,
                EDIT_MOST_CHUNKS);
}

bool edit_check_buildable(Edit *edit, Box box) {
    Box buildable = edit->loader->volume->space.buildable;
    if (box_is_empty(buildable))
        return FAIL(edit->error, "build_in_space|nothing can be built in deep space");
    return (box_contains(buildable, box.low) && box_contains(buildable, box.high)) ||
           FAIL(edit->error,
                "not_buildable|that is outside the buildable space, which runs from %d %d %d to %d "
                "%d %d",
                buildable.low.x, buildable.low.y, buildable.low.z, buildable.high.x,
                buildable.high.y, buildable.high.z);
}

bool edit_go_on(Edit *edit, size_t chunks_done, size_t chunks) {
    if (!progress_report(edit->progress, (double)chunks_done / (double)chunks, edit->error))
        return false;
    if (chunks <= FEW_CHUNKS) return true;
    if (chunks_done == 0 && !headroom_check(AMPLE_MEMORY, &(Error){0}))
        edit->make_room(edit->context);
    // The history will take up to as much again as the new chunks have.
    const Journal *journal = &edit->loader->volume->journal;
    for (; edit->writes < journal->count; edit->writes++) {
        const Write *write = &journal->items[edit->writes];
        if (write->chunks[1] != NULL &&
            (edit->writes == 0 || write[-1].chunks[1] != write->chunks[1]))
            edit->bytes += chunk_bytes(write->chunks[1]);
    }
    return headroom_check(edit->bytes, edit->error);
}

typedef void (*Visitor)(Edit *edit, Box part, void *context);

// Calls `visit` with the part of the box in each row of up to BATCH chunks.
static bool each_batch(Edit *edit, Box box, Visitor visit, void *context) {
    box = box_intersect(box, edit->loader->volume->space.buildable);
    if (box_is_empty(box)) return true;
    Box places = chunk_places(box);
    size_t done = 0;
    EACH_CELL (place, places) {
        if ((place.x - places.low.x) % BATCH != 0) continue;
        Box batch = box_intersect(
            box, box_join(chunk_box(place), chunk_box(cell_add(place, cell_at(BATCH - 1, 0, 0)))));
        if (!edit_go_on(edit, done, (size_t)box_volume(places)) ||
            !loader_load_cells(edit->loader, batch, edit->error))
            return false;
        visit(edit, batch, context);
        done += (size_t)box_volume(chunk_places(batch));
    }
    return true;
}

typedef struct ChunkVisitor {
    Visitor visit;
    void *context;
} ChunkVisitor;

static void visit_chunks(Edit *edit, Box batch, void *context) {
    const ChunkVisitor *visitor = context;
    if (visitor->visit == NULL) return;
    Box places = chunk_places(batch);
    EACH_CELL (place, places) {
        visitor->visit(edit, box_intersect(batch, chunk_box(place)), visitor->context);
    }
}

bool edit_visit(Edit *edit, Box box, Visitor visit, void *context) {
    return each_batch(edit, box, visit_chunks, &(ChunkVisitor){visit, context});
}

static void count_part(Edit *edit, Box part, void *context) {
    int64_t *counts = context;
    const Chunk *chunk = volume_require(edit->loader->volume, chunk_place(part.low))->chunk;
    counts[STATE_AIR] -= (int64_t)box_volume(part);
    if (chunk->bits == 0) {
        counts[chunk->palette[0]] += (int64_t)box_volume(part);
        return;
    }
    EACH_CELL (cell, part) {
        counts[chunk_get(chunk, chunk_index(cell))]++;
    }
}

// What is outside the buildable space is air.
bool edit_count(Edit *edit, Box box, int64_t *counts) {
    counts[STATE_AIR] += (int64_t)box_volume(box);
    return edit_visit(edit, box, count_part, counts);
}

// Which cells of a box get a block. What is left at zero does not apply.
typedef struct Brush {
    Box box;
    const StateChoice *block;
    bool replaces;
    const StateChoice *only;
    bool spares;
    Box inside;
    bool round;
    Cell centre;
    double radius;
    Pieces pairs; // gathered first, as their halves may lie in two chunks
} Brush;

static bool brush_covers(const Brush *brush, const Content *content, Cell cell, State state) {
    return box_contains(brush->box, cell) &&
           (!brush->replaces || state_matches(content, brush->only, state)) &&
           (!brush->spares || !box_contains(brush->inside, cell)) &&
           (!brush->round || sphere_holds(brush->centre, brush->radius, cell));
}

static State brush_state(const Brush *brush, const Volume *volume, Cell cell, State old) {
    Region owner = space_owner(&volume->space, cell);
    return brush->replaces ? state_replacing(volume->content, brush->block, old, owner)
                           : brush->block->in_region[owner];
}

static void paint(Edit *edit, Box part, void *context) {
    const Brush *brush = context;
    Volume *volume = edit->loader->volume;
    State states[CHUNK_CELLS];
    chunk_unpack(volume_require(volume, chunk_place(part.low))->chunk, states);
    EACH_CELL (cell, part) {
        State *state = &states[chunk_index(cell)];
        if (brush_covers(brush, volume->content, cell, *state))
            *state = brush_state(brush, volume, cell, *state);
    }
    edit->changed += volume_put_chunk(volume, chunk_place(part.low), states);
}

static void add_whole(Pieces *pieces, const Content *content, Cell cell, State state) {
    Placement whole = placement_whole(content, cell, state);
    for (int i = 0; i < whole.count; i++) pieces_set(pieces, whole.cells[i], whole.states[i]);
}

// Cells that lie in a row are paired off into doors or beds.
static void gather_pairs(Edit *edit, Box part, void *context) {
    Brush *brush = context;
    Volume *volume = edit->loader->volume;
    const Content *content = volume->content;
    EACH_CELL (cell, part) {
        State old = volume_get(volume, cell);
        if (!brush_covers(brush, content, cell, old)) continue;
        State state = brush_state(brush, volume, cell, old);
        Direction back = direction_opposite(half_other_side(content_state(content, state)));
        bool first = true;
        bool was_half = brush->replaces && state_is_half(content_state(content, old)) &&
                        content_block(content, old)->shape == content_block(content, state)->shape;
        for (Cell at = cell_step(cell, back);
             !was_half && brush_covers(brush, content, at, volume_get(volume, at));
             at = cell_step(at, back))
            first = !first;
        if (first) add_whole(&brush->pairs, content, cell, state);
    }
}

// Frees the pieces.
static bool put_pieces(Edit *edit, Pieces *pieces) {
    Volume *volume = edit->loader->volume;
    State states[CHUNK_CELLS];
    State own[CHUNK_CELLS];
    bool ok = pieces->list.count == 0 || edit_check_buildable(edit, pieces->box);
    for (size_t i = 0; ok && i < pieces->list.count; i++) {
        const Piece *piece = pieces->list.items[i];
        ok = (i % BATCH != 0 || edit_go_on(edit, i, pieces->list.count)) &&
             loader_load_cells(edit->loader, piece->box, edit->error);
        if (!ok) break;
        chunk_unpack(volume_require(volume, piece->place)->chunk, states);
        sparse_chunk_unpack(&piece->cells, own);
        for (int n = 0; n < CHUNK_CELLS; n++) states[n] = own[n] != STATE_NONE ? own[n] : states[n];
        edit->changed += volume_put_chunk(volume, piece->place, states);
    }
    pieces_free(pieces);
    return ok;
}

static bool has_halves(Edit *edit, const StateChoice *block) {
    return state_is_half(content_state(edit->loader->volume->content, block->in_region[PLUS_Y]));
}

static bool apply(Edit *edit, Brush brush) {
    if (!edit_check_buildable(edit, brush.box)) return false;
    if (!has_halves(edit, brush.block)) return edit_visit(edit, brush.box, paint, &brush);
    Progress whole = edit->progress;
    edit->progress = progress_part(whole, 0, 0.5);
    if (!edit_visit(edit, brush.box, gather_pairs, &brush)) {
        pieces_free(&brush.pairs);
        return false;
    }
    edit->progress = progress_part(whole, 0.5, 1);
    return put_pieces(edit, &brush.pairs);
}

static void fill_batch(Edit *edit, Box batch, void *block) {
    edit->changed += volume_fill(edit->loader->volume, batch, block);
}

bool edit_fill(Edit *edit, Box box, const StateChoice *block) {
    if (has_halves(edit, block)) return apply(edit, (Brush){box, block, .replaces = false});
    return edit_check_buildable(edit, box) && each_batch(edit, box, fill_batch, (void *)block);
}

bool edit_replace(Edit *edit, Box box, const StateChoice *from, const StateChoice *to) {
    return apply(edit, (Brush){box, to, .replaces = true, .only = from});
}

bool edit_hollow(Edit *edit, Box box, const StateChoice *walls) {
    StateChoice air = state_choice_of(STATE_AIR);
    Box inside = box_grow(box, -1);
    Progress whole = edit->progress;
    edit->progress = progress_part(whole, 0, walls != NULL ? 0.5 : 1);
    if (!edit_check_buildable(edit, box) || !each_batch(edit, inside, fill_batch, &air))
        return false;
    edit->progress = progress_part(whole, 0.5, 1);
    return walls == NULL || apply(edit, (Brush){box, walls, .spares = true, .inside = inside});
}

bool edit_sphere(Edit *edit, Cell centre, double radius, const StateChoice *block) {
    Box box = box_grow(box_of_cell(centre), (int)(radius + 0.25));
    return apply(edit, (Brush){box, block, .round = true, .centre = centre, .radius = radius});
}

int line_length(Cell from, Cell to) {
    double longest = 0;
    for (int axis = 0; axis < 3; axis++)
        longest = fmax(longest, fabs((double)to.axis[axis] - from.axis[axis]));
    return (int)fmin(longest + 1, INT32_MAX);
}

Cell line_cell(Cell from, Cell to, int index) {
    return cell_of(vec3_lerp(cell_centre(from), cell_centre(to),
                             (double)index / max_int(line_length(from, to) - 1, 1)));
}

bool edit_line(Edit *edit, Cell from, Cell to, const StateChoice *block) {
    if (!edit_check_buildable(edit, box_between(from, to))) return false;
    if (line_length(from, to) > LONGEST_LINE)
        return FAIL(edit->error, "drawn_line_too_long|a line may be %d cells long", LONGEST_LINE);
    const Volume *volume = edit->loader->volume;
    Pieces pieces = {0};
    for (int i = 0; i < line_length(from, to); i++) {
        Cell cell = line_cell(from, to, i);
        Placement whole = placement_whole(volume->content, cell,
                                          block->in_region[space_owner(&volume->space, cell)]);
        if (pieces_get(&pieces, cell) == STATE_NONE &&
            pieces_get(&pieces, whole.cells[whole.count - 1]) == STATE_NONE)
            add_whole(&pieces, volume->content, cell, whole.states[0]);
    }
    return put_pieces(edit, &pieces);
}

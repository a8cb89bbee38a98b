#include "world/editing.h"

#include <string.h>

enum { LONGEST_LINE = 1 << 16, MOST_CHUNKS = 1 << 16 };

static bool is_buildable(Edit *edit, Box box) {
    Box buildable = world_volume(edit->world)->space.buildable;
    if (box_is_empty(buildable)) return FAIL(edit->error, "nothing can be built in deep space");
    return (box_contains(buildable, box.low) && box_contains(buildable, box.high)) ||
           FAIL(edit->error,
                "that is outside the buildable space, which runs from %d %d %d to %d %d %d",
                buildable.low.x, buildable.low.y, buildable.low.z, buildable.high.x,
                buildable.high.y, buildable.high.z);
}

// Calls `visit`, if there is one, with the part of the box in each chunk.
static bool each_chunk(Edit *edit, Box box, bool (*visit)(Edit *edit, Box part, void *context),
                       void *context) {
    enum { BATCH = 32 };
    Box places = chunk_places(box);
    double done = 0;
    EACH_CELL (place, places) {
        if ((place.x - places.low.x) % BATCH == 0) {
            Box batch =
                box_intersect(box, box_join(chunk_box(place),
                                            chunk_box(cell_add(place, cell_at(BATCH - 1, 0, 0)))));
            if (!progress_report(edit->progress, done / box_volume(places), edit->error) ||
                !world_load_cells(edit->world, batch, edit->error))
                return false;
        }
        if (visit != NULL && !visit(edit, box_intersect(box, chunk_box(place)), context))
            return false;
        done++;
    }
    return true;
}

bool edit_load(Edit *edit, Box box) {
    box = box_intersect(box, world_volume(edit->world)->space.buildable);
    return box_is_empty(box) || each_chunk(edit, box, NULL, NULL);
}

bool edit_fill(Edit *edit, Box box, const StateChoice *block) {
    if (!is_buildable(edit, box) || !edit_load(edit, box)) return false;
    edit->changed += volume_fill(world_volume(edit->world), box, block);
    return true;
}

// What is left at zero does not apply.
typedef struct Brush {
    const StateChoice *block; // NULL leaves the cell
    bool replaces;
    State only;
    bool empties;
    Box inside;
    Cell centre;
    double radius;
    bool round;
} Brush;

static bool paint(Edit *edit, Box part, void *context) {
    const Brush *brush = context;
    Volume *volume = world_volume(edit->world);
    State states[CHUNK_CELLS];
    chunk_unpack(volume_require(volume, chunk_place(part.low))->chunk, states);
    EACH_CELL (cell, part) {
        State *state = &states[chunk_index(cell)];
        if ((brush->replaces && item_of(volume->content, *state) != brush->only) ||
            (brush->round && !sphere_holds(brush->centre, brush->radius, cell)))
            continue;
        if (brush->block != NULL)
            *state = brush->block->in_region[space_owner(&volume->space, cell)];
        if (brush->empties && box_contains(brush->inside, cell)) *state = STATE_AIR;
    }
    edit->changed += volume_put_chunk(volume, chunk_place(part.low), states);
    return true;
}

bool edit_replace(Edit *edit, Box box, State from, const StateChoice *to) {
    Brush brush = {
        .block = to, .replaces = true, .only = item_of(world_volume(edit->world)->content, from)};
    return is_buildable(edit, box) && each_chunk(edit, box, paint, &brush);
}

bool edit_hollow(Edit *edit, Box box, const StateChoice *walls) {
    Brush brush = {.block = walls, .empties = true, .inside = box_grow(box, -1)};
    return is_buildable(edit, box) && each_chunk(edit, box, paint, &brush);
}

bool edit_sphere(Edit *edit, Cell centre, double radius, const StateChoice *block) {
    Box box = box_grow(box_of_cell(centre), (int)(radius + 0.25));
    Brush brush = {.block = block, .round = true, .centre = centre, .radius = radius};
    return is_buildable(edit, box) && each_chunk(edit, box, paint, &brush);
}

// Cells that lie anywhere, sorted into their chunks.
typedef struct Batch {
    Cell place;
    ARRAY(uint32_t) cells; // an index within the chunk, over a state
} Batch;

typedef struct Scatter {
    Map by_place;
    ARRAY(Batch *) batches; // in the order that they were met
} Scatter;

static void scatter_add(Scatter *scatter, Cell cell, State state) {
    Batch *batch = map_get(&scatter->by_place, cell_key(chunk_place(cell)));
    if (batch == NULL) {
        batch = NEW(Batch);
        batch->place = chunk_place(cell);
        map_put(&scatter->by_place, cell_key(batch->place), batch);
        ARRAY_PUSH(scatter->batches, batch);
    }
    ARRAY_PUSH(batch->cells, (uint32_t)chunk_index(cell) << 16 | state);
}

static void scatter_free(Scatter *scatter) {
    for (size_t i = 0; i < scatter->batches.count; i++) {
        ARRAY_FREE(scatter->batches.items[i]->cells);
        free(scatter->batches.items[i]);
    }
    ARRAY_FREE(scatter->batches);
    map_free(&scatter->by_place);
}

static bool scatter_apply(const Scatter *scatter, Edit *edit) {
    Volume *volume = world_volume(edit->world);
    State states[CHUNK_CELLS];
    if (scatter->batches.count > MOST_CHUNKS)
        return FAIL(edit->error, "it crosses more than %d chunks", MOST_CHUNKS);
    for (size_t i = 0; i < scatter->batches.count; i++) {
        const Batch *batch = scatter->batches.items[i];
        if (!progress_report(edit->progress, (double)i / (double)scatter->batches.count,
                             edit->error) ||
            !world_load_cells(edit->world, chunk_box(batch->place), edit->error))
            return false;
        chunk_unpack(volume_require(volume, batch->place)->chunk, states);
        for (size_t n = 0; n < batch->cells.count; n++)
            states[batch->cells.items[n] >> 16] = (State)batch->cells.items[n];
        edit->changed += volume_put_chunk(volume, batch->place, states);
    }
    return true;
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
    if (!is_buildable(edit, box_between(from, to))) return false;
    if (line_length(from, to) > LONGEST_LINE)
        return FAIL(edit->error, "a line may be %d cells long", LONGEST_LINE);
    Scatter scatter = {0};
    for (int i = 0; i < line_length(from, to); i++) {
        Cell cell = line_cell(from, to, i);
        scatter_add(&scatter, cell,
                    block->in_region[space_owner(&world_volume(edit->world)->space, cell)]);
    }
    bool ok = scatter_apply(&scatter, edit);
    scatter_free(&scatter);
    return ok;
}

State state_turned(const Content *content, State state, Turn turn, Region from, Region to) {
    const StateInfo *info = content_state(content, state);
    const Block *block = info->block;
    Orientation stance = state_orientation(info, from);
    Direction up = turn_direction(turn, orientation_up(stance));
    // A cube that is alike on all sides has no use for a stance.
    bool plain = block->shape == SHAPE_CUBE &&
                 block->textures[TEXTURE_TOP] == block->textures[TEXTURE_SIDE] &&
                 block->textures[TEXTURE_TOP] == block->textures[TEXTURE_BOTTOM];
    if (info->stance == STANCE_NATURAL && (plain || up == to)) return state;
    int variant =
        info->variant ^ (block->shape == SHAPE_DOOR && turn_mirrors(turn) ? VARIANT_MIRRORED : 0);
    return block_state(
        block, orientation_make(up, turn_direction(turn, orientation_facing(stance))), variant);
}

typedef struct Copy {
    Model *model;
    Box box;
    Turn turn;
} Copy;

static bool copy_part(Edit *edit, Box part, void *context) {
    const Copy *copy = context;
    Volume *volume = world_volume(edit->world);
    EACH_CELL (cell, part) {
        State state = volume_get(volume, cell);
        if (state != STATE_AIR &&
            !model_add(copy->model,
                       turn_cell(copy->turn, box_size(copy->box), cell_sub(cell, copy->box.low)),
                       state_turned(volume->content, state, copy->turn,
                                    space_owner(&volume->space, cell), PLUS_Y),
                       edit->error))
            return false;
    }
    return true;
}

Model *edit_copy(Edit *edit, Box box) {
    const Space *space = &world_volume(edit->world)->space;
    Region region =
        space_owner(space, cell_of(vec3_lerp(cell_centre(box.low), cell_centre(box.high), 0.5)));
    Copy copy = {model_create(), box_intersect(box, space->buildable),
                 turn_inverse(paste_turn(turn_none(), region))};
    Progress whole = edit->progress;
    edit->progress = progress_part(whole, 0, 0.7);
    if ((box_is_empty(copy.box) || each_chunk(edit, copy.box, copy_part, &copy)) &&
        model_finish(copy.model, progress_part(whole, 0.7, 1), edit->error) &&
        (copy.model->cells.count > 0 || FAIL(edit->error, "there is only air in that box")))
        return copy.model;
    model_destroy(copy.model);
    return NULL;
}

bool edit_paste(Edit *edit, const Model *model, Turn turn, Cell corner) {
    if (model->cells.count == 0) return true;
    Volume *volume = world_volume(edit->world);
    if (!is_buildable(edit, (Box){corner, cell_add(corner, cell_sub(turn_size(turn, model->size),
                                                                    cell_at(1, 1, 1)))}))
        return false;
    Scatter scatter = {0};
    bool ok = true;
    for (size_t i = 0; i < model->cells.count && scatter.batches.count <= MOST_CHUNKS && ok; i++) {
        ok = progress_count(progress_part(edit->progress, 0, 0.5), i, model->cells.count,
                            edit->error);
        Cell cell = cell_add(corner, turn_cell(turn, model->size, model_cell(model, i)));
        scatter_add(&scatter, cell,
                    state_turned(volume->content, model_state(model, i), turn, PLUS_Y,
                                 space_owner(&volume->space, cell)));
    }
    edit->progress = progress_part(edit->progress, 0.5, 1);
    ok = ok && scatter_apply(&scatter, edit);
    scatter_free(&scatter);
    return ok;
}

void workshop_hold(Workshop *workshop, Model *model) {
    model_destroy(workshop->clipboard);
    workshop->clipboard = model;
    workshop->turn = turn_none();
    workshop->revision++;
}

void workshop_free(Workshop *workshop) { model_destroy(workshop->clipboard); }

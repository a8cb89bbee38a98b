#include "terrain/structures/drawing.h"

#include "terrain/structures/ground.h"

// Blocks below the ground: that are made anew where it has moved, and down to which caves are
// filled under a piece.
enum { FRESH_SOIL = 3, PLUG_DEPTH = 12 };

typedef struct Drawing {
    const Structure *structure;
    const Land *land;
    Box chunk;
    State *states;
} Drawing;

// NULL if the cell is not in the chunk, or not in the column's region.
static State *cell_in(const Drawing *drawing, Column column, int shell) {
    Cell cell = column_cell(column, shell);
    return box_contains(drawing->chunk, cell) &&
                   space_owner(&drawing->land->space, cell) == column.region
               ? &drawing->states[chunk_index(cell)]
               : NULL;
}

static const StateInfo *info_of(const Drawing *drawing, State state) {
    return content_state(drawing->structure->content, state);
}

static void level_column(const Drawing *drawing, Column column, const Stack *stack) {
    const Land *land = drawing->land;
    int distance = 0;
    int ground = ground_levelled(drawing->structure, column, stack->ground, &distance);
    bool moved = ground != stack->ground;
    if (!moved && distance > 1) return;
    int lowest = min_int(ground, stack->ground) - FRESH_SOIL;
    // What grows from a seabed may be tall.
    int highest = max_int(max_int(ground, stack->ground) + 1, land->sea - 1);
    for (int shell = distance > 1 ? lowest : lowest - PLUG_DEPTH; shell <= highest; shell++) {
        State *state = cell_in(drawing, column, shell);
        if (state == NULL) continue;
        if (shell < lowest) {
            if (!info_of(drawing, *state)->solid) *state = stack->subsoil;
        } else if (shell <= ground) {
            *state = shell == ground                ? stack->top
                     : shell >= ground - FRESH_SOIL ? stack->soil
                                                    : stack->subsoil;
        } else if (shell <= land->sea && land_has_sea(land)) {
            *state = land->tables.materials[MATERIAL_WATER];
        } else {
            bool planted = shell == ground + 1 && stack->ground >= land->sea;
            *state = planted ? stack->plant : STATE_AIR;
        }
    }
}

// Under the lowest layer, down into the ground as it was.
static void found_column(const Drawing *drawing, const PlacedPiece *piece, Column column,
                         const Stack *stack) {
    Cell own = piece_from_body(piece, column_cell(column, 0));
    own.y = 0;
    State lowest = STATE_AIR;
    if (!piece_state(drawing->structure, piece, own, &lowest) || !info_of(drawing, lowest)->solid)
        return;
    int distance = 0;
    int ground = min_int(stack->ground,
                         ground_levelled(drawing->structure, column, stack->ground, &distance));
    for (int shell = ground - PLUG_DEPTH; shell < region_height(piece->up, piece->corner);
         shell++) {
        State *state = cell_in(drawing, column, shell);
        if (state != NULL && (shell > ground || !info_of(drawing, *state)->solid))
            *state = piece_foundation(drawing->structure, piece, column_cell(column, shell),
                                      stack->subsoil);
    }
}

// A plant goes when the cell under it is replaced; a stack stays, and stands on that.
static void draw_cell(const Drawing *drawing, const PlacedPiece *piece, Cell own, Cell cell) {
    State *state = &drawing->states[chunk_index(cell)];
    State drawn = STATE_AIR;
    if (piece_state_in(drawing->structure, piece, own, cell, &drawn)) {
        *state = drawn;
        return;
    }
    if (*state == STATE_AIR) return;
    const Land *land = drawing->land;
    const Block *block = info_of(drawing, *state)->block;
    bool deep = piece->footing == FOOTING_BURIED ||
                (piece_stretches(piece->kind) && region_height(piece->up, cell) < piece->floor);
    bool wet = block->shape == SHAPE_LIQUID || block->submerged_in != STATE_AIR;
    if (wet && deep && drawing->structure->kind->anchor != ANCHOR_SEABED) {
        if (structure_piece_at(drawing->structure, cell) == NULL || box_contains(piece->box, cell))
            *state = land->tables.materials[MATERIAL_ROCK];
    } else if (block->shape == SHAPE_PLANT && !block->stacks &&
               piece_state_in(drawing->structure, piece, cell_step(own, MINUS_Y),
                              cell_step(cell, direction_opposite(piece->up)), &drawn)) {
        *state = block->submerged_in;
    }
}

static void drape_column(const Drawing *drawing, const PlacedPiece *piece, Column column,
                         const Stack *stack) {
    int bottom = ground_followed(drawing->structure, column, stack->ground) - piece->kind->origin.y;
    Cell own = piece_from_body(piece, column_cell(column, 0));
    for (own.y = 0; own.y <= piece->kind->size.y; own.y++) {
        if (cell_in(drawing, column, bottom + own.y) != NULL)
            draw_cell(drawing, piece, own, column_cell(column, bottom + own.y));
    }
}

static const Stack *stack_of(const Stack *stacks, Column column) {
    return &stacks[(column.v & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (column.u & (CHUNK_SIDE - 1))];
}

// The part of the chunk that pieces may change which stand on the ground of a region.
static Box groundwork_in(const Drawing *drawing, Region region) {
    Box work = box_empty();
    for (size_t i = 0; i < drawing->structure->pieces.count; i++) {
        const PlacedPiece *piece = &drawing->structure->pieces.items[i];
        Box part = box_intersect(piece->reach, drawing->chunk);
        if (piece->up == region && piece->footing <= FOOTING_PIERS && !box_is_empty(part))
            work = box_is_empty(work) ? part : box_join(work, part);
    }
    return work;
}

static void draw_groundwork(const Drawing *drawing, Region region, StackSource source) {
    Box work = groundwork_in(drawing, region);
    if (box_is_empty(work)) return;
    const Stack *stacks =
        source.fetch(source.context, column_of(region, chunk_place(drawing->chunk.low)));
    work = box_at_shells(region, work, 0, 0);
    EACH_CELL (cell, work) {
        level_column(drawing, column_of(region, cell), stack_of(stacks, column_of(region, cell)));
    }
    for (size_t i = 0; i < drawing->structure->pieces.count; i++) {
        const PlacedPiece *piece = &drawing->structure->pieces.items[i];
        if (piece->up != region || piece->footing > FOOTING_PIERS) continue;
        Box columns = box_intersect(box_at_shells(region, piece->box, 0, 0), work);
        EACH_CELL (cell, columns) {
            Column column = column_of(region, cell);
            if (piece->footing == FOOTING_FOLLOW) {
                drape_column(drawing, piece, column, stack_of(stacks, column));
            } else if (!piece_stretches(piece->kind)) {
                found_column(drawing, piece, column, stack_of(stacks, column));
            }
        }
    }
}

static void draw_structure(const Drawing *drawing, StackSource source) {
    EACH_DIRECTION (region) {
        draw_groundwork(drawing, region, source);
    }
    for (size_t i = 0; i < drawing->structure->pieces.count; i++) {
        const PlacedPiece *piece = &drawing->structure->pieces.items[i];
        if (piece->footing == FOOTING_FOLLOW) continue;
        Box part = box_intersect(box_grow(piece->box, 1), drawing->chunk);
        EACH_CELL (cell, part) {
            draw_cell(drawing, piece, piece_from_body(piece, cell), cell);
        }
    }
}

void structures_draw(StructureAtlas *atlas, Cell place, StackSource source,
                     State states[CHUNK_CELLS]) {
    Structures near = {0};
    structures_in_box(atlas, chunk_box(place), &near);
    // One round the core goes last, as foundations may reach it.
    for (size_t i = 0; i < 2 * near.count; i++) {
        const Structure *structure = near.items[i < near.count ? i : i - near.count];
        if ((structure->kind->anchor == ANCHOR_CORE) == (i >= near.count))
            draw_structure(&(Drawing){structure, structure->land, chunk_box(place), states},
                           source);
    }
    structures_free(&near);
}

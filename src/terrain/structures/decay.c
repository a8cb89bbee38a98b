// Ruins a piece from the top down, by a field of noise.
#include "content/shape.h"
#include "terrain/structures/assembly.h"

typedef struct Ruin {
    const Structure *structure;
    const PieceKind *kind;
    Box cells;
    State *states; // by piece_index; air for a blank, and for what has fallen
    bool *held;    // joined to the floor
} Ruin;

static void lower_walls(Ruin *ruin, const PlacedPiece *piece, double amount) {
    const PieceKind *kind = ruin->kind;
    uint64_t seed = ruin->structure->seed;
    EACH_CELL (column, ((Box){ruin->cells.low, cell_at(kind->size.x - 1, 0, kind->size.z - 1)})) {
        Cell at = piece_to_body(piece, column);
        double share = 1.4 - 1.5 * amount + 1.2 * noise(seed, cell_centre(at), 7);
        double top = kind->origin.y + greater(share, 0) * (kind->size.y - 1 - kind->origin.y) +
                     1.6 * hash_unit(hash_point(seed + 1, at.x, at.y, at.z));
        for (Cell cell = column; cell.y < kind->size.y && cell.y <= top; cell.y++)
            piece_state(ruin->structure, piece, cell, &ruin->states[piece_index(kind, cell)]);
    }
}

static void hold_from_floor(Ruin *ruin) {
    ARRAY(Cell) open = {0};
    Box floors = ruin->cells;
    floors.high.y = ruin->kind->origin.y;
    EACH_CELL (cell, floors) {
        ruin->held[piece_index(ruin->kind, cell)] = true;
        if (cell.y == floors.high.y) ARRAY_PUSH(open, cell);
    }
    while (open.count > 0) {
        Cell cell = open.items[--open.count];
        EACH_DIRECTION (side) {
            Cell next = cell_step(cell, side);
            if (!box_contains(ruin->cells, next)) continue;
            int index = piece_index(ruin->kind, next);
            if (ruin->held[index] || ruin->states[index] == STATE_AIR) continue;
            ruin->held[index] = true;
            const StateInfo *info = content_state(ruin->structure->content, ruin->states[index]);
            if (info->solid && !state_support(info, PLUS_Y, &(Direction){0}))
                ARRAY_PUSH(open, next);
        }
    }
    ARRAY_FREE(open);
}

// What is outside the piece is taken to be there.
static bool remains(const Ruin *ruin, Cell cell) {
    return !box_contains(ruin->cells, cell) || ruin->held[piece_index(ruin->kind, cell)];
}

static bool is_supported(const Ruin *ruin, Cell cell) {
    const StateInfo *info =
        content_state(ruin->structure->content, ruin->states[piece_index(ruin->kind, cell)]);
    Direction side = MINUS_Y;
    if (info->block->shape == SHAPE_DOOR && !remains(ruin, cell_step(cell, PLUS_Y)) &&
        (info->variant & VARIANT_UPPER) == 0)
        return false;
    bool needs = state_support(info, PLUS_Y, &side) || info->block->falls;
    return !needs || remains(ruin, cell_step(cell, side));
}

void piece_decay(const Structure *structure, PlacedPiece *piece, double amount) {
    const PieceKind *kind = piece->kind;
    size_t total = (size_t)kind->size.x * (size_t)kind->size.y * (size_t)kind->size.z;
    Ruin ruin = {structure,
                 kind,
                 {cell_at(0, 0, 0), cell_sub(kind->size, cell_at(1, 1, 1))},
                 NEW_ARRAY(State, total),
                 NEW_ARRAY(bool, total)};
    lower_walls(&ruin, piece, amount);
    hold_from_floor(&ruin);
    piece->fallen = NEW_ARRAY(bool, total);
    EACH_CELL (cell, ruin.cells) {
        int index = piece_index(kind, cell);
        if (cell.y > kind->origin.y && ruin.held[index])
            ruin.held[index] = is_supported(&ruin, cell);
        piece->fallen[index] = !ruin.held[index];
    }
    free(ruin.states);
    free(ruin.held);
}

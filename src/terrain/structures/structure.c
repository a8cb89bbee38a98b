#include "terrain/structures/structure.h"

#include <limits.h>

#include "content/state_turn.h"

Structure *structure_retain(Structure *structure) {
    atomic_fetch_add(&structure->references, 1);
    return structure;
}

void structure_release(Structure *structure) {
    if (structure == NULL || atomic_fetch_sub(&structure->references, 1) > 1) return;
    for (size_t i = 0; i < structure->pieces.count; i++) free(structure->pieces.items[i].fallen);
    ARRAY_FREE(structure->pieces);
    ARRAY_FREE(structure->markers);
    free(structure);
}

void structures_free(Structures *structures) {
    for (size_t i = 0; i < structures->count; i++) structure_release(structures->items[i]);
    ARRAY_FREE(*structures);
}

Cell piece_to_body(const PlacedPiece *piece, Cell own) {
    Cell cell = piece->corner;
    for (int axis = 0; axis < 3; axis++) {
        Direction image = piece->turn.images[axis];
        cell.axis[direction_axis(image)] += direction_sign(image) * own.axis[axis];
    }
    return cell;
}

static int along(Direction direction, Cell offset) {
    int axis = direction_axis(direction);
    return direction_sign(direction) * (axis == 0 ? offset.x : axis == 1 ? offset.y : offset.z);
}

Cell piece_from_body(const PlacedPiece *piece, Cell cell) {
    Cell offset = cell_sub(cell, piece->corner);
    const Direction *images = piece->turn.images;
    return cell_at(along(images[0], offset), along(images[1], offset), along(images[2], offset));
}

static State pick(const BlockMix *mix, uint64_t seed, Cell cell) {
    int luck =
        (int)(hash_point(seed, cell.x, cell.y, cell.z) % (uint64_t)mix->totals[mix->count - 1]);
    int i = 0;
    while (luck >= mix->totals[i]) i++;
    return mix->states[i];
}

// With the structure's variant in place of the kind's.
static const Symbol *varied(const Structure *structure, const PieceKind *kind, int character) {
    const Symbol *symbol = kind->legend.symbols[character];
    if (symbol == structure->kind->legend.symbols[character])
        symbol = structure->legend.symbols[character];
    return symbol;
}

static bool is_by_unused_joint(const PlacedPiece *piece, Cell own) {
    int least = INT_MAX;
    bool unused = false;
    for (size_t i = 0; i < piece->kind->joints.count; i++) {
        Cell way = cell_sub(piece->kind->joints.items[i].cell, own);
        int distance = way.x * way.x + way.y * way.y + way.z * way.z;
        if (distance < least) unused = (piece->joined >> i & 1) == 0;
        least = min_int(least, distance);
    }
    return unused;
}

// NULL for a blank.
static const Symbol *look_up(const Structure *structure, const PlacedPiece *piece, Cell own,
                             State *state) {
    const PieceKind *kind = piece->kind;
    Cell drawn = own;
    IntRange stretch = kind->stretch;
    if (piece->added > 0 && own.y > stretch.most)
        drawn.y =
            own.y > stretch.most + piece->added
                ? own.y - piece->added
                : stretch.least + (own.y - stretch.least) % (stretch.most - stretch.least + 1);
    if (!box_contains((Box){cell_at(0, 0, 0), cell_sub(kind->size, cell_at(1, 1, 1))}, drawn))
        return NULL;
    int index = piece_index(kind, drawn);
    int character = (unsigned char)kind->cells[index];
    const Symbol *symbol = kind->legend.symbols[character];
    if (symbol == NULL) return NULL;
    const Symbol *chosen = varied(structure, kind, character);
    const BlockMix *closed = chosen->closed.count > 0 ? &chosen->closed : &symbol->closed;
    bool is_closed = closed->count > 0 && is_by_unused_joint(piece, drawn);
    const BlockMix *mix = is_closed ? closed : &chosen->blocks;
    *state = piece->fallen != NULL && piece->fallen[index] ? STATE_AIR
             : mix->count == 1                             ? mix->states[0]
                               : pick(mix, structure->seed, piece_to_body(piece, own));
    return symbol;
}

bool piece_state(const Structure *structure, const PlacedPiece *piece, Cell own, State *state) {
    return look_up(structure, piece, own, state) != NULL;
}

bool piece_state_in(const Structure *structure, const PlacedPiece *piece, Cell own, Cell cell,
                    State *state) {
    const Land *land = structure->land;
    const Symbol *symbol = look_up(structure, piece, own, state);
    if (symbol == NULL) return false;
    Region owner = space_owner(&land->space, cell);
    if (piece->mitred && owner != piece->up) return false;
    if (*state != STATE_AIR) {
        *state = state_turned(structure->content, *state, piece->turn, PLUS_Y, owner);
    } else if (structure->kind->anchor == ANCHOR_SEABED && !symbol->dry &&
               region_height(piece->up, cell) <= land->sea) {
        *state = land->tables.materials[MATERIAL_WATER];
    }
    return true;
}

State piece_foundation(const Structure *structure, const PlacedPiece *piece, Cell cell,
                       State otherwise) {
    if (piece->kind->foundation == BLANK_SYMBOL) return otherwise;
    State state = pick(&varied(structure, piece->kind, piece->kind->foundation)->blocks,
                       structure->seed, cell);
    return state_turned(structure->content, state, piece->turn, PLUS_Y, piece->up);
}

const PlacedPiece *structure_piece_at(const Structure *structure, Cell cell) {
    for (size_t i = structure->pieces.count; i-- > 0;) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        if (box_contains(piece->box, cell) &&
            (!piece->mitred || space_owner(&structure->land->space, cell) == piece->up))
            return piece;
    }
    return NULL;
}

double structure_distance(const Structure *structure, Vec3 position) {
    double least = INFINITY;
    for (size_t i = 0; i < structure->pieces.count; i++)
        least = lesser(least, box_distance(structure->pieces.items[i].box, position));
    return least;
}

static bool is_in_core(const Structure *structure, const PlacedPiece *piece) {
    return structure->kind->anchor == ANCHOR_CORE && !piece_is_exposed(piece);
}

// On a small body foundations may reach the core's rooms, which are drawn over them.
bool structures_collide(const Structure *a, const Structure *b) {
    for (const PlacedPiece *own = a->pieces.items; own < a->pieces.items + a->pieces.count; own++) {
        if (box_is_empty(box_intersect(own->reach, b->reach))) continue;
        for (size_t i = 0; i < b->pieces.count; i++) {
            const PlacedPiece *other = &b->pieces.items[i];
            bool tight = is_in_core(a, own) || is_in_core(b, other);
            if (!box_is_empty(tight ? box_intersect(own->box, other->box)
                                    : box_intersect(own->reach, other->reach)))
                return true;
        }
    }
    return false;
}

// One structure as it stands on a body: its pieces, their blocks and their markers. It follows from
// the seed and the land alone, and never changes once it is planned, so any thread may read it.
#pragma once

#include <stdatomic.h>

#include "space/turn.h"
#include "terrain/land.h"
#include "terrain/structures/kind.h"

// Round a piece on the surface, the ground is reshaped and kept free of trees this far out.
enum { APRON = 6 };

typedef struct PlacedPiece {
    const PieceKind *kind;
    Footing footing;
    Region up;
    Turn turn;
    Cell corner;     // where the piece's own cell 0 0 0 is
    Box box;         // its cells; of one that follows the ground, wherever those may be
    Box reach;       // all that it may change
    int floor;       // a shell
    int added;       // layers, by stretching
    int step;        // joints from the first piece
    bool mitred;     // it crosses a border, and has only the cells that its region owns
    bool carries;    // another piece, which rests on nothing else
    uint32_t joined; // a bit for each joint that is used
    bool *fallen;    // for each of its kind's cells; NULL if it has not decayed
} PlacedPiece;

typedef struct StructureMarker {
    Cell cell;
    Direction facing;
    const Symbol *symbol;
    const PlacedPiece *piece;
} StructureMarker;

typedef struct Structure {
    atomic_int references;
    atomic_int verdict; // the atlas's, on whether it has given way to another
    const StructureKind *kind;
    const Land *land;
    const Content *content;
    uint64_t seed; // which also tells it from all others of its world
    Cell origin, entrance;
    Box reach;
    Legend legend; // the kind's, with its variants
    ARRAY(PlacedPiece) pieces;
    ARRAY(StructureMarker) markers; // with those of creatures and loot
} Structure;

Structure *structure_retain(Structure *structure);
void structure_release(Structure *structure);

// Each has a reference.
typedef ARRAY(Structure *) Structures;

void structures_free(Structures *structures);

// From a cell of the piece as it was stretched to the body's, and back.
Cell piece_to_body(const PlacedPiece *piece, Cell own);
Cell piece_from_body(const PlacedPiece *piece, Cell cell);

// Where a mark of its kind is after stretching.
static inline Cell piece_stretched(const PlacedPiece *piece, Cell own) {
    return cell_at(own.x, own.y + (own.y > piece->kind->stretch.most ? piece->added : 0), own.z);
}

// Whether it is under the open sky or sea.
static inline bool piece_is_exposed(const PlacedPiece *piece) {
    return piece->footing != FOOTING_BURIED && piece->footing != FOOTING_INSIDE;
}

// What a piece has in one of its own cells, as it was modelled. False where it leaves the land as
// it is, which it does outside its size too.
bool piece_state(const Structure *structure, const PlacedPiece *piece, Cell own, State *state);

// The same, but as it stands in `cell` of the body: turned, and flooded under the sea.
bool piece_state_in(const Structure *structure, const PlacedPiece *piece, Cell own, Cell cell,
                    State *state);

// Its `foundation` in a cell of the body, or else `otherwise`.
State piece_foundation(const Structure *structure, const PlacedPiece *piece, Cell cell,
                       State otherwise);

// The piece whose box holds a cell, or NULL.
const PlacedPiece *structure_piece_at(const Structure *structure, Cell cell);

// To the nearest of its pieces.
double structure_distance(const Structure *structure, Vec3 position);

// Whether either may change what the other does.
bool structures_collide(const Structure *a, const Structure *b);

// Whether a piece suits the land where it would stand. Private to this folder.
#pragma once

#include "terrain/structures/structure.h"

// What a structure that must exist gives up, in turn.
typedef enum Leniency {
    STRICT,
    ANY_SURROUNDINGS, // the kind's distance, altitude and ground
    ANY_GROUND,       // level and dry ground, which is then made for it
    ANY_FIT,          // being buried, and staying in its region
    LENIENCIES
} Leniency;

// What a body's structures are planned against.
typedef struct StructureSetting {
    const Land *land;
    const Content *content;
    int ceiling; // the highest shell that may hold a block
    Vec3 start;  // if the land has a home
} StructureSetting;

// No piece is farther below its structure's origin.
enum { DEEPEST_PIECE = 64 };

// `piece` has its kind, footing, up, turn, corner, step and `mitred`. This may move it to the
// ground's height if it `settles`, stretches it, and sets its box, reach and floor. `covered` is
// for one that hangs under another piece, and so needs no ground above it.
typedef struct Fit {
    const StructureSetting *setting;
    const Structure *structure;
    Leniency leniency;
    bool settles, covered;
} Fit;

bool piece_fit(const Fit *fit, PlacedPiece *piece);

// Joins the pieces of a structure, outward from those on its anchor. Private to this folder.
#pragma once

#include "terrain/structures/fitting.h"

// Where the first pieces have their origins, and how they are turned.
typedef struct Anchor {
    int count;
    Cell cells[DIRECTION_COUNT];
    Orientation orientations[DIRECTION_COUNT];
    bool buried;
} Anchor;

// NULL if it does not fit, or lacks a piece that it needs. It has one reference.
Structure *structure_assemble(const StructureSetting *setting, const StructureKind *kind,
                              const Anchor *anchor, uint64_t seed, Leniency leniency);

// Lets a share of a piece fall, from 0 to 1, and all that would then float.
void piece_decay(const Structure *structure, PlacedPiece *piece, double amount);

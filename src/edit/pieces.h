// Blocks that lie anywhere, sorted into their chunks. All zero is none.
#pragma once

#include "voxel/sparse_chunk.h"

typedef struct Piece {
    Cell place;
    Box box; // the least that holds its cells
    SparseChunk cells;
} Piece;

typedef struct Pieces {
    ARRAY(Piece *) list; // in the order that they were met
    Map by_place;
    Box box; // the least that holds them all, if there are any
} Pieces;

void pieces_free(Pieces *pieces);

// NULL if there is none in that chunk.
const Piece *pieces_find(const Pieces *pieces, Cell place);

// STATE_NONE if there is none.
State pieces_get(const Pieces *pieces, Cell cell);

void pieces_set(Pieces *pieces, Cell cell, State state);

// Takes over the cells of a chunk that has no piece yet.
void pieces_add(Pieces *pieces, Box box, SparseChunk cells);

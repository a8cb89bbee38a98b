// Copying and pasting.
#pragma once

#include "edit/edit.h"
#include "edit/pieces.h"

// A build that is upright in +Y, and trimmed to its blocks. Once made it never changes, so a server
// and a client in one process share it.
typedef struct Clipboard {
    int references;
    Cell size;
    int64_t voxels;
    Pieces pieces;           // where they were taken from, though their states are upright already
    Turn upright;            // from there
    ARRAY(Cell) lone_halves; // that the edge of a copied box has parted from their other halves
} Clipboard;

// An empty one, with one reference.
Clipboard *clipboard_create(void);
Clipboard *clipboard_retain(Clipboard *clipboard);
void clipboard_release(Clipboard *clipboard);

// Another of the same size that has only two of its corners, for showing one that is too large to
// send.
Clipboard *clipboard_outline(const Clipboard *clipboard);

// The cells as they stand in the region of the box's centre, or NULL. Containers are copied empty.
Clipboard *edit_copy(Edit *edit, Box box);

// Visits the same cells in the order of cell_compare, counted from the least corner, but for air.
// `begin` hears how many there are. Either function may end the visit with a failure.
typedef struct UprightVisitor {
    bool (*begin)(void *context, int64_t count, Error *error);
    bool (*visit)(void *context, Cell cell, State state, Error *error);
    void *context;
} UprightVisitor;

bool edit_visit_upright(Edit *edit, Box box, const UprightVisitor *visitor);

// Visits its blocks, as placed after a turn and counted from the least corner.
void clipboard_visit(const Clipboard *clipboard, Turn turn,
                     void (*visit)(void *context, Cell cell, State state), void *context);

// A build, first turned by `turn`, then stood upright in a region by the least turn that does it.
static inline Turn paste_turn(Turn turn, Region region) {
    Direction front = region == PLUS_Z ? MINUS_Y : region == MINUS_Z ? PLUS_Y : PLUS_Z;
    return turn_then(turn, turn_of(orientation_make(region, front)));
}

// `corner` is the least of the box that it takes after `turn`. Its empty cells change nothing.
bool edit_paste(Edit *edit, const Clipboard *clipboard, Turn turn, Cell corner);

// Where that paste puts the block that was copied from `source`.
Cell paste_destination(const Clipboard *clipboard, Turn turn, Cell corner, Cell source);

// Copy, cut and paste.
#pragma once

#include "formats/model.h"
#include "world/editing.h"
#include "world/pieces.h"

// A stack that was cut with its container. It waits as a held drop, so that it is saved with the
// world, and lies where the container stood if it is never pasted.
typedef struct Cargo {
    uint64_t drop;
    Cell cell;
    int slot;
} Cargo;

// A build that is upright in +Y, and trimmed to its blocks.
typedef struct Clipboard {
    Cell size;
    int64_t voxels;
    Pieces pieces; // where they were taken from, though their states are upright already
    Turn upright;  // from there
    ARRAY(Cargo) cargo;
    StepId holder; // of those drops
} Clipboard;

void clipboard_destroy(Clipboard *clipboard);

// NULL after a failure, here and in the next.
Clipboard *clipboard_of_model(const Model *model, Progress progress, Error *error);

// The cells as they stand in the region of the box's centre. Containers are copied empty.
Clipboard *edit_copy(Edit *edit, Box box);

// Visits its blocks, as placed after a turn and counted from the least corner.
void clipboard_visit(const Clipboard *clipboard, Turn turn,
                     void (*visit)(void *context, Cell cell, State state), void *context);

// Takes the clipboard over. What the last one still carried is let go.
void world_hold(World *world, Clipboard *clipboard);

// Holds a copy, with the contents of its containers, and leaves air. It commits its own step.
bool edit_cut(Edit *edit, Box box);

// A build, first turned by `turn`, then stood upright in a region by the least turn that does it.
static inline Turn paste_turn(Turn turn, Region region) {
    Direction front = region == PLUS_Z ? MINUS_Y : region == MINUS_Z ? PLUS_Y : PLUS_Z;
    return turn_then(turn, turn_of(orientation_make(region, front)));
}

// `corner` is the least of the box that it takes after `turn`. Its empty cells change nothing, and
// its cargo goes to the first paste alone. It commits its own step.
bool edit_paste(Edit *edit, const Clipboard *clipboard, Turn turn, Cell corner);

// The same cells as edit_copy takes, for writing to a file.
Model *edit_make_model(Edit *edit, Box box);

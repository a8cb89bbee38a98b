// The 48 ways to turn or mirror the lattice.
#pragma once

#include "space/orientation.h"

// Where +X, +Y and +Z go.
typedef struct Turn {
    Direction images[3];
} Turn;

static inline Turn turn_none(void) { return (Turn){{PLUS_X, PLUS_Y, PLUS_Z}}; }

static inline Direction turn_direction(Turn turn, Direction direction) {
    Direction image = turn.images[direction_axis(direction)];
    return direction_sign(direction) > 0 ? image : direction_opposite(image);
}

Turn turn_of(Orientation orientation);

// Counter-clockwise, seen from the positive end of the axis.
Turn turn_quarter(int axis);

Turn turn_mirror(int axis);
Turn turn_then(Turn first, Turn second);
Turn turn_inverse(Turn turn);
bool turn_mirrors(Turn turn);

// A box's size after the turn, and where one of its cells is then; both are counted from the least
// corner.
Cell turn_size(Turn turn, Cell size);
Cell turn_cell(Turn turn, Cell size, Cell cell);

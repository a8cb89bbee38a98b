// The 24 ways to stand a cube. A block is modelled with its up along +Y and facing +Z.
#pragma once

#include "space/cell.h"

// 4 * up + the rank of `facing` among the four directions across it.
typedef uint8_t Orientation;

enum { ORIENTATION_COUNT = 24 };

// `facing` lies across `up`.
Orientation orientation_make(Direction up, Direction facing);

// The orientation of a block that has an up but faces nowhere in particular.
static inline Orientation orientation_upright(Direction up) { return (Orientation)(up * 4); }

static inline Direction orientation_up(Orientation orientation) {
    return (Direction)(orientation / 4);
}

Direction orientation_facing(Orientation orientation);

// From the model's axes to the body's.
Vec3 orientation_turn(Orientation orientation, Vec3 vector);
Direction orientation_turn_direction(Orientation orientation, Direction direction);

// The same for a point of the unit cell, about its centre.
Vec3 orientation_turn_point(Orientation orientation, Vec3 point);

// Moving a box among blocks. Positions and distances are kept on a grid of 2^-22 blocks, on which
// sums are exact out to the end of the flat world: so touching is exact, no margins are needed, and
// a walk at a billion blocks is the same as at the origin.
#pragma once

#include "voxel/volume.h"

static inline double on_grid(double length) { return floor(length * 0x1p22 + 0.5) * 0x1p-22; }

static inline Vec3 vec3_on_grid(Vec3 a) {
    return vec3_of(on_grid(a.x), on_grid(a.y), on_grid(a.z));
}

// How much of `distance` (signed) the box can go along an axis before it meets a solid or the end
// of the world. A solid that it already overlaps does not hold it.
double collision_sweep(const Volume *volume, Bounds bounds, int axis, double distance);

// The same, for a distance that is not negative along a direction.
double collision_room(const Volume *volume, Bounds bounds, Direction direction, double distance);

bool collision_overlaps(const Volume *volume, Bounds bounds);

// To someone in mid-air, a fence that stands along their `up` is half a block taller than it looks,
// so that a jump does not clear it. That space stops only sideways moves, and bears no weight.
bool collision_over_fence(const Volume *volume, Bounds bounds, Direction up);

// How much of a sideways `distance` (signed) the box can go before it enters that space. A box
// that is over a fence already goes freely.
double collision_sweep_fences(const Volume *volume, Bounds bounds, Direction up, int axis,
                              double distance);

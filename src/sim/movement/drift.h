// One tick of something that nobody steers, such as a dropped item: it falls, floats, skids to a
// stop, and rises out of a block that has buried it. Its box is the lowest of its physique, a cube.
#pragma once

#include "sim/movement/collision.h"
#include "sim/movement/physique.h"

Bounds drift_bounds(const Physique *physique, Vec3 centre);

// True if it has come to rest, and will stay so until a block near it changes.
bool drift_tick(const Physique *physique, Vec3 *centre, Vec3 *velocity, const Volume *volume,
                double gravity);

// What the blocks around the ears give to hear. Only chunks that are in memory are read.
#pragma once

#include "world/world.h"

// The open surfaces of one kind of liquid.
typedef struct Pool {
    double loudness; // 1 when afloat on a sea
    Vec3 toward;     // in the body's axes: of length 1 if all lies one way, shorter if all around
} Pool;

typedef struct Survey {
    Pool water, lava;
    double exposure; // to the wind: 0 in a cave, 1 in the open
} Survey;

// Reads some thousands of cells. The exposure stays as it was where the light is not known yet.
void survey_take(Survey *survey, World *world, Vec3 ears);

// The liquid that a point is under, or NULL.
const Block *survey_liquid_at(const Volume *volume, Vec3 point);

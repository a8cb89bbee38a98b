// Where the sun stands. A body spins about the axis through two opposite corners, so that every
// face has days and nights; the flat world's sky is that of region 0.
#pragma once

#include "space/space.h"

enum { DAY_TICKS = 72000 };

// The unit vector along the spin axis.
Vec3 sun_axis(void);

// How far the sky has turned about that axis at a clock reading, in ticks. At 0 it is midnight in
// region 0.
Rotation sun_turn(double clock);

// The unit vector toward the sun.
Vec3 sun_direction(double clock);

// The local hour, from 0 to 24, with sunrise at 6 and sunset at 18.
double sun_hour(int64_t clock, Region region);

// The reading in the first day at which it is `hour` in a region.
int64_t sun_clock_at(double hour, Region region);

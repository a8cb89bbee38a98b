// The time of day. A body spins about the axis through two opposite corners, so that every face has
// days and nights; the flat world's sky is that of region 0. A clock counts ticks, `day` is the
// length of a body's day, and at 0 it is midnight in region 0 of every body.
#pragma once

#include "space/space.h"

// At home. Every day is a multiple of DAY_STEP, so that each tenth of an hour falls on a tick.
enum { DAY_TICKS = 72000, DAY_STEP = 240 };

// Unit vectors in a body's frame: along its spin axis, and toward the sun when the clock reads 0.
Vec3 sun_axis(void);
Vec3 sun_at_midnight(void);

// The local hour, from 0 to 24, with sunrise at 6 and sunset at 18.
double sun_hour(int64_t clock, int day, Region region);

bool sun_is_down(int64_t clock, int day, Region region);

// The first reading, from `clock` on, at which it is `hour` in a region.
int64_t sun_next_hour(int64_t clock, int day, Region region, double hour);

// Easing by time, which comes to the same at any frame rate.
#pragma once

#include <math.h>

#include "base/number.h"

// The share of a gap that closes in `seconds`, if 63% of it does in `time`.
static inline double ease_share(double seconds, double time) { return 1 - exp(-seconds / time); }

static inline void ease(double *value, double goal, double seconds, double time) {
    *value = lerp(*value, goal, ease_share(seconds, time));
}

// Sines and cosines from arithmetic alone. The C library's differ between machines in their last
// bits, which orbits and the tick cannot afford.
#pragma once

#include "base/vector.h"

// Angles here are in turns: 1 is all the way round.
double angle_sine(double turns);
static inline double angle_cosine(double turns) { return angle_sine(turns + 0.25); }

// Counter-clockwise about a unit vector, as seen from its tip.
Rotation rotation_about(Vec3 axis, double turns);

// The least rotation from one unit vector to another. Opposite ones turn about `pivot`, a unit
// vector across them.
Rotation rotation_between(Vec3 from, Vec3 to, Vec3 pivot);

// As much of that rotation as is no more than `turns`.
Rotation rotation_toward(Vec3 from, Vec3 to, Vec3 pivot, double turns);

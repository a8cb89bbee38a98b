// Perlin noise in three dimensions. It is exact out to 2^31 wavelengths from the origin, since the
// lattice is found in double precision and hashed, and it gives the same bits on every machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/number.h"
#include "base/vector.h"

// Smooth, within about -1..1 and mostly within -0.5..0.5, with features `wavelength` blocks apart.
double noise(uint64_t seed, Vec3 position, double wavelength);

// Octaves of it, each half as long and half as strong; the same spread as one.
double noise_layers(uint64_t seed, Vec3 position, double wavelength, int octaves);

enum { POINTS_BATCH = 32 };

// Places to be sampled together, eight at a time where the processor has AVX2.
typedef struct Points {
    int count;
    bool scalar; // one at a time in any case
    double axis[3][POINTS_BATCH];
} Points;

static inline Vec3 points_at(const Points *points, int i) {
    return vec3_of(points->axis[0][i], points->axis[1][i], points->axis[2][i]);
}

static inline void points_add(Points *points, Vec3 point) {
    for (int axis = 0; axis < 3; axis++) points->axis[axis][points->count] = point.axis[axis];
    points->count++;
}

// A value for each of some points.
typedef struct Samples {
    double at[POINTS_BATCH];
} Samples;

Samples noise_at_points(uint64_t seed, const Points *points, double wavelength);
Samples noise_layers_at_points(uint64_t seed, const Points *points, double wavelength, int octaves);

// Sharp crests at 1 over valleys at 0, rougher toward the crests.
Samples noise_ridges_at_points(uint64_t seed, const Points *points, double wavelength, int octaves);

// Perlin noise in three dimensions. It is exact at any distance from the origin, since the lattice
// is found in double precision and hashed, and it gives the same bits on every machine.
#pragma once

#include <stdint.h>

#include "base/vector.h"

// Smooth, within about -1..1 and mostly within -0.5..0.5, with features `wavelength` blocks apart.
double noise(uint64_t seed, Vec3 position, double wavelength);

// Octaves of it, each half as long and half as strong; the same spread as one.
double noise_layers(uint64_t seed, Vec3 position, double wavelength, int octaves);

// Sharp crests at 1 over valleys at 0, rougher toward the crests.
double noise_ridges(uint64_t seed, Vec3 position, double wavelength, int octaves);

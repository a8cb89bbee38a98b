// The part of noise.h that is written for AVX2. Private to this module.
#pragma once

#include "terrain/noise.h"

// What both ways of working out the noise begin with.
typedef struct NoiseLattice {
    uint32_t hash;
    double frequency, shifts[3];
} NoiseLattice;

#define NOISE_PRIMES                                                                               \
    { 0x9e3779b1U, 0x85ebca77U, 0xc2b2ae3dU }
#define NOISE_MIXER 0x2c1b3c6dU

// Fills `values` up to the next multiple of eight.
void noise_avx2(const NoiseLattice *lattice, const Points *points, double values[POINTS_BATCH]);

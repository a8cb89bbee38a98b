#include "terrain/noise.h"

#include "base/hash.h"
#include "base/system.h"
#include "terrain/noise_avx2.h"

// The twelve edges of a cube, and four of them again; by axis.
static const float GRADIENTS[3][16] = {{1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, -1, 0, 0},
                                       {1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 1, 1, -1, -1},
                                       {0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1, 0, 0, 1, -1}};

static inline float slope(uint32_t corner, float x, float y, float z) {
    uint32_t which = ((corner ^ corner >> 15) * NOISE_MIXER) >> 28;
    return GRADIENTS[0][which] * x + GRADIENTS[1][which] * y + GRADIENTS[2][which] * z;
}

static inline float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }
static inline float mix(float a, float b, float t) { return a + (b - a) * t; }

// One axis of the lattice cube around a point: its two hash terms and the place between them.
typedef struct Span {
    uint32_t low, high;
    float part;
} Span;

static inline Span span(const NoiseLattice *lattice, Vec3 position, int axis) {
    static const uint32_t primes[3] = NOISE_PRIMES;
    uint32_t prime = primes[axis];
    double at = position.axis[axis] * lattice->frequency + lattice->shifts[axis];
    int64_t whole = (int64_t)at;
    whole -= at < (double)whole;
    uint32_t low = (uint32_t)whole * prime;
    return (Span){low, low + prime, (float)(at - (double)whole)};
}

static inline float square_of(uint32_t hash, Span x, Span y, float z, float fade_x, float fade_y) {
    float below = mix(slope(hash ^ x.low ^ y.low, x.part, y.part, z),
                      slope(hash ^ x.high ^ y.low, x.part - 1, y.part, z), fade_x);
    float above = mix(slope(hash ^ x.low ^ y.high, x.part, y.part - 1, z),
                      slope(hash ^ x.high ^ y.high, x.part - 1, y.part - 1, z), fade_x);
    return mix(below, above, fade_y);
}

// The noise is zero at lattice points, so each seed shifts its lattice.
static inline NoiseLattice lattice_of(uint64_t seed, double wavelength) {
    uint64_t hash = hash_mix(seed);
    NoiseLattice lattice = {.hash = (uint32_t)hash, .frequency = 1 / wavelength};
    for (int axis = 0; axis < 3; axis++)
        lattice.shifts[axis] = (double)(hash >> (32 + 8 * axis) & 0xff) * 1.0039;
    return lattice;
}

static inline __attribute__((always_inline)) double sample(const NoiseLattice *lattice,
                                                           Vec3 position) {
    Span x = span(lattice, position, 0);
    Span y = span(lattice, position, 1);
    Span z = span(lattice, position, 2);
    float fade_x = fade(x.part);
    float fade_y = fade(y.part);
    return mix(square_of(lattice->hash ^ z.low, x, y, z.part, fade_x, fade_y),
               square_of(lattice->hash ^ z.high, x, y, z.part - 1, fade_x, fade_y), fade(z.part));
}

double noise(uint64_t seed, Vec3 position, double wavelength) {
    NoiseLattice lattice = lattice_of(seed, wavelength);
    return sample(&lattice, position);
}

Samples noise_at_points(uint64_t seed, const Points *points, double wavelength) {
    NoiseLattice lattice = lattice_of(seed, wavelength);
    Samples values;
#if defined(__x86_64__)
    if (!points->scalar && system_has_avx2()) {
        noise_avx2(&lattice, points, values.at);
        return values;
    }
#endif
    for (int i = 0; i < points->count; i++) values.at[i] = sample(&lattice, points_at(points, i));
    return values;
}

double noise_layers(uint64_t seed, Vec3 position, double wavelength, int octaves) {
    double sum = 0;
    double strength = 0.87;
    for (int i = 0; i < octaves; i++) {
        sum += strength * noise(seed + (uint64_t)i, position, wavelength);
        strength *= 0.5;
        wavelength *= 0.48;
    }
    return sum;
}

Samples noise_layers_at_points(uint64_t seed, const Points *points, double wavelength,
                               int octaves) {
    Samples sums = {0};
    double strength = 0.87;
    for (int octave = 0; octave < octaves; octave++) {
        Samples layer = noise_at_points(seed + (uint64_t)octave, points, wavelength);
        for (int i = 0; i < points->count; i++) sums.at[i] += strength * layer.at[i];
        strength *= 0.5;
        wavelength *= 0.48;
    }
    return sums;
}

Samples noise_ridges_at_points(uint64_t seed, const Points *points, double wavelength,
                               int octaves) {
    Samples sums = {0};
    double strengths[POINTS_BATCH];
    for (int i = 0; i < POINTS_BATCH; i++) strengths[i] = 0.58;
    for (int octave = 0; octave < octaves; octave++) {
        Samples layer = noise_at_points(seed + (uint64_t)octave, points, wavelength);
        for (int i = 0; i < points->count; i++) {
            double crest = greater(0, 1 - 1.5 * fabs(layer.at[i]));
            sums.at[i] += strengths[i] * crest * crest;
            strengths[i] *= 0.2 + 0.28 * crest;
        }
        wavelength *= 0.48;
    }
    return sums;
}

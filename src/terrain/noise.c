#include "terrain/noise.h"

#include "base/hash.h"

// The twelve edges of a cube, and four of them again.
static const float GRADIENTS[16][4] = {
    {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
    {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {-1, 1, 0}, {0, -1, 1}, {0, -1, -1},
};

static inline float slope(uint32_t corner, float x, float y, float z) {
    const float *gradient = GRADIENTS[((corner ^ corner >> 15) * 0x2c1b3c6dU) >> 28];
    return gradient[0] * x + gradient[1] * y + gradient[2] * z;
}

static inline float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }
static inline float mix(float a, float b, float t) { return a + (b - a) * t; }

// One axis of the lattice cube around a point: its two hash terms and the place between them.
typedef struct Span {
    uint32_t low, high;
    float part;
} Span;

static inline Span span(double at, uint32_t prime) {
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

double noise(uint64_t seed, Vec3 position, double wavelength) {
    uint64_t hash = hash_mix(seed);
    // The noise is zero at lattice points, so each seed shifts its lattice.
    double frequency = 1 / wavelength;
    Span x = span(position.x * frequency + (double)(hash >> 32 & 0xff) * 1.0039, 0x9e3779b1U);
    Span y = span(position.y * frequency + (double)(hash >> 40 & 0xff) * 1.0039, 0x85ebca77U);
    Span z = span(position.z * frequency + (double)(hash >> 48 & 0xff) * 1.0039, 0xc2b2ae3dU);
    float fade_x = fade(x.part);
    float fade_y = fade(y.part);
    return mix(square_of((uint32_t)hash ^ z.low, x, y, z.part, fade_x, fade_y),
               square_of((uint32_t)hash ^ z.high, x, y, z.part - 1, fade_x, fade_y), fade(z.part));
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

double noise_ridges(uint64_t seed, Vec3 position, double wavelength, int octaves) {
    double sum = 0;
    double strength = 0.58;
    for (int i = 0; i < octaves; i++) {
        double crest = fmax(0, 1 - 1.5 * fabs(noise(seed + (uint64_t)i, position, wavelength)));
        sum += strength * crest * crest;
        strength *= 0.2 + 0.28 * crest;
        wavelength *= 0.48;
    }
    return sum;
}

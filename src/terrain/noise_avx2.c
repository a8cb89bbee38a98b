// noise.c for eight points at once: the same sums in the same order, so the same values. The
// build enables AVX2 for this file only.
#include "terrain/noise_avx2.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <stddef.h>

// One axis of the lattice cubes around the points: for each end, its hash term and the way from it.
typedef struct Spans {
    __m256i hashes[2];
    __m256 parts[2], fade;
} Spans;

static inline Spans spans_of(const NoiseLattice *lattice, const double *positions, int axis) {
    static const uint32_t primes[3] = NOISE_PRIMES;
    __m128i wholes[2];
    __m128 parts[2];
    for (ptrdiff_t i = 0; i < 2; i++) {
        __m256d at =
            _mm256_loadu_pd(positions + 4 * i) * lattice->frequency + lattice->shifts[axis];
        __m256d whole = _mm256_floor_pd(at);
        wholes[i] = _mm256_cvttpd_epi32(whole);
        parts[i] = _mm256_cvtpd_ps(at - whole);
    }
    __m256i prime = _mm256_set1_epi32((int)primes[axis]);
    __m256i low = _mm256_mullo_epi32(_mm256_setr_m128i(wholes[0], wholes[1]), prime);
    __m256 t = _mm256_setr_m128(parts[0], parts[1]);
    return (Spans){
        {low, _mm256_add_epi32(low, prime)}, {t, t - 1}, t * t * t * (t * (t * 6 - 15) + 10)};
}

// Each gradient adds two of the three ways, either of them negated. The top four bits of `mixed`
// pick a byte that says how, and each of its bits in turn is moved to where a sign is.
static inline __m256 slope(__m256i mixed, __m256 x, __m256 y, __m256 z) {
    enum {
        FROM_Y = -128,
        TO_Z = 64,
        LESS_FIRST = 32,
        LESS_SECOND = 16,
        LESS_BOTH = 48,
        YZ = FROM_Y | TO_Z
    };
    const __m128i table =
        _mm_setr_epi8(0, LESS_FIRST, LESS_SECOND, LESS_BOTH, TO_Z, TO_Z | LESS_FIRST,
                      TO_Z | LESS_SECOND, TO_Z | LESS_BOTH, YZ, YZ | LESS_FIRST, YZ | LESS_SECOND,
                      YZ | LESS_BOTH, 0, LESS_FIRST, YZ | LESS_FIRST, YZ | LESS_BOTH);
    __m256i how =
        _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), _mm256_srli_epi32(mixed, 4));
    __m256i sign = _mm256_set1_epi32(INT32_MIN);
    __m256 first = _mm256_blendv_ps(x, y, _mm256_castsi256_ps(how));
    __m256 second = _mm256_blendv_ps(y, z, _mm256_castsi256_ps(_mm256_slli_epi32(how, 1)));
    return _mm256_xor_ps(first, _mm256_castsi256_ps(_mm256_slli_epi32(how, 2) & sign)) +
           _mm256_xor_ps(second, _mm256_castsi256_ps(_mm256_slli_epi32(how, 3) & sign));
}

static inline __m256 mix(__m256 a, __m256 b, __m256 t) { return a + (b - a) * t; }

void noise_avx2(const NoiseLattice *lattice, const Points *points, double values[POINTS_BATCH]) {
    for (int first = 0; first < points->count; first += 8) {
        Spans x = spans_of(lattice, points->axis[0] + first, 0);
        Spans y = spans_of(lattice, points->axis[1] + first, 1);
        Spans z = spans_of(lattice, points->axis[2] + first, 2);
        __m256 slopes[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            __m256i corner = _mm256_set1_epi32((int)lattice->hash) ^ z.hashes[i >> 2] ^
                             y.hashes[i >> 1 & 1] ^ x.hashes[i & 1];
            __m256i mixed = _mm256_mullo_epi32(corner ^ _mm256_srli_epi32(corner, 15),
                                               _mm256_set1_epi32(NOISE_MIXER));
            slopes[i] = slope(mixed, x.parts[i & 1], y.parts[i >> 1 & 1], z.parts[i >> 2]);
        }
        __m256 value =
            mix(mix(mix(slopes[0], slopes[1], x.fade), mix(slopes[2], slopes[3], x.fade), y.fade),
                mix(mix(slopes[4], slopes[5], x.fade), mix(slopes[6], slopes[7], x.fade), y.fade),
                z.fade);
        _mm256_storeu_pd(values + first, _mm256_cvtps_pd(_mm256_castps256_ps128(value)));
        _mm256_storeu_pd(values + first + 4, _mm256_cvtps_pd(_mm256_extractf128_ps(value, 1)));
    }
}

#endif

// The steps of the mesh kernel that are the same with AVX2 and with AVX-512.
#pragma once

#include <immintrin.h>
#include <string.h>

#include "mesh/kernel.h"

static inline __m256i load(const void *at) { return _mm256_loadu_si256(at); }

static inline uint32_t word_signs(__m256i words) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(words));
}

static inline unsigned bits_of_3(const uint64_t *words, int bit) {
    __m256i at_sign = _mm256_sllv_epi64(load(words), _mm256_set1_epi64x(63 - bit));
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(at_sign)) & 7;
}

static inline unsigned bits_of_8(const uint32_t *words, int bit) {
    return word_signs(_mm256_sllv_epi32(load(words), _mm256_set1_epi32(31 - bit)));
}

static inline int lowest_bit_or_any(uint64_t bits) { return (int)_tzcnt_u64(bits); }

// Three lights in the low bytes of a word; the fourth byte is not used.
static inline int three_lights(const Light *middle, int du) {
    if (du != 1) return middle[-du] | middle[0] << 8 | middle[du] << 16;
    uint16_t pair = 0;
    memcpy(&pair, middle - 1, sizeof pair);
    return pair | middle[1] << 16;
}

// Lays out four bytes for each corner (the middle cell, those along u and v, and the diagonal one)
// and sums them with weights that are chosen by the corner's occlusion.
static inline void shade_lit(Quad *quad, const MeshCells *cells, int front, int du, int dv,
                             unsigned occlusions) {
    const Light *light = &cells->light[front];
    __m128i nine = _mm_setr_epi32(three_lights(light - dv, du), three_lights(light, du),
                                  three_lights(light + dv, du), 0);
    __m128i lights =
        _mm_shuffle_epi8(nine, _mm_setr_epi8(5, 4, 1, 0, 5, 6, 1, 2, 5, 4, 9, 8, 5, 6, 9, 10));
    __m128i by_corner = _mm_srlv_epi32(_mm_set1_epi32((int)occlusions), _mm_setr_epi32(0, 2, 4, 6));
    // 128 over the number of open cells; between two opaque ones the diagonal cell has no say.
    const __m128i shares = _mm_setr_epi32(0x20202020, 0x2b2b2b2b, 0x40404040, 0x00808080);
    __m128i weights = _mm_castps_si128(_mm_permutevar_ps(_mm_castsi128_ps(shares), by_corner));
    __m128i nibble = _mm_set1_epi8(15);
    __m128i ones = _mm_set1_epi16(1);
    __m128i sky = _mm_madd_epi16(_mm_maddubs_epi16(weights, _mm_and_si128(lights, nibble)), ones);
    __m128i block = _mm_madd_epi16(
        _mm_maddubs_epi16(weights, _mm_and_si128(_mm_srli_epi16(lights, 4), nibble)), ones);
    __m128i corners =
        _mm_or_si128(_mm_srli_epi32(sky, 5), _mm_slli_epi32(_mm_srli_epi32(block, 5), 6));
    _mm_storeu_si64(quad->corners, _mm_packus_epi32(corners, corners));
}

// The mesh kernel for processors with AVX2. The build enables those instructions for this file
// only.
#include "mesh/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <string.h>

static inline __m256i load(const void *at) { return _mm256_loadu_si256(at); }
static inline uint32_t signs(__m256i bytes) { return (uint32_t)_mm256_movemask_epi8(bytes); }

// Saturates 32 words to bytes, which keeps their signs and whether they are zero.
static inline __m256i narrow(__m256i low, __m256i high) {
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
}

static inline uint64_t opaque_bits(const Look *looks) {
    uint64_t ends = (uint64_t)(looks[0] >> 15) | (uint64_t)(looks[33] >> 15) << 33;
    return (uint64_t)signs(narrow(load(looks + 1), load(looks + 17))) << 1 | ends;
}

static inline uint32_t other_bits(const Look *looks) {
    return signs(_mm256_cmpgt_epi8(narrow(load(looks), load(looks + 16)), _mm256_setzero_si256()));
}

static inline uint32_t equal_bits(__m256i low, __m256i high, Look mask, Look value) {
    __m256i kept = _mm256_set1_epi16((short)mask);
    __m256i wanted = _mm256_set1_epi16((short)value);
    return signs(
        narrow(_mm256_cmpeq_epi16(low & kept, wanted), _mm256_cmpeq_epi16(high & kept, wanted)));
}

static inline uint32_t kind_bits(const Look *looks, Look kind) {
    return equal_bits(load(looks), load(looks + 16), LOOK_KIND, kind);
}

static inline uint32_t same_look_bits(const Look *a, const Look *b, Look mask) {
    if (mask != LOOK_WHOLE)
        return equal_bits(load(a) ^ load(b), load(a + 16) ^ load(b + 16), mask, 0);
    return signs(narrow(_mm256_cmpeq_epi16(load(a), load(b)),
                        _mm256_cmpeq_epi16(load(a + 16), load(b + 16))));
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    uint64_t same = signs(_mm256_cmpeq_epi8(load(a), load(b))) |
                    (uint64_t)signs(_mm256_cmpeq_epi8(load(a + 2), load(b + 2))) << 2;
    return same ^ ((1ULL << PADDED_SIDE) - 1);
}

static inline uint32_t word_signs(__m256i words) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(words));
}

static inline uint32_t nonzero_words(const uint32_t *words) {
    uint32_t zero = 0;
    for (int i = 0; i < 32; i += 8)
        zero |= word_signs(_mm256_cmpeq_epi32(load(words + i), _mm256_setzero_si256())) << i;
    return ~zero;
}

static inline bool has_nonzero_word(const uint32_t *words) {
    __m256i any = load(words) | load(words + 8) | load(words + 16) | load(words + 24);
    return !_mm256_testz_si256(any, any);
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

#include "mesh/kernel_body.h"

const KernelFunctions KERNEL_AVX2 = {cull, merge, cull_others};

#endif

// The mesh kernel for processors with AVX-512, where a row of appearances fits one register and a
// comparison gives its bits at once. The build enables those instructions for this file only.
#include "mesh/kernel.h"

#if defined(__x86_64__)

#include "mesh/kernel_x86.h"

static inline __m512i load_row(const void *at) { return _mm512_loadu_si512(at); }

static inline uint64_t opaque_bits(const Appearance *appearances) {
    uint64_t ends = (uint64_t)(appearances[0] >> 15) | (uint64_t)(appearances[33] >> 15) << 33;
    return (uint64_t)_mm512_movepi16_mask(load_row(appearances + 1)) << 1 | ends;
}

static inline uint32_t other_bits(const Appearance *appearances) {
    return _mm512_cmpgt_epi16_mask(load_row(appearances), _mm512_setzero_si512());
}

static inline uint32_t kind_bits(const Appearance *appearances, Appearance kind) {
    return _mm512_cmpeq_epi16_mask(load_row(appearances) &
                                       _mm512_set1_epi16((short)APPEARANCE_KIND),
                                   _mm512_set1_epi16((short)kind));
}

static inline uint32_t same_appearance_bits(const Appearance *a, const Appearance *b,
                                            Appearance mask) {
    if (mask == APPEARANCE_WHOLE) return _mm512_cmpeq_epi16_mask(load_row(a), load_row(b));
    return _mm512_testn_epi16_mask(load_row(a) ^ load_row(b), _mm512_set1_epi16((short)mask));
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    const uint64_t row = (1ULL << PADDED_SIDE) - 1;
    return _mm512_cmpneq_epi8_mask(_mm512_maskz_loadu_epi8(row, a),
                                   _mm512_maskz_loadu_epi8(row, b));
}

static inline uint32_t nonzero_words(const uint32_t *words) {
    __m512i low = load_row(words);
    __m512i high = load_row(words + 16);
    return _mm512_kunpackw(_mm512_test_epi32_mask(high, high), _mm512_test_epi32_mask(low, low));
}

static inline bool has_nonzero_word(const uint32_t *words) {
    __m512i any = load_row(words) | load_row(words + 16);
    return _mm512_test_epi32_mask(any, any) != 0;
}

// Writes sixteen at a time.
static inline void list_bits_at_once(uint32_t *out, uint64_t bits, int base) {
    const __m512i numbers = _mm512_setr_epi64(
        0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1f1e1d1c1b1a1918,
        0x2726252423222120, 0x2f2e2d2c2b2a2928, 0x3736353433323130, 0x3f3e3d3c3b3a3938);
    __m512i places = _mm512_mask_compress_epi8(numbers, bits, numbers);
    for (int left = __builtin_popcountll(bits);; left -= 16, out += 16) {
        _mm512_storeu_si512(out, _mm512_cvtepu8_epi32(_mm512_castsi512_si128(places)) |
                                     _mm512_set1_epi32(base));
        if (__builtin_expect(left <= 16, 1)) return;
        places = _mm512_alignr_epi32(places, places, 4);
    }
}

#define list_bits list_bits_at_once

#include "mesh/kernel_body.h"

const KernelFunctions KERNEL_AVX512 = {cull, merge, cull_others};

#endif

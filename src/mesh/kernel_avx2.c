// The mesh kernel for processors with AVX2. The build enables those instructions for this file
// only.
#include "mesh/kernel.h"

#if defined(__x86_64__)

#include "mesh/kernel_x86.h"

static inline uint32_t signs(__m256i bytes) { return (uint32_t)_mm256_movemask_epi8(bytes); }

// Saturates 32 words to bytes, which keeps their signs and whether they are zero.
static inline __m256i narrow(__m256i low, __m256i high) {
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
}

static inline uint64_t opaque_bits(const Appearance *appearances) {
    uint64_t ends = (uint64_t)(appearances[0] >> 15) | (uint64_t)(appearances[33] >> 15) << 33;
    return (uint64_t)signs(narrow(load(appearances + 1), load(appearances + 17))) << 1 | ends;
}

static inline uint32_t other_bits(const Appearance *appearances) {
    return signs(_mm256_cmpgt_epi8(narrow(load(appearances), load(appearances + 16)),
                                   _mm256_setzero_si256()));
}

static inline uint32_t equal_bits(__m256i low, __m256i high, Appearance mask, Appearance value) {
    __m256i kept = _mm256_set1_epi16((short)mask);
    __m256i wanted = _mm256_set1_epi16((short)value);
    return signs(
        narrow(_mm256_cmpeq_epi16(low & kept, wanted), _mm256_cmpeq_epi16(high & kept, wanted)));
}

static inline uint32_t kind_bits(const Appearance *appearances, Appearance kind) {
    return equal_bits(load(appearances), load(appearances + 16), APPEARANCE_KIND, kind);
}

static inline uint32_t same_appearance_bits(const Appearance *a, const Appearance *b,
                                            Appearance mask) {
    if (mask != APPEARANCE_WHOLE)
        return equal_bits(load(a) ^ load(b), load(a + 16) ^ load(b + 16), mask, 0);
    return signs(narrow(_mm256_cmpeq_epi16(load(a), load(b)),
                        _mm256_cmpeq_epi16(load(a + 16), load(b + 16))));
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    uint64_t same = signs(_mm256_cmpeq_epi8(load(a), load(b))) |
                    (uint64_t)signs(_mm256_cmpeq_epi8(load(a + 2), load(b + 2))) << 2;
    return same ^ ((1ULL << PADDED_SIDE) - 1);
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

#include "mesh/kernel_body.h"

const KernelFunctions KERNEL_AVX2 = {cull, merge, cull_others};

#endif

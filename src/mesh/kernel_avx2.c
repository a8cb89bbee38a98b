// The mesh kernel for processors with AVX2. The build enables those instructions for this file
// only.
#include "mesh/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <string.h>

static inline __m256i load(const void *at) { return _mm256_loadu_si256(at); }
static inline uint64_t signs(__m256i bytes) { return (uint32_t)_mm256_movemask_epi8(bytes); }

// Saturates 32 words to bytes, which keeps their signs and whether they are zero.
static inline __m256i narrow(__m256i low, __m256i high) {
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
}

static inline uint64_t opaque_bits(const Look *looks) {
    uint64_t ends = (uint64_t)(looks[0] >> 15) | (uint64_t)(looks[33] >> 15) << 33;
    return signs(narrow(load(looks + 1), load(looks + 17))) << 1 | ends;
}

static inline uint64_t other_bits(const Look *looks) {
    return signs(_mm256_cmpgt_epi8(narrow(load(looks), load(looks + 16)), _mm256_setzero_si256()));
}

static inline uint64_t same_look_bits(const Look *a, const Look *b) {
    return signs(narrow(_mm256_cmpeq_epi16(load(a), load(b)),
                        _mm256_cmpeq_epi16(load(a + 16), load(b + 16))));
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    uint64_t same = signs(_mm256_cmpeq_epi8(load(a), load(b))) |
                    signs(_mm256_cmpeq_epi8(load(a + 2), load(b + 2))) << 2;
    return same ^ ((1ULL << PADDED_SIDE) - 1);
}

static inline uint32_t nonzero_words(const uint64_t *words) {
    uint32_t zero = 0;
    for (int i = 0; i < 32; i += 4) {
        __m256i equal = _mm256_cmpeq_epi64(load(words + i), _mm256_setzero_si256());
        zero |= (uint32_t)_mm256_movemask_pd(_mm256_castsi256_pd(equal)) << i;
    }
    return ~zero;
}

static inline unsigned column_bits(const uint64_t *words, int bit) {
    __m256i at_sign = _mm256_sllv_epi64(load(words), _mm256_set1_epi64x(63 - bit));
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(at_sign)) & 7;
}

#include "mesh/kernel_body.h"

const KernelFunctions KERNEL_AVX2 = {cull, merge};

#endif

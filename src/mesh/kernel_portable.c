// The mesh kernel in plain C, for any little-endian processor. It tests four appearances or eight
// lights at a time in one word.
#include "mesh/kernel.h"
#include "mesh/lanes.h"

static inline uint64_t opaque_bits(const Appearance *appearances) {
    uint64_t bits = lanes_gather_16(lanes_load(appearances + 30)) << 30;
    for (int i = 0; i < 32; i += 4) bits |= lanes_gather_16(lanes_load(appearances + i)) << i;
    return bits;
}

static inline uint32_t other_bits(const Appearance *appearances) {
    uint64_t bits = 0;
    for (int i = 0; i < 32; i += 4)
        bits |= lanes_gather_16(lanes_nonzero(lanes_load(appearances + i), TOPS_16) &
                                ~lanes_load(appearances + i))
                << i;
    return (uint32_t)bits;
}

static inline uint32_t kind_bits(const Appearance *appearances, Appearance kind) {
    uint64_t bits = 0;
    for (int i = 0; i < 32; i += 4)
        bits |= lanes_gather_16(~lanes_nonzero(
                    (lanes_load(appearances + i) & APPEARANCE_KIND * ONES_16) ^ kind * ONES_16,
                    TOPS_16))
                << i;
    return (uint32_t)bits;
}

static inline uint32_t same_appearance_bits(const Appearance *a, const Appearance *b,
                                            Appearance mask) {
    uint64_t bits = 0;
    for (int i = 0; i < 32; i += 4)
        bits |= lanes_gather_16(~lanes_nonzero(
                    (lanes_load(a + i) ^ lanes_load(b + i)) & mask * ONES_16, TOPS_16))
                << i;
    return (uint32_t)bits;
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    uint64_t bits = lanes_gather_8(lanes_nonzero(lanes_load(a + 26) ^ lanes_load(b + 26), TOPS_8))
                    << 26;
    for (int i = 0; i < 32; i += 8)
        bits |= lanes_gather_8(lanes_nonzero(lanes_load(a + i) ^ lanes_load(b + i), TOPS_8)) << i;
    return bits;
}

static inline uint32_t nonzero_words(const uint32_t *words) {
    uint32_t bits = 0;
    for (int i = 0; i < 32; i++) bits |= (uint32_t)(words[i] != 0) << i;
    return bits;
}

static inline bool has_nonzero_word(const uint32_t *words) {
    uint32_t any = 0;
    for (int i = 0; i < 32; i++) any |= words[i];
    return any != 0;
}

static inline unsigned bits_of_3(const uint64_t *words, int bit) {
    return (unsigned)((words[0] >> bit & 1) | (words[1] >> bit & 1) << 1 |
                      (words[2] >> bit & 1) << 2);
}

static inline unsigned bits_of_8(const uint32_t *words, int bit) {
    unsigned bits = 0;
    for (int i = 0; i < 8; i++) bits |= (words[i] >> bit & 1) << i;
    return bits;
}

static inline int lowest_bit_or_any(uint64_t bits) { return lowest_bit(bits | 1ULL << 63); }

#define shade_lit quad_shade

#include "mesh/kernel_body.h"

const KernelFunctions KERNEL_PORTABLE = {cull, merge, cull_others};

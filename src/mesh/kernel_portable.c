// The mesh kernel in plain C, for any little-endian processor. It tests four looks or eight lights
// at a time in one word, and gathers their top bits with a multiplication.
#include <string.h>

#include "mesh/kernel.h"

#define TOPS_16 0x8000800080008000U
#define TOPS_8 0x8080808080808080U

static inline uint64_t load(const void *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

static inline uint64_t gather_16(uint64_t word) {
    return ((word & TOPS_16) >> 15) * 0x1000200040008000U >> 60;
}
static inline uint64_t gather_8(uint64_t word) {
    return ((word & TOPS_8) >> 7) * 0x0102040810204080U >> 56;
}

// Sets the top bit of each lane that is not zero.
static inline uint64_t nonzero_lanes(uint64_t word, uint64_t tops) {
    return ((word & ~tops) + ~tops) | word;
}

static inline uint64_t opaque_bits(const Look *looks) {
    uint64_t bits = gather_16(load(looks + 30)) << 30;
    for (int i = 0; i < 32; i += 4) bits |= gather_16(load(looks + i)) << i;
    return bits;
}

static inline uint32_t other_bits(const Look *looks) {
    uint64_t bits = 0;
    for (int i = 0; i < 32; i += 4)
        bits |= gather_16(nonzero_lanes(load(looks + i), TOPS_16) & ~load(looks + i)) << i;
    return (uint32_t)bits;
}

static inline uint32_t same_look_bits(const Look *a, const Look *b) {
    uint64_t bits = 0;
    for (int i = 0; i < 32; i += 4)
        bits |= gather_16(~nonzero_lanes(load(a + i) ^ load(b + i), TOPS_16)) << i;
    return (uint32_t)bits;
}

static inline uint64_t other_light_bits(const Light *a, const Light *b) {
    uint64_t bits = gather_8(nonzero_lanes(load(a + 26) ^ load(b + 26), TOPS_8)) << 26;
    for (int i = 0; i < 32; i += 8)
        bits |= gather_8(nonzero_lanes(load(a + i) ^ load(b + i), TOPS_8)) << i;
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

const KernelFunctions KERNEL_PORTABLE = {cull, merge};

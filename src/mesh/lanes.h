// A 64-bit word as four appearances or eight lights, for any little-endian processor. Private to
// this module.
#pragma once

#include <stdint.h>
#include <string.h>

#define ONES_16 0x0001000100010001U
#define TOPS_16 0x8000800080008000U
#define TOPS_8 0x8080808080808080U

static inline uint64_t lanes_load(const void *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

// The top bit of each lane, brought together by a multiplication.
static inline uint64_t lanes_gather_16(uint64_t word) {
    return ((word & TOPS_16) >> 15) * 0x1000200040008000U >> 60;
}
static inline uint64_t lanes_gather_8(uint64_t word) {
    return ((word & TOPS_8) >> 7) * 0x0102040810204080U >> 56;
}

// Sets the top bit of each lane that is not zero.
static inline uint64_t lanes_nonzero(uint64_t word, uint64_t tops) {
    return ((word & ~tops) + ~tops) | word;
}

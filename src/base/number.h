// Small helpers on plain numbers.
#pragma once

#include <stdint.h>

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline double lerp(double from, double to, double t) { return from + (to - from) * t; }

// 0 at `from`, 1 at `to`, with a level start and end. `from` may be the greater.
static inline double smoothstep(double from, double to, double value) {
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

// Rounds toward minus infinity; `divisor` is positive.
static inline int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

// The index of the lowest or highest set bit of a word that is not zero.
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }

static inline bool has_several_bits(uint64_t bits) { return (bits & (bits - 1)) != 0; }

// For qsort: -1, 0 or 1.
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

// As fmin and fmax for numbers that are not NaN; those are calls into the C library.
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }

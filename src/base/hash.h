// Hashes and a seeded random stream. Generators are built on these, so their values are part of
// the world format and never change.
#pragma once

#include <stdint.h>

// Scrambles a word; one to one.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93U;
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93U;
    return value ^ (value >> 32);
}

static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    return hash_mix(hash + 0x9e3779b97f4a7c15U + value * 0xc2b2ae3d27d4eb4fU);
}

static inline uint64_t hash_point(uint64_t seed, int32_t x, int32_t y, int32_t z) {
    uint64_t xy = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return hash_combine(hash_combine(seed, xy), (uint32_t)z);
}

static inline uint64_t hash_text(const char *text) {
    uint64_t hash = 0;
    for (; *text != '\0'; text++) hash = hash_combine(hash, (unsigned char)*text);
    return hash;
}

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

// From `low` to `high`, both included.
static inline int random_int(Random *random, int low, int high) {
    return low + (int)(random_next(random) % (uint64_t)(high - low + 1));
}

// In [0, 1).
static inline double hash_unit(uint64_t hash) { return (double)(hash >> 11) * 0x1p-53; }
static inline double random_unit(Random *random) { return hash_unit(random_next(random)); }

// What the fuzzers and their seeded test do with any bytes, as each kind of input. All abort if
// something is amiss.
#pragma once

#include "store/chunk_codec.h"

typedef struct FuzzInput {
    const char *name;
    bool (*try)(const uint8_t *data, size_t size); // true if it was accepted
    Bytes (*sample)(int index);                    // a good input; empty after the last
} FuzzInput;

enum { FUZZ_INPUT_COUNT = 9 };

// They work in a temporary folder, which they make the current one.
extern const FuzzInput FUZZ_INPUTS[FUZZ_INPUT_COUNT];

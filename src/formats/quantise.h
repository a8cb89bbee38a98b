// Chooses a small palette for many colours, by cutting their widest group in two again and again.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Swatch {
    uint32_t colour; // 0xRRGGBB
    size_t weight;   // how many cells have it; with 0 it is left out
    int entry;       // set by quantise: the nearest in the palette
} Swatch;

// Fills in at most `room` entries, and returns how many distinct colours are not among them.
// None is lost if they all fit.
size_t quantise(Swatch *swatches, size_t count, uint32_t *palette, int room);

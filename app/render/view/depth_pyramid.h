// What has been drawn so far in a picture, as the farthest depth in squares of pixels of every
// size. Reading it back is cheap only where OpenGL is emulated.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"
#include "base/number.h"

// A square of level 0 is 2^DEPTH_SHIFT pixels a side.
enum { DEPTH_SHIFT = 2, DEPTH_LEVELS = 13, DEPTH_FARTHEST = (1 << 24) - 1 };

// All zero is empty.
typedef struct DepthPyramid {
    int width, height; // pixels
    int columns[DEPTH_LEVELS];
    int32_t *levels[DEPTH_LEVELS];
    uint32_t *strip;
} DepthPyramid;

void depth_pyramid_free(DepthPyramid *map);

// From the framebuffer that is bound.
void depth_pyramid_read(DepthPyramid *map, int width, int height);

// Whether all the pixels from `low` to `high`, which are in the picture, are nearer than `depth`.
static inline bool depth_pyramid_hides(const DepthPyramid *map, const int low[2], const int high[2],
                                       int32_t depth) {
    // At this level they are in at most three squares each way.
    int extent = max_int(high[0] - low[0], high[1] - low[1]) >> (DEPTH_SHIFT + 1);
    int level = extent == 0 ? 0 : highest_bit((uint64_t)extent) + 1;
    int shift = level + DEPTH_SHIFT;
    int left = low[0] >> shift;
    int right = high[0] >> shift;
    for (int y = low[1] >> shift; y <= high[1] >> shift; y++) {
        const int32_t *row = map->levels[level] + (ptrdiff_t)y * map->columns[level];
        if (max_int(max_int(row[left], row[right]), row[(left + right) / 2]) >= depth) return false;
    }
    return true;
}

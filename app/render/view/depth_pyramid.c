#include "render/view/depth_pyramid.h"

#include <epoxy/gl.h>

// Rows are read this many at a time, which stay in the cache.
enum { SQUARE = 1 << DEPTH_SHIFT, STRIP_ROWS = 8 * SQUARE };

static int squares_in(int pixels, int level) { return ((pixels - 1) >> (level + DEPTH_SHIFT)) + 1; }

void depth_pyramid_free(DepthPyramid *map) {
    for (int level = 0; level < DEPTH_LEVELS; level++) free(map->levels[level]);
    free(map->strip);
    *map = (DepthPyramid){0};
}

// Each level has an even number of rows and columns. What is past the picture stays 0, the nearest.
static void resize(DepthPyramid *map, int width, int height) {
    if (map->width == width && map->height == height) return;
    depth_pyramid_free(map);
    *map = (DepthPyramid){.width = width, .height = height};
    for (int level = 0; level < DEPTH_LEVELS; level++) {
        map->columns[level] = 2 * squares_in(width, level + 1);
        map->levels[level] = NEW_ARRAY(int32_t, (size_t)map->columns[level] * 2 *
                                                    (size_t)squares_in(height, level + 1));
    }
    map->strip = NEW_ARRAY(uint32_t, (size_t)map->columns[0] * SQUARE * STRIP_ROWS);
}

// OpenGL widens its 24 bits to 32.
static void reduce_rows(const uint32_t *restrict pixels, int rows, int columns,
                        int32_t *restrict out) {
    ptrdiff_t length = (ptrdiff_t)columns * SQUARE;
    const uint32_t *row[SQUARE];
    for (int i = 0; i < SQUARE; i++) row[i] = pixels + min_int(i, rows - 1) * length;
    for (ptrdiff_t x = 0; x < columns; x++) {
        int32_t farthest = 0;
        for (int i = 0; i < SQUARE * SQUARE; i++)
            farthest = max_int(farthest, (int32_t)(row[i / SQUARE][x * SQUARE + i % SQUARE] >> 8));
        out[x] = farthest;
    }
}

static void halve(DepthPyramid *map, int level) {
    ptrdiff_t columns = map->columns[level - 1];
    for (ptrdiff_t y = 0; y < squares_in(map->height, level); y++) {
        const int32_t *from = map->levels[level - 1] + 2 * y * columns;
        int32_t *to = map->levels[level] + y * map->columns[level];
        for (ptrdiff_t x = 0; x < columns / 2; x++) {
            to[x] = max_int(max_int(from[2 * x], from[2 * x + 1]),
                            max_int(from[columns + 2 * x], from[columns + 2 * x + 1]));
        }
    }
}

void depth_pyramid_read(DepthPyramid *map, int width, int height) {
    resize(map, width, height);
    ptrdiff_t columns = map->columns[0];
    glPixelStorei(GL_PACK_ROW_LENGTH, map->columns[0] * SQUARE);
    for (int first = 0; first < height; first += STRIP_ROWS) {
        int rows = min_int(STRIP_ROWS, height - first);
        glReadPixels(0, first, width, rows, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, map->strip);
        for (int y = 0; y < rows; y += SQUARE) {
            reduce_rows(map->strip + y * columns * SQUARE, rows - y, map->columns[0],
                        map->levels[0] + (first + y) / SQUARE * columns);
        }
    }
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    for (int level = 1; level < DEPTH_LEVELS; level++) halve(map, level);
}

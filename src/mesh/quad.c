#include "mesh/quad.h"

#include <string.h>

void quads_split(const Quad *quads, size_t count, QuadList *units) {
    for (size_t i = 0; i < count; i++) {
        Quad unit = quads[i];
        Direction direction = quad_direction(&unit);
        Box cells = quad_cells(&unit);
        EACH_CELL (cell, cells) {
            unit.place =
                quad_place(chunk_index(cell), 1, 1, direction) | (unit.place & QUAD_SURFACE);
            ARRAY_PUSH(*units, unit);
        }
    }
}

static int compare_quads(const void *a, const void *b) {
    uint32_t first = ((const Quad *)a)->place;
    uint32_t second = ((const Quad *)b)->place;
    return first != second ? COMPARE(first, second) : memcmp(a, b, sizeof(Quad));
}

bool quads_match(QuadList *a, QuadList *b) {
    if (a->count != b->count) return false;
    ARRAY_SORT(*a, compare_quads);
    ARRAY_SORT(*b, compare_quads);
    return a->count == 0 || memcmp(a->items, b->items, a->count * sizeof(Quad)) == 0;
}

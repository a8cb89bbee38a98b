// A caller's array of cells, checked. Private to this module.
#pragma once

#include "api/common.h"
#include "space/cell.h"

typedef struct Grid {
    six_grid given;
    Box inside;
    ptrdiff_t strides[3];
} Grid;

// `limit` is on the cells inside.
bool grid_take(Grid *grid, const six_grid *given, double limit, Error *error);

static inline ptrdiff_t grid_index(const Grid *grid, Cell cell) {
    return cell.x + 1 + (cell.y + 1) * grid->strides[1] + (cell.z + 1) * grid->strides[2];
}

static inline bool grid_is_opaque(const Grid *grid, uint16_t value) {
    return value != 0 && !(value < grid->given.see_through_count && grid->given.see_through[value]);
}

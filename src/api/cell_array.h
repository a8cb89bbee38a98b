// A caller's array of cells, checked. Private to this module.
#pragma once

#include "api/common.h"
#include "space/cell.h"

typedef struct CellArray {
    six_grid given;
    Box inside;
    ptrdiff_t strides[3];
} CellArray;

// `limit` is on the cells inside.
bool cell_array_take(CellArray *grid, const six_grid *given, double limit, Error *error);

static inline ptrdiff_t cell_array_index(const CellArray *grid, Cell cell) {
    return cell.x + 1 + (cell.y + 1) * grid->strides[1] + (cell.z + 1) * grid->strides[2];
}

static inline bool cell_array_is_opaque(const CellArray *grid, uint16_t value) {
    return value != 0 && !(value < grid->given.see_through_count && grid->given.see_through[value]);
}

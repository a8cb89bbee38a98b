// Sorted lists of occupied cells. Sorting and walking take time in proportion to their length.
#pragma once

#include "formats/model.h"

// Into the order of cell_compare; cells at one place keep their order. No coordinate is negative.
// It fails by being cancelled, or for want of memory.
bool cells_sort(ModelCells *cells, Progress progress, Error *error);

// NULL if the place is empty.
const ModelCell *cells_find(const ModelCells *cells, Cell cell);

// The same for places that are asked for in rising order. Start `*cursor` at 0.
static inline const ModelCell *cells_seek(const ModelCells *cells, size_t *cursor, Cell cell) {
    while (*cursor < cells->count && cell_compare(cells->items[*cursor].cell, cell) < 0) ++*cursor;
    return *cursor < cells->count && cell_equal(cells->items[*cursor].cell, cell)
               ? &cells->items[*cursor]
               : NULL;
}

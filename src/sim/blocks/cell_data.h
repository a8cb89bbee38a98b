// What goes with a block when it is copied, falls, or is removed and brought back: its mods'
// tables, and a timer that a mod has started. A block's own timer starts afresh instead.
#pragma once

#include "sim/blocks/grid.h"

typedef struct CellData {
    Cell cell;
    const Block *block; // that it belongs to
    char *meta;         // owned; or NULL
    int64_t timer;      // ticks left, or 0
} CellData;

typedef ARRAY(CellData) CellDataList;

void cell_data_free(CellDataList *list);

static inline bool cell_data_is_empty(const CellData *data) {
    return data->meta == NULL && data->timer == 0;
}

// A copy of what a cell has for a block that is there, or has just gone.
CellData cell_data_read(const Grid *grid, Cell cell, const Block *block, int64_t tick);

// Adds that of each cell in a box that has some, and is not air.
void cell_data_read_box(const Grid *grid, Box box, int64_t tick, CellDataList *list);

// Gives a cell a copy, in place of its own. If that changes anything, what it had is added to
// `log`, which may be NULL.
void cell_data_write(Grid *grid, Cell cell, const CellData *data, int64_t tick, CellDataList *log);

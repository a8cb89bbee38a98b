// A set of one chunk's cells, by their chunk_index. It is kept as sorted runs, so a filled layer
// costs as little as one cell. All zero is empty.
#pragma once

#include "base/memory.h"
#include "voxel/chunk.h"

typedef struct CellRun {
    uint16_t first, last;
} CellRun;

typedef ARRAY(CellRun) CellSet;

bool cell_set_has(const CellSet *set, int index);

// Each is false, and does nothing, if the set is already so.
bool cell_set_add(CellSet *set, int index);
bool cell_set_remove(CellSet *set, int index);

// As text, such as "0-1023,2048". The caller frees it.
char *cell_set_to_text(const CellSet *set);

// Into an empty set, which the caller frees. Runs come in any order, but no cell twice.
bool cell_set_from_text(CellSet *set, const char *text);

#define CELL_SET_EACH(index, set)                                                                  \
    for (size_t index##_run = 0; index##_run < (set).count; index##_run++)                         \
        /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                            \
        for (int index = (set).items[index##_run].first; (index) <= (set).items[index##_run].last; \
             (index)++)

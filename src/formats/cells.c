#include "formats/cells.h"

#include "base/headroom.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

static int compare_cells(const void *a, const void *b) {
    return cell_compare(((const ModelCell *)a)->cell, ((const ModelCell *)b)->cell);
}

static bool is_sorted(const ModelCells *cells) {
    for (size_t i = 1; i < cells->count; i++) {
        if (compare_cells(&cells->items[i - 1], &cells->items[i]) > 0) return false;
    }
    return true;
}

static void sort_by_digit(const ModelCell *from, ModelCell *to, size_t count, int axis, int shift) {
    size_t starts[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].cell.axis[axis] >> shift) % DIGITS + 1]++;
    for (int digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].cell.axis[axis] >> shift) % DIGITS]++] = from[i];
}

bool cells_sort(ModelCells *cells, Progress progress, Error *error) {
    if (is_sorted(cells)) return true;
    if (!headroom_check_whole(cells->count * sizeof *cells->items, error)) return false;
    bool ok = true;
    static const int least_first[3] = {0, 2, 1};
    ModelCell *spare = memory_resize(NULL, cells->count, sizeof *spare);
    for (int n = 0; n < 3 && ok; n++) {
        int axis = least_first[n];
        int64_t bits = 0;
        for (size_t i = 0; i < cells->count; i++) bits |= cells->items[i].cell.axis[axis];
        for (int shift = 0; bits >> shift != 0 && ok; shift += DIGIT_BITS) {
            ModelCell *sorted = spare;
            sort_by_digit(cells->items, sorted, cells->count, axis, shift);
            spare = cells->items;
            cells->items = sorted;
            ok = progress_report(progress, (n + 1) / 3.0, error);
        }
    }
    cells->capacity = cells->count;
    free(spare);
    return ok;
}

const ModelCell *cells_find(const ModelCells *cells, Cell cell) {
    ModelCell key = {.cell = cell};
    return cells->count == 0 ? NULL
                             : bsearch(&key, cells->items, cells->count, sizeof key, compare_cells);
}

#include "voxel/cell_set.h"

#include <stdio.h>

// The first run that ends at or after the index.
static size_t find_run(const CellSet *set, int index) {
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (set->items[middle].last < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static CellRun run_of(int first, int last) { return (CellRun){(uint16_t)first, (uint16_t)last}; }

bool cell_set_has(const CellSet *set, int index) {
    size_t at = find_run(set, index);
    return at < set->count && set->items[at].first <= index;
}

bool cell_set_add(CellSet *set, int index) {
    size_t at = find_run(set, index);
    if (at < set->count && set->items[at].first <= index) return false;
    bool follows = at > 0 && set->items[at - 1].last + 1 == index;
    bool leads = at < set->count && set->items[at].first - 1 == index;
    if (follows && leads) {
        set->items[at - 1].last = set->items[at].last;
        ARRAY_REMOVE(*set, at);
    } else if (follows) {
        set->items[at - 1].last++;
    } else if (leads) {
        set->items[at].first--;
    } else {
        ARRAY_INSERT(*set, at, run_of(index, index));
    }
    return true;
}

bool cell_set_remove(CellSet *set, int index) {
    size_t at = find_run(set, index);
    if (at == set->count || set->items[at].first > index) return false;
    CellRun run = set->items[at];
    if (run.first == run.last) {
        ARRAY_REMOVE(*set, at);
    } else if (index == run.first) {
        set->items[at].first++;
    } else {
        set->items[at].last = (uint16_t)(index - 1);
        if (index < run.last) ARRAY_INSERT(*set, at + 1, run_of(index + 1, run.last));
    }
    return true;
}

char *cell_set_to_text(const CellSet *set) {
    size_t size = set->count * sizeof ",32767-32767" + 1;
    char *text = NEW_ARRAY(char, size);
    size_t used = 0;
    for (size_t i = 0; i < set->count; i++) {
        CellRun run = set->items[i];
        used += (size_t)snprintf(text + used, size - used, "%s%d", i > 0 ? "," : "", run.first);
        if (run.last > run.first)
            used += (size_t)snprintf(text + used, size - used, "-%d", run.last);
    }
    return text;
}

bool cell_set_from_text(CellSet *set, const char *text) {
    for (;;) {
        char *end = NULL;
        long first = strtol(text, &end, 10);
        if (end == text) return false;
        long last = *end == '-' ? strtol(end + 1, &end, 10) : first;
        if (first < 0 || last < first || last >= CHUNK_CELLS) return false;
        for (long index = first; index <= last; index++) {
            if (!cell_set_add(set, (int)index)) return false;
        }
        if (*end != ',') return *end == '\0';
        text = end + 1;
    }
}

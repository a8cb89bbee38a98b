#include "sim/blocks/schedule_json.h"

static int compare_runs(const void *a, const void *b) {
    const DueRun *first = a;
    const DueRun *second = b;
    return first->due != second->due ? COMPARE(first->due, second->due)
                                     : COMPARE(first->cells.first, second->cells.first);
}

json_t *due_runs_to_json(DueRun *runs, size_t count) {
    qsort(runs, count, sizeof *runs, compare_runs);
    json_t *json = json_array();
    CellSet cells = {0};
    for (size_t i = 0; i < count; i++) {
        if (cells.count > 0 && cells.items[cells.count - 1].last + 1 == runs[i].cells.first) {
            cells.items[cells.count - 1].last = runs[i].cells.last;
        } else {
            ARRAY_PUSH(cells, runs[i].cells);
        }
        if (i + 1 < count && runs[i + 1].due == runs[i].due) continue;
        char *text = cell_set_to_text(&cells);
        json_array_append_new(json, json_pack("[Is]", (json_int_t)runs[i].due, text));
        free(text);
        cells.count = 0;
    }
    ARRAY_FREE(cells);
    return json;
}

static bool read_runs(json_t *json, DueRuns *runs) {
    json_int_t due = 0;
    const char *text = NULL;
    CellSet cells = {0};
    bool ok = json_unpack(json, "[Is]", &due, &text) == 0 && due >= 0 && due <= INT64_MAX / 2 &&
              cell_set_from_text(&cells, text);
    for (size_t i = 0; ok && i < cells.count; i++) ARRAY_PUSH(*runs, (DueRun){due, cells.items[i]});
    ARRAY_FREE(cells);
    return ok;
}

bool schedule_add_json(Schedule *schedule, Cell place, json_t *json) {
    DueRuns runs = {0};
    bool ok = json_is_array(json);
    for (size_t i = 0; ok && i < json_array_size(json); i++)
        ok = read_runs(json_array_get(json, i), &runs);
    for (size_t i = 0; ok && i < runs.count; i++) {
        for (int index = runs.items[i].cells.first; index <= runs.items[i].cells.last; index++) {
            Cell cell = cell_add(chunk_origin(place), chunk_index_cell(index));
            schedule_add(schedule, (ScheduleEntry){runs.items[i].due, cell, 0});
        }
    }
    ARRAY_FREE(runs);
    return ok;
}

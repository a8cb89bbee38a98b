#include "sim/blocks/cell_data.h"

void cell_data_free(CellDataList *list) {
    for (size_t i = 0; i < list->count; i++) free(list->items[i].meta);
    ARRAY_FREE(*list);
}

CellData cell_data_read(const Grid *grid, Cell cell, const Block *block, int64_t tick) {
    const char *meta = metadata_get(&grid->metadata, cell);
    int64_t due = 0;
    bool timed = block->rules.timer == 0 && schedule_find(&grid->timers, cell, &due);
    return (CellData){cell, block, meta != NULL ? memory_copy_text(meta) : NULL,
                      !timed       ? 0
                      : due > tick ? due - tick
                                   : 1};
}

static void add_cell(const Grid *grid, Cell cell, int64_t tick, CellDataList *list) {
    if (volume_get(grid->volume, cell) == STATE_AIR) return;
    CellData data = cell_data_read(grid, cell, volume_info(grid->volume, cell)->block, tick);
    if (!cell_data_is_empty(&data)) ARRAY_PUSH(*list, data);
}

static void add_timers(const Grid *grid, Cell place, Box box, int64_t tick, CellDataList *list) {
    DueRuns runs = schedule_copy_chunk(&grid->timers, place);
    for (size_t i = 0; i < runs.count; i++) {
        for (int index = runs.items[i].cells.first; index <= runs.items[i].cells.last; index++) {
            Cell cell = cell_add(chunk_origin(place), chunk_index_cell(index));
            if (box_contains(box, cell) && metadata_get(&grid->metadata, cell) == NULL)
                add_cell(grid, cell, tick, list);
        }
    }
    ARRAY_FREE(runs);
}

void cell_data_read_box(const Grid *grid, Box box, int64_t tick, CellDataList *list) {
    MAP_EACH (const CellMeta, meta, &grid->metadata.by_cell) {
        if (box_contains(box, meta->cell)) add_cell(grid, meta->cell, tick, list);
    }
    SiteSet places = {0};
    schedule_list_chunks(&grid->timers, &places);
    for (size_t i = 0; i < places.sites.count; i++) {
        Cell place = places.sites.items[i].cell;
        if (box_contains(chunk_places(box), place)) add_timers(grid, place, box, tick, list);
    }
    site_set_free(&places);
}

void cell_data_write(Grid *grid, Cell cell, const CellData *data, int64_t tick, CellDataList *log) {
    CellData old = cell_data_read(grid, cell, data->block, tick);
    if (cell_data_is_empty(&old) && cell_data_is_empty(data)) return;
    metadata_set(&grid->metadata, cell, data->meta);
    if (old.timer > 0) schedule_remove(&grid->timers, cell);
    if (data->timer > 0) schedule_add(&grid->timers, (ScheduleEntry){tick + data->timer, cell, 0});
    if (log != NULL) {
        ARRAY_PUSH(*log, old);
    } else {
        free(old.meta);
    }
}

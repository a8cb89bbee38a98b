#include "sim/blocks/metadata.h"

void metadata_free(Metadata *metadata) {
    MAP_EACH (CellMeta, meta, &metadata->by_cell) {
        free(meta);
    }
    MAP_EACH (int, count, &metadata->counts) {
        free(count);
    }
    map_free(&metadata->by_cell);
    map_free(&metadata->counts);
    site_set_free(&metadata->changed);
}

const char *metadata_get(const Metadata *metadata, Cell cell) {
    const CellMeta *meta = map_get(&metadata->by_cell, cell_key(cell));
    return meta != NULL ? meta->json : NULL;
}

static void count_in_chunk(Metadata *metadata, Cell place, int more) {
    int *count = map_get(&metadata->counts, cell_key(place));
    if (count == NULL) map_put(&metadata->counts, cell_key(place), count = NEW(int));
    *count += more;
    if (*count > 0) return;
    map_remove(&metadata->counts, cell_key(place));
    free(count);
}

void metadata_set(Metadata *metadata, Cell cell, const char *json) {
    CellMeta *old = map_get(&metadata->by_cell, cell_key(cell));
    if (old == NULL ? json == NULL : json != NULL && strcmp(old->json, json) == 0) return;
    if (json != NULL) {
        CellMeta *meta = memory_zeroed(1, sizeof *meta + strlen(json) + 1);
        meta->cell = cell;
        memcpy(meta->json, json, strlen(json) + 1);
        map_put(&metadata->by_cell, cell_key(cell), meta);
        metadata->bytes += strlen(json);
    } else {
        map_remove(&metadata->by_cell, cell_key(cell));
    }
    count_in_chunk(metadata, chunk_place(cell), (json != NULL) - (old != NULL));
    site_set_add(&metadata->changed, (Site){.cell = cell});
    if (old != NULL) metadata->bytes -= strlen(old->json);
    free(old);
}

#include "sim/blocks/grid.h"

void grid_free(Grid *grid) {
    schedule_free(&grid->updates);
    schedule_free(&grid->timers);
    containers_free(&grid->containers);
    metadata_free(&grid->metadata);
}

Container *grid_open_container(Grid *grid, Cell cell) {
    const Block *block = volume_info(grid->volume, cell)->block;
    if (block->rules.use < USE_CHEST) return NULL;
    Container *container = containers_edit(&grid->containers, cell);
    if (container != NULL) return container;
    Container empty = {.site = {grid->body, cell}, .block = block_plain_state(block)};
    return containers_add(&grid->containers, &empty, grid->volume->content);
}

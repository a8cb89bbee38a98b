#include "sim/blocks/grid.h"

void grid_free(Grid *grid) {
    schedule_free(&grid->updates);
    schedule_free(&grid->timers);
    containers_free(&grid->containers);
    metadata_free(&grid->metadata);
}

static bool stock(const Grid *grid, Container *container) {
    return grid->stocker.stock != NULL && grid->stocker.stock(grid->stocker.context, container);
}

Container *grid_open_container(Grid *grid, Cell cell) {
    const Block *block = volume_info(grid->volume, cell)->block;
    if (block->rules.use < USE_CHEST) return NULL;
    Container *container = containers_edit(&grid->containers, cell);
    if (container != NULL) return container;
    Container made = {.site = {grid->body, cell}, .block = block_plain_state(block)};
    stock(grid, &made);
    return containers_add(&grid->containers, &made, grid->volume->content);
}

void grid_stock_removed(Grid *grid, Cell cell, const Block *block) {
    if (block->rules.use < USE_CHEST || containers_find(&grid->containers, cell) != NULL) return;
    Container made = {.site = {grid->body, cell}, .block = block_plain_state(block)};
    if (stock(grid, &made)) containers_add(&grid->containers, &made, grid->volume->content);
}

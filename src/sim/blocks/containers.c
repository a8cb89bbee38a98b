#include "sim/blocks/containers.h"

#include "sim/blocks/updates.h"

void containers_free(Containers *containers) {
    MAP_EACH (Container, container, &containers->by_cell) {
        free(container);
    }
    map_free(&containers->by_cell);
    ARRAY_FREE(containers->lost_boxes);
    site_set_free(&containers->awake);
    site_set_free(&containers->changed);
}

const Container *containers_find(const Containers *containers, Cell cell) {
    return map_get(&containers->by_cell, cell_key(cell));
}

Container *containers_edit(Containers *containers, Cell cell) {
    Container *container = map_get(&containers->by_cell, cell_key(cell));
    if (container == NULL) return NULL;
    site_set_add(&containers->awake, container->site);
    site_set_add(&containers->changed, container->site);
    return container;
}

Container *containers_add(Containers *containers, const Container *container,
                          const Content *content) {
    Cell cell = container->site.cell;
    containers_remove(containers, cell);
    map_put(&containers->by_cell, cell_key(cell), memory_copy(container, sizeof *container));
    if (container_use(content, container) == USE_LOST_BOX) ARRAY_PUSH(containers->lost_boxes, cell);
    return containers_edit(containers, cell);
}

void containers_remove(Containers *containers, Cell cell) {
    Container *container = containers_edit(containers, cell);
    if (container == NULL) return;
    map_remove(&containers->by_cell, cell_key(cell));
    free(container);
    for (size_t i = containers->lost_boxes.count; i-- > 0;) {
        if (cell_equal(containers->lost_boxes.items[i], cell))
            ARRAY_REMOVE(containers->lost_boxes, i);
    }
}

// Nothing follows from a fire, and it is no part of any step to undo, so it is kept out of the
// journal. False if there is nothing to change.
static bool show_fire(Container *furnace, Volume *volume) {
    bool burns = furnace_burns(furnace, volume->content);
    if (burns == furnace->lit) return false;
    Cell cell = furnace->site.cell;
    if (!volume_is_ready(volume, box_of_cell(cell))) return true;
    size_t written = volume->journal.count;
    const StateInfo *info = volume_info(volume, cell);
    if (info->block->rules.use == USE_FURNACE)
        volume_set(volume, cell, state_with_fire(info, burns));
    volume->journal.count = written;
    furnace->lit = burns;
    return true;
}

// False if it has nothing to do.
static bool tick_container(Container *container, Volume *volume) {
    Use use = container_use(volume->content, container);
    if (use == USE_FURNACE) {
        bool worked = furnace_smelt(container, volume->content);
        return show_fire(container, volume) || worked;
    }
    if (use != USE_LOST_BOX || !container_is_empty(container)) return false;
    Cell cell = container->site.cell;
    return !volume_is_ready(volume, box_grow(box_of_cell(cell), UPDATE_REACH)) ||
           volume_set(volume, cell, STATE_AIR);
}

void containers_tick(Containers *containers, Volume *volume) {
    SiteSet awake = containers->awake;
    containers->awake = (SiteSet){0};
    for (size_t i = 0; i < awake.sites.count; i++) {
        Cell cell = awake.sites.items[i].cell;
        Container *container = map_get(&containers->by_cell, cell_key(cell));
        if (container != NULL && tick_container(container, volume))
            containers_edit(containers, cell);
    }
    site_set_free(&awake);
}

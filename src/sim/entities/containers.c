// Chests, furnaces and lost boxes.
#include "sim/entities/things.h"

static MapKey site_key(Site site) {
    return (MapKey){site.cell.x, site.cell.y, site.cell.z, site.body};
}

static void index_container(Things *things, const Container *container) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number
    void *index = (void *)(uintptr_t)(container - things->containers.items + 1);
    map_put(&things->container_indices, site_key(container->site), index);
}

Container *container_find(Things *things, Site site) {
    uintptr_t index = (uintptr_t)map_get(&things->container_indices, site_key(site));
    return index > 0 ? &things->containers.items[index - 1] : NULL;
}

Container *container_add(Things *things, const Container *container) {
    Container *own = container_find(things, container->site);
    if (own == NULL) {
        ARRAY_RESERVE(things->containers, 1);
        own = &things->containers.items[things->containers.count++];
    }
    *own = *container;
    index_container(things, own);
    return own;
}

void container_remove(Things *things, Container *container) {
    map_remove(&things->container_indices, site_key(container->site));
    const Container *last = &things->containers.items[--things->containers.count];
    if (last == container) return;
    *container = *last;
    index_container(things, container);
}

Container *container_at(Things *things, Site site, Volume *volume) {
    const Block *block = volume_info(volume, site.cell)->block;
    if (block->rules.use < USE_CHEST) return NULL;
    Container *container = container_find(things, site);
    return container != NULL
               ? container
               : container_add(things,
                               &(Container){.site = site, .block = block_plain_state(block)});
}

void containers_tick(Things *things, Volume *const *volumes) {
    for (size_t i = 0; i < things->containers.count; i++) {
        Container *container = &things->containers.items[i];
        Volume *volume = volumes[container->site.body];
        Use use = container_use(volume->content, container);
        if (use == USE_FURNACE) furnace_smelt(container, volume->content);
        if (use == USE_LOST_BOX && container_is_empty(container) &&
            volume_is_ready(volume, box_grow(box_of_cell(container->site.cell), UPDATE_REACH)))
            volume_set(volume, container->site.cell, STATE_AIR);
    }
}

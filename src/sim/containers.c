// Chests, furnaces and lost boxes.
#include "sim/crafting.h"
#include "sim/things.h"

static Use use_of(const Content *content, const Container *container) {
    return content_block(content, container->block)->rules.use;
}

int container_size(const Content *content, const Container *container) {
    Use use = use_of(content, container);
    return use == USE_FURNACE ? FURNACE_SLOTS : use == USE_CHEST ? CHEST_SLOTS : CONTAINER_SLOTS;
}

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

static const Recipe *recipe_for(const Content *content, State furnace, State input) {
    const Recipe *found = NULL;
    for (size_t i = 0; i < content->recipes.count; i++) {
        const Recipe *recipe = &content->recipes.items[i];
        if (recipe->station != furnace || !item_serves_as(content, input, recipe->needs[0].item))
            continue;
        if (found == NULL || recipe->needs[0].item == input) found = recipe;
    }
    return found;
}

const Recipe *furnace_recipe(const Content *content, const Container *furnace) {
    const Slot *input = &furnace->slots[FURNACE_INPUT];
    return input->count > 0 ? recipe_for(content, furnace->block, input->item) : NULL;
}

void container_pour(Container *container, const Content *content, Slot *from) {
    if (use_of(content, container) != USE_FURNACE) {
        slots_pour(container->slots, container_size(content, container), from);
        return;
    }
    // Wood can be either, and is burnt if something else is waiting.
    if (recipe_for(content, container->block, from->item) != NULL)
        slots_pour(&container->slots[FURNACE_INPUT], 1, from);
    if (content_block(content, from->item)->item.heat > 0)
        slots_pour(&container->slots[FURNACE_FUEL], 1, from);
}

// Fuel burns only while there is work for it.
static void smelt(Container *furnace, const Content *content) {
    const Recipe *recipe = furnace_recipe(content, furnace);
    Slot *fuel = &furnace->slots[FURNACE_FUEL];
    Slot output = furnace->slots[FURNACE_OUTPUT];
    Slot made =
        recipe != NULL ? slot_of(content, recipe->makes.item, recipe->makes.count) : (Slot){0};
    slots_pour(&output, 1, &made);
    if (recipe == NULL || made.count > 0 ||
        furnace->slots[FURNACE_INPUT].count < recipe->needs[0].count) {
        furnace->progress = 0;
        return;
    }
    int heat = content_block(content, fuel->item)->item.heat;
    if (furnace->heat == 0 && fuel->count > 0 && heat > 0) {
        slot_take(fuel, 1);
        furnace->heat = heat;
    }
    if (furnace->heat == 0) return;
    furnace->heat--;
    if (++furnace->progress < recipe->ticks) return;
    furnace->progress = 0;
    furnace->slots[FURNACE_OUTPUT] = output;
    slot_take(&furnace->slots[FURNACE_INPUT], recipe->needs[0].count);
}

static bool is_empty(const Container *container) {
    for (int i = 0; i < CONTAINER_SLOTS; i++) {
        if (container->slots[i].count > 0) return false;
    }
    return true;
}

void containers_tick(Things *things, Volume *const *volumes) {
    for (size_t i = 0; i < things->containers.count; i++) {
        Container *container = &things->containers.items[i];
        Volume *volume = volumes[container->site.body];
        Use use = use_of(volume->content, container);
        if (use == USE_FURNACE) smelt(container, volume->content);
        if (use == USE_LOST_BOX && is_empty(container))
            volume_set(volume, container->site.cell, STATE_AIR);
    }
}

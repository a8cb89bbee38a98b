#include "sim/items/crafting.h"

bool item_serves_as(const Content *content, State item, State wanted) {
    const Block *block = content_block(content, item);
    return item != STATE_AIR &&
           (block == content_block(content, wanted) || block->item.counts_as == wanted);
}

int inventory_stock(const Inventory *inventory, const Content *content, State wanted) {
    int count = 0;
    for (const Slot *slot = inventory->slots; slot < inventory->slots + INVENTORY_SLOTS; slot++)
        count += item_serves_as(content, slot->item, wanted) ? slot->count : 0;
    return count;
}

bool recipe_applies(const Recipe *recipe, const StarSystem *system) {
    return generators_include(recipe->generators, system->generator);
}

bool recipe_is_smelted(const Content *content, const Recipe *recipe) {
    return content_block(content, recipe->station)->rules.use == USE_FURNACE;
}

static bool stations_have(const Stations *stations, State block) {
    for (int i = 0; i < stations->count; i++) {
        if (stations->blocks[i] == block) return true;
    }
    return false;
}

Stations stations_within(const Volume *volume, Box near) {
    Stations stations = {0};
    EACH_CELL (cell, near) {
        const Block *block = volume_info(volume, cell)->block;
        if (block->station && stations.count < (int)COUNT_OF(stations.blocks) &&
            !stations_have(&stations, block_plain_state(block)))
            stations.blocks[stations.count++] = block_plain_state(block);
    }
    return stations;
}

bool stations_allow(const Stations *stations, const Recipe *recipe) {
    return recipe->station == STATE_AIR || stations_have(stations, recipe->station);
}

// Returns how many are lacking.
static int spend(Inventory *inventory, const Content *content, Amount need, bool exact) {
    for (Slot *slot = inventory->slots + INVENTORY_SLOTS; slot-- > inventory->slots;) {
        if (slot->count > 0 &&
            (exact ? slot->item == need.item : item_serves_as(content, slot->item, need.item)))
            need.count -= slot_take(slot, min_int(slot->count, need.count)).count;
    }
    return need.count;
}

bool inventory_craft(Inventory *inventory, const Content *content, const Stations *stations,
                     const Recipe *recipe, Error *error) {
    const char *made = content_block(content, recipe->makes.item)->name;
    const char *station = content_block(content, recipe->station)->name;
    if (recipe_is_smelted(content, recipe)) {
        return FAIL(error,
                    "is_smelted|%s{block} is smelted; store %s{block} and some fuel in a %s{block}",
                    made, content_block(content, recipe->needs[0].item)->name, station);
    }
    Inventory after = *inventory;
    // Each need takes its own item before any takes a stand-in.
    Amount left[MAX_NEEDS];
    for (int i = 0; i < recipe->need_count; i++)
        left[i] = (Amount){recipe->needs[i].item, spend(&after, content, recipe->needs[i], true)};
    bool lacks = false;
    for (int i = 0; i < recipe->need_count; i++) {
        int count = spend(&after, content, left[i], false);
        if (count == 0) continue;
        const char *item = content_block(content, left[i].item)->name;
        if (lacks) {
            error_append(error, "also_needs|, %d %s{block}", count, item);
        } else {
            error_set(error, "still_needs|%s{block} still needs %d %s{block}", made, count, item);
        }
        lacks = true;
    }
    if (lacks) return false;
    if (!stations_allow(stations, recipe))
        return FAIL(error, "needs_station|%s{block} needs a %s{block} within reach", made, station);
    if (!inventory_add(&after, slot_of(content, recipe->makes.item, recipe->makes.count)))
        return FAIL(error, "no_room|there is no room to carry %s{block}", made);
    *inventory = after;
    return true;
}

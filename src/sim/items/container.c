#include "sim/items/container.h"

#include <string.h>

#include "sim/items/crafting.h"

Use container_use(const Content *content, const Container *container) {
    return content_block(content, container->block)->rules.use;
}

int container_size(const Content *content, const Container *container) {
    Use use = container_use(content, container);
    int slots = content_block(content, container->block)->rules.slots;
    if (slots > 0) return slots;
    return use == USE_FURNACE ? FURNACE_SLOTS : use == USE_CHEST ? CHEST_SLOTS : CONTAINER_SLOTS;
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
    if (container_use(content, container) != USE_FURNACE) {
        slots_pour(container->slots, container_size(content, container), from);
        return;
    }
    // Wood can be either, and is burnt if something else is waiting.
    if (recipe_for(content, container->block, from->item) != NULL)
        slots_pour(&container->slots[FURNACE_INPUT], 1, from);
    if (content_block(content, from->item)->item.heat > 0)
        slots_pour(&container->slots[FURNACE_FUEL], 1, from);
}

// The recipe that a furnace has enough for, and room; `output` is that slot as it would be after.
static const Recipe *find_work(const Container *furnace, const Content *content, Slot *output) {
    const Recipe *recipe = furnace_recipe(content, furnace);
    if (recipe == NULL || furnace->slots[FURNACE_INPUT].count < recipe->needs[0].count) return NULL;
    Slot made = slot_of(content, recipe->makes.item, recipe->makes.count);
    *output = furnace->slots[FURNACE_OUTPUT];
    slots_pour(output, 1, &made);
    return made.count == 0 ? recipe : NULL;
}

bool furnace_burns(const Container *furnace, const Content *content) {
    const Slot *fuel = &furnace->slots[FURNACE_FUEL];
    return find_work(furnace, content, &(Slot){0}) != NULL &&
           (furnace->heat > 0 ||
            (fuel->count > 0 && content_block(content, fuel->item)->item.heat > 0));
}

// Fuel burns only while there is work for it.
bool furnace_smelt(Container *furnace, const Content *content) {
    Slot output;
    const Recipe *recipe = find_work(furnace, content, &output);
    Slot *fuel = &furnace->slots[FURNACE_FUEL];
    if (recipe == NULL) {
        bool had_begun = furnace->progress > 0;
        furnace->progress = 0;
        return had_begun;
    }
    int heat = content_block(content, fuel->item)->item.heat;
    if (furnace->heat == 0 && fuel->count > 0 && heat > 0) {
        slot_take(fuel, 1);
        furnace->heat = heat;
    }
    if (furnace->heat == 0) return false;
    furnace->heat--;
    if (++furnace->progress < recipe->ticks) return true;
    furnace->progress = 0;
    furnace->slots[FURNACE_OUTPUT] = output;
    slot_take(&furnace->slots[FURNACE_INPUT], recipe->needs[0].count);
    return true;
}

bool container_is_empty(const Container *container) {
    for (int i = 0; i < CONTAINER_SLOTS; i++) {
        if (container->slots[i].count > 0) return false;
    }
    return true;
}

bool state_is_lit(const StateInfo *info) {
    if (info->block->rules.use != USE_FURNACE) return false;
    int lit = properties_find(&info->block->properties, "lit");
    char value[PROPERTY_WORD_SIZE] = "";
    if (lit >= 0) property_value(&info->block->properties, lit, info->combination, value);
    return strcmp(value, "true") == 0;
}

State state_with_fire(const StateInfo *info, bool lit) {
    int property = properties_find(&info->block->properties, "lit");
    int combination = info->combination;
    if (property >= 0)
        property_set(&info->block->properties, property, lit ? "true" : "false", &combination,
                     &(Error){0});
    return state_with_combination(info, combination);
}

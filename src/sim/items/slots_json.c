#include "sim/items/slots_json.h"

json_t *slots_to_json(const Slot *slots, int count, const Content *content) {
    json_t *json = json_array();
    for (int i = 0; i < count; i++) {
        if (slots[i].item == STATE_AIR) continue;
        char name[STATE_TEXT_SIZE];
        state_to_text(content, slots[i].item, name);
        json_array_append_new(json, json_pack("[isii]", i, name, slots[i].count, slots[i].life));
    }
    return json;
}

bool item_from_stored_text(const Content *content, const char *name, State *item, Error *error) {
    StateChoice choice;
    if (!state_from_stored_text(content, name, &choice, error)) return false;
    *item = item_of(content, choice.in_region[PLUS_Y]);
    return true;
}

bool slots_from_json(Slot *slots, int count, json_t *json, const Content *content, Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        int index = 0;
        Slot slot = {0};
        const char *name = NULL;
        if (json_unpack(json_array_get(json, i), "[isii]", &index, &name, &slot.count,
                        &slot.life) != 0 ||
            index < 0 || index >= count || slot.count < 0 || slot.life < 0 ||
            slot.count > (slot.life > 0 ? 1 : STACK_LIMIT))
            return FAIL(error, "items_damaged|a list of items is damaged");
        if (!item_from_stored_text(content, name, &slot.item, error)) return false;
        if (slot.item != STATE_AIR) slots[index] = slot;
    }
    return true;
}

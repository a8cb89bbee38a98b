#include "sim/inventory.h"

State item_of(const Content *content, State state) {
    const Block *block = content_block(content, state);
    return block->shape == SHAPE_PAINT ? state : block_plain_state(block);
}

bool inventory_add(Inventory *inventory, State item, int count) {
    Inventory after = *inventory;
    // Slots of the same item first, then empty ones, then those that only name an item.
    for (int round = 0; round < 3; round++) {
        for (Slot *slot = after.slots; slot < after.slots + INVENTORY_SLOTS && count > 0; slot++) {
            if (round == 0   ? slot->item != item
                : round == 1 ? slot->item != STATE_AIR
                             : slot->count > 0)
                continue;
            int added = min_int(count, STACK_LIMIT - slot->count);
            *slot = (Slot){item, slot->count + added};
            count -= added;
        }
    }
    if (count == 0) *inventory = after;
    return count == 0;
}

void inventory_spend(Inventory *inventory) {
    Slot *slot = &inventory->slots[inventory->selected];
    if (--slot->count == 0) slot->item = STATE_AIR;
}

void inventory_keep_stock(Inventory *inventory) {
    for (Slot *slot = inventory->slots; slot < inventory->slots + INVENTORY_SLOTS; slot++) {
        if (slot->count == 0) slot->item = STATE_AIR;
    }
}

static int find_slot(const Inventory *inventory, State item, int least) {
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        if (inventory->slots[i].item == item && inventory->slots[i].count >= least) return i;
    }
    return -1;
}

bool inventory_select(Inventory *inventory, State item, bool conjure) {
    int found = find_slot(inventory, item, conjure ? 0 : 1);
    if (found < 0 && conjure) {
        // It takes the place of what is in hand, unless that is real stock.
        found = inventory_hand(inventory)->count == 0 ? inventory->selected
                                                      : find_slot(inventory, STATE_AIR, 0);
        if (found >= 0) inventory->slots[found] = (Slot){item, 0};
    }
    if (found < 0) return false;
    if (found < HOTBAR_SLOTS) {
        inventory->selected = found;
    } else {
        Slot held = inventory->slots[inventory->selected];
        inventory->slots[inventory->selected] = inventory->slots[found];
        inventory->slots[found] = held;
    }
    return true;
}

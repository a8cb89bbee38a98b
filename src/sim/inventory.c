#include "sim/inventory.h"

State item_of(const Content *content, State state) {
    const Block *block = content_block(content, state);
    return block->shape == SHAPE_PAINT ? state : block_plain_state(block);
}

// Puts what it can into the slots from `first` to before `end`, and returns how many are left.
static int pour(Slot *first, const Slot *end, State item, int count) {
    // Slots of the same item first, then empty ones, then those that only name an item.
    for (int round = 0; round < 3; round++) {
        for (Slot *slot = first; slot < end && count > 0; slot++) {
            if (round == 0   ? slot->item != item
                : round == 1 ? slot->item != STATE_AIR
                             : slot->count > 0)
                continue;
            int added = min_int(count, STACK_LIMIT - slot->count);
            *slot = (Slot){item, slot->count + added};
            count -= added;
        }
    }
    return count;
}

bool inventory_add(Inventory *inventory, State item, int count) {
    Inventory after = *inventory;
    if (pour(after.slots, after.slots + INVENTORY_SLOTS, item, count) > 0) return false;
    // What is lifted keeps its claim to room.
    Inventory trial = after;
    if (pour(trial.slots, trial.slots + INVENTORY_SLOTS, after.lifted.item, after.lifted.count) > 0)
        return false;
    *inventory = after;
    return true;
}

static void move_some(Slot *from, Slot *to, int count) {
    *to = (Slot){from->item, to->count + count};
    from->count -= count;
    if (from->count == 0) from->item = STATE_AIR;
}

// Changing places with a part of a stack could leave what is lifted with nowhere to go.
static void keep_if_it_fits(Inventory *inventory, const Inventory *after) {
    Inventory trial = *after;
    if (inventory_add(&trial, STATE_AIR, 0)) *inventory = *after;
}

void inventory_click(Inventory *inventory, int slot) {
    Inventory after = *inventory;
    Slot *there = &after.slots[slot];
    if (there->item == after.lifted.item) {
        move_some(&after.lifted, there, min_int(after.lifted.count, STACK_LIMIT - there->count));
    } else {
        *there = inventory->lifted;
        after.lifted = inventory->slots[slot];
    }
    keep_if_it_fits(inventory, &after);
}

void inventory_split(Inventory *inventory, int slot) {
    Inventory after = *inventory;
    Slot *there = &after.slots[slot];
    if (after.lifted.item == STATE_AIR) {
        move_some(there, &after.lifted, (there->count + 1) / 2);
    } else if (there->item == STATE_AIR ||
               (there->item == after.lifted.item && there->count < STACK_LIMIT)) {
        move_some(&after.lifted, there, min_int(after.lifted.count, 1));
    }
    keep_if_it_fits(inventory, &after);
}

void inventory_send(Inventory *inventory, int slot) {
    Inventory after = *inventory;
    Slot *from = &after.slots[slot];
    Slot *first = after.slots + (slot < HOTBAR_SLOTS ? HOTBAR_SLOTS : 0);
    const Slot *end = after.slots + (slot < HOTBAR_SLOTS ? INVENTORY_SLOTS : HOTBAR_SLOTS);
    if (from->count > 0) {
        from->count = pour(first, end, from->item, from->count);
        if (from->count == 0) from->item = STATE_AIR;
    } else {
        while (first < end && first->item != STATE_AIR) first++;
        if (first < end) move_some(from, first, 0);
    }
    keep_if_it_fits(inventory, &after);
}

void inventory_put_back(Inventory *inventory) {
    pour(inventory->slots, inventory->slots + INVENTORY_SLOTS, inventory->lifted.item,
         inventory->lifted.count);
    inventory->lifted = (Slot){0};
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

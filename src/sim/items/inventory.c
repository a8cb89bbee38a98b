#include "sim/items/inventory.h"

Slot slot_of(const Content *content, State item, int count) {
    return (Slot){item, count, content_block(content, item)->item.uses};
}

Slot slot_take(Slot *slot, int count) {
    Slot taken = {slot->item, count, slot->life};
    slot->count -= count;
    if (slot->count == 0) *slot = (Slot){0};
    return taken;
}

static bool joins(const Slot *there, const Slot *from) {
    return there->item == from->item && there->life == 0 && from->life == 0;
}

// `to` is empty, or of the same item.
static void move_some(Slot *from, Slot *to, int count) {
    int held = to->count;
    *to = slot_take(from, min_int(count, (from->life > 0 ? 1 : STACK_LIMIT) - held));
    to->count += held;
}

void slots_pour(Slot *slots, int count, Slot *from) {
    // Slots of the same item first, then empty ones, then those that only name an item.
    for (int round = 0; round < 3; round++) {
        for (Slot *slot = slots; slot < slots + count && from->count > 0; slot++) {
            if (round == 0   ? joins(slot, from)
                : round == 1 ? slot->item == STATE_AIR
                             : slot->count == 0)
                move_some(from, slot, from->count);
        }
    }
}

// What is lifted keeps its claim to room.
static bool has_room_for_lifted(const Inventory *inventory) {
    Inventory trial = *inventory;
    slots_pour(trial.slots, INVENTORY_SLOTS, &trial.lifted);
    return trial.lifted.count == 0;
}

static int compare_slots(const void *first, const void *second) {
    const Slot *a = first;
    const Slot *b = second;
    // Air wraps round to the end.
    if (a->item != b->item) return COMPARE((State)(a->item - 1), (State)(b->item - 1));
    return a->life != b->life ? COMPARE(b->life, a->life) : COMPARE(b->count, a->count);
}

void slots_arrange(Slot *slots, int count) {
    qsort(slots, (size_t)count, sizeof *slots, compare_slots);
    for (int i = 1; i < count; i++) {
        Slot stack = slots[i];
        if (stack.count == 0) continue;
        slots[i] = (Slot){0};
        slots_pour(slots, i + 1, &stack);
    }
    qsort(slots, (size_t)count, sizeof *slots, compare_slots);
}

bool inventory_add(Inventory *inventory, Slot stack) {
    Inventory after = *inventory;
    slots_pour(after.slots, INVENTORY_SLOTS, &stack);
    if (stack.count > 0 || !has_room_for_lifted(&after)) return false;
    *inventory = after;
    return true;
}

void inventory_pour(Inventory *inventory, Slot *from) {
    Inventory trial = *inventory;
    Slot left = *from;
    inventory_put_back(&trial);
    slots_pour(trial.slots, INVENTORY_SLOTS, &left);
    Slot fitting = {from->item, from->count - left.count, from->life};
    if (fitting.count > 0 && inventory_add(inventory, fitting)) slot_take(from, fitting.count);
}

// Changing places with a part of a stack, or with a container's, could leave what is lifted with
// nowhere to go.
static void undo_unless_it_fits(Inventory *inventory, Slot *there, Slot was_there,
                                Slot was_lifted) {
    if (has_room_for_lifted(inventory)) return;
    *there = was_there;
    inventory->lifted = was_lifted;
}

void inventory_click(Inventory *inventory, Slot *there) {
    Slot was_there = *there;
    Slot was_lifted = inventory->lifted;
    if (joins(there, &was_lifted)) {
        move_some(&inventory->lifted, there, was_lifted.count);
    } else {
        *there = was_lifted;
        inventory->lifted = was_there;
    }
    undo_unless_it_fits(inventory, there, was_there, was_lifted);
}

void inventory_split(Inventory *inventory, Slot *there) {
    Slot was_there = *there;
    Slot was_lifted = inventory->lifted;
    if (was_lifted.item == STATE_AIR) {
        move_some(there, &inventory->lifted, (there->count + 1) / 2);
    } else if (there->item == STATE_AIR || joins(there, &was_lifted)) {
        move_some(&inventory->lifted, there, min_int(was_lifted.count, 1));
    }
    undo_unless_it_fits(inventory, there, was_there, was_lifted);
}

void inventory_send(Inventory *inventory, int slot) {
    Inventory after = *inventory;
    Slot *from = &after.slots[slot];
    Slot *first = after.slots + (slot < HOTBAR_SLOTS ? HOTBAR_SLOTS : 0);
    const Slot *end = after.slots + (slot < HOTBAR_SLOTS ? INVENTORY_SLOTS : HOTBAR_SLOTS);
    if (from->count > 0) {
        slots_pour(first, (int)(end - first), from);
    } else {
        while (first < end && first->item != STATE_AIR) first++;
        if (first < end) move_some(from, first, 0);
    }
    if (has_room_for_lifted(&after)) *inventory = after;
}

void inventory_put_back(Inventory *inventory) {
    slots_pour(inventory->slots, INVENTORY_SLOTS, &inventory->lifted);
    inventory->lifted = (Slot){0};
}

unsigned inventory_gear(const Inventory *inventory, const Content *content) {
    unsigned gear = 0;
    for (int i = 0; i <= CARRIED_SLOTS; i++) {
        const Slot *slot = i < CARRIED_SLOTS ? &inventory->slots[i] : &inventory->lifted;
        if (slot->count > 0) gear |= content_block(content, slot->item)->item.gear;
    }
    return gear;
}

void inventory_keep_stock(Inventory *inventory) {
    for (Slot *slot = inventory->slots; slot < inventory->slots + CARRIED_SLOTS; slot++) {
        if (slot->count == 0) *slot = (Slot){0};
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
        if (found >= 0) inventory->slots[found] = (Slot){.item = item};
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

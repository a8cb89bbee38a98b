#include "sim/items/sorting.h"

#include "sim/items/equipment.h"

Slot *sorting_slot(Inventory *inventory, Container *container, const Content *content, int slot) {
    if (slot == SLOT_LIFTED) return &inventory->lifted;
    if (slot >= 0 && slot < CARRIED_SLOTS) return &inventory->slots[slot];
    return container != NULL && slot >= SLOT_CONTAINER &&
                   slot < SLOT_CONTAINER + container_size(content, container)
               ? &container->slots[slot - SLOT_CONTAINER]
               : NULL;
}

int sorting_dress(Inventory *inventory, Container *container, const Content *content) {
    int moved = 0;
    for (int i = SLOT_ARMOUR;
         container_use(content, container) == USE_LOST_BOX && i < CARRIED_SLOTS; i++) {
        moved += inventory->slots[i].item == STATE_AIR && container->slots[i].count > 0 &&
                 equipment_exchange(inventory, content, i, &container->slots[i]);
    }
    return moved;
}

static void take_all(Inventory *inventory, Container *container, const Content *content) {
    inventory_put_back(inventory);
    sorting_dress(inventory, container, content);
    // From a lost box each stack goes back to its own place, if that is free.
    for (int i = 0; container_use(content, container) == USE_LOST_BOX && i < INVENTORY_SLOTS; i++) {
        if (inventory->slots[i].item == STATE_AIR)
            slots_pour(&inventory->slots[i], 1, &container->slots[i]);
    }
    for (int i = 0; i < CONTAINER_SLOTS; i++) inventory_pour(inventory, &container->slots[i]);
}

static bool sort_worn(Inventory *inventory, const Content *content, Sort sort) {
    switch (sort.kind) {
    case SORT_CLICK:
    case SORT_SPLIT: return equipment_exchange(inventory, content, sort.slot, &inventory->lifted);
    case SORT_SWAP:
        return equipment_exchange(inventory, content, sort.slot, &inventory->slots[sort.number]);
    default: return equipment_take_off(inventory, content, sort.slot, &(Error){0});
    }
}

static bool sort_slot(Inventory *inventory, Container *container, const Content *content,
                      Sort sort) {
    Slot *slot =
        sort.slot != SLOT_LIFTED ? sorting_slot(inventory, container, content, sort.slot) : NULL;
    if (slot == NULL) return false;
    if (slot_is_worn(sort.slot)) return sort_worn(inventory, content, sort);
    if (sort.kind == SORT_CLICK) {
        inventory_click(inventory, slot);
    } else if (sort.kind == SORT_SPLIT) {
        inventory_split(inventory, slot);
    } else if (sort.kind == SORT_SWAP) {
        if (inventory->lifted.item != STATE_AIR) return false;
        Slot other = inventory->slots[sort.number];
        inventory->slots[sort.number] = *slot;
        *slot = other;
    } else if (sort.slot >= SLOT_CONTAINER) {
        inventory_pour(inventory, slot);
    } else if (container != NULL) {
        container_pour(container, content, slot);
    } else if (!equipment_put_on(inventory, content, sort.slot, &(Error){0})) {
        inventory_send(inventory, sort.slot);
    }
    return true;
}

// In a furnace or a lost box, each slot has a meaning.
static bool arrange(Inventory *inventory, Container *container, const Content *content, int slot) {
    if (slot == SLOT_CONTAINER &&
        (container == NULL || container_use(content, container) != USE_CHEST))
        return false;
    inventory_put_back(inventory);
    if (slot == SLOT_CONTAINER) {
        slots_arrange(container->slots, container_size(content, container));
    } else {
        slots_arrange(inventory->slots + HOTBAR_SLOTS, INVENTORY_SLOTS - HOTBAR_SLOTS);
    }
    return true;
}

bool sorting_apply(Inventory *inventory, Container *container, const Content *content,
                   bool creative, Sort sort) {
    if (sort.number < 0 || sort.number >= HOTBAR_SLOTS || sort.item >= content->states.count ||
        sort.item == STATE_UNREADABLE || item_of(content, sort.item) != sort.item)
        return false;
    switch (sort.kind) {
    case SORT_PUT_BACK: inventory_put_back(inventory); return true;
    case SORT_SELECT: inventory->selected = sort.number; return true;
    case SORT_TAKE_ALL:
        if (container != NULL) take_all(inventory, container, content);
        return container != NULL;
    case SORT_ARRANGE: return arrange(inventory, container, content, sort.slot);
    case SORT_HOLD:
        inventory_put_back(inventory);
        return sort.item != STATE_AIR && inventory_select(inventory, sort.item, creative);
    case SORT_CONJURE:
        if (!creative) return false;
        inventory_put_back(inventory);
        inventory->lifted = (Slot){.item = sort.item};
        return true;
    default: return sort_slot(inventory, container, content, sort);
    }
}

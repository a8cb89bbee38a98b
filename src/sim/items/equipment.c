#include "sim/items/equipment.h"

bool equipment_fits(const Content *content, State item, int worn) {
    const ItemRules *rules = &content_block(content, item)->item;
    if (item == STATE_AIR) return true;
    if (rules->armour > 0) return worn == SLOT_ARMOUR + (int)rules->worn_on;
    return rules->gear != 0 && worn >= SLOT_GEAR;
}

// The slot that has the item already, else the first that is free, else that of its part; or -1.
static int place_for(const Inventory *inventory, const ItemRules *rules, State item) {
    if (rules->armour > 0) return SLOT_ARMOUR + (int)rules->worn_on;
    int place = -1;
    for (int worn = CARRIED_SLOTS; worn-- > SLOT_GEAR;) {
        if (inventory->slots[worn].item == item) return worn;
        if (inventory->slots[worn].item == STATE_AIR) place = worn;
    }
    return place;
}

bool equipment_put_on(Inventory *inventory, const Content *content, int slot, Error *error) {
    Inventory after = *inventory;
    Slot *from = &after.slots[slot];
    const Block *block = content_block(content, from->item);
    if (!item_is_worn(&block->item))
        return FAIL(error, "cannot_wear|%s{block} cannot be worn", block->name);
    int worn = place_for(inventory, &block->item, from->item);
    if (worn < 0) return FAIL(error, "gear_slots_full|all the slots for gear are taken");
    Slot was = after.slots[worn];
    if (was.item == from->item && was.life == from->life)
        return FAIL(error, "already_worn|%s{block} is worn already", block->name);
    after.slots[worn] = slot_take(from, min_int(from->count, 1));
    slots_pour(from, 1, &was);
    if (!inventory_add(&after, was))
        return FAIL(error, "no_room|there is no room to carry %s{block}",
                    content_block(content, inventory->slots[worn].item)->name);
    *inventory = after;
    return true;
}

bool equipment_take_off(Inventory *inventory, const Content *content, int worn, Error *error) {
    Slot *slot = &inventory->slots[worn];
    if (!inventory_add(inventory, *slot))
        return FAIL(error, "no_room|there is no room to carry %s{block}",
                    content_block(content, slot->item)->name);
    *slot = (Slot){0};
    return true;
}

bool equipment_exchange(Inventory *inventory, const Content *content, int worn, Slot *other) {
    Slot *slot = &inventory->slots[worn];
    Slot was_worn = *slot;
    Slot was_other = *other;
    if (!equipment_fits(content, other->item, worn) ||
        (other->count > 1 && slot->item != STATE_AIR))
        return false;
    *slot = slot_take(other, min_int(other->count, 1));
    if (other->count == 0) *other = was_worn;
    // What is lifted must have somewhere to go.
    if (inventory_add(inventory, (Slot){0})) return true;
    *slot = was_worn;
    *other = was_other;
    return false;
}

int equipment_armour(const Inventory *inventory, const Content *content) {
    int points = 0;
    for (const Slot *slot = inventory->slots + SLOT_ARMOUR; slot < inventory->slots + SLOT_GEAR;
         slot++)
        points += slot->count * content_block(content, slot->item)->item.armour;
    return min_int(points, FULL_ARMOUR);
}

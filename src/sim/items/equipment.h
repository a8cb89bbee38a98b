// Putting on and taking off armour and gear. `worn` is a slot from SLOT_ARMOUR on.
#pragma once

#include "sim/items/inventory.h"

static inline bool slot_is_worn(int slot) { return slot >= SLOT_ARMOUR && slot < CARRIED_SLOTS; }

static inline bool item_is_worn(const ItemRules *item) {
    return item->armour > 0 || item->gear != 0;
}

// Air fits any slot.
bool equipment_fits(const Content *content, State item, int worn);

// Each does all of it or, with a message, nothing. What was worn in that place goes to the
// backpack.
bool equipment_put_on(Inventory *inventory, const Content *content, int slot, Error *error);
bool equipment_take_off(Inventory *inventory, const Content *content, int worn, Error *error);

// Has a worn slot change places with another, or with what is lifted. Of a stack, one goes to an
// empty slot. False if it does not fit.
bool equipment_exchange(Inventory *inventory, const Content *content, int worn, Slot *other);

// The points of all that is worn, up to FULL_ARMOUR.
int equipment_armour(const Inventory *inventory, const Content *content);

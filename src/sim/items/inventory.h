// What a player carries, and the stacks that it is made of.
#pragma once

#include "content/state_text.h"

// The hotbar and the rest of the backpack come first. Then comes what is worn, one item to a slot:
// a piece of armour for each BodyPart, and gear.
enum {
    HOTBAR_SLOTS = 9,
    INVENTORY_SLOTS = 36,
    GEAR_SLOTS = 8,
    SLOT_ARMOUR = INVENTORY_SLOTS,
    SLOT_GEAR = SLOT_ARMOUR + BODY_PARTS,
    CARRIED_SLOTS = SLOT_GEAR + GEAR_SLOTS
};

// A creative player needs no stock, so a slot may name an item and hold none of it.
typedef struct Slot {
    State item; // air in an empty slot
    int count;
    int life; // the uses that a tool has left; 0 for what does not wear, and so stacks
} Slot;

typedef struct Inventory {
    Slot slots[CARRIED_SLOTS];
    int selected; // a slot of the hotbar
    Slot lifted;  // on the pointer while the backpack is sorted
} Inventory;

// New ones. The count may be more than a slot holds.
Slot slot_of(const Content *content, State item, int count);

// Takes some off a stack, which has that many.
Slot slot_take(Slot *slot, int count);

// Moves what fits into `count` slots.
void slots_pour(Slot *slots, int count, Slot *from);

// Joins like stacks, and puts them in the order in which packs define the items, which keeps kinds
// together. The least worn come first.
void slots_arrange(Slot *slots, int count);

// Adds all or, if they do not fit, none.
bool inventory_add(Inventory *inventory, Slot stack);

// Moves in what fits.
void inventory_pour(Inventory *inventory, Slot *from);

// Empties the slots that name an item and hold none of it.
void inventory_keep_stock(Inventory *inventory);

// Brings an item to hand. With `conjure` it need not be in stock. False if it cannot be had.
bool inventory_select(Inventory *inventory, State item, bool conjure);

// For these two, `there` is one of the inventory's slots or of a container's. The first lifts its
// stack, or sets the lifted one down, joining it or changing places with it. The second lifts half,
// or sets one down.
void inventory_click(Inventory *inventory, Slot *there);
void inventory_split(Inventory *inventory, Slot *there);

// Moves as much of a stack as fits between the hotbar and the rest.
void inventory_send(Inventory *inventory, int slot);

// Returns what is lifted to the slots, where there is always room for it.
void inventory_put_back(Inventory *inventory);

// A bit for each Gear that is worn or carried.
unsigned inventory_gear(const Inventory *inventory, const Content *content);

static inline const Slot *inventory_hand(const Inventory *inventory) {
    return &inventory->slots[inventory->selected];
}

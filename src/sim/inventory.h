// What a player carries. An item is a block's plain state, or paint of one colour.
#pragma once

#include "content/content.h"

enum { HOTBAR_SLOTS = 9, INVENTORY_SLOTS = 36, STACK_LIMIT = 999 };

// A creative player needs no stock, so a slot may name an item and hold none of it.
typedef struct Slot {
    State item; // air in an empty slot
    int count;
} Slot;

typedef struct Inventory {
    Slot slots[INVENTORY_SLOTS]; // the hotbar comes first
    int selected;                // a slot of the hotbar
    Slot lifted;                 // on the pointer while the backpack is sorted
} Inventory;

// The item that a block in the world counts as.
State item_of(const Content *content, State state);

// Adds all or, if they do not fit, none.
bool inventory_add(Inventory *inventory, State item, int count);

// Takes one from the selected slot, which has some.
void inventory_spend(Inventory *inventory);

// Empties the slots that name an item and hold none of it.
void inventory_keep_stock(Inventory *inventory);

// Brings an item to hand. With `conjure` it need not be in stock. False if it cannot be had.
bool inventory_select(Inventory *inventory, State item, bool conjure);

// Lifts a slot's stack, or sets the lifted one down there, joining it or changing places with it.
void inventory_click(Inventory *inventory, int slot);

// Lifts half of a slot's stack, or sets one of the lifted there.
void inventory_split(Inventory *inventory, int slot);

// Moves as much of a stack as fits between the hotbar and the rest.
void inventory_send(Inventory *inventory, int slot);

// Returns what is lifted to the slots, where there is always room for it.
void inventory_put_back(Inventory *inventory);

static inline const Slot *inventory_hand(const Inventory *inventory) {
    return &inventory->slots[inventory->selected];
}

// What a player can do to their backpack and to an open container. Client and server both apply
// these, so the screen answers at once.
#pragma once

#include "sim/items/container.h"

typedef enum SortKind {
    SORT_CLICK,    // lifts the slot's stack, or sets the lifted one down there
    SORT_SPLIT,    // lifts half, or sets one down
    SORT_SEND,     // to or from the container; with none, on or off, or to or from the hotbar
    SORT_SWAP,     // with the slot `number` of the hotbar
    SORT_PUT_BACK, // what is lifted
    SORT_TAKE_ALL, // from the container
    SORT_SELECT,   // the slot `number` of the hotbar
    SORT_HOLD,     // brings `item` to hand; in creative it need not be in stock
    SORT_CONJURE,  // lifts `item`, in creative
    SORT_ARRANGE, // the backpack apart from the hotbar or, with `slot` at SLOT_CONTAINER, the chest
    SORT_KINDS
} SortKind;

// The inventory's slots come first, and then the container's.
enum { SLOT_LIFTED = -1, SLOT_CONTAINER = CARRIED_SLOTS };

typedef struct Sort {
    SortKind kind;
    int slot, number;
    State item;
} Sort;

// NULL if there is no such slot. `container` may be NULL, here and in the next.
Slot *sorting_slot(Inventory *inventory, Container *container, const Content *content, int slot);

// Puts on what was worn when a lost box was left, where that slot is free. Returns how many.
int sorting_dress(Inventory *inventory, Container *container, const Content *content);

// False, having changed nothing that matters, if it makes no sense or cannot be done.
bool sorting_apply(Inventory *inventory, Container *container, const Content *content,
                   bool creative, Sort sort);

// Chests, furnaces and lost boxes.
#pragma once

#include "sim/items/inventory.h"

// A lost box has a slot for each of a player's.
enum { CHEST_SLOTS = 27, CONTAINER_SLOTS = CARRIED_SLOTS };
enum { FURNACE_INPUT, FURNACE_FUEL, FURNACE_OUTPUT, FURNACE_SLOTS };

typedef struct Container {
    Site site;
    State block; // its plain state
    Slot slots[CONTAINER_SLOTS];
    int heat, progress; // a furnace's, in ticks
    bool lit;           // whether its block has last been made to show a fire
} Container;

Use container_use(const Content *content, const Container *container);
int container_size(const Content *content, const Container *container);
bool container_is_empty(const Container *container);

// Moves in what fits; in a furnace, to the slot that it is good for.
void container_pour(Container *container, const Content *content, Slot *from);

// What a furnace would make of its input, or NULL.
const Recipe *furnace_recipe(const Content *content, const Container *furnace);

// One tick of work. False if that has changed nothing, and so will the next.
bool furnace_smelt(Container *furnace, const Content *content);

// Whether it has work, and fuel for it.
bool furnace_burns(const Container *furnace, const Content *content);

// A furnace shows its fire by the property `lit`, if its block has one.
bool state_is_lit(const StateInfo *info);
State state_with_fire(const StateInfo *info, bool lit);

// The items that no player carries: those in containers, and those that lie about. None ever
// decays.
#pragma once

#include "sim/inventory.h"
#include "sim/pose.h"

// A cell of one body.
typedef struct Site {
    int body;
    Cell cell;
} Site;

enum { CHEST_SLOTS = 27, CONTAINER_SLOTS = INVENTORY_SLOTS };
enum { FURNACE_INPUT, FURNACE_FUEL, FURNACE_OUTPUT, FURNACE_SLOTS };

typedef struct Container {
    Site site;
    State block; // its plain state
    Slot slots[CONTAINER_SLOTS];
    int heat, progress; // a furnace's, in ticks
} Container;

typedef struct Drop {
    int body;
    Vec3 position, velocity;
    Slot stack;
    int wait; // ticks until it can be picked up
    bool resting;
} Drop;

#define DROP_RADIUS 0.125

// All zero is none.
typedef struct Things {
    ARRAY(Container) containers;
    ARRAY(Drop) drops;
    ARRAY(Happening) happenings; // for the scripts; whoever tells them empties it
} Things;

// containers.c

int container_size(const Content *content, const Container *container);

// NULL if the block there holds nothing. An empty one is made when it is first asked for. It is
// valid until the next is asked for, or a block changes.
Container *container_at(Things *things, Site site, Volume *volume);

// Moves in what fits; in a furnace, to the slot that it is good for.
void container_pour(Container *container, const Content *content, Slot *from);

// What a furnace would make of its input, or NULL.
const Recipe *furnace_recipe(const Content *content, const Container *furnace);

// Smelts, and takes away lost boxes that have been emptied.
void containers_tick(Things *things, Volume *const *volumes);

// Spills those whose blocks have gone.
void containers_notice(Things *things, int body, Volume *volume, const Change *change);

// drops.c

// The stack may be larger than a slot holds.
void drops_add(Things *things, Drop drop);

// In the middle of a cell, at rest.
void drops_spill(Things *things, Site site, Slot stack);

void drops_tick(Things *things, const StarSystem *system, Volume *const *volumes);

// Wakes those that a change may have unsettled.
void drops_notice(Things *things, int body, const Change *change);

// Moves what is near a box into an inventory. Returns the last item that was taken, or air.
State drops_gather(Things *things, int body, Bounds near, Inventory *inventory);

// The items that no player carries: those in containers, and those that lie about. None ever
// decays.
#pragma once

#include "sim/inventory.h"
#include "sim/pose.h"
#include "sim/schedule.h"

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
    uint64_t id; // no other has had it since the world was opened
    int body;
    Vec3 position, velocity;
    Slot stack;
    int wait; // ticks until it can be picked up
    bool resting;

    // Neither is saved.
    StepId step; // the last that made or moved it; such a drop joins no other, so undo can find it
    StepId holder; // the cut whose clipboard holds it, out of sight and reach; 0 if it lies free
} Drop;

#define DROP_RADIUS 0.125

// All zero is none.
typedef struct Things {
    ARRAY(Container) containers;
    Map container_indices; // from a site to its place in that list, plus one
    ARRAY(Drop *) drops;
    Map drops_by_id;
    Map resting_drops; // lists of them, by body and by cube of a few cells
    uint64_t last_drop;
    StepId holder;               // of the drops that are held now
    ARRAY(Happening) happenings; // for the scripts; whoever tells them empties it
    size_t committed;            // how many of those have been given their cause
} Things;

void things_free(Things *things);

// Of what is saved: it is good for things_to_json and things_free alone.
Things things_snapshot(const Things *things);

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

// NULL if none has been made there.
Container *container_find(Things *things, Site site);

// Replaces any that is at its site.
Container *container_add(Things *things, const Container *container);

void container_remove(Things *things, Container *container);

// drops.c

// Gives it an id unless it has one. The stack fits in a slot.
Drop *drop_add(Things *things, Drop drop);

// NULL if it is gone.
Drop *drop_find(Things *things, uint64_t id);

// Puts it where and as another copy of it was. Its stack stays.
void drop_restore(Things *things, Drop *drop, const Drop *was);

// In the middle of a cell, at rest. The stack may be larger than a slot holds.
void drops_spill(Things *things, Site site, Slot stack);

// Removes those whose stacks have been emptied.
void drops_sweep(Things *things);

void drops_free(Things *things);

void drops_tick(Things *things, const StarSystem *system, Volume *const *volumes);

// Wakes those in or beside a box that can no longer rest. `waking` sees each of them first.
void drops_wake(Things *things, int body, Volume *volume, Box box,
                void (*waking)(void *context, Drop *drop), void *context);

// Lets go of those that are held, and makes it another's turn to hold some.
void drops_release(Things *things, StepId next_holder);

// Moves what is near a box into an inventory. Returns the last item that was taken, or air.
State drops_gather(Things *things, int body, Bounds near, Inventory *inventory);

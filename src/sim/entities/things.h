// The items that no player carries: those in containers, and those that lie about. None ever
// decays.
#pragma once

#include "sim/blocks/updates.h"
#include "sim/items/container.h"
#include "sim/movement/pose.h"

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
    ARRAY(StepId) holders; // of the drops that are held now
    Map gatherers;         // from the id of a drop that a step made to who picked it up, plus one
} Things;

void things_free(Things *things);

// Of what is saved: it is good for things_to_json and things_free alone.
Things things_snapshot(const Things *things);

// containers.c

// NULL if the block there holds nothing. An empty one is made when it is first asked for. It is
// valid until the next is asked for, or a block changes.
Container *container_at(Things *things, Site site, Volume *volume);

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

// Lets go of those that one holder has.
void drops_release(Things *things, StepId holder);

// The id of whoever picked up a drop that a step made, or NO_PLAYER.
int drop_gatherer(const Things *things, uint64_t id);

// Moves what is near a box into an inventory. Returns the last item that was taken, or air.
State drops_gather(Things *things, int body, Bounds near, Inventory *inventory, int player);

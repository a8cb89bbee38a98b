// Writes what has changed to the world file, on a thread of its own. Private to this module.
#pragma once

#include "sim/sim.h"
#include "world/loader.h"

typedef struct Saver {
    Store *store;
    JobPool *thread;
    bool failing; // the last save failed; what it held is still in memory and goes into the next
    Error failure;
    void *thumbnail; // for the next save
    size_t thumbnail_size;
} Saver;

void saver_init(Saver *saver, Store *store);

// Waits for a save that is under way.
void saver_free(Saver *saver);

// Takes a snapshot of the blocks and the simulation, and starts writing it. Does nothing while a
// save is under way. There is a loader for each body.
void saver_start(Saver *saver, const Sim *sim, Loader *const *loaders, int count);

// Takes note of a save that has ended; with `wait`, of the one that is under way.
void saver_collect(Saver *saver, bool wait);

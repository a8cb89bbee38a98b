// Writes what has changed to the world file, and backs it up, each on a thread of its own. Private
// to this module.
#pragma once

#include <stdatomic.h>

#include "sim/sim.h"
#include "world/loader.h"

typedef struct Saver {
    Store *store;
    JobPool *thread, *backup_thread;
    atomic_bool closing;
    bool failing; // the last save failed; what it held is still in memory and goes into the next
    Error failure;
    void *thumbnail; // for the next save
    size_t thumbnail_size;
    const Sim *sim;
    Loader *loaders[MAX_BODIES]; // NULL past the last body
} Saver;

// Set `loaders` afterwards.
void saver_init(Saver *saver, Store *store, const Sim *sim);

// Waits for a save that is under way, and cancels a backup.
void saver_free(Saver *saver);

// Takes a snapshot of the blocks and the simulation, and starts writing it. False while a save is
// under way.
bool saver_start(Saver *saver);

// Takes note of a save that has ended; with `wait`, of the one that is under way.
void saver_collect(Saver *saver, bool wait);

bool saver_has_unsaved_blocks(const Saver *saver);

// As store_commit_elsewhere, with every edited chunk that is in memory.
bool saver_save_elsewhere(Saver *saver, const char *path, bool *whole, Error *error);

void saver_start_backup(Saver *saver);

// False if one has ended in failure.
bool saver_collect_backup(Saver *saver, bool wait, Error *error);

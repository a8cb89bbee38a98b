// Cells that are due to change by themselves: liquids, loose blocks, and things whose support has
// gone. Nothing is looked at until a change beside it wakes it, so still seas cost nothing.
#pragma once

#include "voxel/volume.h"

// More than this wait for the next tick.
enum { UPDATES_PER_TICK = 1024 };

typedef struct Update {
    int64_t due; // a tick
    Cell cell;
} Update;

// All zero is empty.
typedef struct Updates {
    ARRAY(Update) heap; // by tick and then by cell, so the order never depends on how they came
    Map waiting;        // the cells in the heap
    ChangeLog fallen;   // what has lost its support; whoever runs them empties it
} Updates;

void updates_free(Updates *updates);
void updates_add(Updates *updates, Update update);

// Takes the first that is due, if any is.
bool updates_take_due(Updates *updates, int64_t tick, Cell *cell);

// Wakes what a change may have unsettled.
void updates_notice(Updates *updates, Volume *volume, const Change *change, int64_t tick);

// Runs what is due. Nothing solid falls into, or forms in, one of the `occupied` boxes.
void updates_run(Updates *updates, Volume *volume, int64_t tick, const Bounds *occupied,
                 size_t occupied_count);

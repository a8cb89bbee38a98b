// Undo and redo. A step is all that one command, or one tick of a creative player, changed in a
// volume. Undoing it puts back the cells that it changed and no others. It is not saved.
#pragma once

#include "voxel/volume.h"

// Past either, the oldest steps are forgotten; the last is always kept.
enum { HISTORY_STEPS = 10000, HISTORY_MIB = 256 };

typedef struct Step {
    int body;
    Journal journal;
    size_t bytes;
} Step;

// All zero is empty.
typedef struct History {
    ARRAY(Step) steps;
    size_t done; // the rest have been undone
    size_t bytes;
    Step open;
} History;

void history_free(History *history);

// What changes in the volume between these is one step. Steps do not nest.
void history_begin(History *history, int body, Volume *volume);
void history_end(History *history, Volume *volume);

// In place of history_end: puts back what has changed, and keeps no step.
void history_cancel(History *history, Volume *volume);

// Each returns how many cells changed, or -1 if there is no such step.
int64_t history_undo(History *history, Volume *const *volumes);
int64_t history_redo(History *history, Volume *const *volumes);

// Cells that change by themselves: liquids, loose blocks, and things whose support has gone.
// Nothing is looked at until a change beside it wakes it, so still seas cost nothing.
#pragma once

#include "sim/blocks/schedule.h"
#include "voxel/volume.h"

// More than this wait for the next tick.
enum { UPDATES_PER_TICK = 1024 };

// An update, and the waking that follows it, read cells this far from its own.
enum { UPDATE_REACH = 5 };

// Schedules what the writes in the volume's journal may have unsettled, with their cause.
void updates_wake(Schedule *updates, Volume *volume, int64_t tick, StepId cause);

// A block that an update took down or buried, and so leaves an item.
typedef struct BrokenBlock {
    Cell cell;
    State state; // air for none
} BrokenBlock;

// Runs one whose `due` is the present tick. Nothing solid falls into, or forms in, one of the
// `occupied` boxes.
BrokenBlock update_run(Schedule *updates, Volume *volume, ScheduleEntry update,
                       const Bounds *occupied, size_t occupied_count);

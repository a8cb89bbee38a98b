// The cells of one body that are due to be looked at, each at a tick of its own. They are kept by
// chunk, as runs, so a million that are due together take little memory. All zero is empty.
#pragma once

#include <jansson.h>

#include "voxel/cell_set.h"

// Names a step of the undo history. Later steps have greater numbers, and 0 is none.
typedef uint32_t StepId;

typedef struct ScheduleEntry {
    int64_t due; // a tick
    Cell cell;
    StepId cause;
} ScheduleEntry;

typedef struct Schedule {
    Map chunks;
    ARRAY(ScheduleEntry) heap; // of chunks' places; one whose cells have left is skipped
    size_t count;              // of cells
} Schedule;

void schedule_free(Schedule *schedule);

// Of what is saved: it is good for schedule_to_json and schedule_free alone.
Schedule schedule_snapshot(const Schedule *schedule);

// A cell that is waiting already keeps the entry that it has.
void schedule_add(Schedule *schedule, ScheduleEntry entry);

void schedule_remove(Schedule *schedule, Cell cell);

// Takes the first that is due, if any is: by tick, chunk and cell, and so in an order that never
// depends on how they came.
bool schedule_take_due(Schedule *schedule, int64_t tick, ScheduleEntry *entry);

// Moves those with one cause to another schedule, `later` ticks on.
void schedule_move(Schedule *from, Schedule *to, StepId cause, int64_t later);

// Appends `[tick, body, x, y, z, cells]` to a list, for each chunk and tick. Causes are not saved.
void schedule_to_json(const Schedule *schedule, int body, json_t *list);

// Adds the cells of one such record. False if it is damaged.
bool schedule_add_json(Schedule *schedule, json_t *record, const Space *space);

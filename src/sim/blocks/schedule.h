// The cells of one body that are due to be looked at, each at a tick of its own. They are kept by
// chunk, as runs, so a million that are due together take little memory. All zero is empty.
#pragma once

#include "voxel/cell_set.h"
#include "voxel/site_set.h"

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
    SiteSet changed;           // chunks' places, with no body; whoever saves them empties it
} Schedule;

void schedule_free(Schedule *schedule);

// A cell that is waiting already keeps the entry that it has.
void schedule_add(Schedule *schedule, ScheduleEntry entry);

void schedule_remove(Schedule *schedule, Cell cell);

// False if the cell is not waiting.
bool schedule_find(const Schedule *schedule, Cell cell, int64_t *due);

static inline bool schedule_is_in_chunk(const Schedule *schedule, Cell place) {
    return map_get(&schedule->chunks, cell_key(place)) != NULL;
}

// Takes the first that is due, if any is: by tick, chunk and cell, and so in an order that never
// depends on how they came.
bool schedule_take_due(Schedule *schedule, int64_t tick, ScheduleEntry *entry);

// Moves those with one cause to another schedule, `later` ticks on.
void schedule_move(Schedule *from, Schedule *to, StepId cause, int64_t later);

// Cells of one chunk that are due together.
typedef struct DueRun {
    int64_t due;
    CellRun cells;
} DueRun;

typedef ARRAY(DueRun) DueRuns;

// All that waits in one chunk, without the causes. The caller frees it.
DueRuns schedule_copy_chunk(const Schedule *schedule, Cell place);

// Adds the places of the chunks in which anything waits, with no body.
void schedule_list_chunks(const Schedule *schedule, SiteSet *places);

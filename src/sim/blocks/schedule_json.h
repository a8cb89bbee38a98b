// One chunk of a schedule as a world file keeps it: `[tick, cells]` for each tick.
#pragma once

#include <jansson.h>

#include "sim/blocks/schedule.h"

// Sorts the runs.
json_t *due_runs_to_json(DueRun *runs, size_t count);

// Adds all of its cells or, if it is damaged, none.
bool schedule_add_json(Schedule *schedule, Cell place, json_t *json);

// Checking and backing up a world file. If it is open, in this program or another, they work on a
// copy of the file alone, which is a whole world at most five seconds old. Any thread may call
// them.
#pragma once

#include "script/mods.h"
#include "store/report.h"

// Who hears what is found, as for salvage_inspect.
typedef struct Findings {
    Report faults, notes;
} Findings;

// Fails if there is a fault. `*chunks` is how many are edited.
bool upkeep_check(const char *path, const ExtraMods *mods, Findings findings, size_t *chunks,
                  Error *error);

// Copies it, with any damage that it has, to `to` or with NULL among its backups. Returns the
// copy's path, which the caller frees.
char *upkeep_back_up(const char *path, const char *to, Findings findings, Error *error);

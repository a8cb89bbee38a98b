// Finding what is damaged in a world file that is not open, and saving the rest.
#pragma once

#include "store/report.h"
#include "terrain/recipe.h"

// Reads every row and page, and the log. `notes` hears of logs that do the world no harm now but
// may hold saves that it lacks. False if the file is no world that can be opened at all.
bool salvage_inspect(const char *path, Report faults, Report notes, Error *error);

// The documents of a new world, for those that are lost for good.
typedef struct Spares {
    json_t *tables, *play;
} Spares;

// Writes a new file with all that is sound in a world and, in place of the rest, what its backups
// hold. It reports what was taken from them and what is lost, and changes no other file.
bool salvage_repair(const char *path, const char *to, const Spares *spares, Report report,
                    Error *error);

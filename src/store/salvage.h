// Finding what is damaged in a world file that is not open, and saving the rest.
#pragma once

#include "store/recipe.h"

// Hears lines for the player. All zero hears nothing.
typedef struct Report {
    void (*hear)(void *context, const char *line);
    void *context;
} Report;

// Returns 1, so that lines can be counted.
int report_line(Report report, const char *format, ...) PRINTF_LIKE(2, 3);

// Reads every row and page, and the log. `notes` hears of logs that do the world no harm now but
// may hold saves that it lacks. False if the file is no world that can be opened at all.
bool salvage_inspect(const char *path, Report faults, Report notes, Error *error);

// Makes the documents that are lost for good. Each gives a new reference, or NULL.
typedef struct Spares {
    json_t *(*tables)(const void *context, Error *error);
    json_t *(*play)(const void *context, const WorldRecipe *recipe, json_t *tables, Error *error);
    const void *context;
} Spares;

// Writes a new file with all that is sound in a world and, in place of the rest, what its backups
// hold. It reports what was taken from them and what is lost, and changes no other file.
bool salvage_repair(const char *path, const char *to, const Spares *spares, Report report,
                    Error *error);

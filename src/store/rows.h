// Going through the rows of a world file that may be damaged anywhere. Private to this module.
#pragma once

#include "store/chunk_codec.h"
#include "store/database.h"
#include "store/salvage.h"

// Copies the sound rows that `out` lacks, and names each to `added`. It fails only if `out` does.
bool rows_salvage(sqlite3 *in, sqlite3 *out, Report added, Error *error);

// Reports all that is wrong with a file, and returns how many faults there are.
int rows_inspect(sqlite3 *database, Report faults);

// The quicker part of that: whether the pages make one database, and no row is missing.
bool rows_fit_together(sqlite3 *database);

// For a row that begins with body, x, y and z.
void row_name_chunk(sqlite3_stmt *row, char *name, size_t size);

// Going through the rows of a world file that may be damaged anywhere. Private to this module.
#pragma once

#include "store/report.h"
#include "store/tables.h"

// Sees a row of table_select, and whether it is sound. False stops the scan.
typedef bool (*RowVisitor)(void *context, int table, sqlite3_stmt *row, bool sound);

// Visits every row that can be reached, also behind a broken page. False if some cannot be.
bool scan_table(sqlite3 *database, int table, RowVisitor visit, void *context);

// Reports all that is wrong with a file, and returns how many faults there are.
int scan_inspect(sqlite3 *database, Report faults);

// The quicker part of that, for a file of any format: whether the pages make one database, and no
// chunk is missing.
bool scan_is_consistent(sqlite3 *database);

// Copies those sound rows of a table that `out` lacks, and names each to `added`. It fails only if
// `out` does.
bool scan_copy_table(sqlite3 *in, sqlite3 *out, int table, Report added, Error *error);

// The same for all of them.
bool scan_copy(sqlite3 *in, sqlite3 *out, Error *error);

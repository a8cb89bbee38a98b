// Reading and writing the rows of records. Private to this module.
//
// Their tables have no index. All are read when a world opens, and their numbers are remembered by
// key. A damaged row's number is not, so no save touches it: it stays as it is, for `check` to name
// and for `repair` to replace, and a new record with its key gets a new row.
#pragma once

#include "store/report.h"
#include "store/totals.h"

// All zero is none.
typedef struct RowNumbers {
    Map by_key[RECORD_KINDS];
    int64_t last[RECORD_KINDS];
} RowNumbers;

void row_numbers_free(RowNumbers *numbers);

// 0 if no row has its key.
int64_t row_numbers_find(const RowNumbers *numbers, const Record *record);

void row_numbers_put(RowNumbers *numbers, const Record *record, int64_t number);

// False if it makes no sense, and then it counts as damaged.
typedef bool (*RecordReader)(void *context, const Record *record);

// Gives each sound record to `read`, and reports each that is damaged or missing. It fails only if
// a table cannot be read through.
bool records_read(sqlite3 *database, RowNumbers *numbers, RecordReader read, void *context,
                  Report damage, Error *error);

// The rest are for within a transaction, and keep the totals up to date. They may be called again
// after it is rolled back.

bool records_write(sqlite3 *database, RowNumbers *numbers, const Record *records, size_t count,
                   Totals *totals, Error *error);

// Removes every row whose number is known.
bool records_clear(sqlite3 *database, const RowNumbers *numbers, Totals *totals, Error *error);

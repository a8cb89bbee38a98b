// How many rows a world file should have. A row that is lost has no checksum left to fail: without
// these totals a lost chunk would be generated afresh, a lost state's number would be given to
// another, and a chest would be empty without a word. Private to this module.
#pragma once

#include <jansson.h>

#include "store/database.h"
#include "store/record.h"

typedef struct Totals {
    json_int_t chunks;
    json_int_t places; // the sum of the checksums of their addresses
    json_int_t states; // the numbers that have been given out
    json_int_t records[RECORD_KINDS];
} Totals;

// Reading and verifying work on every format.

bool totals_read(sqlite3 *database, Totals *totals, Error *error);

// Reads them, and fails unless all of the chunks are there.
bool totals_verify(sqlite3 *database, Totals *totals, Error *error);

bool totals_write(sqlite3 *database, Totals totals, Error *error);

// Counts what is there.
bool totals_count(sqlite3 *database, Totals *totals, Error *error);

// Says that a table has fewer or more rows than it should.
Notice totals_mismatch(RecordKind kind, json_int_t expected, json_int_t found);

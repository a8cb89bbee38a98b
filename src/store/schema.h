// The tables of a world file, the steps from each format to the next, and the records that are not
// chunks. Private to this module.
#pragma once

#include "store/database.h"
#include "store/recipe.h"

enum { STORE_FORMAT = 3 };

// Fails unless the file is a world of a released format up to STORE_FORMAT.
bool schema_read_format(sqlite3 *database, int *format, Error *error);

// Within the caller's transaction. Format 0 is an empty database.
bool schema_upgrade(sqlite3 *database, int format, Error *error);

bool document_write(sqlite3 *database, const char *name, const json_t *json, Error *error);

// The caller releases it.
json_t *document_read(sqlite3 *database, const char *name, Error *error);

bool document_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error);

// What a file should hold. A row that is lost has no checksum left to fail: without this, a lost
// chunk would be generated afresh, and a lost state's number be given to another.
typedef struct Totals {
    json_int_t chunks;
    json_int_t places; // the sum of the checksums of their addresses
    json_int_t states; // the numbers that have been given out
} Totals;

bool totals_read(sqlite3 *database, Totals *totals, Error *error);
bool totals_write(sqlite3 *database, Totals totals, Error *error);

// Counts what is there.
bool totals_count(sqlite3 *database, Totals *totals, Error *error);

// Reads it, and fails unless all of its chunks are there.
bool totals_verify(sqlite3 *database, Totals *totals, Error *error);

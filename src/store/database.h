// SQLite as the world file uses it, with its failures put into a player's words. Private to this
// module.
#pragma once

#include <sqlite3.h>

#include "store/recipe.h"

enum { APPLICATION_ID = 0x53697866 }; // "Sixf"

// The caller closes the connection, even after a failure.
bool database_open(const char *path, int flags, sqlite3 **database, Error *error);

// The same for a file that must be a world of a known format, which it locks.
bool database_open_world(const char *path, sqlite3 **database, Error *error);

// Always false: says what the connection's last failure means.
bool database_explain(sqlite3 *database, Error *error);

bool database_execute(sqlite3 *database, const char *sql, Error *error);

// A statement that fails to prepare is NULL, which binds and steps harmlessly; finishing reports
// it.
sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql);
bool database_finish(sqlite3 *database, sqlite3_stmt *statement, Error *error);

bool statement_next_row(sqlite3_stmt *statement);
const char *statement_text(sqlite3_stmt *statement, int column);

bool database_write_document(sqlite3 *database, const char *name, const json_t *json, Error *error);
json_t *database_read_document(sqlite3 *database, const char *name, Error *error);
bool database_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error);

// A log that outlived its world would be replayed into a new file of the same name.
void database_remove_log(const char *path);

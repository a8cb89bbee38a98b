// SQLite as the world file uses it, with its failures put into a player's words. Private to this
// module.
#pragma once

#include <sqlite3.h>

#include "base/error.h"

// This one keeps other processes out from the first read to the last close, and still lets the
// connections of this process read beside a writer, with no shared memory.
#define DATABASE_VFS "unix-excl"

// `path` is a plain one, or NULL for a temporary file, and the flags are SQLite's. The caller
// closes the connection, even after a failure. It has the SQL function checksum(...): the CRC-32 of
// each value's bytes, each followed by a zero.
bool database_open(const char *path, int flags, sqlite3 **database, Error *error);

// The same with the query of a URI, such as "immutable=1".
bool database_open_with(const char *path, const char *query, int flags, sqlite3 **database,
                        Error *error);

// Always false: says what the connection's last failure means.
bool database_explain(sqlite3 *database, Error *error);

bool database_execute(sqlite3 *database, const char *sql, Error *error);

// Commits if `ok`. Otherwise, or if that fails, rolls back and is false.
bool database_conclude(sqlite3 *database, bool ok, Error *error);

// A statement that fails to prepare is NULL, which binds and steps harmlessly; finishing reports
// it.
sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql);
bool database_finish(sqlite3 *database, sqlite3_stmt *statement, Error *error);

// Runs a statement that gives no rows, and finishes it.
bool database_run(sqlite3 *database, sqlite3_stmt *statement, Error *error);

bool statement_next_row(sqlite3_stmt *statement);
const char *statement_text(sqlite3_stmt *statement, int column);

// Whether a file has a log or a journal beside it, which belongs with it.
bool database_has_log(const char *path);

void database_remove_log(const char *path);

// A log that outlived its world would be replayed into a new file of the same name. It may hold the
// last saves of a world that was moved, so it is given another name.
bool database_set_log_aside(const char *path, Error *error);

// Whether the connection's file is no longer at its path, or its log is gone.
bool database_has_moved(sqlite3 *database);

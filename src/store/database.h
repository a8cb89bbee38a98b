// SQLite as the world file uses it, with its failures put into a player's words. Private to this
// module.
#pragma once

#include <sqlite3.h>

#include "base/error.h"
#include "space/cell.h"
#include "store/file_names.h"

// For new files, and for the logs of a world. It needs no shared memory.
#define DATABASE_VFS "unix-excl"

// `path` is a plain one, or NULL for a temporary file, and the flags are SQLite's. The caller
// closes the connection, even after a failure. It has the SQL function checksum(...): the CRC-32 of
// each value's bytes, each followed by a zero.
bool database_open(const char *path, int flags, sqlite3 **database, Error *error);

// The same through another VFS.
bool database_open_through(const char *vfs, const char *path, int flags, sqlite3 **database,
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

// Runs one that gives no rows, and leaves it ready for another time.
bool statement_run_again(sqlite3_stmt *statement, Error *error);

bool statement_next_row(sqlite3_stmt *statement);
const char *statement_text(sqlite3_stmt *statement, int column);

// A site is four columns or parameters from `first` on: body, x, y and z.
Site statement_site(sqlite3_stmt *statement, int first);
void statement_bind_site(sqlite3_stmt *statement, int first, Site site);

// Makes all that has been written to the connection's file durable.
bool database_sync(sqlite3 *database, Error *error);

// Durably.
bool database_delete_file(const char *path);

// Returns its new path, which the caller frees.
char *database_set_file_aside(const char *path, const char *ending, Error *error);

void database_remove_log(const char *path);

// A log that outlived its world would be replayed into a new file of the same name. It may hold the
// last saves of a world that was moved, so it is given another name.
bool database_set_log_aside(const char *path, Error *error);

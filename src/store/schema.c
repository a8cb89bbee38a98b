#include "store/schema.h"

#include "store/totals.h"
#include <stdio.h>

#include "store/migrate_3.h"

enum { APPLICATION_ID = 0x53697866 }; // "Sixf"

// The oldest format that was released. An empty database is given this one first.
enum { FIRST_FORMAT = 2 };

static bool create_tables(sqlite3 *database, Error *error) {
    return database_execute(
               database,
               "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL, sum INTEGER);"
               "CREATE TABLE thumbnail (id INTEGER PRIMARY KEY, jpeg BLOB NOT NULL);"
               "CREATE TABLE states (number INTEGER PRIMARY KEY, name TEXT NOT NULL, sum INTEGER);"
               "CREATE TABLE chunks (body INTEGER, x INTEGER, y INTEGER, z INTEGER, cells BLOB NOT "
               "NULL,"
               " sum INTEGER, PRIMARY KEY (body, x, y, z));",
               error) &&
           totals_write(database, (Totals){0}, error);
}

// Each step gives a database the format that is its index. A new file takes them all, so that it is
// the same as one that was migrated. A step must therefore pass over a document that is absent, as
// in a new file, and leave a damaged one damaged, for repair to deal with. A released step never
// changes.
static bool (*const STEPS[STORE_FORMAT + 1])(sqlite3 *database, Error *error) = {
    [FIRST_FORMAT] = create_tables,
    [3] = migrate_to_format_3,
};

static bool read_number(sqlite3 *database, const char *sql, int *number, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, sql);
    *number = statement_next_row(statement) ? sqlite3_column_int(statement, 0) : 0;
    return database_finish(database, statement, error);
}

bool schema_read_format(sqlite3 *database, int *format, Error *error) {
    int id = 0;
    if (!read_number(database, "PRAGMA application_id", &id, error) ||
        !read_number(database, "PRAGMA user_version", format, error))
        return false;
    if (id != APPLICATION_ID || *format < FIRST_FORMAT)
        return FAIL(error, "not_a_world|it is not a Sixfold world");
    return *format <= STORE_FORMAT ||
           FAIL_AS(
               CAUSE_NEWER, error,
               "newer_format|it is from a newer version of Sixfold (format %d; this one reads %d)",
               *format, STORE_FORMAT);
}

bool schema_upgrade(sqlite3 *database, int format, Error *error) {
    for (int next = format == 0 ? FIRST_FORMAT : format + 1; next <= STORE_FORMAT; next++) {
        if (!STEPS[next](database, error)) return false;
    }
    char header[96];
    snprintf(header, sizeof header, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, STORE_FORMAT);
    return database_execute(database, header, error);
}

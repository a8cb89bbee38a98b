#include "store/schema.h"

#include "store/chunk_codec.h"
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
// in a new file, or damaged, which is for repair to deal with. A released step never changes.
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
        return FAIL(error, "it is not a Sixfold world");
    return *format <= STORE_FORMAT ||
           FAIL_AS(CAUSE_NEWER, error,
                   "it is from a newer version of Sixfold (format %d; this one reads %d)", *format,
                   STORE_FORMAT);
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

// Changing the row in place leaves alone those of its pages that stay the same.
bool document_write(sqlite3 *database, const char *name, const json_t *json, Error *error) {
    sqlite3_stmt *statement = database_prepare(
        database, "INSERT INTO documents VALUES (?1, ?2, checksum(?1, ?2))"
                  " ON CONFLICT DO UPDATE SET json = excluded.json, sum = excluded.sum");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS), -1, free);
    return database_run(database, statement, error);
}

json_t *document_read(sqlite3 *database, const char *name, Error *error) {
    sqlite3_stmt *statement = database_prepare(
        database, "SELECT json FROM documents WHERE name = ? AND sum = checksum(name, json)");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    json_t *json =
        statement_next_row(statement) ? json_loads(statement_text(statement, 0), 0, NULL) : NULL;
    if (database_finish(database, statement, error) && json == NULL)
        (void)FAIL_AS(CAUSE_DAMAGED, error, "its '%s' record is damaged or missing", name);
    return json;
}

bool document_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error) {
    json_t *json = document_read(database, "recipe", error);
    if (json == NULL) return false;
    bool ok = recipe_from_json(recipe, json, error);
    if (!ok) error_prefix(error, "its recipe cannot be read");
    json_decref(json);
    return ok;
}

bool totals_read(sqlite3 *database, Totals *totals, Error *error) {
    json_t *json = document_read(database, "roll", error);
    if (json == NULL) return false;
    bool ok = json_unpack(json, "{s:I, s:I, s:I}", "chunks", &totals->chunks, "places",
                          &totals->places, "states", &totals->states) == 0 &&
              totals->states >= 0 && totals->states <= MOST_STORED_STATES;
    json_decref(json);
    return ok || FAIL_AS(CAUSE_DAMAGED, error, "its '%s' record is damaged or missing", "roll");
}

bool totals_write(sqlite3 *database, Totals totals, Error *error) {
    json_t *json = json_pack("{s:I, s:I, s:I}", "chunks", totals.chunks, "places", totals.places,
                             "states", totals.states);
    bool ok = document_write(database, "roll", json, error);
    json_decref(json);
    return ok;
}

bool totals_count(sqlite3 *database, Totals *totals, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database, "SELECT count(*), sum(checksum(body, x, y, z)),"
                                   " (SELECT max(number) + 1 FROM states) FROM chunks");
    *totals = (Totals){0};
    if (statement_next_row(statement)) {
        *totals = (Totals){sqlite3_column_int64(statement, 0), sqlite3_column_int64(statement, 1),
                           sqlite3_column_int64(statement, 2)};
    }
    return database_finish(database, statement, error);
}

bool totals_verify(sqlite3 *database, Totals *totals, Error *error) {
    Totals present;
    return totals_read(database, totals, error) && totals_count(database, &present, error) &&
           ((present.chunks == totals->chunks && present.places == totals->places) ||
            FAIL_AS(CAUSE_DAMAGED, error, "its list of chunks is damaged"));
}

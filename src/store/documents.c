#include "store/documents.h"

#include <stdlib.h>

// Changing the row in place leaves alone those of its pages that stay the same.
bool document_write(sqlite3 *database, const char *name, const json_t *json, Error *error) {
    sqlite3_stmt *statement = database_prepare(
        database, "INSERT INTO documents VALUES (?1, ?2, checksum(?1, ?2))"
                  " ON CONFLICT DO UPDATE SET json = excluded.json, sum = excluded.sum");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS), -1, free);
    return database_run(database, statement, error);
}

bool document_fail(const char *name, Error *error) {
    return FAIL_AS(CAUSE_DAMAGED, error, "record_damaged|its '%s' record is damaged or missing",
                   name);
}

json_t *document_read(sqlite3 *database, const char *name, Error *error) {
    sqlite3_stmt *statement = database_prepare(
        database, "SELECT json FROM documents WHERE name = ? AND sum = checksum(name, json)");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    json_t *json =
        statement_next_row(statement) ? json_loads(statement_text(statement, 0), 0, NULL) : NULL;
    if (database_finish(database, statement, error) && json == NULL) document_fail(name, error);
    return json;
}

bool document_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error) {
    json_t *json = document_read(database, "recipe", error);
    if (json == NULL) return false;
    bool ok = recipe_from_json(recipe, json, error);
    if (!ok) error_prefix(error, "recipe_damaged|its recipe cannot be read");
    json_decref(json);
    return ok;
}

#include "store/database.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "store/store.h"

bool database_explain(sqlite3 *database, Error *error) {
    int code = sqlite3_errcode(database);
    int cause = sqlite3_system_errno(database);
    if (code == SQLITE_BUSY) return FAIL(error, "it is in use by another program");
    if (code == SQLITE_NOTADB) return FAIL(error, "it is not a Sixfold world");
    if (code == SQLITE_CORRUPT) return FAIL(error, "the file is damaged");
    if (code == SQLITE_FULL) return FAIL(error, "the disk is full");
    if (code == SQLITE_READONLY) return FAIL(error, "the file or its folder is read-only");
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0)
        return FAIL(error, "%s", strerror(cause));
    return FAIL(error, "%s", sqlite3_errmsg(database));
}

bool database_execute(sqlite3 *database, const char *sql, Error *error) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_explain(database, error);
}

sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return statement;
}

bool statement_next_row(sqlite3_stmt *statement) {
    return statement != NULL && sqlite3_step(statement) == SQLITE_ROW;
}

bool database_finish(sqlite3 *database, sqlite3_stmt *statement, Error *error) {
    return (statement != NULL && sqlite3_finalize(statement) == SQLITE_OK) ||
           database_explain(database, error);
}

const char *statement_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text != NULL ? (const char *)text : "";
}

bool database_write_document(sqlite3 *database, const char *name, const json_t *json,
                             Error *error) {
    sqlite3_stmt *statement = database_prepare(database, "REPLACE INTO documents VALUES (?, ?)");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS), -1, free);
    statement_next_row(statement);
    return database_finish(database, statement, error);
}

// SQLite reads a name that starts with "file:" or ":memory:" as something else.
bool database_open(const char *path, int flags, sqlite3 **database, Error *error) {
    char *plain = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    int result = sqlite3_open_v2(plain, database, flags | SQLITE_OPEN_READWRITE, NULL);
    sqlite3_free(plain);
    return result == SQLITE_OK || database_explain(*database, error);
}

void database_remove_log(const char *path) {
    char *log = sqlite3_mprintf("%s-wal", path);
    remove(log);
    sqlite3_free(log);
}

static bool check_header(sqlite3 *database, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database, "SELECT * FROM pragma_application_id, pragma_user_version");
    bool ours = statement_next_row(statement) && sqlite3_column_int(statement, 0) == APPLICATION_ID;
    int format = ours ? sqlite3_column_int(statement, 1) : 0;
    if (!database_finish(database, statement, error)) return false;
    if (format < 1) return FAIL(error, "it is not a Sixfold world");
    if (format > STORE_FORMAT)
        return FAIL(error, "it is from a newer version of Sixfold (format %d; this one reads %d)",
                    format, STORE_FORMAT);
    return true;
}

json_t *database_read_document(sqlite3 *database, const char *name, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database, "SELECT json FROM documents WHERE name = ?");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    json_t *json =
        statement_next_row(statement) ? json_loads(statement_text(statement, 0), 0, NULL) : NULL;
    if (database_finish(database, statement, error) && json == NULL)
        error_set(error, "its '%s' record is damaged or missing", name);
    return json;
}

bool database_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error) {
    json_t *json = database_read_document(database, "recipe", error);
    if (json == NULL) return false;
    bool ok = recipe_from_json(recipe, json, error);
    if (!ok) error_prefix(error, "its recipe cannot be read");
    json_decref(json);
    return ok;
}

bool database_open_world(const char *path, sqlite3 **database, Error *error) {
    PathKind kind = system_path_kind(path);
    return (kind == PATH_FILE ||
            FAIL(error, kind == PATH_FOLDER ? "it is a folder" : "there is no such file")) &&
           database_open(path, 0, database, error) &&
           database_execute(*database, "PRAGMA locking_mode = EXCLUSIVE", error) &&
           check_header(*database, error);
}

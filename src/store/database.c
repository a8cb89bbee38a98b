#include "store/database.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "base/system.h"
#include "base/text.h"

// How long to wait for a program that is only glancing at the file.
enum { PATIENCE_MS = 200 };

static const char *const LOG_ENDINGS[] = {"-wal", "-journal"};

bool database_explain(sqlite3 *database, Error *error) {
    int code = sqlite3_errcode(database);
    int cause = sqlite3_system_errno(database);
    if (code == SQLITE_BUSY) return FAIL_AS(CAUSE_IN_USE, error, "it is in use by another program");
    if (code == SQLITE_NOTADB) return FAIL(error, "it is not a Sixfold world");
    if (code == SQLITE_CORRUPT) return FAIL_AS(CAUSE_DAMAGED, error, "the file is damaged");
    if (code == SQLITE_FULL) return FAIL_AS(CAUSE_DISK, error, "the disk is full");
    if (code == SQLITE_READONLY)
        return FAIL_AS(CAUSE_READ_ONLY, error, "the file or its folder is read-only");
    if (code == SQLITE_CANTOPEN && cause != 0) return FAIL(error, "%s", strerror(cause));
    // Here the system's cause may be left over from an earlier call.
    if (code == SQLITE_IOERR) return FAIL_AS(CAUSE_DISK, error, "the disk is full or failing");
    if (code != SQLITE_ERROR) return FAIL(error, "%s", sqlite3_errmsg(database));
    return FAIL_AS(CAUSE_DAMAGED, error, "the file is damaged: %s", sqlite3_errmsg(database));
}

bool database_execute(sqlite3 *database, const char *sql, Error *error) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_explain(database, error);
}

bool database_conclude(sqlite3 *database, bool ok, Error *error) {
    if (ok && database_execute(database, "COMMIT", error)) return true;
    sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return false;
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

bool database_run(sqlite3 *database, sqlite3_stmt *statement, Error *error) {
    statement_next_row(statement);
    return database_finish(database, statement, error);
}

const char *statement_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text != NULL ? (const char *)text : "";
}

static void checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    uLong sum = 0;
    for (int i = 0; i < count; i++) {
        const Bytef *bytes = sqlite3_value_blob(values[i]);
        if (bytes != NULL) sum = crc32(sum, bytes, (uInt)sqlite3_value_bytes(values[i]));
        sum = crc32(sum, (const Bytef *)"", 1);
    }
    sqlite3_result_int64(context, (sqlite3_int64)sum);
}

static char *uri_of(const char *path, const char *query) {
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, path[0] == '/' ? "file://" : "file:./");
    for (; *path != '\0'; path++)
        sqlite3_str_appendf(uri, *path == '/' ? "/" : "%%%02x", (unsigned char)*path);
    sqlite3_str_appendf(uri, "?%s", query);
    return sqlite3_str_finish(uri);
}

bool database_open_with(const char *path, const char *query, int flags, sqlite3 **database,
                        Error *error) {
    char *uri = path != NULL ? uri_of(path, query) : NULL;
    int result = sqlite3_open_v2(uri, database, flags | SQLITE_OPEN_URI, DATABASE_VFS);
    sqlite3_free(uri);
    if (result != SQLITE_OK) return database_explain(*database, error);
    // A world may come from anyone, so nothing in it gets to run.
    sqlite3_db_config(*database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(*database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_busy_timeout(*database, PATIENCE_MS);
    sqlite3_create_function(*database, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            checksum, NULL, NULL);
    return database_execute(*database, "PRAGMA cell_size_check = ON", error);
}

bool database_open(const char *path, int flags, sqlite3 **database, Error *error) {
    return database_open_with(path, "", flags, database, error);
}

bool database_has_log(const char *path) {
    bool has = false;
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS); i++) {
        char *log = system_path_beside(path, LOG_ENDINGS[i]);
        has |= system_path_kind(log) == PATH_FILE;
        free(log);
    }
    return has && system_path_kind(path) != PATH_MISSING;
}

bool database_set_log_aside(const char *path, Error *error) {
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS) && ok; i++) {
        char *log = system_path_beside(path, LOG_ENDINGS[i]);
        char *aside = text_format("%s.%08x.stray", log, (unsigned)system_random());
        ok = !system_file_facts(log, &(int64_t){0}, &(int64_t){0}) ||
             system_rename(log, aside, error);
        free(aside);
        free(log);
    }
    if (!ok) error_prefix(error, "the log of another world is in the way");
    return ok;
}

bool database_has_moved(sqlite3 *database) {
    int moved = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0 || !database_has_log(sqlite3_db_filename(database, "main"));
}

void database_remove_log(const char *path) {
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS); i++) {
        char *log = text_format("%s%s", path, LOG_ENDINGS[i]);
        remove(log);
        free(log);
    }
}

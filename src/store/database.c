#include "store/database.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "base/system.h"
#include "base/text.h"

// How long one connection waits for another.
enum { PATIENCE_MS = 20000 };

static const char *const LOG_ENDINGS[] = {LOG_ENDING, JOURNAL_ENDING};

bool database_explain(sqlite3 *database, Error *error) {
    int code = sqlite3_errcode(database);
    int cause = sqlite3_system_errno(database);
    if (code == SQLITE_BUSY)
        return FAIL_AS(CAUSE_IN_USE, error, "in_use|it is in use by another program");
    if (code == SQLITE_NOTADB) return FAIL(error, "not_a_world|it is not a Sixfold world");
    if (code == SQLITE_CORRUPT)
        return FAIL_AS(CAUSE_DAMAGED, error, "file_damaged|the file is damaged");
    if (code == SQLITE_FULL) return FAIL_AS(CAUSE_DISK, error, "disk_full|the disk is full");
    if (code == SQLITE_READONLY)
        return FAIL_AS(CAUSE_READ_ONLY, error,
                       "path_read_only|the file or its folder is read-only");
    if (code == SQLITE_CANTOPEN && cause != 0) {
        error_set_errno(error, cause);
        return false;
    }
    // Here the system's cause may be left over from an earlier call.
    if (code == SQLITE_IOERR)
        return FAIL_AS(CAUSE_DISK, error, "disk_failing|the disk is full or failing");
    if (code != SQLITE_ERROR) return FAIL(error, "%s", sqlite3_errmsg(database));
    return FAIL_AS(CAUSE_DAMAGED, error, "file_damaged_because|the file is damaged: %s",
                   sqlite3_errmsg(database));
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

bool statement_run_again(sqlite3_stmt *statement, Error *error) {
    bool ok = sqlite3_step(statement) == SQLITE_DONE ||
              database_explain(sqlite3_db_handle(statement), error);
    sqlite3_reset(statement);
    return ok;
}

const char *statement_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text != NULL ? (const char *)text : "";
}

Site statement_site(sqlite3_stmt *statement, int first) {
    Site site = {.body = sqlite3_column_int(statement, first)};
    for (int axis = 0; axis < 3; axis++)
        site.cell.axis[axis] = sqlite3_column_int(statement, first + 1 + axis);
    return site;
}

void statement_bind_site(sqlite3_stmt *statement, int first, Site site) {
    sqlite3_bind_int(statement, first, site.body);
    for (int axis = 0; axis < 3; axis++)
        sqlite3_bind_int(statement, first + 1 + axis, site.cell.axis[axis]);
}

// A row's values are gathered before they are summed, as zlib is slow on a few bytes at a time.
typedef struct Summand {
    uLong sum;
    size_t count;
    Bytef bytes[256];
} Summand;

static void add_bytes(Summand *summand, const void *bytes, size_t count) {
    if (summand->count + count > sizeof summand->bytes) {
        summand->sum = crc32_z(crc32_z(summand->sum, summand->bytes, summand->count), bytes, count);
        summand->count = 0;
    } else {
        memcpy(summand->bytes + summand->count, bytes, count);
        summand->count += count;
    }
}

// Its decimal text. Opening a large world needs this many times over, and SQLite's own conversion
// is slow.
static void add_integer(Summand *summand, int64_t value) {
    char text[sizeof "-9223372036854775808"];
    char *start = text + sizeof text;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do *--start = (char)('0' + rest % 10);
    while ((rest /= 10) != 0);
    if (value < 0) *--start = '-';
    add_bytes(summand, start, (size_t)(text + sizeof text - start));
}

// Each value is followed by a zero byte.
static void checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    Summand summand;
    summand.sum = summand.count = 0;
    for (int i = 0; i < count; i++) {
        bool whole = sqlite3_value_type(values[i]) == SQLITE_INTEGER;
        const void *bytes = whole ? NULL : sqlite3_value_blob(values[i]);
        if (whole) add_integer(&summand, sqlite3_value_int64(values[i]));
        if (bytes != NULL) add_bytes(&summand, bytes, (size_t)sqlite3_value_bytes(values[i]));
        add_bytes(&summand, "", 1);
    }
    sqlite3_result_int64(context,
                         (sqlite3_int64)crc32_z(summand.sum, summand.bytes, summand.count));
}

static char *uri_of(const char *path) {
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, path[0] == '/' ? "file://" : "file:./");
    for (; *path != '\0'; path++)
        sqlite3_str_appendf(uri, *path == '/' ? "/" : "%%%02x", (unsigned char)*path);
    return sqlite3_str_finish(uri);
}

bool database_open_through(const char *vfs, const char *path, int flags, sqlite3 **database,
                           Error *error) {
    char *uri = path != NULL ? uri_of(path) : NULL;
    int result = sqlite3_open_v2(uri, database, flags | SQLITE_OPEN_URI, vfs);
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
    return database_open_through(DATABASE_VFS, path, flags, database, error);
}

bool database_sync(sqlite3 *database, Error *error) {
    sqlite3_file *file = NULL;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file->pMethods->xSync(file, SQLITE_SYNC_FULL) == SQLITE_OK ||
           FAIL_AS(CAUSE_DISK, error, "disk_failing|the disk is full or failing");
}

bool database_delete_file(const char *path) {
    sqlite3_vfs *vfs = sqlite3_vfs_find(DATABASE_VFS);
    int result = vfs->xDelete(vfs, path, true);
    return result == SQLITE_OK || result == SQLITE_IOERR_DELETE_NOENT;
}

char *database_set_file_aside(const char *path, const char *ending, Error *error) {
    char *aside = text_format("%s.%08x%s", path, (unsigned)system_random(), ending);
    if (system_rename(path, aside, error)) return aside;
    free(aside);
    return NULL;
}

bool database_set_log_aside(const char *path, Error *error) {
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS) && ok; i++) {
        char *log = system_path_beside(path, LOG_ENDINGS[i]);
        if (system_file_facts(log, &(int64_t){0}, &(int64_t){0})) {
            char *aside = database_set_file_aside(log, STRAY_ENDING, error);
            ok = aside != NULL;
            free(aside);
        }
        free(log);
    }
    if (!ok) error_prefix(error, "log_in_the_way|the log of another world is in the way");
    return ok;
}

void database_remove_log(const char *path) {
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS); i++) {
        char *log = text_format("%s%s", path, LOG_ENDINGS[i]);
        remove(log);
        free(log);
    }
}

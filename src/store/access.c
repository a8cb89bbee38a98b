#include "store/access.h"

#include "base/system.h"
#include "base/text.h"
#include "store/backups.h"
#include "store/draft.h"
#include "store/schema.h"
#include "store/store.h"

static bool open_alone(const char *path, const char *query, int flags, Access access,
                       sqlite3 **database, int *format, Error *error) {
    bool has_log = database_has_log(path);
    if (!database_open_with(path, query, flags, database, error)) return false;
    // Folding the log in would touch a file that may yet be refused.
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
    sqlite3_db_config(*database, SQLITE_DBCONFIG_WRITABLE_SCHEMA, access == ACCESS_SALVAGE, NULL);
    return database_execute(*database, "PRAGMA locking_mode = EXCLUSIVE", error) &&
           schema_read_format(*database, format, error);
}

// SQLite reads a log only under a write lock. Where none can be had, and the first try has shown
// that no writer is there, the file is read with no lock at all.
static bool open_to_read(const char *path, Access access, sqlite3 **database, int *format,
                         Error *error) {
    bool has_log = database_has_log(path);
    int flags = has_log && system_is_writable(path) ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    if (open_alone(path, "", flags, access, database, format, error)) return true;
    if (sqlite3_extended_errcode(*database) != SQLITE_IOERR_LOCK) return false;
    sqlite3_close(*database);
    return open_alone(path, has_log ? "vfs=unix-none" : "immutable=1", SQLITE_OPEN_READONLY, access,
                      database, format, error);
}

// A file says in its header whether it has a log. One that says no, as a closed world and a backup
// do, was copied over the world that the log beside it belongs to.
static bool has_stray_log(const char *path) {
    enum { WRITE_VERSION_AT = 18, WITHOUT_LOG = 1 };
    char *log = system_path_beside(path, "-wal");
    sqlite3 *database = NULL;
    sqlite3_file *file = NULL;
    char version = 0;
    if (system_path_kind(log) == PATH_FILE &&
        database_open_with(path, "immutable=1", SQLITE_OPEN_READONLY, &database, &(Error){0}) &&
        sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file) ==
            SQLITE_OK)
        file->pMethods->xRead(file, &version, 1, WRITE_VERSION_AT);
    sqlite3_close(database);
    free(log);

    return version == WITHOUT_LOG;
}

static bool open_for(const char *path, Access access, sqlite3 **database, int *format,
                     Error *error) {
    if (access == ACCESS_CHANGE && !system_is_writable(path))
        return FAIL_AS(CAUSE_READ_ONLY, error, "the file or its folder is read-only");
    if (has_stray_log(path)) {
        bool ours =
            open_alone(path, "immutable=1", SQLITE_OPEN_READONLY, access, database, format, error);
        if (!ours || access != ACCESS_CHANGE) return ours;
        sqlite3_close(*database);
        *database = NULL;
        if (!database_set_log_aside(path, error)) return false;
    }
    return access == ACCESS_CHANGE
               ? open_alone(path, "", SQLITE_OPEN_READWRITE, access, database, format, error)
               : open_to_read(path, access, database, format, error);
}

static bool move_to_temporary_copy(sqlite3 **database, Error *error) {
    Draft copy = {0};
    bool ok = database_open(NULL, SQLITE_OPEN_READWRITE, &copy.database, error) &&
              draft_copy(&copy, *database, (Progress){0}, error);
    sqlite3_close(*database);
    *database = copy.database;
    return ok;
}

static bool back_up(const char *path, sqlite3 *database, Error *error) {
    char *backup = backups_new_path(path, false, error);
    if (backup == NULL) return false;
    bool ok = draft_write_copy(database, backup, (Progress){0}, error);
    free(backup);
    return ok;
}

static bool migrate(const char *path, Access access, sqlite3 **database, int format, Error *error) {
    bool ok = (access == ACCESS_CHANGE ? back_up(path, *database, error)
                                       : move_to_temporary_copy(database, error)) &&
              database_execute(*database, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE", error) &&
              schema_upgrade(*database, format, error);
    if (database_conclude(*database, ok, error)) return true;
    error_prefix(error, "it cannot be brought up to date");
    return false;
}

bool access_world(const char *path, Access access, sqlite3 **database, Error *error) {
    PathKind kind = system_path_kind(path);
    if (kind != PATH_FILE)
        return FAIL(error, kind == PATH_FOLDER ? "it is a folder" : "there is no such file");
    if (!system_file_facts(path, &(int64_t){0}, &(int64_t){0}) && system_is_writable(path))
        return FAIL(error, "it is not a Sixfold world");
    int format = 0;
    return open_for(path, access, database, &format, error) &&
           (format == STORE_FORMAT || migrate(path, access, database, format, error));
}

#include "store/access.h"

#include "base/system.h"
#include "store/backups.h"
#include "store/documents.h"
#include "store/schema.h"
#include "store/staged_file.h"
#include "store/totals.h"

static bool check_path(const char *path, Access access, Error *error) {
    PathKind kind = system_path_kind(path);
    if (kind != PATH_FILE)
        return kind == PATH_FOLDER ? FAIL(error, "is_folder|it is a folder")
                                   : FAIL(error, "no_such_file|there is no such file");
    if (!system_file_facts(path, &(int64_t){0}, &(int64_t){0}) && system_is_writable(path))
        return FAIL(error, "not_a_world|it is not a Sixfold world");
    return access != ACCESS_CHANGE || system_is_writable(path) ||
           FAIL_AS(CAUSE_READ_ONLY, error, "path_read_only|the file or its folder is read-only");
}

// A migration that was cut short leaves a journal, which must be rolled back before any reading.
static bool needs_rollback(const char *path) {
    char *journal = system_path_beside(path, JOURNAL_ENDING);
    bool needs = system_path_kind(journal) == PATH_FILE && system_is_writable(path);
    free(journal);
    return needs;
}

static bool open_database(WorldFile *file, Access access, Error *error) {
    bool writable = access == ACCESS_CHANGE || needs_rollback(file->path);
    if (!pages_open(&file->pages, file->path, writable, error)) return false;
    file->vfs = vfs_create(&file->pages, file->path, writable);
    if (!recovery_begin(&file->recovery, file->path, &file->pages, file->vfs, error) ||
        !vfs_connect(file->vfs, &file->database, error))
        return false;
    sqlite3_db_config(file->database, SQLITE_DBCONFIG_WRITABLE_SCHEMA, access == ACCESS_SALVAGE,
                      NULL);
    return true;
}

bool access_settle(WorldFile *file, Error *error) {
    return recovery_settle(&file->recovery, file->path, &file->pages, error);
}

static bool move_to_temporary_copy(sqlite3 **database, Error *error) {
    StagedFile copy = {0};
    bool ok = database_open(NULL, SQLITE_OPEN_READWRITE, &copy.database, error) &&
              staged_file_copy(&copy, *database, (Progress){0}, error);
    sqlite3_close(*database);
    *database = copy.database;
    return ok;
}

static bool back_up(const char *path, sqlite3 *database, Error *error) {
    char *backup = backups_new_path(path, false, error);
    if (backup == NULL) return false;
    bool ok = staged_file_write_copy(database, backup, (Progress){0}, error);
    free(backup);
    return ok;
}

// A world that would be refused afterwards is left untouched.
static bool is_fit_to_migrate(sqlite3 *database, Error *error) {
    static const char *const needed[] = {"recipe", "tables", "play"};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        json_t *json = document_read(database, needed[i], error);
        if (json == NULL) return false;
        json_decref(json);
    }
    return totals_verify(database, &(Totals){0}, error);
}

static bool migrate(WorldFile *file, Access access, Error *error) {
    if (access == ACCESS_CHANGE && !is_fit_to_migrate(file->database, error)) return false;
    bool ok =
        (access == ACCESS_CHANGE
             ? back_up(file->path, file->database, error) && access_settle(file, error)
             : move_to_temporary_copy(&file->database, error)) &&
        database_execute(file->database, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE", error) &&
        schema_upgrade(file->database, file->format, error) &&
        stamp_write(file->database, (Stamp){.save = stamp_new_number()}, error);
    if (database_conclude(file->database, ok, error)) return true;
    error_prefix(error, "cannot_migrate|it cannot be brought up to date");
    return false;
}

bool access_open(WorldFile *file, const char *path, Access access, Error *error) {
    *file = (WorldFile){.path = memory_copy_text(path)};
    return check_path(path, access, error) && open_database(file, access, error) &&
           schema_read_format(file->database, &file->format, error) &&
           (file->format == STORE_FORMAT || access == ACCESS_PEEK || migrate(file, access, error));
}

void access_close(WorldFile *file) {
    sqlite3_close(file->database);
    vfs_destroy(file->vfs);
    recovery_free(&file->recovery);
    pages_close(&file->pages);
    free(file->path);
    *file = (WorldFile){0};
}

#include "store/staged_file.h"

#include <stdio.h>

#include "base/system.h"
#include "store/schema.h"

enum { PAGES_A_STEP = 512 };

// Seconds between the steps of a live copy, in which a save can take the lock.
#define STEP_PAUSE 0.001

// Nobody opens a staged file that was cut short, so it needs no journal, and one sync at its end.
static const char NO_JOURNAL[] = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";

bool staged_file_begin(StagedFile *staged, const char *path, Error *error) {
    *staged = (StagedFile){path, system_draft_path(path), NULL};
    return (system_path_kind(path) == PATH_MISSING ||
            FAIL(error, "already_exists|it already exists; choose another name")) &&
           database_open(staged->file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                         &staged->database, error) &&
           database_execute(staged->database, NO_JOURNAL, error);
}

static bool copy_pages(StagedFile *staged, sqlite3 *source, pthread_mutex_t *lock,
                       Progress progress, Error *error) {
    pthread_mutex_lock(lock);
    sqlite3_backup *backup = sqlite3_backup_init(staged->database, "main", source, "main");
    int result = SQLITE_ERROR;
    bool wanted = backup != NULL;
    while (wanted && (result = sqlite3_backup_step(backup, PAGES_A_STEP)) == SQLITE_OK) {
        double left = (double)sqlite3_backup_remaining(backup) / sqlite3_backup_pagecount(backup);
        pthread_mutex_unlock(lock);
        wanted = progress_report(progress, 1 - left, error);
        system_sleep(STEP_PAUSE);
        pthread_mutex_lock(lock);
    }
    sqlite3_backup_finish(backup);
    pthread_mutex_unlock(lock);
    return result == SQLITE_DONE ||
           (result != SQLITE_OK && database_explain(staged->database, error));
}

// The copy of an open world says that it has a log, until it is read and told otherwise.
bool staged_file_copy_live(StagedFile *staged, sqlite3 *source, pthread_mutex_t *lock,
                           Progress progress, Error *error) {
    return copy_pages(staged, source, lock, progress, error) &&
           database_execute(staged->database, "PRAGMA user_version; PRAGMA journal_mode = DELETE",
                            error);
}

bool staged_file_copy(StagedFile *staged, sqlite3 *source, Progress progress, Error *error) {
    pthread_mutex_t unshared = PTHREAD_MUTEX_INITIALIZER;
    return staged_file_copy_live(staged, source, &unshared, progress, error);
}

bool staged_file_lay_out(StagedFile *staged, Error *error) {
    return database_execute(staged->database, "BEGIN", error) &&
           schema_upgrade(staged->database, 0, error);
}

bool staged_file_end(StagedFile *staged, bool ok, Error *error) {
    if (ok && !sqlite3_get_autocommit(staged->database))
        ok = database_conclude(staged->database, true, error);
    ok = ok && database_sync(staged->database, error);
    sqlite3_close(staged->database);
    if (ok && system_path_kind(staged->path) == PATH_MISSING)
        ok = database_set_log_aside(staged->path, error);
    if (!ok) error_prefix(error, "cannot_write|cannot write %s", staged->path);
    ok = ok && system_publish(staged->file, staged->path, false, error);
    remove(staged->file);
    database_remove_log(staged->file);
    free(staged->file);
    return ok;
}

bool staged_file_write_copy(sqlite3 *source, const char *to, Progress progress, Error *error) {
    StagedFile staged;
    bool ok =
        staged_file_begin(&staged, to, error) && staged_file_copy(&staged, source, progress, error);
    return staged_file_end(&staged, ok, error);
}

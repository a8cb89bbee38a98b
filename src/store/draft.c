#include "store/draft.h"

#include <stdio.h>

#include "base/system.h"
#include "store/schema.h"

enum { PAGES_A_STEP = 512 };

// Seconds between the steps of a live copy, in which a save can take the lock.
#define STEP_PAUSE 0.001

// Nobody opens a draft that was cut short, so it needs no journal, and one sync at its end.
static const char NO_JOURNAL[] = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";

bool draft_begin(Draft *draft, const char *path, Error *error) {
    *draft = (Draft){path, system_draft_path(path), NULL};
    return (system_path_kind(path) == PATH_MISSING ||
            FAIL(error, "it already exists; choose another name")) &&
           database_open(draft->file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &draft->database,
                         error) &&
           database_execute(draft->database, NO_JOURNAL, error);
}

static bool copy_pages(Draft *draft, sqlite3 *source, pthread_mutex_t *lock, Progress progress,
                       Error *error) {
    pthread_mutex_lock(lock);
    sqlite3_backup *backup = sqlite3_backup_init(draft->database, "main", source, "main");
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
           (result != SQLITE_OK && database_explain(draft->database, error));
}

// The copy of an open world says that it has a log, until it is read and told otherwise.
bool draft_copy_live(Draft *draft, sqlite3 *source, pthread_mutex_t *lock, Progress progress,
                     Error *error) {
    return copy_pages(draft, source, lock, progress, error) &&
           database_execute(draft->database, "PRAGMA user_version; PRAGMA journal_mode = DELETE",
                            error);
}

bool draft_copy(Draft *draft, sqlite3 *source, Progress progress, Error *error) {
    pthread_mutex_t unshared = PTHREAD_MUTEX_INITIALIZER;
    return draft_copy_live(draft, source, &unshared, progress, error);
}

bool draft_lay_out(Draft *draft, Error *error) {
    return database_execute(draft->database, "BEGIN", error) &&
           schema_upgrade(draft->database, 0, error);
}

bool draft_end(Draft *draft, bool ok, Error *error) {
    if (ok && !sqlite3_get_autocommit(draft->database))
        ok = database_conclude(draft->database, true, error);
    ok = ok && database_sync(draft->database, error);
    sqlite3_close(draft->database);
    if (ok && system_path_kind(draft->path) == PATH_MISSING)
        ok = database_set_log_aside(draft->path, error);
    if (!ok) error_prefix(error, "cannot write %s", draft->path);
    ok = ok && system_publish(draft->file, draft->path, false, error);
    remove(draft->file);
    database_remove_log(draft->file);
    free(draft->file);
    return ok;
}

bool draft_write_copy(sqlite3 *source, const char *to, Progress progress, Error *error) {
    Draft draft;
    bool ok = draft_begin(&draft, to, error) && draft_copy(&draft, source, progress, error);
    return draft_end(&draft, ok, error);
}

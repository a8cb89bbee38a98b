#include "store/checkpoint.h"

#include "base/system.h"
#include "store/doublewrite.h"
#include "store/wal.h"

// Seconds: between tries for the lease, and the longest that a copy is expected to take.
#define LEASE_PAUSE 0.001
#define LONGEST_COPY 600.0

static int note_commit(void *context, sqlite3 *database, const char *name, int frames) {
    (void)database, (void)name;
    ((Checkpointer *)context)->frames = frames;
    return SQLITE_OK;
}

bool checkpointer_open(Checkpointer *checkpointer, PageFile *pages, sqlite3 *writer, Error *error) {
    *checkpointer = (Checkpointer){.pages = pages, .writer = writer};
    sqlite3_wal_hook(writer, note_commit, checkpointer);
    return system_file_open(&checkpointer->log,
                            sqlite3_filename_wal(sqlite3_db_filename(writer, "main")), false,
                            error);
}

void checkpointer_close(Checkpointer *checkpointer) { system_file_close(&checkpointer->log); }

static bool run_sqlite_checkpoint(Checkpointer *checkpointer, int mode, Error *error) {
    return sqlite3_wal_checkpoint_v2(checkpointer->writer, "main", mode, NULL, NULL) == SQLITE_OK ||
           database_explain(checkpointer->writer, error);
}

// An emptied log has zeros wherever a power cut tears it, which tells that from damage.
bool checkpointer_prepare(Checkpointer *checkpointer, Error *error) {
    if (!checkpointer->spent) return true;
    if (!run_sqlite_checkpoint(checkpointer, SQLITE_CHECKPOINT_TRUNCATE, error)) return false;
    checkpointer->frames = checkpointer->recorded = 0;
    checkpointer->spent = false;
    return true;
}

// Adds the frames from `first` on to the doublewrite buffer.
static bool record(Checkpointer *checkpointer, int first, Error *error) {
    Overlay changed = {0};
    bool ok = wal_list_frames(checkpointer->log, checkpointer->pages->page_size, first,
                              checkpointer->frames, &changed, error) &&
              doublewrite_append(checkpointer->pages, &changed, first > 0, error);
    if (ok) checkpointer->recorded = checkpointer->frames;
    overlay_free(&changed);
    return ok;
}

static bool may_overwrite(Checkpointer *checkpointer, double patience) {
    double now = system_seconds();
    if (checkpointer->given_up == 0) checkpointer->given_up = now + LONGEST_COPY;
    while (system_file_take_lease(checkpointer->pages->file) == LOCK_BUSY &&
           now < checkpointer->given_up) {
        if (system_seconds() - now > patience) return false;
        system_sleep(LEASE_PAUSE);
    }
    checkpointer->given_up = 0;
    return true;
}

static bool overwrite(Checkpointer *checkpointer, Error *error) {
    PageFile *pages = checkpointer->pages;
    Overlay last = {0};
    bool ok = wal_list_frames(checkpointer->log, pages->page_size, checkpointer->frames - 1,
                              checkpointer->frames, &last, error);
    uint32_t page_count = last.page_count;
    overlay_free(&last);
    // The database may have grown to where its doublewrite buffer begins.
    if (ok && (int64_t)(page_count * pages->page_size) > pages->doublewrite_start)
        ok = record(checkpointer, 0, error);
    checkpointer->spent = ok && run_sqlite_checkpoint(checkpointer, SQLITE_CHECKPOINT_FULL, error);
    return checkpointer->spent && doublewrite_remove(pages, page_count, error);
}

bool checkpointer_run(Checkpointer *checkpointer, double patience, Error *error) {
    if (checkpointer->frames == 0 || checkpointer->spent) return true;
    if (checkpointer->recorded < checkpointer->frames &&
        !record(checkpointer, checkpointer->recorded, error))
        return false;
    if (!may_overwrite(checkpointer, patience)) return true;
    bool ok = overwrite(checkpointer, error);
    system_file_end_lease(checkpointer->pages->file);
    return ok;
}

bool checkpointer_is_done(const Checkpointer *checkpointer) {
    return (checkpointer->frames == 0 || checkpointer->spent) &&
           checkpointer->pages->doublewrite_start == 0;
}

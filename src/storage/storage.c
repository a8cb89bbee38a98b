// The part of storage.h that decides when to save and back up, and says how that goes.
#include "base/system.h"
#include "base/text.h"
#include "storage/state.h"
#include "store/backups.h"

// Seconds between asking whether a backup is due.
#define BACKUP_CHECK_PERIOD 60.0

void storage_set_thumbnail(Storage *storage, void *jpeg, size_t size) {
    saver_set_thumbnail(storage->saver, jpeg, size);
}

static void collect(Storage *storage) {
    bool failed = storage->save_failed;
    storage->save_failed = !saver_collect(storage->saver, &storage->save_failure);
    if (failed && !storage->save_failed)
        ARRAY_PUSH(storage->notices,
                   notice_of("saving_again|saving works again, and nothing was lost"));
}

void storage_save_soon(Storage *storage) { storage->saves_soon = true; }
void storage_back_up_soon(Storage *storage) { storage->backup_at = -INFINITY; }

static void back_up(Storage *storage) {
    Error error;
    if (!backup_thread_collect(&storage->backups, &error)) {
        error_prefix(&error, "no_backup|no backup was made");
        ARRAY_PUSH(storage->notices, error);
        storage->backup_at = system_seconds() + BACKUP_PERIOD;
    }
    if (system_seconds() < storage->backup_at || storage->save_failed) return;
    storage->backup_at = system_seconds() + BACKUP_CHECK_PERIOD;
    if (storage_chunk_count(storage) > 0) backup_thread_start(&storage->backups);
}

void storage_snapshot(Storage *storage) {
    if (!storage_is_read_only(storage)) saver_snapshot(storage->saver, false);
}

void storage_autosave(Storage *storage, double period) {
    if (storage_is_read_only(storage)) return;
    collect(storage);
    if (storage->saves_soon) {
        saver_snapshot(storage->saver, true);
    } else {
        saver_snapshot_every(storage->saver, period);
    }
    storage->saves_soon = false;
    back_up(storage);
}

void storage_acknowledge(Storage *storage, Progress progress) {
    if (storage_is_read_only(storage)) return;
    saver_note_change(storage->saver);
    storage_autosave(storage, AUTOSAVE_PERIOD);
    saver_wait_for_backlog(storage->saver, progress);
}

void storage_catch_up(Storage *storage) { saver_catch_up(storage->saver); }
void storage_lend(Storage *storage) { saver_lend(storage->saver, true); }
void storage_reclaim(Storage *storage) { saver_lend(storage->saver, false); }

bool storage_save(Storage *storage, Progress progress, Error *error) {
    saver_flush(storage->saver, progress);
    collect(storage);
    if (storage->save_failed) *error = storage->save_failure;
    return !storage->save_failed;
}

static bool has_unsaved_blocks(const Storage *storage) {
    for (int body = 0; body < storage->universe->system.count; body++) {
        MAP_EACH (Resident, resident, &storage->loaders[body]->volume->residents) {
            if (resident->revision != resident->saved_revision) return true;
        }
    }
    return false;
}

bool storage_save_to_leave(Storage *storage, Progress progress, Error *error) {
    return (storage_is_read_only(storage) && !has_unsaved_blocks(storage)) ||
           storage_save(storage, progress, error);
}

bool storage_save_elsewhere(Storage *storage, const char *path, Progress progress, Notice *warning,
                            Error *error) {
    // Nothing else is saved while the copy is written.
    if (!storage_is_read_only(storage))
        storage_save(storage, progress_part(progress, 0, 0.1), error);
    bool whole = false;
    bool ok =
        saver_save_elsewhere(storage->saver, path, progress_part(progress, 0.1, 1), &whole, error);
    *warning = (Notice){0};
    if (ok && !whole)
        *warning =
            notice_of("copy_lacks|the copy lacks what could no longer be read from the old file");
    return ok;
}

bool storage_is_saving(Storage *storage) { return saver_is_writing(storage->saver); }

bool storage_shut(Storage *storage, Error *error) {
    if (storage_is_read_only(storage)) return FAIL_WITH(error, &storage->save_failure);
    if (!saver_shut(storage->saver, error)) return false;
    backup_thread_cancel(&storage->backups);
    store_shut(storage->store);
    return true;
}

const Notice *storage_log_notice(const Storage *storage) {
    return store_log_notice(storage->store);
}
const Notice *storage_damage_notice(const Storage *storage) {
    return store_damage_notice(storage->store);
}

bool storage_is_read_only(const Storage *storage) { return store_is_read_only(storage->store); }
const char *storage_file(const Storage *storage) { return store_path(storage->store); }

const Notice *storage_trouble(const Storage *storage, int body) {
    const Loader *loader = storage->loaders[body];
    bool read_only = storage_is_read_only(storage);
    if (loader->has_fault && (read_only || !storage->save_failed)) return &loader->fault;
    return read_only || storage->save_failed ? &storage->save_failure : NULL;
}

bool storage_spares_file(const Storage *storage, const char *path, Error *error) {
    const char *own = storage != NULL ? storage_file(storage) : NULL;
    char *log = own != NULL ? system_path_beside(own, "-wal") : NULL;
    bool hits = text_ends_with(path, WORLD_ENDING) ||
                (own != NULL && (system_is_same_file(path, own) || system_is_same_file(path, log)));
    free(log);
    return !hits || FAIL(error, "world_file|%s is a world's file", path);
}

size_t storage_chunk_count(const Storage *storage) {
    size_t count = 0;
    for (int body = 0; body < storage->universe->system.count; body++)
        count += storage->loaders[body]->stored.count;
    return count;
}

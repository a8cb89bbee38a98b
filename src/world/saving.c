// The part of world.h that decides when to save and back up, and says how that goes.
#include "base/system.h"
#include "base/text.h"
#include "store/backups.h"
#include "world/parts.h"

// Seconds between asking whether a backup is due.
#define BACKUP_CHECK_PERIOD 60.0

static const char READ_ONLY[] = "this world is read-only, so nothing is saved";

void world_set_thumbnail(World *world, void *jpeg, size_t size) {
    saver_set_thumbnail(world->saver, jpeg, size);
}

static void collect(World *world) {
    bool failed = world->save_failed;
    world->save_failed = !saver_collect(world->saver, &world->save_failure);
    if (failed && !world->save_failed)
        world_tell(world, "saving works again, and nothing was lost");
}

void world_save_soon(World *world) { world->saves_soon = true; }
void world_back_up_soon(World *world) { world->backup_at = -INFINITY; }

static void back_up(World *world) {
    Error error;
    if (!backup_thread_collect(&world->backups, &error)) {
        error_prefix(&error, "no backup was made");
        world_tell(world, error.message);
        world->backup_at = system_seconds() + BACKUP_PERIOD;
    }
    if (system_seconds() < world->backup_at || world->save_failed) return;
    world->backup_at = system_seconds() + BACKUP_CHECK_PERIOD;
    if (world_stored_chunks(world) > 0) backup_thread_start(&world->backups);
}

void world_snapshot(World *world) {
    if (!world_is_read_only(world)) saver_snapshot(world->saver, false);
}

void world_autosave(World *world, double period) {
    if (world_is_read_only(world)) return;
    collect(world);
    if (world->saves_soon) {
        saver_snapshot(world->saver, true);
    } else {
        saver_snapshot_every(world->saver, period);
    }
    world->saves_soon = false;
    back_up(world);
}

void world_acknowledge(World *world, Progress progress) {
    if (world_is_read_only(world)) return;
    saver_note_change(world->saver);
    world_autosave(world, AUTOSAVE_PERIOD);
    saver_wait_for_backlog(world->saver, progress);
}

void world_catch_up(World *world) { saver_catch_up(world->saver); }
void world_lend(World *world) { saver_lend(world->saver, true); }
void world_reclaim(World *world) { saver_lend(world->saver, false); }

bool world_save_with_progress(World *world, Progress progress, Error *error) {
    saver_flush(world->saver, progress);
    collect(world);
    if (world->save_failed) *error = world->save_failure;
    return !world->save_failed;
}

bool world_save(World *world, Error *error) {
    return world_save_with_progress(world, (Progress){0}, error);
}

static bool has_unsaved_blocks(const World *world) {
    for (int body = 0; body < world->system.count; body++) {
        MAP_EACH (Resident, resident, &world->volumes[body]->residents) {
            if (resident->revision != resident->saved_revision) return true;
        }
    }
    return false;
}

bool world_save_to_leave(World *world, Progress progress, Error *error) {
    return (world_is_read_only(world) && !has_unsaved_blocks(world)) ||
           world_save_with_progress(world, progress, error);
}

bool world_save_elsewhere(World *world, const char *path, Progress progress, const char **warning,
                          Error *error) {
    // Nothing else is saved while the copy is written.
    if (!world_is_read_only(world))
        world_save_with_progress(world, progress_part(progress, 0, 0.1), error);
    bool whole = false;
    bool ok =
        saver_save_elsewhere(world->saver, path, progress_part(progress, 0.1, 1), &whole, error);
    *warning =
        ok && !whole ? "the copy lacks what could no longer be read from the old file" : NULL;
    return ok;
}

bool world_is_saving(World *world) { return saver_is_writing(world->saver); }

bool world_shut(World *world, Error *error) {
    if (world_is_read_only(world)) return FAIL(error, "%s", READ_ONLY);
    if (!saver_shut(world->saver, error)) return false;
    backup_thread_cancel(&world->backups);
    store_shut(world->store);
    return true;
}

const char *world_log_notice(const World *world) { return store_log_notice(world->store); }
bool world_is_read_only(const World *world) { return store_is_read_only(world->store); }
const char *world_file(const World *world) { return store_path(world->store); }

const char *world_trouble(const World *world) {
    const Loader *loader = &world->bodies[world_body(world)].loader;
    if (loader->has_fault && (world_is_read_only(world) || !world->save_failed))
        return loader->fault.message;
    if (world_is_read_only(world)) return READ_ONLY;
    return world->save_failed ? world->save_failure.message : NULL;
}

bool world_spares_file(const World *world, const char *path, Error *error) {
    const char *own = world_file(world);
    char *log = own != NULL ? system_path_beside(own, "-wal") : NULL;
    bool hits = text_ends_with(path, WORLD_ENDING) ||
                (own != NULL && (system_is_same_file(path, own) || system_is_same_file(path, log)));
    free(log);
    return !hits || FAIL(error, "%s is a world's file", path);
}

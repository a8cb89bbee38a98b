// The part of world.h that decides when to save and back up, and says how that goes.
#include "base/system.h"
#include "base/text.h"
#include "store/backups.h"
#include "world/parts.h"

// Seconds between asking whether a backup is due.
#define BACKUP_CHECK_PERIOD 60.0

void world_set_thumbnail(World *world, void *jpeg, size_t size) {
    free(world->saver.thumbnail);
    world->saver.thumbnail = jpeg;
    world->saver.thumbnail_size = size;
}

static void collect(World *world, bool wait) {
    bool failed = world->saver.failing;
    saver_collect(&world->saver, wait);
    if (failed && !world->saver.failing)
        world_tell(world, "saving works again, and nothing was lost");
}

static void start(World *world) {
    if (saver_start(&world->saver)) world->saved_at = system_seconds();
}

void world_save_soon(World *world) { world->saved_at = -INFINITY; }
void world_back_up_soon(World *world) { world->backup_at = -INFINITY; }

static void back_up(World *world) {
    Error error;
    if (!saver_collect_backup(&world->saver, false, &error)) {
        error_prefix(&error, "no backup was made");
        world_tell(world, error.message);
        world->backup_at = system_seconds() + BACKUP_PERIOD;
    }
    if (system_seconds() < world->backup_at || world->saver.failing) return;
    world->backup_at = system_seconds() + BACKUP_CHECK_PERIOD;
    if (world_stored_chunks(world) > 0) saver_start_backup(&world->saver);
}

void world_autosave(World *world, double period) {
    if (world_is_read_only(world)) return;
    collect(world, false);
    if (system_seconds() - world->saved_at >= period) start(world);
    back_up(world);
}

bool world_save(World *world, Error *error) {
    collect(world, true);
    start(world);
    collect(world, true);
    if (world->saver.failing) *error = world->saver.failure;
    return !world->saver.failing;
}

bool world_save_to_leave(World *world, Error *error) {
    return (world_is_read_only(world) && !saver_has_unsaved_blocks(&world->saver)) ||
           world_save(world, error);
}

bool world_save_elsewhere(World *world, const char *path, const char **warning, Error *error) {
    bool whole = false;
    bool ok = saver_save_elsewhere(&world->saver, path, &whole, error);
    *warning =
        ok && !whole ? "the copy lacks what could no longer be read from the old file" : NULL;
    return ok;
}

bool world_is_read_only(const World *world) { return store_is_read_only(world->store); }
const char *world_file(const World *world) { return store_path(world->store); }

const char *world_trouble(const World *world) {
    const Loader *loader = &world->bodies[world_body(world)].loader;
    if (loader->has_fault && (world_is_read_only(world) || !world->saver.failing))
        return loader->fault.message;
    if (world_is_read_only(world)) return "this world is read-only, so nothing is saved";
    return world->saver.failing ? world->saver.failure.message : NULL;
}

// Closing any descriptor of the world's file would also drop the lock on it.
bool world_spares_file(const World *world, const char *path, Error *error) {
    const char *own = world_file(world);
    char *log = own != NULL ? system_path_beside(own, "-wal") : NULL;
    bool hits = text_ends_with(path, WORLD_ENDING) ||
                (own != NULL && (system_is_same_file(path, own) || system_is_same_file(path, log)));
    free(log);
    return !hits || FAIL(error, "%s is a world's file", path);
}

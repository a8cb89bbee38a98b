#include "store/shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"
#include "store/access.h"
#include "store/backups.h"
#include "store/draft.h"
#include "store/schema.h"

static void read_thumbnail(sqlite3 *database, WorldSummary *summary) {
    sqlite3_stmt *statement = database_prepare(
        database, "SELECT jpeg FROM thumbnail WHERE length(jpeg) BETWEEN 1 AND 1e6");
    if (statement_next_row(statement)) {
        const void *bytes = sqlite3_column_blob(statement, 0);
        summary->thumbnail_size = (size_t)sqlite3_column_bytes(statement, 0);
        summary->thumbnail = memory_copy(bytes, summary->thumbnail_size);
    }
    sqlite3_finalize(statement);
}

bool shelf_summarise(const char *path, WorldSummary *summary, Error *error) {
    *summary = (WorldSummary){0};
    sqlite3 *database = NULL;
    json_t *play = access_world(path, ACCESS_READ, &database, error) &&
                           document_read_recipe(database, &summary->recipe, error)
                       ? document_read(database, "play", error)
                       : NULL;
    bool ok = play != NULL;
    if (ok) {
        json_t *player = json_array_get(json_object_get(play, "players"), 0);
        summary->survival = json_is_true(json_object_get(player, "survival"));
        summary->tick = json_integer_value(json_object_get(play, "tick"));
        read_thumbnail(database, summary);
    }
    json_decref(play);
    sqlite3_close(database);
    return ok;
}

json_t *shelf_read_mods(const char *path, Error *error) {
    sqlite3 *database = NULL;
    json_t *play = access_world(path, ACCESS_READ, &database, error)
                       ? document_read(database, "play", error)
                       : NULL;
    Error absent;
    json_t *mods = play == NULL ? NULL
                                : json_pack("{s:o?, s:O?}", "off",
                                            document_read(database, "mods_off", &absent), "shapes",
                                            json_object_get(play, "shapes"));
    json_decref(play);
    sqlite3_close(database);
    return mods;
}

bool shelf_switch_mods_off(const char *path, json_t *names, Error *error) {
    sqlite3 *database = NULL;
    bool ok = access_world(path, ACCESS_CHANGE, &database, error) &&
              document_write(database, "mods_off", names, error);
    sqlite3_close(database);
    return ok;
}

static bool make_room(const char *path, Error *error) {
    if (system_path_kind(path) != PATH_MISSING) return FAIL(error, "that name is taken");
    return database_set_log_aside(path, error);
}

bool shelf_rename(const char *from, const char *to, Error *error) {
    // The log has the old name, so all of it must be in the file first.
    sqlite3 *database = NULL;
    bool ok = make_room(to, error) && access_world(from, ACCESS_CHANGE, &database, error) &&
              database_execute(
                  database, "PRAGMA locking_mode = NORMAL; PRAGMA journal_mode = DELETE", error) &&
              system_rename(from, to, error);
    sqlite3_close(database);
    if (ok) backups_move(from, to);
    return ok;
}

static bool open_source(const char *path, sqlite3 **source, Error *error) {
    if (access_world(path, ACCESS_READ, source, error)) return true;
    error_prefix(error, "cannot open %s", path);
    return false;
}

bool shelf_copy(const char *from, const char *to, Progress progress, Error *error) {
    sqlite3 *source = NULL;
    bool ok = open_source(from, &source, error) && draft_write_copy(source, to, progress, error);
    sqlite3_close(source);
    return ok;
}

char *shelf_back_up(const char *path, Progress progress, Error *error) {
    sqlite3 *source = NULL;
    char *backup = open_source(path, &source, error) ? backups_new_path(path, false, error) : NULL;
    bool ok = backup != NULL && draft_write_copy(source, backup, progress, error);
    sqlite3_close(source);
    if (ok) return backup;
    free(backup);
    return NULL;
}

bool shelf_delete(const char *path, Error *error) {
    sqlite3 *database = NULL;
    bool in_use = !access_world(path, ACCESS_READ, &database, error) && database != NULL &&
                  sqlite3_errcode(database) == SQLITE_BUSY;
    sqlite3_close(database);
    if (in_use) return false;
    if (remove(path) != 0) return FAIL(error, "%s", strerror(errno));
    database_remove_log(path);
    backups_remove(path);
    return true;
}

#include "store/shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"
#include "store/database.h"

enum { PAGES_A_STEP = 2048 };

static void read_thumbnail(sqlite3 *database, WorldSummary *summary) {
    sqlite3_stmt *statement =
        database_prepare(database, "SELECT png FROM thumbnail WHERE length(png) BETWEEN 1 AND 1e6");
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
    json_t *play = database_open_world(path, &database, error) &&
                           database_read_recipe(database, &summary->recipe, error)
                       ? database_read_document(database, "play", error)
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
    json_t *play = database_open_world(path, &database, error)
                       ? database_read_document(database, "play", error)
                       : NULL;
    Error absent;
    json_t *mods = play == NULL ? NULL
                                : json_pack("{s:o?, s:O?}", "off",
                                            database_read_document(database, "mods_off", &absent),
                                            "shapes", json_object_get(play, "shapes"));
    json_decref(play);
    sqlite3_close(database);
    return mods;
}

bool shelf_switch_mods_off(const char *path, json_t *names, Error *error) {
    sqlite3 *database = NULL;
    bool ok = database_open_world(path, &database, error) &&
              database_write_document(database, "mods_off", names, error);
    sqlite3_close(database);
    return ok;
}

static bool make_room(const char *path, Error *error) {
    if (system_path_kind(path) != PATH_MISSING) return FAIL(error, "that name is taken");
    database_remove_log(path);
    return true;
}

bool shelf_rename(const char *from, const char *to, Error *error) {
    // The log has the old name, so all of it must be in the file first.
    sqlite3 *database = NULL;
    bool ok = make_room(to, error) && database_open_world(from, &database, error) &&
              database_execute(database, "PRAGMA journal_mode = DELETE", error) &&
              system_rename(from, to, error);
    sqlite3_close(database);
    return ok;
}

bool shelf_copy(const char *from, const char *to, void (*progress)(void *context, double share),
                void *context, Error *error) {
    char *draft = system_draft_path(to);
    sqlite3 *source = NULL;
    sqlite3 *copy = NULL;
    bool ok = make_room(to, error) && database_open_world(from, &source, error) &&
              database_open(draft, SQLITE_OPEN_CREATE, &copy, error);
    sqlite3_backup *backup = ok ? sqlite3_backup_init(copy, "main", source, "main") : NULL;
    int result = SQLITE_OK;
    while (backup != NULL && (result = sqlite3_backup_step(backup, PAGES_A_STEP)) == SQLITE_OK) {
        if (progress != NULL) {
            progress(context, 1 - (double)sqlite3_backup_remaining(backup) /
                                      sqlite3_backup_pagecount(backup));
        }
    }
    sqlite3_backup_finish(backup);
    ok = ok && (result == SQLITE_DONE || database_explain(copy, error));
    sqlite3_close(copy);
    sqlite3_close(source);
    ok = ok && system_publish(draft, to, false, error);
    remove(draft);
    free(draft);
    return ok;
}

bool shelf_delete(const char *path, Error *error) {
    sqlite3 *database = NULL;
    bool in_use = !database_open_world(path, &database, error) && database != NULL &&
                  sqlite3_errcode(database) == SQLITE_BUSY;
    sqlite3_close(database);
    if (in_use) return false;
    if (remove(path) != 0) return FAIL(error, "%s", strerror(errno));
    database_remove_log(path);
    return true;
}

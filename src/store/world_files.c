#include "store/world_files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"
#include "store/access.h"
#include "store/backups.h"
#include "store/documents.h"
#include "store/staged_file.h"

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

// The first player's mode. Format 2 has that player in "play".
static bool is_survival(json_t *play) {
    json_t *player = json_array_get(json_object_get(play, "players"), 0);
    return json_is_true(player != NULL ? json_object_get(player, "survival")
                                       : json_object_get(play, "first_survival"));
}

bool world_files_summarise(const char *path, WorldSummary *summary, Error *error) {
    *summary = (WorldSummary){0};
    WorldFile file;
    json_t *play = access_open(&file, path, ACCESS_PEEK, error) &&
                           document_read_recipe(file.database, &summary->recipe, error)
                       ? document_read(file.database, "play", error)
                       : NULL;
    bool ok = play != NULL;
    if (ok) {
        summary->survival = is_survival(play);
        summary->tick = json_integer_value(json_object_get(play, "tick"));
        read_thumbnail(file.database, summary);
    }
    json_decref(play);
    access_close(&file);
    return ok;
}

// An older format has no such table. Opening the world reports the rows that are damaged.
static json_t *read_values(sqlite3 *database) {
    json_t *values = json_object();
    sqlite3_stmt *row = database_prepare(
        database, "SELECT name, json FROM mod_values WHERE sum IS checksum(id, name, json)");
    while (statement_next_row(row))
        json_object_set_new(values, statement_text(row, 0), json_string(statement_text(row, 1)));
    sqlite3_finalize(row);
    return values;
}

json_t *world_files_read_mods(const char *path, Error *error) {
    WorldFile file;
    json_t *play = access_open(&file, path, ACCESS_PEEK, error)
                       ? document_read(file.database, "play", error)
                       : NULL;
    Error absent;
    json_t *mods = play == NULL ? NULL
                                : json_pack("{s:o?, s:O?, s:O?, s:o}", "off",
                                            document_read(file.database, "mods_off", &absent),
                                            "shapes", json_object_get(play, "shapes"), "records",
                                            json_object_get(play, "mods"), "values",
                                            read_values(file.database));
    json_decref(play);
    access_close(&file);
    return mods;
}

// Leaves one plain file. Setting a log aside counts as a failure, so that the player hears of it;
// the next try goes through.
static bool open_to_change(WorldFile *file, const char *path, Error *error) {
    return access_open(file, path, ACCESS_CHANGE, error) && access_settle(file, error) &&
           !recovery_describe(&file->recovery, error);
}

bool world_files_switch_mods_off(const char *path, json_t *names, Error *error) {
    WorldFile file;
    bool ok = open_to_change(&file, path, error) &&
              database_execute(file.database, "BEGIN IMMEDIATE", error);
    if (ok) {
        ok = document_write(file.database, "mods_off", names, error) &&
             stamp_write(file.database, (Stamp){.save = stamp_new_number()}, error);
        ok = database_conclude(file.database, ok, error);
    }
    access_close(&file);
    return ok;
}

static bool make_room(const char *path, Error *error) {
    if (system_path_kind(path) != PATH_MISSING) return FAIL(error, "name_taken|that name is taken");
    return database_set_log_aside(path, error);
}

bool world_files_rename(const char *from, const char *to, Error *error) {
    WorldFile file = {0};
    bool ok = make_room(to, error) && open_to_change(&file, from, error) &&
              system_rename(from, to, error);
    access_close(&file);
    if (ok) backups_move(from, to);
    return ok;
}

static bool open_source(WorldFile *source, const char *path, Error *error) {
    if (access_open(source, path, ACCESS_READ, error)) return true;
    error_prefix(error, "cannot_open|cannot open %s", path);
    return false;
}

bool world_files_copy(const char *from, const char *to, Progress progress, Error *error) {
    WorldFile source;
    bool ok = open_source(&source, from, error) &&
              staged_file_write_copy(source.database, to, progress, error);
    access_close(&source);
    return ok;
}

char *world_files_back_up(const char *path, Progress progress, Error *error) {
    WorldFile source;
    char *backup = open_source(&source, path, error) ? backups_new_path(path, false, error) : NULL;
    bool ok = backup != NULL && staged_file_write_copy(source.database, backup, progress, error);
    access_close(&source);
    if (ok) return backup;
    free(backup);
    return NULL;
}

bool world_files_delete(const char *path, Error *error) {
    WorldFile file;
    bool in_use = !access_open(&file, path, ACCESS_PEEK, error) && error->cause == CAUSE_IN_USE;
    access_close(&file);
    if (in_use) return false;
    if (remove(path) != 0) {
        error_set_errno(error, errno);
        return false;
    }
    database_remove_log(path);
    backups_remove(path);
    return true;
}

#include "store/backups.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "store/file_names.h"

#define AUTOMATIC_ENDING "-auto" WORLD_ENDING

enum { NEWEST_KEPT = 3, DAYS_KEPT = 2, DATE_LENGTH = sizeof "2000-01-01" - 1 };

// A backup must leave room for the saves themselves.
#define SPARE_BYTES 64e6

// Beside the file itself, and not beside a link to it.
static char *folder_of(const char *world) { return system_path_beside(world, ".backups"); }

static bool list_with_ending(const char *world, const char *ending, Names *paths, Error *error) {
    char *folder = folder_of(world);
    Names names = {0};
    bool ok = system_list_names(folder, &names, error);
    for (size_t i = names.count; i-- > 0;) {
        if (text_ends_with(names.items[i], ending))
            ARRAY_PUSH(*paths, text_format("%s/%s", folder, names.items[i]));
    }
    names_free(&names);
    free(folder);
    return ok;
}

bool backups_list(const char *world, Names *paths, Error *error) {
    return list_with_ending(world, WORLD_ENDING, paths, error);
}

bool backup_is_automatic(const char *path) { return text_ends_with(path, AUTOMATIC_ENDING); }

// Named in UTC, so that they sort by age wherever the player travels.
char *backups_new_path(const char *world, bool automatic, Error *error) {
    char *folder = folder_of(world);
    char *path = NULL;
    for (time_t now = time(NULL); path == NULL || system_path_kind(path) == PATH_FOLDER ||
                                  system_file_facts(path, &(int64_t){0}, &(int64_t){0});
         now++) {
        char date[32];
        strftime(date, sizeof date, "%Y-%m-%d_%H.%M.%SZ", gmtime_r(&now, &(struct tm){0}));
        free(path);
        path = text_format("%s/%s%s", folder, date, automatic ? AUTOMATIC_ENDING : WORLD_ENDING);
    }
    free(folder);
    if (system_make_parents(path, error)) return path;
    free(path);
    return NULL;
}

bool backups_are_due(const char *world) {
    Names paths = {0};
    int64_t size = 0;
    int64_t changed = 0;
    bool recent = backups_list(world, &paths, &(Error){0}) && paths.count > 0 &&
                  system_file_facts(paths.items[0], &size, &changed) &&
                  llabs(time(NULL) - changed) < BACKUP_PERIOD;
    names_free(&paths);
    return !recent && system_file_facts(world, &size, &changed) &&
           system_free_space(world) > 2 * (double)size + SPARE_BYTES;
}

static void remove_with_ending(const char *world, const char *ending) {
    Names paths = {0};
    list_with_ending(world, ending, &paths, &(Error){0});
    for (size_t i = 0; i < paths.count; i++) remove(paths.items[i]);
    names_free(&paths);
}

void backups_rotate(const char *world) {
    Names paths = {0};
    list_with_ending(world, AUTOMATIC_ENDING, &paths, &(Error){0});
    const char *last_kept = "";
    for (size_t i = 0, days = 0; i < paths.count; i++) {
        const char *name = strrchr(paths.items[i], '/') + 1;
        if (i < NEWEST_KEPT || (strncmp(name, last_kept, DATE_LENGTH) != 0 && days++ < DAYS_KEPT)) {
            last_kept = name;
        } else {
            remove(paths.items[i]);
        }
    }
    names_free(&paths);
    remove_with_ending(world, DRAFT_ENDING);
}

void backups_move(const char *from, const char *to) {
    char *old = folder_of(from);
    char *fresh = folder_of(to);
    system_rename(old, fresh, &(Error){0});
    free(old);
    free(fresh);
}

void backups_remove(const char *world) {
    remove_with_ending(world, WORLD_ENDING);
    remove_with_ending(world, DRAFT_ENDING);
    char *folder = folder_of(world);
    remove(folder);
    free(folder);
}

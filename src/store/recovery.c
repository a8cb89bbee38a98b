#include "store/recovery.h"

#include "base/system.h"
#include "base/text.h"
#include "store/documents.h"
#include "store/doublewrite.h"
#include "store/scan.h"
#include "store/wal.h"

Stamp stamp_read(sqlite3 *database) {
    Stamp stamp = {0};
    json_t *json = document_read(database, "stamp", &(Error){0});
    if (json_unpack(json, "{s:I, s:I, s:I}", "save", &stamp.save, "base", &stamp.base, "first",
                    &stamp.first) != 0)
        stamp = (Stamp){0};
    json_decref(json);
    return stamp;
}

bool stamp_write(sqlite3 *database, Stamp stamp, Error *error) {
    json_t *json =
        json_pack("{s:I, s:I, s:I}", "save", stamp.save, "base", stamp.base, "first", stamp.first);
    bool ok = document_write(database, "stamp", json, error);
    json_decref(json);
    return ok;
}

json_int_t stamp_new_number(void) { return (json_int_t)(system_random() >> 2) + 1; }

// What shows which moment of which world the pages hold.
typedef struct Moment {
    Stamp stamp;
    json_int_t identity, tick; // -1 if unknown
    bool sound;
} Moment;

static json_int_t integer_or_none(json_t *json) {
    return json_is_integer(json) ? json_integer_value(json) : -1;
}

// Only the stamp, unless it is `thorough`.
static Moment read_moment(Vfs *vfs, bool thorough) {
    Moment moment = {.identity = -1, .tick = -1};
    sqlite3 *database = NULL;
    Error ignored;
    bool open = vfs_connect(vfs, &database, &ignored);
    if (open) moment.stamp = stamp_read(database);
    if (open && thorough) {
        json_t *identity = document_read(database, "identity", &ignored);
        json_t *play = document_read(database, "play", &ignored);
        moment.identity = integer_or_none(json_array_get(identity, 0));
        moment.tick = integer_or_none(json_object_get(play, "tick"));
        moment.sound = play != NULL && scan_is_consistent(database);
        json_decref(identity);
        json_decref(play);
    }
    sqlite3_close(database);
    return moment;
}

static Moment read_moment_with(PageFile *pages, const Overlay *log, Vfs *vfs, bool thorough) {
    pages->log = *log;
    Moment moment = read_moment(vfs, thorough);
    pages->log = (Overlay){0};
    return moment;
}

// SQLite's counter goes up each time that a world is opened or closed, and by at most one between.
static bool counters_fit(const PageFile *pages, const WalContents *log) {
    uint8_t field[4] = {0};
    pages_read(pages, field, sizeof field, HEADER_COUNTER_AT);
    int64_t counter = read_big_endian(field);
    return !log->has_counters ||
           (counter + 1 >= log->first_counter && counter <= log->last_counter);
}

static bool belongs_to(PageFile *pages, const WalContents *log, Vfs *vfs) {
    if (!pages_have_log(pages)) return false;
    Stamp ours = read_moment(vfs, false).stamp;
    Stamp theirs = read_moment_with(pages, &log->pages, vfs, false).stamp;
    if (ours.save != 0 && theirs.save != 0 && ours.save != theirs.save)
        return ours.save == theirs.base || (ours.save >= theirs.first && ours.save < theirs.save);
    // The first saves of a world and those of version 1.0.0 have no stamp to go by.
    if (!counters_fit(pages, log)) return false;
    Moment file = read_moment(vfs, true);
    Moment both = read_moment_with(pages, &log->pages, vfs, true);
    return (both.sound || !file.sound) && (both.tick < 0 || both.tick >= file.tick) &&
           (both.identity < 0 || file.identity < 0 || both.identity == file.identity);
}

// The header is left out, as closing a world changes it.
static bool has_all_of(const PageFile *pages, const Overlay *log) {
    size_t size = pages->page_size;
    uint8_t *bytes = NEW_ARRAY(uint8_t, 2 * size);
    bool same = true;
    MAP_EACH (Page, page, &log->pages) {
        size_t first = page->number == 1 ? HEADER_SIZE : 0;
        same = same && page_read(page, bytes, size, 0) &&
               pages_read(pages, bytes + size, size, (int64_t)((page->number - 1) * size)) > 0 &&
               memcmp(bytes + first, bytes + size + first, size - first) == 0;
    }
    free(bytes);
    return same;
}

static bool read_log(Recovery *recovery, PageFile *pages, Vfs *vfs, Error *error) {
    WalContents log;
    bool ok = wal_recover(recovery->log, pages, &log, error);
    recovery->state = !log.damaged ? LOG_SOUND : log.loses_saves ? LOG_DAMAGED : LOG_MENDED;
    if (ok && !has_all_of(pages, &log.pages)) {
        if (belongs_to(pages, &log, vfs)) {
            pages->log = log.pages;
            return true;
        }
        recovery->state = log.damaged ? LOG_DAMAGED : LOG_FOREIGN;
    }
    overlay_free(&log.pages);
    return ok;
}

bool recovery_begin(Recovery *recovery, const char *path, PageFile *pages, Vfs *vfs, Error *error) {
    if (!doublewrite_read(pages, error)) return false;
    char *log = system_path_beside(path, LOG_ENDING);
    bool ok = system_path_kind(log) != PATH_FILE ||
              (system_file_open(&recovery->log, log, false, error) &&
               read_log(recovery, pages, vfs, error));
    if (!ok) error_prefix(error, "cannot_read|cannot read %s", log);
    free(log);
    return ok;
}

static bool put_in_place(PageFile *pages, Error *error) {
    Overlay *all = &pages->doublewrite;
    overlay_move(&pages->log, all);
    if (all->page_count == 0) return true;
    if (!doublewrite_append(pages, all, false, error)) return false;
    size_t size = pages->page_size;
    uint8_t *bytes = NEW_ARRAY(uint8_t, size);
    bool ok = true;
    MAP_EACH (Page, page, &all->pages) {
        ok = ok &&
             (page->number - 1 >= all->page_count ||
              (page_read(page, bytes, size, 0) &&
               system_file_write(pages->file, bytes, size, (int64_t)((page->number - 1) * size))));
    }
    free(bytes);
    return ((ok && system_file_sync(pages->file)) || pages_fail(error)) &&
           doublewrite_remove(pages, all->page_count, error);
}

static bool dispose_of_log(Recovery *recovery, const char *path, Error *error) {
    if (recovery->log.descriptor == 0) return true;
    char *log = system_path_beside(path, LOG_ENDING);
    bool ok = true;
    if (recovery->state == LOG_SOUND) {
        ok = database_delete_file(log) || pages_fail(error);
    } else {
        recovery->kept_as = database_set_file_aside(
            log, recovery->state == LOG_FOREIGN ? STRAY_ENDING : DAMAGED_ENDING, error);
        ok = recovery->kept_as != NULL;
    }
    free(log);
    if (ok) system_file_close(&recovery->log);
    return ok;
}

bool recovery_settle(Recovery *recovery, const char *path, PageFile *pages, Error *error) {
    static const uint8_t plain[] = {HEADER_MODE_PLAIN, HEADER_MODE_PLAIN};
    if (pages->settled) return true;
    pages->settled = put_in_place(pages, error) && dispose_of_log(recovery, path, error) &&
                     (!pages_have_log(pages) ||
                      (system_file_write(pages->file, plain, sizeof plain, HEADER_MODE_AT) &&
                       system_file_sync(pages->file)) ||
                      pages_fail(error));
    return pages->settled;
}

void recovery_free(Recovery *recovery) {
    system_file_close(&recovery->log);
    free(recovery->kept_as);
    *recovery = (Recovery){0};
}

bool recovery_describe(const Recovery *recovery, Error *notice) {
    switch (recovery->state) {
    case LOG_SOUND: return false;
    case LOG_MENDED:
        error_set(notice,
                  "log_mended|the world's log is damaged, but every save in it was recovered");
        break;
    case LOG_DAMAGED:
        error_set(notice, "log_damaged|the world's log is damaged, and the last saves may be lost");
        break;
    default:
        error_set(notice, "log_foreign|the log beside the world belongs to another copy of it, or "
                          "to another world, and its saves are left out");
    }
    if (recovery->kept_as != NULL)
        error_append(notice, "kept_as|: it is kept as %s", strrchr(recovery->kept_as, '/') + 1);
    notice->cause = recovery->state == LOG_FOREIGN ? CAUSE_OTHER : CAUSE_DAMAGED;
    return true;
}

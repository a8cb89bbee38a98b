#include "store/salvage.h"

#include <string.h>

#include "base/text.h"
#include "store/access.h"
#include "store/backups.h"
#include "store/chunk_codec.h"
#include "store/documents.h"
#include "store/salvage_records.h"
#include "store/scan.h"
#include "store/schema.h"
#include "store/staged_file.h"

static void report_kept_logs(const char *path, Report report) {
    char *log = system_path_beside(path, LOG_ENDING ".");
    char *name = strrchr(log, '/');
    Names names = {0};
    if (name != NULL) {
        char *folder = text_format("%.*s", (int)(++name - log), log);
        system_list_names(folder, &names, &(Error){0});
        free(folder);
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *other = names.items[i];
        if (strncmp(other, name, strlen(name)) == 0 &&
            (text_ends_with(other, STRAY_ENDING) || text_ends_with(other, DAMAGED_ENDING)))
            report_line(report, notice_of("log_set_aside|the log %s was set aside, and may hold "
                                          "saves that the world lacks",
                                          other));
    }
    names_free(&names);
    free(log);
}

static void report_logs(const WorldFile *file, Report faults, Report notes) {
    Error notice;
    if (recovery_describe(&file->recovery, &notice))
        report_line(notice.cause == CAUSE_DAMAGED ? faults : notes, notice);
    report_kept_logs(file->path, notes);
}

bool salvage_inspect(const char *path, Report faults, Report notes, Error *error) {
    WorldFile file;
    bool ok = access_open(&file, path, ACCESS_SALVAGE, error);
    report_logs(&file, faults, notes);
    // The scan has overlooked faults in the schema, so as to get as far as it can.
    if (ok && scan_inspect(file.database, faults) == 0 &&
        !database_execute(file.database, "PRAGMA writable_schema = RESET; SELECT 1 FROM documents",
                          error))
        report_line(faults, *error);
    if (!ok) error_prefix(error, "cannot_open|cannot open %s", path);
    access_close(&file);
    return ok;
}

static bool documents_clash(sqlite3 *backup, sqlite3 *out, const char *name) {
    json_t *theirs = document_read(backup, name, &(Error){0});
    json_t *ours = document_read(out, name, &(Error){0});
    bool clash = theirs != NULL && ours != NULL && !json_equal(theirs, ours);
    json_decref(theirs);
    json_decref(ours);
    return clash;
}

// It may be of another world that once had this name. Any of the signs of that may be lost.
static bool is_ancestor(sqlite3 *backup, sqlite3 *out) {
    Error ignored;
    bool same =
        !documents_clash(backup, out, "identity") && !documents_clash(backup, out, "recipe");
    sqlite3_stmt *theirs = database_prepare(backup, "SELECT number, name FROM states");
    sqlite3_stmt *clash =
        database_prepare(out, "SELECT 1 FROM states WHERE number = ? AND name != ?");
    while (same && statement_next_row(theirs)) {
        for (int i = 0; i < 2; i++)
            sqlite3_bind_value(clash, i + 1, sqlite3_column_value(theirs, i));
        same = !statement_next_row(clash);
        sqlite3_reset(clash);
    }
    sqlite3_finalize(clash);
    return database_finish(backup, theirs, &ignored) && same;
}

typedef struct Loan {
    Report report;
    const char *backup; // its file's name
} Loan;

// Those that only describe the file go unmentioned.
static void report_loan(void *context, const Notice *row) {
    static const char *const unmentioned[] = {"'roll'", "'identity'", "'stamp'"};
    const Loan *loan = context;
    for (size_t i = 0; i < COUNT_OF(unmentioned); i++) {
        if (strcmp(row->code, "row_document") == 0 && strstr(row->message, unmentioned[i]) != NULL)
            return;
    }
    Notice line = *row;
    error_append(&line, "row_from_backup| is taken from the backup %s", loan->backup);
    report_line(loan->report, line);
}

static bool borrow_from_backups(const char *path, sqlite3 *out, RecordLosses *losses, Report report,
                                Error *error) {
    Names backups = {0};
    backups_list(path, &backups, error);
    bool ok = true;
    for (size_t i = 0; ok && i < backups.count; i++) {
        WorldFile backup;
        Report loans = {report_loan, &(Loan){report, strrchr(backups.items[i], '/') + 1}};
        if (access_open(&backup, backups.items[i], ACCESS_SALVAGE, error) &&
            is_ancestor(backup.database, out)) {
            for (int table = RECORD_KINDS; ok && table < TABLES_COUNT; table++)
                ok = scan_copy_table(backup.database, out, table, loans, error);
            ok = ok && record_losses_borrow(losses, backup.database, out, loans, error);
        }
        access_close(&backup);
    }
    names_free(&backups);
    return ok;
}

static bool replace_lost_tables(sqlite3 *out, json_t *spare, Report report, Error *error) {
    if (!document_read_recipe(out, &(WorldRecipe){0}, error))
        return FAIL(error,
                    "recipe_lost|the world's seed and size are lost, and no backup has them");
    json_t *tables = document_read(out, "tables", error);
    json_decref(tables);
    if (tables != NULL) return true;
    report_line(
        report,
        notice_of("tables_lost|the terrain's tables are lost; the built-in ones take their place"));
    return document_write(out, "tables", spare, error);
}

// The addresses are in the index too, which may have survived.
static void report_lost_chunks(sqlite3 *in, sqlite3 *out, json_int_t lost, Report report) {
    sqlite3_stmt *listed = database_prepare(in, "SELECT body, x, y, z FROM chunks");
    sqlite3_stmt *kept =
        database_prepare(out, "SELECT 1 FROM chunks WHERE (body, x, y, z) = (?, ?, ?, ?)");
    while (lost != 0 && statement_next_row(listed)) {
        for (int i = 0; i < 4; i++)
            sqlite3_bind_value(kept, i + 1, sqlite3_column_value(listed, i));
        if (!statement_next_row(kept)) {
            Notice line = row_name(TABLE_CHUNKS, listed);
            error_append(&line, "chunk_is_lost| is lost, and is as it was generated");
            lost -= report_line(report, line);
        }
        sqlite3_reset(kept);
    }
    sqlite3_finalize(listed);
    sqlite3_finalize(kept);
    if (lost > 0)
        report_line(
            report,
            notice_of(PLURAL(lost, "chunks_lost|%lld chunk is lost, and its place with it",
                             "chunks_lost|%lld chunks are lost, and their places with them"),
                      lost));
}

static bool stand_in_for_states(sqlite3 *out, json_int_t count, Report report, Error *error) {
    for (json_int_t number = 0; number < count; number++) {
        sqlite3_stmt *statement =
            database_prepare(out, "INSERT OR IGNORE INTO states VALUES (?1, ?2, checksum(?1, ?2))");
        sqlite3_bind_int64(statement, 1, number);
        sqlite3_bind_text(statement, 2, "base:unknown", -1, SQLITE_STATIC);
        if (!database_run(out, statement, error)) return false;
        if (sqlite3_changes(out) > 0)
            report_line(
                report,
                notice_of(
                    "state_lost|the name of block state %lld is lost; a stand-in takes its place",
                    number));
    }
    return true;
}

static bool settle_totals(sqlite3 *in, sqlite3 *out, Report report, Error *error) {
    Totals was = {0};
    Totals is;
    if (!totals_count(out, &is, error)) return false;
    bool known = totals_read(in, &was, error);
    if (!known)
        report_line(report,
                    notice_of("totals_lost|the count of chunks is lost, so more may be missing"));
    report_lost_chunks(in, out, known ? was.chunks - is.chunks : -1, report);
    if (known && was.states > is.states) is.states = was.states;
    if (is.states > MOST_STORED_STATES) is.states = MOST_STORED_STATES;
    return stand_in_for_states(out, is.states, report, error) && totals_write(out, is, error);
}

static bool fill(const WorldFile *file, sqlite3 *out, const Spares *spares, Report report,
                 Error *error) {
    sqlite3 *in = file->database;
    if (!database_execute(out, "DELETE FROM documents", error) || !scan_copy(in, out, error))
        return false;
    json_t *play = document_read(out, "play", error);
    json_decref(play);
    bool lacks_play = play == NULL;
    RecordLosses losses;
    record_losses_find(&losses, in, out, lacks_play && file->format < STORE_FORMAT, report);
    bool ok = borrow_from_backups(file->path, out, &losses, report, error) &&
              replace_lost_tables(out, spares->tables, report, error) &&
              (!lacks_play || salvage_play(in, out, spares->play, report, error));
    if (ok) record_losses_report(&losses, report);
    record_losses_free(&losses);
    return ok && settle_totals(in, out, report, error) &&
           stamp_write(out, (Stamp){.save = stamp_new_number()}, error);
}

bool salvage_repair(const char *path, const char *to, const Spares *spares, Report report,
                    Error *error) {
    WorldFile file;
    bool ok = access_open(&file, path, ACCESS_SALVAGE, error);
    report_logs(&file, report, report);
    if (!ok) {
        error_prefix(error, "cannot_open|cannot open %s", path);
    } else {
        StagedFile staged;
        ok = staged_file_begin(&staged, to, error) && staged_file_lay_out(&staged, error) &&
             fill(&file, staged.database, spares, report, error);
        ok = staged_file_end(&staged, ok, error);
    }
    access_close(&file);
    return ok;
}

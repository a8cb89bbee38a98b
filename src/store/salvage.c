#include "store/salvage.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "store/access.h"
#include "store/backups.h"
#include "store/rows.h"
#include "store/schema.h"
#include "store/staged_file.h"

int report_line(Report report, const char *format, ...) {
    char line[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_mend_utf8(line);
    for (char *at = line; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ') *at = '?';
    }
    if (report.hear != NULL) report.hear(report.context, line);
    return 1;
}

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
            report_line(report, "the log %s was set aside, and may hold saves that the world lacks",
                        other);
    }
    names_free(&names);
    free(log);
}

static void report_logs(const WorldFile *file, Report faults, Report notes) {
    Error notice;
    if (recovery_describe(&file->recovery, &notice))
        report_line(notice.cause == CAUSE_DAMAGED ? faults : notes, "%s", notice.message);
    report_kept_logs(file->path, notes);
}

bool salvage_inspect(const char *path, Report faults, Report notes, Error *error) {
    WorldFile file;
    bool ok = access_open(&file, path, ACCESS_SALVAGE, error);
    report_logs(&file, faults, notes);
    if (ok) rows_inspect(file.database, faults);
    if (!ok) error_prefix(error, "cannot open %s", path);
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

static void report_loan(void *context, const char *row) {
    const Loan *loan = context;
    if (strstr(row, "'roll'") == NULL && strstr(row, "'identity'") == NULL &&
        strstr(row, "'stamp'") == NULL)
        report_line(loan->report, "%s is taken from the backup %s", row, loan->backup);
}

static bool borrow_from_backups(const char *path, sqlite3 *out, Report report, Error *error) {
    Names backups = {0};
    backups_list(path, &backups, error);
    bool ok = true;
    for (size_t i = 0; ok && i < backups.count; i++) {
        WorldFile backup;
        Loan loan = {report, strrchr(backups.items[i], '/') + 1};
        if (access_open(&backup, backups.items[i], ACCESS_SALVAGE, error) &&
            is_ancestor(backup.database, out))
            ok = rows_salvage(backup.database, out, (Report){report_loan, &loan}, error);
        access_close(&backup);
    }
    names_free(&backups);
    return ok;
}

static bool replace_lost_documents(sqlite3 *out, const Spares *spares, Report report,
                                   Error *error) {
    WorldRecipe recipe;
    if (!document_read_recipe(out, &recipe, error))
        return FAIL(error, "the world's seed and size are lost, and no backup has them");
    json_t *tables = document_read(out, "tables", error);
    if (tables == NULL) {
        report_line(report, "the terrain's tables are lost; the built-in ones take their place");
        tables = spares->tables(spares->context, error);
    }
    json_t *play = document_read(out, "play", error);
    if (play == NULL && tables != NULL) {
        report_line(report, "the player's place, backpack and containers are lost");
        play = spares->play(spares->context, &recipe, tables, error);
    }
    bool ok = tables != NULL && play != NULL && document_write(out, "tables", tables, error) &&
              document_write(out, "play", play, error);
    json_decref(tables);
    json_decref(play);
    return ok;
}

// The addresses are in the index too, which may have survived.
static void report_lost_chunks(sqlite3 *in, sqlite3 *out, json_int_t lost, Report report) {
    sqlite3_stmt *listed = database_prepare(in, "SELECT body, x, y, z FROM chunks");
    sqlite3_stmt *kept =
        database_prepare(out, "SELECT 1 FROM chunks WHERE (body, x, y, z) = (?, ?, ?, ?)");
    while (lost != 0 && statement_next_row(listed)) {
        for (int i = 0; i < 4; i++)
            sqlite3_bind_value(kept, i + 1, sqlite3_column_value(listed, i));
        char name[128];
        row_name_chunk(listed, name, sizeof name);
        if (!statement_next_row(kept))
            lost -= report_line(report, "%s is lost, and is as it was generated", name);
        sqlite3_reset(kept);
    }
    sqlite3_finalize(listed);
    sqlite3_finalize(kept);
    if (lost > 0) report_line(report, "%lld chunks are lost, and their places with them", lost);
}

static bool stand_in_for_states(sqlite3 *out, json_int_t count, Report report, Error *error) {
    for (json_int_t number = 0; number < count; number++) {
        sqlite3_stmt *statement =
            database_prepare(out, "INSERT OR IGNORE INTO states VALUES (?1, ?2, checksum(?1, ?2))");
        sqlite3_bind_int64(statement, 1, number);
        sqlite3_bind_text(statement, 2, "base:unknown", -1, SQLITE_STATIC);
        if (!database_run(out, statement, error)) return false;
        if (sqlite3_changes(out) > 0)
            report_line(report, "the name of block state %lld is lost; a stand-in takes its place",
                        number);
    }
    return true;
}

static bool settle_totals(sqlite3 *in, sqlite3 *out, Report report, Error *error) {
    Totals was = {0};
    Totals is;
    if (!totals_count(out, &is, error)) return false;
    bool known = totals_read(in, &was, error);
    if (!known) report_line(report, "the count of chunks is lost, so more may be missing");
    report_lost_chunks(in, out, known ? was.chunks - is.chunks : -1, report);
    if (known && was.states > is.states) is.states = was.states;
    if (is.states > MOST_STORED_STATES) is.states = MOST_STORED_STATES;
    return stand_in_for_states(out, is.states, report, error) && totals_write(out, is, error);
}

bool salvage_repair(const char *path, const char *to, const Spares *spares, Report report,
                    Error *error) {
    WorldFile file;
    bool ok = access_open(&file, path, ACCESS_SALVAGE, error);
    sqlite3 *in = file.database;
    report_logs(&file, report, report);
    if (!ok) {
        error_prefix(error, "cannot open %s", path);
    } else {
        StagedFile staged;
        ok = staged_file_begin(&staged, to, error) && staged_file_lay_out(&staged, error) &&
             database_execute(staged.database, "DELETE FROM documents", error) &&
             rows_salvage(in, staged.database, (Report){0}, error) &&
             borrow_from_backups(path, staged.database, report, error) &&
             replace_lost_documents(staged.database, spares, report, error) &&
             settle_totals(in, staged.database, report, error) &&
             stamp_write(staged.database, (Stamp){.save = stamp_new_number()}, error);
        ok = staged_file_end(&staged, ok, error);
    }
    access_close(&file);
    return ok;
}

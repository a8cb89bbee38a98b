#include "store/scan.h"

#include "base/text.h"
#include "store/chunk_codec.h"
#include "store/totals.h"

// Rows are numbered densely, so those behind a broken page are found by trying each number. This
// many failures on end mean that the rest of the table is gone.
enum { LONGEST_GAP = 50000 };

// In `any_states`, every number reads as air.
static bool is_sound(int table, sqlite3_stmt *row, const StateNumbers *any_states) {
    if (table != TABLE_CHUNKS || !row_has_right_sum(row)) return row_has_right_sum(row);
    const void *bytes = sqlite3_column_blob(row, 4);
    Chunk *chunk =
        chunk_decode(bytes, (size_t)sqlite3_column_bytes(row, 4), any_states, &(Error){0});
    chunk_release(chunk);
    return chunk != NULL;
}

bool scan_table(sqlite3 *database, int table, RowVisitor visit, void *context) {
    // While this is open, each try need not begin a transaction of its own.
    sqlite3_stmt *held = database_prepare(database, "SELECT 1 FROM sqlite_schema");
    statement_next_row(held);
    sqlite3_stmt *row = table_select(database, table);
    StateNumbers *any_states = NEW(StateNumbers);
    bool whole = row != NULL;
    bool going = row != NULL;
    int64_t next = 0;
    for (int gap = 0; going && gap < LONGEST_GAP; gap++, next++) {
        sqlite3_bind_int64(row, 1, next);
        while (going && statement_next_row(row)) {
            bool sound = is_sound(table, row, any_states);
            going = visit(context, table, row, sound);
            // A number that leaps has itself been damaged.
            int64_t number = row_number(row);
            if (number < next || number - next > INT32_MAX) continue;
            next = number + 1;
            if (sound) gap = 0;
        }
        int result = sqlite3_reset(row);
        whole = whole && result == SQLITE_OK;
        going = going && result != SQLITE_OK && result != SQLITE_INTERRUPT;
    }
    sqlite3_finalize(row);
    sqlite3_finalize(held);
    free(any_states);
    return whole;
}

typedef struct Copy {
    sqlite3 *out;
    sqlite3_stmt *insert;
    Report added;
    Error *error;
    bool ok;
} Copy;

static bool copy_row(void *context, int table, sqlite3_stmt *row, bool sound) {
    Copy *copy = context;
    if (!sound) return true;
    for (int i = 0; i < sqlite3_bind_parameter_count(copy->insert); i++)
        sqlite3_bind_value(copy->insert, i + 1, sqlite3_column_value(row, i));
    copy->ok = statement_run_again(copy->insert, copy->error);
    if (copy->ok && copy->added.hear != NULL && sqlite3_changes(copy->out) > 0)
        report_line(copy->added, row_name(table, row));
    return copy->ok;
}

bool scan_copy_table(sqlite3 *in, sqlite3 *out, int table, Report added, Error *error) {
    const Table *of = &TABLES[table];
    char *sql = text_format("INSERT OR IGNORE INTO %s VALUES (%.*s)", of->name,
                            2 * (of->column_count + of->has_sum) - 1, "?,?,?,?,?,?,?");
    Copy copy = {out, database_prepare(out, sql), added, error, true};
    free(sql);
    if (copy.insert == NULL) return database_explain(out, error);
    scan_table(in, table, copy_row, &copy);
    sqlite3_finalize(copy.insert);
    return copy.ok;
}

bool scan_copy(sqlite3 *in, sqlite3 *out, Error *error) {
    for (int table = 0; table < TABLES_COUNT; table++) {
        if (!scan_copy_table(in, out, table, (Report){0}, error)) return false;
    }
    return true;
}

static bool check_pages(sqlite3 *database, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, "PRAGMA integrity_check(1)");
    const char *verdict = statement_next_row(statement) ? statement_text(statement, 0) : "ok";
    if (strchr(verdict, '\n') != NULL) verdict = strrchr(verdict, '\n') + 1;
    bool sound =
        strcmp(verdict, "ok") == 0 ||
        FAIL_AS(CAUSE_DAMAGED, error, "file_damaged_because|the file is damaged: %s", verdict);
    return database_finish(database, statement, error) && sound;
}

static bool check_totals(sqlite3 *database, Error *error) {
    Totals totals;
    if (!totals_verify(database, &totals, error)) return false;
    sqlite3_stmt *statement = database_prepare(database, "SELECT count(*) FROM states");
    bool all = statement_next_row(statement) && sqlite3_column_int64(statement, 0) == totals.states;
    return database_finish(database, statement, error) &&
           (all ||
            FAIL_AS(CAUSE_DAMAGED, error, "states_damaged|its list of block states is damaged"));
}

bool scan_is_consistent(sqlite3 *database) {
    Error ignored;
    return check_pages(database, &ignored) && check_totals(database, &ignored);
}

typedef struct Inspection {
    Report faults;
    int fault_count;
    json_int_t rows; // of the present table
} Inspection;

static bool inspect_row(void *context, int table, sqlite3_stmt *row, bool sound) {
    Inspection *inspection = context;
    inspection->rows++;
    if (!sound) inspection->fault_count += report_line(inspection->faults, row_damage(table, row));
    return true;
}

int scan_inspect(sqlite3 *database, Report faults) {
    Inspection inspection = {.faults = faults};
    int count = 0;
    Error error;
    Totals totals;
    bool has_totals = totals_read(database, &totals, &error);
    for (int table = 0; table < TABLES_COUNT; table++) {
        inspection.rows = 0;
        if (!scan_table(database, table, inspect_row, &inspection))
            count += report_line(
                faults, notice_of("table_unreadable|part of the table of %s cannot be read",
                                  TABLES[table].name));
        if (has_totals && table < RECORD_KINDS && inspection.rows != totals.records[table])
            count += report_line(
                faults, totals_mismatch((RecordKind)table, totals.records[table], inspection.rows));
    }
    if (!check_pages(database, &error)) count += report_line(faults, error);
    if (!check_totals(database, &error)) count += report_line(faults, error);
    return count + inspection.fault_count;
}

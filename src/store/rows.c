#include "store/rows.h"

#include <stdio.h>
#include <string.h>

#include "store/schema.h"

// Rows are numbered densely, so those behind a broken page are found by trying each number. This
// many failures on end mean that the rest of the table is gone.
enum { LONGEST_GAP = 50000, NAME_ROOM = 160 };

typedef struct Table {
    const char *name, *columns, *sum;
    void (*name_row)(sqlite3_stmt *row, char *name, size_t size);
} Table;

void row_name_chunk(sqlite3_stmt *row, char *name, size_t size) {
    long long origin[3];
    for (int axis = 0; axis < 3; axis++)
        origin[axis] = (long long)sqlite3_column_int(row, axis + 1) * CHUNK_SIDE;
    snprintf(name, size, "the chunk at %lld %lld %lld of body %d", origin[0], origin[1], origin[2],
             sqlite3_column_int(row, 0));
}

static void name_document(sqlite3_stmt *row, char *name, size_t size) {
    snprintf(name, size, "the '%.20s' record", statement_text(row, 0));
}

static void name_state(sqlite3_stmt *row, char *name, size_t size) {
    snprintf(name, size, "the name of block state %d", sqlite3_column_int(row, 0));
}

static void name_thumbnail(sqlite3_stmt *row, char *name, size_t size) {
    (void)row;
    snprintf(name, size, "the picture");
}

// Chunks come last.
static const Table TABLES[] = {
    {"documents", "name, json, sum", "sum IS checksum(name, json)", name_document},
    {"states", "number, name, sum", "sum IS checksum(number, name)", name_state},
    {"thumbnail", "id, jpeg", "1", name_thumbnail},
    {"chunks", "body, x, y, z, cells, sum", "sum IS checksum(body, x, y, z, cells)",
     row_name_chunk},
};

typedef struct Scan {
    sqlite3 *in, *out;
    Report faults, added;
    StateNumbers *any_states; // every number reads as air
    int fault_count;
    bool failed; // to write
    Error error;
} Scan;

static bool has_sound_cells(const Scan *scan, sqlite3_stmt *row) {
    const void *bytes = sqlite3_column_blob(row, 4);
    Chunk *chunk =
        chunk_decode(bytes, (size_t)sqlite3_column_bytes(row, 4), scan->any_states, &(Error){0});
    chunk_release(chunk);
    return chunk != NULL;
}

// After the table's own columns, a row has whether its sum is right, and its number.
static void scan_row(Scan *scan, const Table *table, sqlite3_stmt *row, int columns) {
    char name[NAME_ROOM];
    table->name_row(row, name, sizeof name);
    if (sqlite3_column_int(row, columns) == 0 ||
        (table->name_row == row_name_chunk && !has_sound_cells(scan, row))) {
        scan->fault_count += report_line(scan->faults, "%s is damaged", name);
        return;
    }
    if (scan->out == NULL) return;
    char sql[NAME_ROOM];
    snprintf(sql, sizeof sql, "INSERT OR IGNORE INTO %s VALUES (%.*s)", table->name,
             2 * columns - 1, "?,?,?,?,?,?");
    sqlite3_stmt *copy = database_prepare(scan->out, sql);
    for (int i = 0; i < columns; i++) sqlite3_bind_value(copy, i + 1, sqlite3_column_value(row, i));
    if (!database_run(scan->out, copy, &scan->error)) {
        scan->failed = true;
    } else if (sqlite3_changes(scan->out) > 0) {
        report_line(scan->added, "%s", name);
    }
}

static void scan_table(Scan *scan, const Table *table) {
    char sql[2 * NAME_ROOM];
    snprintf(sql, sizeof sql, "SELECT %s, %s, rowid FROM %s WHERE rowid >= ? ORDER BY rowid",
             table->columns, table->sum, table->name);
    sqlite3_stmt *row = database_prepare(scan->in, sql);
    int columns = sqlite3_column_count(row) - 2;
    bool broken = row == NULL;
    int64_t next = 0;
    for (int gap = 0; row != NULL && gap < LONGEST_GAP && !scan->failed; gap++, next++) {
        sqlite3_bind_int64(row, 1, next);
        while (!scan->failed && statement_next_row(row)) {
            int faults = scan->fault_count;
            scan_row(scan, table, row, columns);
            // A number that leaps has itself been damaged.
            int64_t number = sqlite3_column_int64(row, columns + 1);
            if (number < next || number - next > INT32_MAX) continue;
            next = number + 1;
            if (faults == scan->fault_count) gap = 0;
        }
        int result = sqlite3_reset(row);
        broken |= result != SQLITE_OK;
        if (result == SQLITE_OK || result == SQLITE_INTERRUPT) break;
    }
    sqlite3_finalize(row);
    if (broken)
        scan->fault_count +=
            report_line(scan->faults, "part of the table of %s cannot be read", table->name);
}

static void scan_tables(Scan *scan) {
    scan->any_states = NEW(StateNumbers);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) scan_table(scan, &TABLES[i]);
    free(scan->any_states);
}

bool rows_salvage(sqlite3 *in, sqlite3 *out, Report added, Error *error) {
    Scan scan = {.in = in, .out = out, .added = added};
    scan_tables(&scan);
    if (scan.failed) *error = scan.error;
    return !scan.failed;
}

static bool check_pages(sqlite3 *database, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, "PRAGMA integrity_check(1)");
    const char *verdict = statement_next_row(statement) ? statement_text(statement, 0) : "ok";
    if (strchr(verdict, '\n') != NULL) verdict = strrchr(verdict, '\n') + 1;
    bool sound = strcmp(verdict, "ok") == 0 ||
                 FAIL_AS(CAUSE_DAMAGED, error, "the file is damaged: %s", verdict);
    return database_finish(database, statement, error) && sound;
}

static bool check_totals(sqlite3 *database, Error *error) {
    Totals totals;
    if (!totals_verify(database, &totals, error)) return false;
    sqlite3_stmt *statement = database_prepare(database, "SELECT count(*) FROM states");
    bool all = statement_next_row(statement) && sqlite3_column_int64(statement, 0) == totals.states;
    return database_finish(database, statement, error) &&
           (all || FAIL_AS(CAUSE_DAMAGED, error, "its list of block states is damaged"));
}

bool rows_fit_together(sqlite3 *database) {
    Error ignored;
    return check_pages(database, &ignored) && check_totals(database, &ignored);
}

int rows_inspect(sqlite3 *database, Report faults) {
    Scan scan = {.in = database, .faults = faults};
    scan_tables(&scan);
    Error error;
    if (!check_pages(database, &error))
        scan.fault_count += report_line(faults, "%s", error.message);
    if (!check_totals(database, &error))
        scan.fault_count += report_line(faults, "%s", error.message);
    return scan.fault_count;
}

#include "store/record_rows.h"

#include "base/text.h"
#include "store/tables.h"

// No world comes near this, so a greater number has been damaged.
#define HIGHEST_NUMBER ((int64_t)1 << 48)

void row_numbers_free(RowNumbers *numbers) {
    for (int kind = 0; kind < RECORD_KINDS; kind++) map_free(&numbers->by_key[kind]);
}

int64_t row_numbers_find(const RowNumbers *numbers, const Record *record) {
    return (intptr_t)map_get(&numbers->by_key[record->kind], record_key(record));
}

void row_numbers_put(RowNumbers *numbers, const Record *record, int64_t number) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number
    map_put(&numbers->by_key[record->kind], record_key(record), (void *)(intptr_t)number);
    if (number > numbers->last[record->kind]) numbers->last[record->kind] = number;
}

typedef struct Reading {
    sqlite3 *database;
    RowNumbers *numbers;
    RecordReader read;
    void *context;
    Report damage;
} Reading;

static void read_row(const Reading *reading, RecordKind kind, sqlite3_stmt *row) {
    Record record = row_record(kind, row);
    if (row_has_right_sum(row) && row_numbers_find(reading->numbers, &record) == 0 &&
        reading->read(reading->context, &record)) {
        row_numbers_put(reading->numbers, &record, row_number(row));
    } else {
        report_line(reading->damage, row_damage((int)kind, row));
    }
}

// With numbers out of order, a save could not find its rows.
static bool read_table(const Reading *reading, RecordKind kind, json_int_t expected, Error *error) {
    sqlite3_stmt *row = table_select(reading->database, (int)kind);
    sqlite3_bind_int64(row, 1, INT64_MIN);
    int64_t *last = &reading->numbers->last[kind];
    json_int_t count = 0;
    bool in_order = true;
    for (; in_order && statement_next_row(row); count++) {
        in_order = row_number(row) > *last && row_number(row) < HIGHEST_NUMBER;
        *last = row_number(row);
        if (in_order) read_row(reading, kind, row);
    }
    if (!database_finish(reading->database, row, error)) return false;
    if (!in_order)
        return FAIL_AS(CAUSE_DAMAGED, error, "table_damaged|its table of %s is damaged",
                       TABLES[kind].name);
    if (count != expected) report_line(reading->damage, totals_mismatch(kind, expected, count));
    return true;
}

bool records_read(sqlite3 *database, RowNumbers *numbers, RecordReader read, void *context,
                  Report damage, Error *error) {
    Reading reading = {database, numbers, read, context, damage};
    Totals totals;
    bool ok = totals_read(database, &totals, error);
    for (RecordKind kind = 0; ok && kind < RECORD_KINDS; kind++)
        ok = read_table(&reading, kind, totals.records[kind], error);
    return ok;
}

// The parameters of each are the table's columns, in order.
typedef struct Statements {
    sqlite3_stmt *update, *insert, *remove;
} Statements;

static sqlite3_stmt *prepare_and_free(sqlite3 *database, char *sql) {
    sqlite3_stmt *statement = database_prepare(database, sql);
    free(sql);
    return statement;
}

static bool prepare(sqlite3 *database, RecordKind kind, Statements *sql, Error *error) {
    const char *table = TABLES[kind].name;
    const char *all = record_is_named(kind) ? "?1, ?2, ?3" : "?1, ?2, ?3, ?4, ?5, ?6";
    sql->update = prepare_and_free(
        database, text_format("UPDATE %s SET json = ?%d, sum = checksum(%s) WHERE id = ?1", table,
                              TABLES[kind].column_count, all));
    sql->insert = prepare_and_free(
        database, text_format("INSERT INTO %s VALUES (%s, checksum(%s))", table, all, all));
    sql->remove = prepare_and_free(database, text_format("DELETE FROM %s WHERE id = ?1", table));
    return (sql->update != NULL && sql->insert != NULL && sql->remove != NULL) ||
           FAIL_AS(CAUSE_DAMAGED, error, "table_damaged|its table of %s is damaged", table);
}

static void finalize(const Statements *sql) {
    sqlite3_finalize(sql->update);
    sqlite3_finalize(sql->insert);
    sqlite3_finalize(sql->remove);
}

static bool run(sqlite3_stmt *statement, int64_t number, const Record *record, Error *error) {
    sqlite3_bind_int64(statement, 1, number);
    if (record->json != NULL) {
        if (record_is_named(record->kind)) {
            sqlite3_bind_text(statement, 2, record->name, -1, SQLITE_STATIC);
        } else {
            statement_bind_site(statement, 2, record->site);
        }
        sqlite3_bind_text(statement, TABLES[record->kind].column_count, record->json, -1,
                          SQLITE_STATIC);
    }
    return statement_run_again(statement, error);
}

static bool write_row(const Statements *sql, int64_t number, const Record *record, Totals *totals,
                      Error *error) {
    if (!run(record->json != NULL ? sql->update : sql->remove, number, record, error)) return false;
    bool existed = sqlite3_changes(sqlite3_db_handle(sql->update)) > 0;
    totals->records[record->kind] += (record->json != NULL) - existed;
    return existed || record->json == NULL || run(sql->insert, number, record, error);
}

bool records_write(sqlite3 *database, RowNumbers *numbers, const Record *records, size_t count,
                   Totals *totals, Error *error) {
    Statements sql[RECORD_KINDS] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const Record *record = &records[i];
        int64_t number = row_numbers_find(numbers, record);
        if (number == 0 && record->json == NULL) continue;
        if (number == 0) row_numbers_put(numbers, record, number = numbers->last[record->kind] + 1);
        Statements *own = &sql[record->kind];
        ok = (own->update != NULL || prepare(database, record->kind, own, error)) &&
             write_row(own, number, record, totals, error);
    }
    for (int kind = 0; kind < RECORD_KINDS; kind++) finalize(&sql[kind]);
    return ok;
}

bool records_clear(sqlite3 *database, const RowNumbers *numbers, Totals *totals, Error *error) {
    bool ok = true;
    for (RecordKind kind = 0; ok && kind < RECORD_KINDS; kind++) {
        Statements sql;
        ok = prepare(database, kind, &sql, error);
        MAP_EACH (const void, number, &numbers->by_key[kind]) {
            ok = ok && write_row(&sql, (intptr_t)number, &(Record){.kind = kind}, totals, error);
        }
        finalize(&sql);
    }
    return ok;
}

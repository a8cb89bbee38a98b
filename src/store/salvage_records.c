#include "store/salvage_records.h"

#include "store/documents.h"
#include "store/scan.h"

static bool note_kept(void *context, int table, sqlite3_stmt *row, bool sound) {
    (void)sound;
    RecordLosses *losses = context;
    Record record = row_record((RecordKind)table, row);
    row_numbers_put(&losses->kept, &record, row_number(row));
    losses->missing[table]--;
    return true;
}

static bool note_damaged(void *context, int table, sqlite3_stmt *row, bool sound) {
    RecordLosses *losses = context;
    if (sound) return true;
    Record record = row_record((RecordKind)table, row);
    ARRAY_PUSH(losses->damaged,
               (DamagedRecord){record.kind, record_key(&record), row_sum(row), record_name(&record),
                               .replaced = row_numbers_find(&losses->kept, &record) != 0});
    losses->missing[table]--;
    return true;
}

void record_losses_find(RecordLosses *losses, sqlite3 *in, sqlite3 *out, bool unchecked,
                        Report report) {
    *losses = (RecordLosses){0};
    Totals totals = {0};
    bool counted = totals_read(in, &totals, &(Error){0});
    for (int kind = 0; kind < RECORD_KINDS; kind++) {
        losses->missing[kind] = totals.records[kind];
        scan_table(out, kind, note_kept, losses);
        bool whole = scan_table(in, kind, note_damaged, losses);
        if (!counted || losses->missing[kind] < 0) losses->missing[kind] = whole ? 0 : -1;
    }
    if (!unchecked) return;
    if (losses->kept.by_key[RECORD_PLAYER].count > 0) {
        report_line(report, notice_of("play_unchecked|the player, containers and dropped items are "
                                      "kept from a damaged record, and one of them may be wrong"));
    } else {
        for (int kind = 0; kind < RECORD_KINDS; kind++) losses->missing[kind] = -1;
    }
}

typedef struct Borrowing {
    RecordLosses *losses;
    sqlite3 *out;
    Report added;
    Error *error;
    bool ok;
} Borrowing;

static DamagedRecord *find_damaged(RecordLosses *losses, const Record *record, int64_t sum) {
    MapKey key = record_key(record);
    for (size_t i = 0; i < losses->damaged.count; i++) {
        DamagedRecord *damaged = &losses->damaged.items[i];
        if (damaged->kind == record->kind && !damaged->restored &&
            (damaged->sum == sum || memcmp(&damaged->key, &key, sizeof key) == 0))
            return damaged;
    }
    return NULL;
}

// Which rows are missing is not known, so only the newest backup is trusted to tell.
static bool borrow_row(void *context, int table, sqlite3_stmt *row, bool sound) {
    Borrowing *borrowing = context;
    RecordLosses *losses = borrowing->losses;
    Record record = row_record((RecordKind)table, row);
    if (!sound || row_numbers_find(&losses->kept, &record) != 0) return true;
    DamagedRecord *damaged = find_damaged(losses, &record, row_sum(row));
    if (damaged != NULL) {
        damaged->restored = true;
    } else if (losses->missing[table] != 0 && !losses->borrowed) {
        losses->missing[table] -= losses->missing[table] > 0;
    } else {
        return true;
    }
    report_line(borrowing->added, record_name(&record));
    return borrowing->ok = records_write(borrowing->out, &losses->kept, &record, 1, &(Totals){0},
                                         borrowing->error);
}

bool record_losses_borrow(RecordLosses *losses, sqlite3 *backup, sqlite3 *out, Report added,
                          Error *error) {
    Borrowing borrowing = {losses, out, added, error, true};
    for (int kind = 0; borrowing.ok && kind < RECORD_KINDS; kind++)
        scan_table(backup, kind, borrow_row, &borrowing);
    losses->borrowed = true;
    return borrowing.ok;
}

void record_losses_report(const RecordLosses *losses, Report report) {
    for (size_t i = 0; i < losses->damaged.count; i++) {
        const DamagedRecord *damaged = &losses->damaged.items[i];
        if (damaged->restored) continue;
        Notice line = damaged->name;
        if (damaged->replaced) {
            error_append(&line, "row_was_replaced| was damaged, and is as play has made it since");
        } else {
            error_append(&line, "row_is_lost| is lost");
        }
        report_line(report, line);
    }
    for (int kind = 0; kind < RECORD_KINDS; kind++) {
        if (losses->missing[kind] != 0)
            report_line(report, notice_of("rows_lost|rows of the table of %s may be lost",
                                          TABLES[kind].name));
    }
}

void record_losses_free(RecordLosses *losses) {
    row_numbers_free(&losses->kept);
    ARRAY_FREE(losses->damaged);
}

// The first column of the first row, or `otherwise`.
static json_int_t ask(sqlite3 *database, const char *sql, json_int_t otherwise) {
    sqlite3_stmt *row = database_prepare(database, sql);
    json_int_t answer = statement_next_row(row) && sqlite3_column_type(row, 0) != SQLITE_NULL
                            ? sqlite3_column_int64(row, 0)
                            : otherwise;
    sqlite3_finalize(row);
    return answer;
}

// From the first player or, failing that, from what is left of the document.
static json_t *rebuild_play(sqlite3 *in, sqlite3 *out, json_t *spare) {
    sqlite3_stmt *row = database_prepare(in, "SELECT json FROM documents WHERE name = 'play'");
    const char *text = statement_next_row(row) ? statement_text(row, 0) : "";
    bool survival = ask(out, "SELECT json ->> 'survival' FROM players",
                        strstr(text, "\"survival\":true") != NULL) != 0;
    json_t *play = json_deep_copy(spare);
    json_object_set_new(play, "survival", json_boolean(survival));
    json_object_set_new(play, "first_survival", json_boolean(survival));
    json_object_set_new(play, "cheats",
                        json_boolean(!survival || strstr(text, "\"cheats\":true") != NULL));
    json_object_set_new(play, "peaceful", json_boolean(strstr(text, "\"peaceful\":true") != NULL));
    json_t *damaged = json_loads(text, 0, NULL);
    json_t *shapes = json_object_get(damaged, "shapes");
    if (json_is_object(shapes)) json_object_set(play, "shapes", shapes);
    json_object_set(play, "mods", json_object_get(damaged, "mods"));
    json_decref(damaged);
    sqlite3_finalize(row);
    return play;
}

bool salvage_play(sqlite3 *in, sqlite3 *out, json_t *spare, Report report, Error *error) {
    json_t *play = document_read(out, "play", error);
    if (play == NULL) {
        report_line(report,
                    notice_of("clock_lost|the world's clock is lost, and it is morning again"));
        play = rebuild_play(in, out, spare);
    }
    json_int_t first_due =
        ask(out,
            "SELECT min(entry.value ->> 0) FROM"
            " (SELECT json FROM timers UNION ALL SELECT json FROM updates) AS list,"
            " json_each(list.json) AS entry",
            0);
    if (first_due > json_integer_value(json_object_get(play, "tick")))
        json_object_set_new(play, "tick", json_integer(first_due - 1));
    bool ok = document_write(out, "play", play, error);
    json_decref(play);
    return ok;
}

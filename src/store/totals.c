#include "store/totals.h"

#include "store/chunk_codec.h"
#include "store/documents.h"
#include "store/tables.h"

static const char DOCUMENT[] = "roll";

bool totals_read(sqlite3 *database, Totals *totals, Error *error) {
    json_t *json = document_read(database, DOCUMENT, error);
    if (json == NULL) return false;
    bool ok = json_unpack(json, "{s:I, s:I, s:I}", "chunks", &totals->chunks, "places",
                          &totals->places, "states", &totals->states) == 0 &&
              totals->states >= 0 && totals->states <= MOST_STORED_STATES;
    for (int kind = 0; kind < RECORD_KINDS; kind++) {
        totals->records[kind] = json_integer_value(json_object_get(json, TABLES[kind].name));
        ok = ok && totals->records[kind] >= 0 && totals->records[kind] <= INT64_MAX / 2;
    }
    json_decref(json);
    return ok || document_fail(DOCUMENT, error);
}

bool totals_write(sqlite3 *database, Totals totals, Error *error) {
    json_t *json = json_pack("{s:I, s:I, s:I}", "chunks", totals.chunks, "places", totals.places,
                             "states", totals.states);
    for (int kind = 0; kind < RECORD_KINDS; kind++)
        json_object_set_new(json, TABLES[kind].name, json_integer(totals.records[kind]));
    bool ok = document_write(database, DOCUMENT, json, error);
    json_decref(json);
    return ok;
}

static bool count_chunks(sqlite3 *database, Totals *totals, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database, "SELECT count(*), sum(checksum(body, x, y, z)),"
                                   " (SELECT max(number) + 1 FROM states) FROM chunks");
    *totals = (Totals){0};
    if (statement_next_row(statement)) {
        *totals = (Totals){sqlite3_column_int64(statement, 0), sqlite3_column_int64(statement, 1),
                           .states = sqlite3_column_int64(statement, 2)};
    }
    return database_finish(database, statement, error);
}

bool totals_count(sqlite3 *database, Totals *totals, Error *error) {
    bool ok = count_chunks(database, totals, error);
    for (int kind = 0; ok && kind < RECORD_KINDS; kind++) {
        int64_t count = 0;
        ok = table_count_rows(database, kind, &count, error);
        totals->records[kind] = count;
    }
    return ok;
}

bool totals_verify(sqlite3 *database, Totals *totals, Error *error) {
    Totals present;
    return totals_read(database, totals, error) && count_chunks(database, &present, error) &&
           ((present.chunks == totals->chunks && present.places == totals->places) ||
            FAIL_AS(CAUSE_DAMAGED, error, "chunks_damaged|its list of chunks is damaged"));
}

Notice totals_mismatch(RecordKind kind, json_int_t expected, json_int_t found) {
    return notice_of(
        "rows_miscounted|the count of rows in the table of %s is %lld, and should be %lld",
        TABLES[kind].name, found, expected);
}

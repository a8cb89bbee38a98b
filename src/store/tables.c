#include "store/tables.h"

#include "base/text.h"
#include "voxel/chunk.h"

static const char BY_PLACE[] = "id, body, x, y, z, json";

const Table TABLES[TABLES_COUNT] = {
    [RECORD_PLAYER] = {"players", "id, name, json", 3, true},
    [RECORD_CONTAINER] = {"containers", BY_PLACE, 6, true},
    [RECORD_ENTITIES] = {"entities", BY_PLACE, 6, true},
    [RECORD_TIMERS] = {"timers", BY_PLACE, 6, true},
    [RECORD_UPDATES] = {"updates", BY_PLACE, 6, true},
    [RECORD_META] = {"metadata", BY_PLACE, 6, true},
    [RECORD_VALUE] = {"mod_values", "id, name, json", 3, true},
    [TABLE_DOCUMENTS] = {"documents", "name, json", 2, true},
    [TABLE_STATES] = {"states", "number, name", 2, true},
    [TABLE_THUMBNAIL] = {"thumbnail", "id, jpeg", 2, false},
    [TABLE_CHUNKS] = {"chunks", "body, x, y, z, cells", 5, true},
};

sqlite3_stmt *table_select(sqlite3 *database, int table) {
    const Table *of = &TABLES[table];
    char *sum =
        of->has_sum ? text_format("sum, sum IS checksum(%s)", of->columns) : text_format("0, 1");
    char *sql = text_format("SELECT %s, %s, rowid FROM %s WHERE rowid >= ?1 ORDER BY rowid",
                            of->columns, sum, of->name);
    sqlite3_stmt *statement = database_prepare(database, sql);
    free(sql);
    free(sum);
    return statement;
}

static int64_t column_from_end(sqlite3_stmt *row, int back) {
    return sqlite3_column_int64(row, sqlite3_column_count(row) - back);
}

int64_t row_sum(sqlite3_stmt *row) { return column_from_end(row, 3); }
bool row_has_right_sum(sqlite3_stmt *row) { return column_from_end(row, 2) != 0; }
int64_t row_number(sqlite3_stmt *row) { return column_from_end(row, 1); }

Record row_record(RecordKind kind, sqlite3_stmt *row) {
    Record record = {kind, .json = statement_text(row, TABLES[kind].column_count - 1)};
    if (record_is_named(kind)) {
        record.name = statement_text(row, 1);
    } else {
        record.site = statement_site(row, 1);
    }
    return record;
}

static Notice name_chunk(Site site) {
    return notice_of("row_chunk|the chunk at %lld %lld %lld of body %d",
                     (long long)site.cell.x * CHUNK_SIDE, (long long)site.cell.y * CHUNK_SIDE,
                     (long long)site.cell.z * CHUNK_SIDE, site.body);
}

Notice row_name(int table, sqlite3_stmt *row) {
    if (table < RECORD_KINDS) {
        Record record = row_record((RecordKind)table, row);
        return record_name(&record);
    }
    switch (table) {
    case TABLE_DOCUMENTS:
        return notice_of("row_document|the '%.20s' record", statement_text(row, 0));
    case TABLE_STATES:
        return notice_of("row_state|the name of block state %d", sqlite3_column_int(row, 0));
    case TABLE_THUMBNAIL: return notice_of("row_thumbnail|the picture");
    default: return name_chunk(statement_site(row, 0));
    }
}

Notice row_damage(int table, sqlite3_stmt *row) {
    Notice line = row_name(table, row);
    error_append(&line, "row_is_damaged| is damaged");
    line.cause = CAUSE_DAMAGED;
    return line;
}

bool table_count_rows(sqlite3 *database, int table, int64_t *count, Error *error) {
    char *sql = text_format("SELECT count(*) FROM %s", TABLES[table].name);
    sqlite3_stmt *statement = database_prepare(database, sql);
    free(sql);
    *count = statement_next_row(statement) ? sqlite3_column_int64(statement, 0) : 0;
    return database_finish(database, statement, error);
}

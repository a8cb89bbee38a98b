// The tables of a world file, described so that one piece of code can go through any. Private to
// this module.
#pragma once

#include "store/database.h"
#include "store/record.h"

// Those of records come first, in the order of their kinds.
typedef enum TableId {
    TABLE_DOCUMENTS = RECORD_KINDS,
    TABLE_STATES,
    TABLE_THUMBNAIL,
    TABLE_CHUNKS,
    TABLES_COUNT
} TableId;

typedef struct Table {
    const char *name;
    const char *columns; // apart from `sum`, which is their checksum
    int column_count;
    bool has_sum;
} Table;

extern const Table TABLES[TABLES_COUNT];

// Selects the rows from the number ?1 on. Each has the table's columns, its sum, whether that is
// right, and its number.
sqlite3_stmt *table_select(sqlite3 *database, int table);

// These three are for a row of that statement.
bool row_has_right_sum(sqlite3_stmt *row);
int64_t row_sum(sqlite3_stmt *row);
int64_t row_number(sqlite3_stmt *row);

// Its texts last as long as the row.
Record row_record(RecordKind kind, sqlite3_stmt *row);

// Such as "the chunk at 0 32 0 of body 0". The row begins with the table's columns.
Notice row_name(int table, sqlite3_stmt *row);

// The same, with "is damaged".
Notice row_damage(int table, sqlite3_stmt *row);

bool table_count_rows(sqlite3 *database, int table, int64_t *count, Error *error);

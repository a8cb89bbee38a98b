#include "store/migrate_3.h"

#include "base/memory.h"
#include "base/text.h"

// Format 2 has `[tick, x, y, z, body]` for each cell. SQLite reads the list, as it may have
// millions.
static const char GROUPED_CELLS[] =
    "SELECT json_group_array(json_array(tick, body, x, y, z, cells)) FROM ("
    " SELECT tick, body, x >> 5 AS x, y >> 5 AS y, z >> 5 AS z,"
    "  group_concat((y & 31) * 1024 + (z & 31) * 32 + (x & 31)) AS cells"
    " FROM (SELECT value ->> 0 AS tick, value ->> 1 AS x, value ->> 2 AS y, value ->> 3 AS z,"
    "  value ->> 4 AS body FROM json_each(documents.json, ?1))"
    " GROUP BY tick, body, x >> 5, y >> 5, z >> 5)";

static bool group_by_chunk(sqlite3 *database, const char *path, Error *error) {
    char *sql =
        text_format("UPDATE documents SET (json, sum) = (SELECT new, checksum(name, new) FROM"
                    " (SELECT json_set(documents.json, ?1, json((%s))) AS new))"
                    " WHERE name = 'play' AND sum = checksum(name, json)",
                    GROUPED_CELLS);
    sqlite3_stmt *statement = database_prepare(database, sql);
    free(sql);
    sqlite3_bind_text(statement, 1, path, -1, SQLITE_STATIC);
    return database_run(database, statement, error);
}

// The one player of format 2 is the world's first, and their mode is the world's.
static const char NAME_THE_PLAYER[] =
    "UPDATE documents SET (json, sum) = (SELECT new, checksum(name, new) FROM (SELECT "
    "json_set(documents.json,"
    " '$.players[0].name', 'player', '$.players[0].role', 'admin',"
    " '$.survival', documents.json -> '$.players[0].survival') AS new))"
    " WHERE name = 'play' AND sum = checksum(name, json)";

bool migrate_to_format_3(sqlite3 *database, Error *error) {
    return database_execute(database, NAME_THE_PLAYER, error) &&
           group_by_chunk(database, "$.updates", error) &&
           group_by_chunk(database, "$.timers", error);
}

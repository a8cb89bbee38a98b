// Format 2 keeps the whole state of play in the document "play". This moves its lists to tables.
// SQLite reads them, as they may have millions of entries.
//
// A "play" whose checksum fails is split too, as far as it can be read, and stays damaged itself.
// Only repair gets that far, in a temporary copy, and it warns of what it keeps.
#include "store/migrate_3.h"

#include "base/memory.h"

#define PLACED_COLUMNS                                                                             \
    "(id INTEGER PRIMARY KEY, body INTEGER, x INTEGER, y INTEGER, z INTEGER, json TEXT NOT NULL,"  \
    " sum INTEGER);"

#define ENTRIES_OF(list)                                                                           \
    "json_each((SELECT json FROM documents WHERE name = 'play' AND json_valid(json)), '$." list "')"

#define SIGN(table) "UPDATE " table " SET sum = checksum(id, body, x, y, z, json);"

// Each entry is `[tick, x, y, z, body]`.
#define MOVE_SCHEDULE(table)                                                                       \
    "INSERT INTO " table " (body, x, y, z, json)"                                                  \
    " SELECT body, x, y, z, json_group_array(json_array(tick, cells)) FROM"                        \
    " (SELECT tick, body, x >> 5 AS x, y >> 5 AS y, z >> 5 AS z,"                                  \
    "   group_concat((y & 31) * 1024 + (z & 31) * 32 + (x & 31)) AS cells"                         \
    "  FROM (SELECT value ->> 0 AS tick, value ->> 1 AS x, value ->> 2 AS y, value ->> 3 AS z,"    \
    "   value ->> 4 AS body FROM " ENTRIES_OF(                                                     \
        table) " WHERE type = 'array')"                                                            \
               "  GROUP BY body, x >> 5, y >> 5, z >> 5, tick)"                                    \
               " GROUP BY body, x, y, z;" SIGN(table)

// The chunk of a coordinate. CAST rounds toward zero.
#define CHUNK_OF(axis) "(CAST(" axis " AS INTEGER) - (" axis " < CAST(" axis " AS INTEGER))) >> 5"

// clang-format off
static const char *const STATEMENTS[] = {
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT, json TEXT NOT NULL, sum INTEGER);"
    "CREATE TABLE containers " PLACED_COLUMNS
    "CREATE TABLE entities " PLACED_COLUMNS
    "CREATE TABLE timers " PLACED_COLUMNS
    "CREATE TABLE updates " PLACED_COLUMNS
    "CREATE TABLE metadata " PLACED_COLUMNS
    "CREATE TABLE mod_values (id INTEGER PRIMARY KEY, name TEXT, json TEXT NOT NULL, sum INTEGER);"
    "CREATE TABLE digests (body INTEGER, x INTEGER, y INTEGER, z INTEGER, chunk INTEGER,"
    " bytes BLOB NOT NULL, sum INTEGER, PRIMARY KEY (body, x, y, z, chunk)) WITHOUT ROWID;",

    // The one player is the world's first.
    "INSERT INTO players (name, json) SELECT 'player', json_set(value, '$.role', 'admin')"
    " FROM " ENTRIES_OF("players") " WHERE key = 0 AND type = 'object';"
    "UPDATE players SET sum = checksum(id, name, json);",

    "INSERT INTO containers (body, x, y, z, json)"
    " SELECT value ->> '$.site[3]', value ->> '$.site[0]', value ->> '$.site[1]',"
    "  value ->> '$.site[2]', json_remove(value, '$.site')"
    " FROM " ENTRIES_OF("containers") " WHERE type = 'object';"
    SIGN("containers"),

    // Drops get ids in the order of their list.
    "INSERT INTO entities (body, x, y, z, json)"
    " SELECT body, " CHUNK_OF("x") ", " CHUNK_OF("y") ", " CHUNK_OF("z") ","
    "  json_group_array(json(entity))"
    " FROM (SELECT value ->> 'body' AS body, value ->> '$.position[0]' AS x,"
    "   value ->> '$.position[1]' AS y, value ->> '$.position[2]' AS z,"
    "   json_set(json_remove(value, '$.body'), '$.id', key + 1, '$.kind', 'drop') AS entity"
    "  FROM " ENTRIES_OF("drops") " WHERE type = 'object' AND value ->> '$.stack[0][2]' > 0)"
    " GROUP BY 1, 2, 3, 4;"
    SIGN("entities"),

    MOVE_SCHEDULE("timers"),
    MOVE_SCHEDULE("updates"),

    // The player's mode becomes the world's.
    "UPDATE documents SET (json, sum) = (SELECT new, checksum(name, new) FROM (SELECT json_set("
    "  json_remove(json, '$.players', '$.containers', '$.drops', '$.timers', '$.updates'),"
    "  '$.survival', json -> '$.players[0].survival',"
    "  '$.first_survival', json -> '$.players[0].survival',"
    "  '$.last_entity', ifnull(json_array_length(json, '$.drops'), 0)) AS new))"
    " WHERE name = 'play' AND sum = checksum(name, json);",

    "UPDATE documents SET (json, sum) = (SELECT new, checksum(name, new) FROM (SELECT json_set("
    "  documents.json,"
    "  '$.players', (SELECT count(*) FROM players),"
    "  '$.containers', (SELECT count(*) FROM containers),"
    "  '$.entities', (SELECT count(*) FROM entities),"
    "  '$.timers', (SELECT count(*) FROM timers),"
    "  '$.updates', (SELECT count(*) FROM updates)) AS new))"
    " WHERE name = 'roll' AND sum = checksum(name, json);",
};
// clang-format on

bool migrate_to_format_3(sqlite3 *database, Error *error) {
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (!database_execute(database, STATEMENTS[i], error)) return false;
    }
    return true;
}

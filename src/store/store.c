#include "store/store.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "content/state_text.h"
#include "store/chunk_codec.h"

enum { APPLICATION_ID = 0x53697866 }; // "Sixf"

static const char SCHEMA[] =
    "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL);"
    "CREATE TABLE states (number INTEGER PRIMARY KEY, name TEXT NOT NULL);"
    "CREATE TABLE chunks (body INTEGER, x INTEGER, y INTEGER, z INTEGER, cells BLOB NOT NULL,"
    " PRIMARY KEY (body, x, y, z));";

struct Store {
    char *path;
    const Content *content;
    WorldRecipe recipe;
    pthread_mutex_t lock; // of the connection
    sqlite3 *database;
    StateNumbers numbers;
    int numbers_stored;
};

// Always false: says what the connection's last failure means to a player.
static bool explain(sqlite3 *database, Error *error) {
    int code = sqlite3_errcode(database);
    int cause = sqlite3_system_errno(database);
    if (code == SQLITE_BUSY) return FAIL(error, "it is in use by another program");
    if (code == SQLITE_NOTADB) return FAIL(error, "it is not a Sixfold world");
    if (code == SQLITE_CORRUPT) return FAIL(error, "the file is damaged");
    if (code == SQLITE_FULL) return FAIL(error, "the disk is full");
    if (code == SQLITE_READONLY) return FAIL(error, "the file or its folder is read-only");
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0)
        return FAIL(error, "%s", strerror(cause));
    return FAIL(error, "%s", sqlite3_errmsg(database));
}

static bool execute(sqlite3 *database, const char *sql, Error *error) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK || explain(database, error);
}

// A statement that fails to prepare is NULL, which binds and steps harmlessly; `finish` reports it.
static sqlite3_stmt *prepare(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return statement;
}

static bool next_row(sqlite3_stmt *statement) {
    return statement != NULL && sqlite3_step(statement) == SQLITE_ROW;
}

static bool finish(sqlite3 *database, sqlite3_stmt *statement, Error *error) {
    return (statement != NULL && sqlite3_finalize(statement) == SQLITE_OK) ||
           explain(database, error);
}

static const char *column_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text != NULL ? (const char *)text : "";
}

static bool write_document(sqlite3 *database, const char *name, const json_t *json, Error *error) {
    sqlite3_stmt *statement = prepare(database, "REPLACE INTO documents VALUES (?, ?)");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS), -1, free);
    next_row(statement);
    return finish(database, statement, error);
}

json_t *store_read_document(Store *store, const char *name, Error *error) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *statement = prepare(store->database, "SELECT json FROM documents WHERE name = ?");
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    json_t *json = next_row(statement) ? json_loads(column_text(statement, 0), 0, NULL) : NULL;
    if (finish(store->database, statement, error) && json == NULL)
        error_set(error, "its '%s' record is damaged or missing", name);
    pthread_mutex_unlock(&store->lock);
    return json;
}

// SQLite reads a name that starts with "file:" or ":memory:" as something else.
static bool open_database(const char *path, int flags, sqlite3 **database, Error *error) {
    char *plain = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    int result = sqlite3_open_v2(plain, database, flags | SQLITE_OPEN_READWRITE, NULL);
    sqlite3_free(plain);
    return result == SQLITE_OK || explain(*database, error);
}

// A log that outlived its world would be replayed into a new file of the same name.
static void remove_orphaned_log(const char *path) {
    char *log = sqlite3_mprintf("%s-wal", path);
    remove(log);
    sqlite3_free(log);
}

bool store_create(const char *path, const WorldRecipe *recipe, json_t *tables, json_t *play,
                  Error *error) {
    if (system_path_kind(path) != PATH_MISSING)
        return FAIL(error, "%s already exists; choose another name", path);
    char *draft = system_draft_path(path);
    char *header =
        sqlite3_mprintf("BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
                        APPLICATION_ID, STORE_FORMAT, SCHEMA);
    json_t *recipe_json = recipe_to_json(recipe);
    sqlite3 *database = NULL;
    bool ok = open_database(draft, SQLITE_OPEN_CREATE, &database, error) &&
              execute(database, "PRAGMA journal_mode = OFF", error) &&
              execute(database, header, error) &&
              write_document(database, "recipe", recipe_json, error) &&
              write_document(database, "tables", tables, error) &&
              write_document(database, "play", play, error) && execute(database, "COMMIT", error);
    sqlite3_close(database);
    if (ok) {
        if (system_path_kind(path) == PATH_MISSING) remove_orphaned_log(path);
        ok = system_publish(draft, path, false, error);
    } else {
        error_prefix(error, "cannot create %s", path);
        remove(draft);
    }
    json_decref(recipe_json);
    sqlite3_free(header);
    free(draft);
    return ok;
}

static bool check_header(sqlite3 *database, Error *error) {
    sqlite3_stmt *statement =
        prepare(database, "SELECT * FROM pragma_application_id, pragma_user_version");
    bool ours = next_row(statement) && sqlite3_column_int(statement, 0) == APPLICATION_ID;
    int format = ours ? sqlite3_column_int(statement, 1) : 0;
    if (!finish(database, statement, error)) return false;
    if (format < 1) return FAIL(error, "it is not a Sixfold world");
    if (format > STORE_FORMAT)
        return FAIL(error, "it is from a newer version of Sixfold (format %d; this one reads %d)",
                    format, STORE_FORMAT);
    return true;
}

static bool read_recipe(Store *store, Error *error) {
    json_t *json = store_read_document(store, "recipe", error);
    if (json == NULL) return false;
    bool ok = recipe_from_json(&store->recipe, json, error);
    if (!ok) error_prefix(error, "its recipe cannot be read");
    json_decref(json);
    return ok;
}

static bool read_state_numbers(Store *store, Error *error) {
    StateNumbers *numbers = &store->numbers;
    for (size_t i = 0; i < COUNT_OF(numbers->states); i++) numbers->states[i] = STATE_UNREADABLE;
    // The limit leaves numbers for every state that the content has.
    sqlite3_stmt *statement =
        prepare(store->database,
                "SELECT number, name FROM states WHERE number BETWEEN 0 AND 49000 ORDER BY number");
    while (next_row(statement)) {
        int number = sqlite3_column_int(statement, 0);
        numbers->count = store->numbers_stored = number + 1;
        StateChoice choice;
        Error unknown; // reported with the chunks that use it
        if (!state_from_text(store->content, column_text(statement, 1), &choice, &unknown))
            continue;
        numbers->states[number] = choice.in_region[PLUS_Y];
        numbers->numbers[choice.in_region[PLUS_Y]] = (uint16_t)(number + 1);
    }
    return finish(store->database, statement, error);
}

// Exclusive locking takes hold only at the first write, hence the empty transaction. Where the file
// system cannot do WAL, SQLite keeps its rollback journal, which is as safe.
static const char TAKE_OVER[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE; COMMIT";

Store *store_open(const char *path, const Content *content, Error *error) {
    Store *store = NEW(Store);
    store->path = memory_copy_text(path);
    store->content = content;
    pthread_mutex_init(&store->lock, NULL);
    PathKind kind = system_path_kind(path);
    bool ok = (kind == PATH_FILE ||
               FAIL(error, kind == PATH_FOLDER ? "it is a folder" : "there is no such file")) &&
              open_database(path, 0, &store->database, error) &&
              execute(store->database, "PRAGMA locking_mode = EXCLUSIVE", error) &&
              check_header(store->database, error) && read_recipe(store, error) &&
              read_state_numbers(store, error) && execute(store->database, TAKE_OVER, error);
    if (ok) return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (store == NULL) return;
    sqlite3_close(store->database);
    pthread_mutex_destroy(&store->lock);
    free(store->path);
    free(store);
}

const WorldRecipe *store_recipe(const Store *store) { return &store->recipe; }

bool store_list_chunks(Store *store, AddressList *addresses, Error *error) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *statement = prepare(store->database, "SELECT x, y, z, body FROM chunks");
    while (next_row(statement)) {
        ChunkAddress address = {.body = sqlite3_column_int(statement, 3)};
        for (int axis = 0; axis < 3; axis++)
            address.place.axis[axis] = sqlite3_column_int(statement, axis);
        if (box_contains(chunk_places(space_cube(2 * FLAT_HALF_WIDTH).buildable), address.place))
            ARRAY_PUSH(*addresses, address);
    }
    bool ok = finish(store->database, statement, error);
    pthread_mutex_unlock(&store->lock);
    return ok;
}

static sqlite3_stmt *prepare_at(sqlite3 *database, const char *sql, ChunkAddress address) {
    sqlite3_stmt *statement = prepare(database, sql);
    sqlite3_bind_int(statement, 1, address.body);
    for (int axis = 0; axis < 3; axis++)
        sqlite3_bind_int(statement, axis + 2, address.place.axis[axis]);
    return statement;
}

Chunk *store_read_chunk(Store *store, ChunkAddress address, Error *error) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *statement = prepare_at(
        store->database, "SELECT cells FROM chunks WHERE body = ? AND x = ? AND y = ? AND z = ?",
        address);
    Chunk *chunk = NULL;
    error_set(error, "it is missing");
    if (next_row(statement)) {
        const void *bytes = sqlite3_column_blob(statement, 0);
        chunk =
            chunk_decode(bytes, (size_t)sqlite3_column_bytes(statement, 0), &store->numbers, error);
    }
    finish(store->database, statement, error);
    pthread_mutex_unlock(&store->lock);
    Cell origin = chunk_origin(address.place);
    if (chunk == NULL)
        error_prefix(error, "cannot read the chunk at %d %d %d", origin.x, origin.y, origin.z);
    return chunk;
}

bool store_check_pages(Store *store, Error *error) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *statement = prepare(store->database, "PRAGMA integrity_check(1)");
    bool sound = !next_row(statement) || strcmp(column_text(statement, 0), "ok") == 0 ||
                 FAIL(error, "the file is damaged: %s", column_text(statement, 0));
    sound = finish(store->database, statement, error) && sound;
    pthread_mutex_unlock(&store->lock);
    return sound;
}

static bool write_chunk(Store *store, const SavedChunk *saved, Error *error) {
    Bytes bytes = chunk_encode(saved->chunk, &store->numbers);
    sqlite3_stmt *statement =
        prepare_at(store->database, "REPLACE INTO chunks VALUES (?, ?, ?, ?, ?)", saved->address);
    sqlite3_bind_blob(statement, 5, bytes.items, (int)bytes.count, free);
    next_row(statement);
    return finish(store->database, statement, error);
}

static bool write_new_states(Store *store, Error *error) {
    for (int number = store->numbers_stored; number < store->numbers.count; number++) {
        char name[STATE_TEXT_SIZE];
        state_to_text(store->content, store->numbers.states[number], name);
        sqlite3_stmt *statement = prepare(store->database, "REPLACE INTO states VALUES (?, ?)");
        sqlite3_bind_int(statement, 1, number);
        sqlite3_bind_text(statement, 2, name, -1, SQLITE_STATIC);
        next_row(statement);
        if (!finish(store->database, statement, error)) return false;
    }
    return true;
}

bool store_commit(Store *store, const Save *save, Error *error) {
    pthread_mutex_lock(&store->lock);
    bool ok = execute(store->database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < save->chunks.count; i++)
        ok = write_chunk(store, &save->chunks.items[i], error);
    ok = ok && write_new_states(store, error) &&
         write_document(store->database, "play", save->play, error) &&
         execute(store->database, "COMMIT", error);
    if (ok) {
        store->numbers_stored = store->numbers.count;
    } else {
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
        error_prefix(error, "cannot save %s", store->path);
    }
    pthread_mutex_unlock(&store->lock);
    return ok;
}

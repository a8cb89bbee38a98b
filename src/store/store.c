#include "store/store.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "content/state_text.h"
#include "store/chunk_codec.h"
#include "store/database.h"

static const char SCHEMA[] =
    "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL);"
    "CREATE TABLE thumbnail (id INTEGER PRIMARY KEY, png BLOB NOT NULL);"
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

json_t *store_read_document(Store *store, const char *name, Error *error) {
    pthread_mutex_lock(&store->lock);
    json_t *json = database_read_document(store->database, name, error);
    pthread_mutex_unlock(&store->lock);
    return json;
}

static bool fill_new(sqlite3 *database, const WorldRecipe *recipe, json_t *tables, json_t *play,
                     Error *error) {
    char *header =
        sqlite3_mprintf("BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
                        APPLICATION_ID, STORE_FORMAT, SCHEMA);
    json_t *recipe_json = recipe_to_json(recipe);
    bool ok = database_execute(database, header, error) &&
              database_write_document(database, "recipe", recipe_json, error) &&
              database_write_document(database, "tables", tables, error) &&
              database_write_document(database, "play", play, error) &&
              database_execute(database, "COMMIT", error);
    json_decref(recipe_json);
    sqlite3_free(header);
    return ok;
}

bool store_create(const char *path, const WorldRecipe *recipe, json_t *tables, json_t *play,
                  Error *error) {
    if (system_path_kind(path) != PATH_MISSING)
        return FAIL(error, "%s already exists; choose another name", path);
    char *draft = system_draft_path(path);
    sqlite3 *database = NULL;
    bool ok = database_open(draft, SQLITE_OPEN_CREATE, &database, error) &&
              database_execute(database, "PRAGMA journal_mode = OFF", error) &&
              fill_new(database, recipe, tables, play, error);
    sqlite3_close(database);
    if (ok) {
        if (system_path_kind(path) == PATH_MISSING) database_remove_log(path);
        ok = system_publish(draft, path, false, error);
    } else {
        error_prefix(error, "cannot create %s", path);
        remove(draft);
    }
    free(draft);
    return ok;
}

static bool read_state_numbers(Store *store, Error *error) {
    StateNumbers *numbers = &store->numbers;
    for (size_t i = 0; i < COUNT_OF(numbers->states); i++) numbers->states[i] = STATE_UNREADABLE;
    // The limit leaves numbers for every state that the content has.
    sqlite3_stmt *statement = database_prepare(
        store->database,
        "SELECT number, name FROM states WHERE number BETWEEN 0 AND 49000 ORDER BY number");
    while (statement_next_row(statement)) {
        int number = sqlite3_column_int(statement, 0);
        numbers->count = store->numbers_stored = number + 1;
        StateChoice choice;
        Error unknown; // reported with the chunks that use it
        if (!state_from_stored_text(store->content, statement_text(statement, 1), &choice,
                                    &unknown))
            continue;
        if (content_block(store->content, choice.in_region[PLUS_Y])->shape == SHAPE_ITEM) continue;
        numbers->states[number] = choice.in_region[PLUS_Y];
        numbers->numbers[choice.in_region[PLUS_Y]] = (uint16_t)(number + 1);
    }
    return database_finish(store->database, statement, error);
}

// Exclusive locking takes hold only at the first write, hence the empty transaction. Where the file
// system cannot do WAL, SQLite keeps its rollback journal, which is as safe.
static const char TAKE_OVER[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE; COMMIT";

static Store *store_new(const char *path, const Content *content) {
    Store *store = NEW(Store);
    store->path = memory_copy_text(path);
    store->content = content;
    pthread_mutex_init(&store->lock, NULL);
    return store;
}

Store *store_open_scratch(const WorldRecipe *recipe, json_t *tables, json_t *play,
                          const Content *content, Error *error) {
    Store *store = store_new("a world in memory", content);
    store->recipe = *recipe;
    if (database_open("scratch", SQLITE_OPEN_MEMORY, &store->database, error) &&
        fill_new(store->database, recipe, tables, play, error) && read_state_numbers(store, error))
        return store;
    store_close(store);
    return NULL;
}

Store *store_open(const char *path, const Content *content, Error *error) {
    Store *store = store_new(path, content);
    bool ok = database_open_world(path, &store->database, error) &&
              database_read_recipe(store->database, &store->recipe, error) &&
              read_state_numbers(store, error) &&
              database_execute(store->database, TAKE_OVER, error);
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
    sqlite3_stmt *statement = database_prepare(store->database, "SELECT x, y, z, body FROM chunks");
    while (statement_next_row(statement)) {
        ChunkAddress address = {.body = sqlite3_column_int(statement, 3)};
        for (int axis = 0; axis < 3; axis++)
            address.place.axis[axis] = sqlite3_column_int(statement, axis);
        if (box_contains(chunk_places(space_cube(2 * FLAT_HALF_WIDTH).buildable), address.place))
            ARRAY_PUSH(*addresses, address);
    }
    bool ok = database_finish(store->database, statement, error);
    pthread_mutex_unlock(&store->lock);
    return ok;
}

static sqlite3_stmt *prepare_at(sqlite3 *database, const char *sql, ChunkAddress address) {
    sqlite3_stmt *statement = database_prepare(database, sql);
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
    if (statement_next_row(statement)) {
        const void *bytes = sqlite3_column_blob(statement, 0);
        chunk =
            chunk_decode(bytes, (size_t)sqlite3_column_bytes(statement, 0), &store->numbers, error);
    }
    database_finish(store->database, statement, error);
    pthread_mutex_unlock(&store->lock);
    Cell origin = chunk_origin(address.place);
    if (chunk == NULL)
        error_prefix(error, "cannot read the chunk at %d %d %d", origin.x, origin.y, origin.z);
    return chunk;
}

bool store_check_pages(Store *store, Error *error) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *statement = database_prepare(store->database, "PRAGMA integrity_check(1)");
    bool sound = !statement_next_row(statement) ||
                 strcmp(statement_text(statement, 0), "ok") == 0 ||
                 FAIL(error, "the file is damaged: %s", statement_text(statement, 0));
    sound = database_finish(store->database, statement, error) && sound;
    pthread_mutex_unlock(&store->lock);
    return sound;
}

static bool write_chunk(Store *store, const SavedChunk *saved, Error *error) {
    Bytes bytes = chunk_encode(saved->chunk, &store->numbers);
    sqlite3_stmt *statement =
        prepare_at(store->database, "REPLACE INTO chunks VALUES (?, ?, ?, ?, ?)", saved->address);
    sqlite3_bind_blob(statement, 5, bytes.items, (int)bytes.count, free);
    statement_next_row(statement);
    return database_finish(store->database, statement, error);
}

static bool write_new_states(Store *store, Error *error) {
    for (int number = store->numbers_stored; number < store->numbers.count; number++) {
        char name[STATE_TEXT_SIZE];
        state_to_text(store->content, store->numbers.states[number], name);
        sqlite3_stmt *statement =
            database_prepare(store->database, "REPLACE INTO states VALUES (?, ?)");
        sqlite3_bind_int(statement, 1, number);
        sqlite3_bind_text(statement, 2, name, -1, SQLITE_STATIC);
        statement_next_row(statement);
        if (!database_finish(store->database, statement, error)) return false;
    }
    return true;
}

static bool write_thumbnail(Store *store, const Save *save, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(store->database, "REPLACE INTO thumbnail VALUES (0, ?)");
    sqlite3_bind_blob(statement, 1, save->thumbnail, (int)save->thumbnail_size, SQLITE_STATIC);
    statement_next_row(statement);
    return database_finish(store->database, statement, error);
}

bool store_commit(Store *store, const Save *save, Error *error) {
    pthread_mutex_lock(&store->lock);
    bool ok = database_execute(store->database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < save->chunks.count; i++)
        ok = write_chunk(store, &save->chunks.items[i], error);
    ok = ok && write_new_states(store, error) &&
         (save->thumbnail == NULL || write_thumbnail(store, save, error)) &&
         database_write_document(store->database, "play", save->play, error) &&
         database_execute(store->database, "COMMIT", error);
    if (ok) {
        store->numbers_stored = store->numbers.count;
    } else {
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
        error_prefix(error, "cannot save %s", store->path);
    }
    pthread_mutex_unlock(&store->lock);
    return ok;
}

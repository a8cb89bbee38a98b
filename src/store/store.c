// Making, opening and reading a world file; commit.c writes to it.
#include <string.h>

#include "base/system.h"
#include "content/state_text.h"
#include "store/access.h"
#include "store/draft.h"
#include "store/parts.h"

// Until there is a log, a reader and the writer must wait for each other.
enum { PATIENCE_MS = 20000 };

static bool write_documents(sqlite3 *database, const WorldRecipe *recipe, json_t *tables,
                            json_t *play, Error *error) {
    json_t *recipe_json = recipe_to_json(recipe);
    json_t *identity = json_pack("[I]", (json_int_t)(system_random() >> 1));
    bool ok = document_write(database, "recipe", recipe_json, error) &&
              document_write(database, "identity", identity, error) &&
              document_write(database, "tables", tables, error) &&
              document_write(database, "play", play, error);
    json_decref(recipe_json);
    json_decref(identity);
    return ok;
}

bool store_create(const char *path, const WorldRecipe *recipe, json_t *tables, json_t *play,
                  Error *error) {
    Draft draft;
    bool ok = draft_begin(&draft, path, error) && draft_lay_out(&draft, error) &&
              write_documents(draft.database, recipe, tables, play, error);
    return draft_end(&draft, ok, error);
}

// A name that is lost or unknown is reported with the chunks that use it.
static bool read_state_numbers(Store *store, int count, Error *error) {
    StateNumbers *numbers = &store->numbers;
    numbers->count = count;
    for (size_t i = 0; i < COUNT_OF(numbers->states); i++) numbers->states[i] = STATE_UNREADABLE;
    sqlite3_stmt *statement =
        database_prepare(store->reader, "SELECT number, name FROM states"
                                        " WHERE sum = checksum(number, name) ORDER BY number");
    while (statement_next_row(statement)) {
        int number = sqlite3_column_int(statement, 0);
        StateChoice choice;
        if (number < 0 || number >= count ||
            !state_from_stored_text(store->content, statement_text(statement, 1), &choice,
                                    &(Error){0}) ||
            content_block(store->content, choice.in_region[PLUS_Y])->shape == SHAPE_ITEM)
            continue;
        numbers->states[number] = choice.in_region[PLUS_Y];
        numbers->numbers[choice.in_region[PLUS_Y]] = (uint16_t)(number + 1);
    }
    return database_finish(store->reader, statement, error);
}

static bool read_head(Store *store, Error *error) {
    Roll roll;
    if (!document_read_recipe(store->reader, &store->recipe, error)) return false;
    store->tables = document_read(store->reader, "tables", error);
    return store->tables != NULL && roll_call(store->reader, &roll, error) &&
           read_state_numbers(store, (int)roll.states, error);
}

static Store *store_new(const Content *content) {
    Store *store = NEW(Store);
    store->content = content;
    pthread_mutex_init(&store->reading, NULL);
    return store;
}

Store *store_open_scratch(const WorldRecipe *recipe, json_t *tables, json_t *play,
                          const Content *content, Error *error) {
    Store *store = store_new(content);
    bool ok = database_open("scratch", SQLITE_OPEN_READWRITE | SQLITE_OPEN_MEMORY, &store->reader,
                            error) &&
              schema_upgrade(store->reader, 0, error) &&
              write_documents(store->reader, recipe, tables, play, error) &&
              read_head(store, error);
    store->writer = store->reader;
    if (ok) return store;
    store_close(store);
    return NULL;
}

bool store_connect(const Store *store, sqlite3 **database, Error *error) {
    if (!database_open(store->path, SQLITE_OPEN_READWRITE, database, error)) return false;
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, database_has_log(store->path),
                      NULL);
    bool ok = database_execute(*database, "PRAGMA synchronous = FULL; PRAGMA user_version", error);
    sqlite3_busy_timeout(*database, PATIENCE_MS);
    return ok;
}

// The first connection is alone with the file, which keeps out a second opener in this process too.
static bool connect_to_write(Store *store, Error *error) {
    sqlite3 *first = NULL;
    bool ok = access_world(store->path, ACCESS_CHANGE, &first, error);
    sqlite3_close(first);
    return ok && store_connect(store, &store->writer, error) &&
           store_connect(store, &store->reader, error);
}

Store *store_open(const char *path, const Content *content, bool read_only, Error *error) {
    Store *store = store_new(content);
    store->path = memory_copy_text(path);
    store->read_only = read_only || !system_is_writable(path);
    bool ok = store->read_only ? access_world(path, ACCESS_READ, &store->reader, error)
                               : connect_to_write(store, error);
    if (store->read_only) store->writer = store->reader;
    if (ok && read_head(store, error)) return store;
    store_close(store);
    return NULL;
}

static bool logs_after(sqlite3 *database, const char *pragma, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, pragma);
    bool logs = statement_next_row(statement) && strcmp(statement_text(statement, 0), "wal") == 0;
    return database_finish(database, statement, error) &&
           (logs || FAIL(error, "its file system cannot keep a log"));
}

// The header that speaks of a log may have been written by a try that failed before its sync.
// Without that header the log would be taken for a stray one.
static bool sync_file(sqlite3 *database, Error *error) {
    sqlite3_file *file = NULL;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file->pMethods->xSync(file, SQLITE_SYNC_FULL) == SQLITE_OK ||
           FAIL_AS(CAUSE_DISK, error, "the disk is full or failing");
}

// The switch to a log and back changes the file's first sector alone, so it needs no journal; one
// that a failing disk left half done would keep the world from being read.
bool store_take_over(Store *store, Error *error) {
    if (store->has_log || store->writer == store->reader) return true;
    store->has_log = database_execute(store->writer, "PRAGMA user_version", error) &&
                     (logs_after(store->writer, "PRAGMA journal_mode", error) ||
                      (database_execute(store->writer, "PRAGMA journal_mode = OFF", error) &&
                       logs_after(store->writer, "PRAGMA journal_mode = WAL", error))) &&
                     database_execute(store->writer, "PRAGMA user_version", error) &&
                     sync_file(store->writer, error);
    // The reader opens the log now, while that is sure to have its name.
    pthread_mutex_lock(&store->reading);
    database_execute(store->reader, "PRAGMA user_version", &(Error){0});
    pthread_mutex_unlock(&store->reading);
    return store->has_log;
}

// A closed world is one plain file, which can be read from any medium.
void store_close(Store *store) {
    if (store == NULL) return;
    if (store->reader != store->writer) sqlite3_close(store->reader);
    if (store->has_log) database_execute(store->writer, "PRAGMA journal_mode = OFF", &(Error){0});
    sqlite3_close(store->writer);
    pthread_mutex_destroy(&store->reading);
    json_decref(store->tables);
    json_decref(store->last_play);
    free(store->path);
    free(store);
}

const char *store_path(const Store *store) { return store->path; }
bool store_is_read_only(const Store *store) { return store->read_only; }
const WorldRecipe *store_recipe(const Store *store) { return &store->recipe; }

json_t *store_read_document(Store *store, const char *name, Error *error) {
    if (strcmp(name, "tables") == 0) return json_incref(store->tables);
    pthread_mutex_lock(&store->reading);
    json_t *json = document_read(store->reader, name, error);
    pthread_mutex_unlock(&store->reading);
    return json;
}

bool store_list_chunks(Store *store, AddressList *addresses, Error *error) {
    pthread_mutex_lock(&store->reading);
    sqlite3_stmt *statement = database_prepare(store->reader, "SELECT x, y, z, body FROM chunks");
    while (statement_next_row(statement)) {
        ChunkAddress address = {.body = sqlite3_column_int(statement, 3)};
        for (int axis = 0; axis < 3; axis++)
            address.place.axis[axis] = sqlite3_column_int(statement, axis);
        if (box_contains(chunk_places(space_cube(2 * FLAT_HALF_WIDTH).buildable), address.place))
            ARRAY_PUSH(*addresses, address);
    }
    bool ok = database_finish(store->reader, statement, error);
    pthread_mutex_unlock(&store->reading);
    return ok;
}

sqlite3_stmt *prepare_at(sqlite3 *database, const char *sql, ChunkAddress address) {
    sqlite3_stmt *statement = database_prepare(database, sql);
    sqlite3_bind_int(statement, 1, address.body);
    for (int axis = 0; axis < 3; axis++)
        sqlite3_bind_int(statement, axis + 2, address.place.axis[axis]);
    return statement;
}

static bool read_bytes(Store *store, ChunkAddress address, Bytes *bytes, Error *error) {
    sqlite3_stmt *statement =
        prepare_at(store->reader,
                   "SELECT cells, sum = checksum(?1, ?2, ?3, ?4, cells) FROM chunks"
                   " WHERE body = ?1 AND x = ?2 AND y = ?3 AND z = ?4",
                   address);
    bool ok =
        (statement_next_row(statement) || FAIL(error, "it is missing")) &&
        (sqlite3_column_int(statement, 1) == 1 || FAIL_AS(CAUSE_DAMAGED, error, "it is damaged"));
    const void *cells = ok ? sqlite3_column_blob(statement, 0) : NULL;
    if (cells != NULL) {
        bytes->count = (size_t)sqlite3_column_bytes(statement, 0);
        bytes->items = memory_copy(cells, bytes->count);
    }
    return database_finish(store->reader, statement, error) && ok;
}

Chunk *store_read_chunk(Store *store, ChunkAddress address, Error *error) {
    Bytes bytes = {0};
    pthread_mutex_lock(&store->reading);
    bool read = read_bytes(store, address, &bytes, error);
    pthread_mutex_unlock(&store->reading);
    Chunk *chunk = read ? chunk_decode(bytes.items, bytes.count, &store->numbers, error) : NULL;
    ARRAY_FREE(bytes);
    Cell origin = chunk_origin(address.place);
    if (chunk == NULL)
        error_prefix(error, "cannot read the chunk at %d %d %d", origin.x, origin.y, origin.z);
    return chunk;
}

// Making, opening and reading a world file; commit.c writes to it.
#include <string.h>

#include "base/system.h"
#include "content/state_text.h"
#include "store/documents.h"
#include "store/schema.h"
#include "store/staged_file.h"
#include "store/store_private.h"

// Seconds that closing waits for a program that has the file open.
#define CLOSING_PATIENCE 0.3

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
    StagedFile staged;
    bool ok = staged_file_begin(&staged, path, error) && staged_file_lay_out(&staged, error) &&
              write_documents(staged.database, recipe, tables, play, error);
    return staged_file_end(&staged, ok, error);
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
    Totals totals;
    if (!document_read_recipe(store->reader, &store->recipe, error)) return false;
    store->tables = document_read(store->reader, "tables", error);
    return store->tables != NULL && totals_verify(store->reader, &totals, error) &&
           read_state_numbers(store, (int)totals.states, error);
}

static Store *store_new(const Content *content) {
    Store *store = NEW(Store);
    store->content = content;
    pthread_mutex_init(&store->reading, NULL);
    pthread_mutex_init(&store->writing, NULL);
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
    store->file.database = store->writer = store->reader;
    if (ok) return store;
    store_close(store);
    return NULL;
}

Store *store_open(const char *path, const Content *content, bool read_only, Error *error) {
    Store *store = store_new(content);
    store->path = memory_copy_text(path);
    store->read_only = read_only || !system_is_writable(path);
    bool ok =
        access_open(&store->file, path, store->read_only ? ACCESS_READ : ACCESS_CHANGE, error);
    store->reader = store->writer = store->file.database;
    if (ok && !store->read_only)
        ok = vfs_connect(store->file.vfs, &store->reader, error) &&
             database_execute(store->writer, "PRAGMA synchronous = FULL", error);
    recovery_describe(&store->file.recovery, &store->log_notice);
    if (ok && read_head(store, error)) return store;
    store_close(store);
    return NULL;
}

static bool logs_after(sqlite3 *database, const char *pragma, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, pragma);
    bool logs = statement_next_row(statement) && strcmp(statement_text(statement, 0), "wal") == 0;
    return database_finish(database, statement, error) &&
           (logs || FAIL(error, "cannot_keep_log|its file system cannot keep a log"));
}

// The switch to a log and back changes the file's first sector alone, so it needs no journal; one
// that a failing disk left half done would keep the world from being read. The header that speaks
// of a log may have been written by a try that failed before its sync, and without that header the
// log would be taken for another file's.
static bool switch_to_log(sqlite3 *writer, Error *error) {
    return database_execute(writer, "PRAGMA user_version", error) &&
           (logs_after(writer, "PRAGMA journal_mode", error) ||
            (database_execute(writer, "PRAGMA journal_mode = OFF", error) &&
             logs_after(writer, "PRAGMA journal_mode = WAL", error))) &&
           database_execute(writer, "PRAGMA user_version", error) && database_sync(writer, error);
}

bool store_begin_log(Store *store, Error *error) {
    if (store->has_log || store->writer == store->reader) return true;
    pthread_mutex_lock(&store->reading);
    bool ok = access_settle(&store->file, error) && switch_to_log(store->writer, error) &&
              checkpointer_open(&store->checkpointer, &store->file.pages, store->writer, error);
    // The reader opens the log now, while that is sure to have its name.
    database_execute(store->reader, "PRAGMA user_version", &(Error){0});
    pthread_mutex_unlock(&store->reading);
    if (ok) store->stamp = (Stamp){.save = stamp_new_number()};
    store->has_log = ok;
    return ok;
}

bool store_take_over(Store *store, Error *error) {
    pthread_mutex_lock(&store->writing);
    bool ok = store_begin_log(store, error);
    recovery_describe(&store->file.recovery, &store->log_notice);
    pthread_mutex_unlock(&store->writing);
    return ok;
}

// A closed world is one plain file, which can be read from any medium. If the disk or a copy that
// is under way does not allow that, it is left as after a crash.
void store_shut(Store *store) {
    pthread_mutex_lock(&store->writing);
    pthread_mutex_lock(&store->reading);
    Error ignored;
    digest_reader_free(&store->digests);
    if (store->reader != store->writer) sqlite3_close(store->reader);
    if (store->has_log && checkpointer_run(&store->checkpointer, CLOSING_PATIENCE, &ignored) &&
        checkpointer_is_done(&store->checkpointer))
        database_execute(store->writer, "PRAGMA journal_mode = OFF", &ignored);
    checkpointer_close(&store->checkpointer);
    access_close(&store->file);
}

void store_close(Store *store) {
    if (store == NULL) return;
    store_shut(store);
    pthread_mutex_unlock(&store->reading);
    pthread_mutex_unlock(&store->writing);
    pthread_mutex_destroy(&store->reading);
    pthread_mutex_destroy(&store->writing);
    json_decref(store->tables);
    json_decref(store->last_play);
    row_numbers_free(&store->rows);
    free(store->path);
    free(store);
}

const Notice *store_log_notice(const Store *store) {
    return store->log_notice.message[0] != '\0' ? &store->log_notice : NULL;
}

const char *store_path(const Store *store) { return store->path; }
bool store_is_read_only(const Store *store) { return store->read_only; }
const Content *store_content(const Store *store) { return store->content; }
const WorldRecipe *store_recipe(const Store *store) { return &store->recipe; }

json_t *store_read_document(Store *store, const char *name, Error *error) {
    if (strcmp(name, "tables") == 0) return json_incref(store->tables);
    pthread_mutex_lock(&store->reading);
    json_t *json = document_read(store->reader, name, error);
    pthread_mutex_unlock(&store->reading);
    return json;
}

typedef struct Damage {
    Notice first;
    int count;
} Damage;

static void note_damage(void *context, const Notice *line) {
    Damage *damage = context;
    if (damage->count++ == 0) damage->first = *line;
}

bool store_read_records(Store *store, bool (*read)(void *context, const Record *record),
                        void *context, Error *error) {
    Damage damage = {0};
    pthread_mutex_lock(&store->reading);
    bool ok = records_read(store->reader, &store->rows, read, context,
                           (Report){note_damage, &damage}, error);
    pthread_mutex_unlock(&store->reading);
    if (damage.count == 0) return ok;
    store->damage = damage.first;
    if (damage.count > 1)
        error_append(&store->damage,
                     PLURAL(damage.count - 1, "more_damage|, and there is %d more fault",
                            "more_damage|, and there are %d more faults"),
                     damage.count - 1);
    error_append(&store->damage, "damage_left_out|; the world is opened without what is damaged, "
                                 "and repairing it takes that from a backup");
    store->damage.cause = CAUSE_DAMAGED;
    return ok;
}

const Notice *store_damage_notice(const Store *store) {
    return store->damage.message[0] != '\0' ? &store->damage : NULL;
}

bool store_list_chunks(Store *store, AddressList *addresses, Error *error) {
    pthread_mutex_lock(&store->reading);
    sqlite3_stmt *statement = database_prepare(store->reader, "SELECT x, y, z, body FROM chunks");
    Box possible = chunk_places(space_cube(2 * FLAT_HALF_WIDTH).buildable);
    while (statement_next_row(statement)) {
        ChunkAddress address = {.body = sqlite3_column_int(statement, 3)};
        for (int axis = 0; axis < 3; axis++)
            address.place.axis[axis] = sqlite3_column_int(statement, axis);
        if (box_contains(possible, address.place)) ARRAY_PUSH(*addresses, address);
    }
    bool ok = database_finish(store->reader, statement, error);
    pthread_mutex_unlock(&store->reading);
    return ok;
}

static bool read_bytes(Store *store, ChunkAddress address, Bytes *bytes, Error *error) {
    sqlite3_stmt *statement = database_prepare(
        store->reader, "SELECT cells, sum = checksum(?1, ?2, ?3, ?4, cells) FROM chunks"
                       " WHERE body = ?1 AND x = ?2 AND y = ?3 AND z = ?4");
    statement_bind_site(statement, 1, (Site){address.body, address.place});
    bool ok = (statement_next_row(statement) || FAIL(error, "missing|it is missing")) &&
              (sqlite3_column_int(statement, 1) == 1 ||
               FAIL_AS(CAUSE_DAMAGED, error, "damaged|it is damaged"));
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
        error_prefix(error, "cannot_read_chunk|cannot read the chunk at %d %d %d", origin.x,
                     origin.y, origin.z);
    return chunk;
}

void store_read_digests(Store *store, int body, Box places, DigestList *digests) {
    pthread_mutex_lock(&store->reading);
    digest_reader_run(&store->digests, store->reader, &store->numbers, body, places, digests);
    pthread_mutex_unlock(&store->reading);
}

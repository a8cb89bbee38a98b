// Writing an open world: saves, saves to another file, and automatic backups.
#include "content/state_text.h"
#include "store/backups.h"
#include "store/draft.h"
#include "store/parts.h"
#include "store/rows.h"

static bool enrol(sqlite3 *database, ChunkAddress address, Roll *roll, Error *error) {
    sqlite3_stmt *statement =
        prepare_at(database,
                   "SELECT checksum(?1, ?2, ?3, ?4) WHERE NOT EXISTS"
                   " (SELECT 1 FROM chunks WHERE body = ?1 AND x = ?2 AND y = ?3 AND z = ?4)",
                   address);
    if (statement_next_row(statement)) {
        roll->chunks++;
        roll->places += sqlite3_column_int64(statement, 0);
    }
    return database_finish(database, statement, error);
}

static bool write_chunk(Store *store, sqlite3 *database, const SavedChunk *saved, Error *error) {
    Bytes bytes = chunk_encode(saved->chunk, &store->numbers);
    sqlite3_stmt *statement =
        prepare_at(database,
                   "INSERT INTO chunks VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5))"
                   " ON CONFLICT DO UPDATE SET cells = excluded.cells, sum = excluded.sum",
                   saved->address);
    sqlite3_bind_blob(statement, 5, bytes.items, (int)bytes.count, free);
    return database_run(database, statement, error);
}

static bool write_states(Store *store, sqlite3 *database, int first, Error *error) {
    if (store->numbers.count > MOST_STORED_STATES)
        return FAIL(error, "it uses more than %d block states", MOST_STORED_STATES);
    for (int number = first; number < store->numbers.count; number++) {
        if (store->numbers.states[number] == STATE_UNREADABLE) continue;
        char name[STATE_TEXT_SIZE];
        state_to_text(store->content, store->numbers.states[number], name);
        sqlite3_stmt *statement =
            database_prepare(database, "REPLACE INTO states VALUES (?1, ?2, checksum(?1, ?2))");
        sqlite3_bind_int(statement, 1, number);
        sqlite3_bind_text(statement, 2, name, -1, SQLITE_STATIC);
        if (!database_run(database, statement, error)) return false;
    }
    return true;
}

static bool write_thumbnail(sqlite3 *database, const Save *save, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, "REPLACE INTO thumbnail VALUES (0, ?)");
    sqlite3_bind_blob(statement, 1, save->thumbnail, (int)save->thumbnail_size, SQLITE_STATIC);
    return database_run(database, statement, error);
}

// Within a transaction.
static bool write_save(Store *store, sqlite3 *database, const Save *save, Error *error) {
    Roll roll = {0};
    bool ok = roll_read(database, &roll, error);
    for (size_t i = 0; ok && i < save->chunks.count; i++) {
        ok = enrol(database, save->chunks.items[i].address, &roll, error) &&
             write_chunk(store, database, &save->chunks.items[i], error);
    }
    ok = ok && write_states(store, database, (int)roll.states, error);
    roll.states = store->numbers.count;
    return ok && roll_write(database, roll, error) &&
           (save->thumbnail == NULL || write_thumbnail(database, save, error)) &&
           document_write(database, "play", save->play, error);
}

static bool commit(Store *store, const Save *save, Error *error) {
    if (store->read_only) return FAIL_AS(CAUSE_READ_ONLY, error, "it is read-only");
    if (!store_take_over(store, error)) return false;
    bool shared = store->writer == store->reader;
    if (shared) pthread_mutex_lock(&store->reading);
    bool ok = database_execute(store->writer, "BEGIN IMMEDIATE", error) &&
              write_save(store, store->writer, save, error);
    ok = database_conclude(store->writer, ok, error);
    if (shared) pthread_mutex_unlock(&store->reading);
    return ok;
}

bool store_commit(Store *store, const Save *save, Error *error) {
    // A paused game lets the disk sleep.
    bool idle = save->chunks.count == 0 && save->thumbnail == NULL &&
                json_equal(save->play, store->last_play);
    bool ok =
        (idle || commit(store, save, error)) &&
        (!store->has_log || !database_has_moved(store->writer) ||
         FAIL_AS(CAUSE_DISK, error, "the file was moved, replaced or deleted while it was open"));
    json_decref(store->last_play);
    store->last_play = ok ? json_incref(save->play) : NULL;
    if (!ok) error_prefix(error, "cannot save %s", store->path != NULL ? store->path : "the world");
    return ok;
}

// What describes the world comes from memory, as the disk may be gone altogether.
static bool piece_together(Store *store, Draft *draft, Error *error) {
    json_t *recipe = recipe_to_json(&store->recipe);
    Roll roll;
    bool ok = draft_lay_out(draft, error) &&
              rows_salvage(store->reader, draft->database, (Report){0}, error) &&
              document_write(draft->database, "recipe", recipe, error) &&
              document_write(draft->database, "tables", store->tables, error) &&
              write_states(store, draft->database, 0, error) &&
              roll_take(draft->database, &roll, error) && roll_write(draft->database, roll, error);
    json_decref(recipe);
    return ok;
}

bool store_commit_elsewhere(Store *store, const char *path, const Save *save, bool *whole,
                            Error *error) {
    pthread_mutex_lock(&store->reading);
    Draft draft;
    bool ok = draft_begin(&draft, path, error) &&
              draft_copy(&draft, store->reader, (Progress){0}, error) &&
              database_execute(draft.database, "BEGIN", error) &&
              write_save(store, draft.database, save, error);
    *whole = ok = draft_end(&draft, ok, error);
    if (!ok && rows_inspect(store->reader, (Report){0}) > 0) {
        ok = draft_begin(&draft, path, error) && piece_together(store, &draft, error) &&
             write_save(store, draft.database, save, error);
        ok = draft_end(&draft, ok, error);
    }
    pthread_mutex_unlock(&store->reading);
    return ok;
}

static int is_cancelled(void *context) {
    const Progress *progress = context;
    return !progress_report(*progress, 1, &(Error){0});
}

static bool check_copy(sqlite3 *copy, Progress progress, Error *error) {
    enum { INSTRUCTIONS = 200 };
    sqlite3_progress_handler(copy, INSTRUCTIONS, is_cancelled, &progress);
    int faults = rows_inspect(copy, (Report){0});
    sqlite3_progress_handler(copy, 0, NULL, NULL);
    return faults == 0 || FAIL(error, "the world is damaged");
}

bool store_back_up(Store *store, Progress progress, Error *error) {
    if (!store->has_log || !backups_are_due(store->path)) return true;
    char *path = backups_new_path(store->path, true, error);
    if (path == NULL) return false;
    sqlite3 *source = NULL;
    Draft draft;
    bool ok = draft_begin(&draft, path, error) && store_connect(store, &source, error) &&
              draft_copy(&draft, source, progress, error);
    sqlite3_close(source);
    ok = draft_end(&draft, ok && check_copy(draft.database, progress, error), error);
    if (ok) backups_rotate(store->path);
    free(path);
    return ok;
}

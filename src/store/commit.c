// Writing an open world: saves, saves to another file, and automatic backups.
#include "content/state_text.h"
#include "store/backups.h"
#include "store/documents.h"
#include "store/scan.h"
#include "store/staged_file.h"
#include "store/store_private.h"
#include "terrain/digest_maker.h"

// Seconds that a save waits for a program that has the file open.
#define SAVING_PATIENCE 0.02

// Of a save's progress; the rest is for the digests.
#define CHUNKS_SHARE 0.4

// A save of more chunks than this is packed for speed rather than size.
enum { MANY_CHUNKS = 256 };

static bool write_chunks(Store *store, sqlite3 *database, const Save *save, Totals *totals,
                         Error *error) {
    Progress progress = progress_part(save->progress, 0, CHUNKS_SHARE);
    sqlite3_stmt *new_place = database_prepare(
        database, "SELECT checksum(?1, ?2, ?3, ?4) WHERE NOT EXISTS"
                  " (SELECT 1 FROM chunks WHERE body = ?1 AND x = ?2 AND y = ?3 AND z = ?4)");
    sqlite3_stmt *write = database_prepare(
        database, "INSERT INTO chunks VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5))"
                  " ON CONFLICT DO UPDATE SET cells = excluded.cells, sum = excluded.sum");
    ChunkEncoder *encoder = chunk_encoder_create(&store->numbers, save->chunks.count > MANY_CHUNKS);
    bool ok = (new_place != NULL && write != NULL) || database_explain(database, error);
    for (size_t i = 0; ok && i < save->chunks.count; i++) {
        const SavedChunk *saved = &save->chunks.items[i];
        Site site = {saved->address.body, saved->address.place};
        statement_bind_site(new_place, 1, site);
        if (statement_next_row(new_place)) {
            totals->chunks++;
            totals->places += sqlite3_column_int64(new_place, 0);
        }
        const Bytes *bytes = chunk_encoder_run(encoder, saved->chunk);
        statement_bind_site(write, 1, site);
        sqlite3_bind_blob(write, 5, bytes->items, (int)bytes->count, SQLITE_TRANSIENT);
        ok = ((sqlite3_reset(new_place) == SQLITE_OK && sqlite3_step(write) == SQLITE_DONE) ||
              database_explain(database, error)) &&
             progress_report(progress, (double)i / (double)save->chunks.count, error);
        sqlite3_reset(write);
    }
    sqlite3_finalize(new_place);
    sqlite3_finalize(write);
    chunk_encoder_destroy(encoder);
    return ok;
}

static bool write_digests(Store *store, sqlite3 *database, const Save *save, Error *error) {
    if (save->generators == NULL || save->chunks.count + save->digest_count == 0) return true;
    Progress progress = progress_part(save->progress, CHUNKS_SHARE, 1);
    DigestMaker *maker = digest_maker_create(store->content);
    DigestWriter writer;
    bool ok = digest_writer_begin(&writer, database, &store->numbers, error);
    for (size_t i = 0; ok && i < save->chunks.count; i++) {
        const SavedChunk *saved = &save->chunks.items[i];
        Site site = {saved->address.body, saved->address.place};
        Digest *digest =
            digest_maker_run(maker, save->generators[site.body], site.cell, saved->chunk);
        ok = digest_writer_put(&writer, site, digest, true, error) &&
             progress_report(progress, (double)i / (double)save->chunks.count, error);
        digest_release(digest);
    }
    // A chunk that has been saved since one of these was made has a newer one, which stays.
    for (size_t i = 0; ok && i < save->digest_count; i++) {
        const SavedDigest *late = &save->digests[i];
        ok = digest_writer_put(&writer, (Site){late->address.body, late->address.place},
                               late->digest, false, error);
    }
    digest_writer_end(&writer);
    digest_maker_destroy(maker);
    return ok;
}

static bool write_states(Store *store, sqlite3 *database, int first, Error *error) {
    if (store->numbers.count > MOST_STORED_STATES)
        return FAIL(error, "too_many_states|it uses more than %d block states", MOST_STORED_STATES);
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
static bool write_save(Store *store, sqlite3 *database, const Save *save, Stamp stamp,
                       Error *error) {
    Totals totals = {0};
    bool ok = totals_read(database, &totals, error) &&
              write_chunks(store, database, save, &totals, error) &&
              write_digests(store, database, save, error) &&
              write_states(store, database, (int)totals.states, error) &&
              (!save->has_all_records || records_clear(database, &store->rows, &totals, error)) &&
              records_write(database, &store->rows, save->records.items, save->records.count,
                            &totals, error);
    totals.states = store->numbers.count;
    return ok && totals_write(database, totals, error) &&
           (save->thumbnail == NULL || write_thumbnail(database, save, error)) &&
           document_write(database, "play", save->play, error) &&
           stamp_write(database, stamp, error);
}

static Stamp next_stamp(Store *store) {
    store->stamp.save++;
    if (store->checkpointer.frames == 0) {
        store->stamp.base = stamp_read(store->writer).save;
        store->stamp.first = store->stamp.save;
    }
    return store->stamp;
}

static bool commit(Store *store, const Save *save, Error *error) {
    if (store->read_only) return FAIL_AS(CAUSE_READ_ONLY, error, "read_only|it is read-only");
    if (!store_begin_log(store, error) || !checkpointer_prepare(&store->checkpointer, error))
        return false;
    bool shared = store->writer == store->reader;
    if (shared) pthread_mutex_lock(&store->reading);
    bool ok = database_execute(store->writer, "BEGIN IMMEDIATE", error) &&
              write_save(store, store->writer, save, next_stamp(store), error);
    ok = database_conclude(store->writer, ok, error);
    if (shared) pthread_mutex_unlock(&store->reading);
    return ok;
}

static bool has_moved(const Store *store) {
    const char *path = sqlite3_db_filename(store->writer, "main");
    return store->has_log &&
           !(system_file_is_at(store->file.pages.file, path) &&
             system_file_is_at(store->checkpointer.log, sqlite3_filename_wal(path)));
}

bool store_commit(Store *store, const Save *save, Error *error) {
    pthread_mutex_lock(&store->writing);
    // A paused game lets the disk sleep.
    bool idle = save->chunks.count == 0 && save->digest_count == 0 && save->records.count == 0 &&
                !save->has_all_records && save->thumbnail == NULL &&
                json_equal(save->play, store->last_play);
    bool ok = (idle || commit(store, save, error)) &&
              checkpointer_run(&store->checkpointer, SAVING_PATIENCE, error) &&
              (!has_moved(store) ||
               FAIL_AS(CAUSE_DISK, error,
                       "file_moved|the file was moved, replaced or deleted while it was open"));
    json_decref(store->last_play);
    store->last_play = ok ? json_incref(save->play) : NULL;
    pthread_mutex_unlock(&store->writing);
    if (!ok && store->path != NULL) error_prefix(error, "cannot_save|cannot save %s", store->path);
    if (!ok && store->path == NULL) error_prefix(error, "cannot_save_world|cannot save the world");
    return ok;
}

// What describes the world comes from memory, as the disk may be gone altogether.
static bool piece_together(Store *store, StagedFile *staged, Error *error) {
    json_t *recipe = recipe_to_json(&store->recipe);
    Totals totals;
    bool ok = staged_file_lay_out(staged, error) &&
              scan_copy(store->reader, staged->database, error) &&
              document_write(staged->database, "recipe", recipe, error) &&
              document_write(staged->database, "tables", store->tables, error) &&
              write_states(store, staged->database, 0, error) &&
              totals_count(staged->database, &totals, error) &&
              totals_write(staged->database, totals, error);
    json_decref(recipe);
    return ok;
}

bool store_commit_elsewhere(Store *store, const char *path, const Save *save, bool *whole,
                            Error *error) {
    pthread_mutex_lock(&store->writing);
    pthread_mutex_lock(&store->reading);
    Stamp stamp = {.save = stamp_new_number()};
    Save rest = *save;
    rest.progress = progress_part(save->progress, 0.7, 1);
    StagedFile staged;
    bool ok =
        staged_file_begin(&staged, path, error) &&
        staged_file_copy(&staged, store->reader, progress_part(save->progress, 0, 0.7), error) &&
        database_execute(staged.database, "BEGIN", error) &&
        write_save(store, staged.database, &rest, stamp, error);
    *whole = ok = staged_file_end(&staged, ok, error);
    if (!ok && progress_report(rest.progress, 0, error) &&
        scan_inspect(store->reader, (Report){0}) > 0) {
        ok = staged_file_begin(&staged, path, error) && piece_together(store, &staged, error) &&
             write_save(store, staged.database, &rest, stamp, error);
        ok = staged_file_end(&staged, ok, error);
    }
    pthread_mutex_unlock(&store->reading);
    pthread_mutex_unlock(&store->writing);
    return ok;
}

static int is_cancelled(void *context) {
    const Progress *progress = context;
    return !progress_report(*progress, 1, &(Error){0});
}

static bool check_copy(sqlite3 *copy, Progress progress, Error *error) {
    enum { INSTRUCTIONS = 200 };
    sqlite3_progress_handler(copy, INSTRUCTIONS, is_cancelled, &progress);
    int faults = scan_inspect(copy, (Report){0});
    sqlite3_progress_handler(copy, 0, NULL, NULL);
    return faults == 0 || FAIL(error, "world_damaged|the world is damaged");
}

bool store_back_up(Store *store, Progress progress, Error *error) {
    if (!store->has_log || !backups_are_due(store->path)) return true;
    char *path = backups_new_path(store->path, true, error);
    if (path == NULL) return false;
    StagedFile staged;
    bool ok = staged_file_begin(&staged, path, error) &&
              staged_file_copy_live(&staged, store->writer, &store->writing, progress, error);
    ok = staged_file_end(&staged, ok && check_copy(staged.database, progress, error), error);
    if (ok) backups_rotate(store->path);
    free(path);
    return ok;
}

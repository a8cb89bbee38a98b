#include "base/system.h"
#include "storage/sim_records.h"
#include "storage/state.h"
#include "store/backups.h"

static json_t *first_play(const Content *content, Mode mode) {
    return play_to_json((PlayState){.clock = universe_first_clock(),
                                    .mode = mode,
                                    .first_mode = mode,
                                    .cheats = mode == MODE_CREATIVE},
                        content);
}

bool storage_repair(const char *path, const char *to, const Content *content, Report report,
                    Error *error) {
    Spares spares = {content->terrain, first_play(content, MODE_CREATIVE)};
    bool ok = salvage_repair(path, to, &spares, report, error);
    json_decref(spares.play);
    return ok;
}

bool storage_create(const char *path, const Universe *universe, Mode mode, Error *error) {
    json_t *play = first_play(universe->content, mode);
    bool ok = store_create(path, &universe->recipe, universe->tables, play, error);
    json_decref(play);
    return ok;
}

static Storage *storage_of(Store *store) {
    if (store == NULL) return NULL;
    Storage *storage = NEW(Storage);
    storage->store = store;
    storage->backup_at = system_seconds() + BACKUP_PERIOD;
    return storage;
}

Storage *storage_open(const char *path, const Content *content, bool read_only, Error *error) {
    return storage_of(store_open(path, content, read_only, error));
}

Storage *storage_open_scratch(const Universe *universe, Error *error) {
    json_t *play = first_play(universe->content, MODE_CREATIVE);
    Store *store =
        store_open_scratch(&universe->recipe, universe->tables, play, universe->content, error);
    json_decref(play);
    return storage_of(store);
}

void storage_close(Storage *storage) {
    if (storage == NULL) return;
    backup_thread_free(&storage->backups);
    saver_destroy(storage->saver);
    store_close(storage->store);
    ARRAY_FREE(storage->notices);
    free(storage);
}

Universe *storage_read_universe(Storage *storage, Error *error) {
    Store *store = storage->store;
    json_t *tables = store_read_document(store, "tables", error);
    Universe *universe =
        tables != NULL ? universe_create(store_recipe(store), tables, store_content(store), error)
                       : NULL;
    json_decref(tables);
    return universe;
}

static Chunk *read_chunk(void *store, int body, Cell place, Error *error) {
    return store_read_chunk(store, (ChunkAddress){body, place}, error);
}

ChunkSource storage_chunk_source(Storage *storage) {
    return (ChunkSource){.context = storage->store, .read = read_chunk};
}

void storage_read_digests(Storage *storage, int body, Box places, DigestList *digests) {
    store_read_digests(storage->store, body, places, digests);
}

void storage_keep_digest(Storage *storage, int body, PlacedDigest placed) {
    if (storage_is_read_only(storage) || storage_file(storage) == NULL) return;
    saver_keep_digest(storage->saver,
                      (SavedDigest){{body, placed.place}, digest_retain(placed.digest)});
}

static bool note_stored_chunks(Storage *storage, Error *error) {
    AddressList addresses = {0};
    bool ok = store_list_chunks(storage->store, &addresses, error);
    for (size_t i = 0; i < addresses.count; i++) {
        ChunkAddress address = addresses.items[i];
        if (universe_has_chunk(storage->universe, address.body, address.place))
            loader_note_stored(storage->loaders[address.body], address.place);
    }
    ARRAY_FREE(addresses);
    return ok;
}

bool storage_load(Storage *storage, const Universe *universe, Sim *sim, Loader *const *loaders,
                  Error *error) {
    storage->universe = universe;
    storage->loaders = loaders;
    bool ok = sim_load(sim, storage->store, error) && note_stored_chunks(storage, error);
    if (ok) storage->saver = saver_create(storage->store, universe, sim, loaders, error);
    if (storage->saver == NULL) return false;
    backup_thread_init(&storage->backups, storage->store);
    store_take_over(storage->store, &(Error){0});
    if (storage_is_read_only(storage))
        storage->save_failure =
            notice_of("read_only_world|this world is read-only, so nothing is saved");
    return true;
}

bool storage_take_notice(Storage *storage, Notice *notice) {
    if (storage->notices.count == 0) return false;
    *notice = storage->notices.items[0];
    ARRAY_REMOVE(storage->notices, 0);
    return true;
}

size_t storage_check(Storage *storage, Report faults) {
    const Notice *damage = store_damage_notice(storage->store);
    if (damage != NULL) report_line(faults, *damage);
    Error error;
    AddressList addresses = {0};
    if (!store_list_chunks(storage->store, &addresses, &error)) report_line(faults, error);
    for (size_t i = 0; i < addresses.count; i++) {
        ChunkAddress address = addresses.items[i];
        error_set(&error, "chunk_outside|chunk %d %d %d of body %d is outside the world",
                  address.place.x, address.place.y, address.place.z, address.body);
        Chunk *chunk = universe_has_chunk(storage->universe, address.body, address.place)
                           ? store_read_chunk(storage->store, address, &error)
                           : NULL;
        if (chunk == NULL) report_line(faults, error);
        chunk_release(chunk);
    }
    size_t count = addresses.count;
    ARRAY_FREE(addresses);
    return count;
}

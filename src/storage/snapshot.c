#include "storage/snapshot.h"

#include "storage/sim_records.h"
#include "store/chunk_codec.h"

// Seconds to write any chunk, to generate it again for its digest, and to write each byte of it.
#define CHUNK_WORK 3e-4
#define GENERATING_WORK 8e-4
#define BYTE_WORK 1e-7

// The same for a digest that is ready, and for each byte that is copied from the simulation.
#define DIGEST_WORK 2e-5
#define SIM_BYTE_WORK 1e-7

Snapshot *snapshot_create(const Universe *universe, SimSnapshot sim) {
    Snapshot *snapshot = NEW(Snapshot);
    snapshot->universe = universe;
    snapshot->sim = sim;
    return snapshot;
}

void snapshot_destroy(Snapshot *snapshot) {
    MAP_EACH (SavedChunk, saved, &snapshot->chunks) {
        chunk_release(saved->chunk);
        free(saved);
    }
    map_free(&snapshot->chunks);
    for (size_t i = 0; i < snapshot->digests.count; i++)
        digest_release(snapshot->digests.items[i].digest);
    ARRAY_FREE(snapshot->digests);
    sim_snapshot_free(&snapshot->sim);
    free(snapshot->thumbnail);
    free(snapshot);
}

static double work_of(const Snapshot *snapshot, const Chunk *chunk) {
    bool generated = snapshot->universe->recipe.terrain != TERRAIN_EMPTY;
    return CHUNK_WORK + (generated ? GENERATING_WORK : 0) +
           BYTE_WORK * (double)chunk_estimate_size(chunk);
}

// Takes it over.
static void put(Snapshot *snapshot, SavedChunk *saved) {
    MapKey key = cell_key(saved->address.place);
    key.w = saved->address.body;
    SavedChunk *old = map_get(&snapshot->chunks, key);
    if (old != NULL) {
        snapshot->chunk_work -= work_of(snapshot, old->chunk);
        chunk_release(old->chunk);
        free(old);
    }
    snapshot->chunk_work += work_of(snapshot, saved->chunk);
    map_put(&snapshot->chunks, key, saved);
}

void snapshot_add(Snapshot *snapshot, int body, const Resident *resident) {
    SavedChunk saved = {{body, resident->place}, chunk_retain(resident->chunk), resident->revision};
    put(snapshot, memory_copy(&saved, sizeof saved));
}

void snapshot_merge(Snapshot *snapshot, Snapshot *later) {
    MAP_EACH (SavedChunk, saved, &later->chunks) {
        put(snapshot, saved);
    }
    map_free(&later->chunks);
    ARRAY_APPEND(snapshot->digests, later->digests);
    later->digests.count = 0;
    sim_snapshot_merge(&snapshot->sim, &later->sim);
    if (later->thumbnail != NULL) {
        free(snapshot->thumbnail);
        snapshot->thumbnail = later->thumbnail;
        snapshot->thumbnail_size = later->thumbnail_size;
        later->thumbnail = NULL;
    }
    snapshot_destroy(later);
}

void snapshot_note_saved(const Snapshot *snapshot, Loader *const *loaders) {
    MAP_EACH (SavedChunk, saved, &snapshot->chunks) {
        // It had unsaved changes all this time, so it is still in memory.
        Loader *loader = loaders[saved->address.body];
        volume_find(loader->volume, saved->address.place)->saved_revision = saved->revision;
        loader_note_stored(loader, saved->address.place);
    }
}

static int compare_addresses(const void *a, const void *b) {
    const ChunkAddress *first = &((const SavedChunk *)a)->address;
    const ChunkAddress *second = &((const SavedChunk *)b)->address;
    return first->body != second->body ? COMPARE(first->body, second->body)
                                       : cell_compare(first->place, second->place);
}

double snapshot_work(const Snapshot *snapshot) {
    return snapshot->chunk_work + DIGEST_WORK * (double)snapshot->digests.count +
           SIM_BYTE_WORK * (double)snapshot->sim.bytes;
}

Save snapshot_to_save(const Snapshot *snapshot, bool with_digests) {
    Save save = {.generators = with_digests ? snapshot->universe->generators : NULL,
                 .digests = snapshot->digests.items,
                 .digest_count = snapshot->digests.count,
                 .thumbnail = snapshot->thumbnail,
                 .thumbnail_size = snapshot->thumbnail_size};
    sim_records_make(&save, &snapshot->sim, snapshot->universe->content);
    MAP_EACH (SavedChunk, saved, &snapshot->chunks) {
        ARRAY_PUSH(save.chunks, *saved);
    }
    ARRAY_SORT(save.chunks, compare_addresses);
    return save;
}

void snapshot_free_save(Save *save) {
    sim_records_free(save);
    ARRAY_FREE(save->chunks);
}

#include "world/saver.h"

typedef struct SaveJob {
    Job job;
    Store *store;
    Loader *loaders[MAX_BODIES];
    Save save;
    bool ok;
    Error error;
} SaveJob;

void saver_init(Saver *saver, Store *store) {
    *saver = (Saver){.store = store, .thread = job_pool_create(1)};
}

void saver_free(Saver *saver) {
    if (saver->thread == NULL) return;
    saver_collect(saver, true);
    job_pool_destroy(saver->thread);
    free(saver->thumbnail);
}

static void run(Job *base, int worker) {
    (void)worker;
    SaveJob *job = (SaveJob *)base;
    job->ok = store_commit(job->store, &job->save, &job->error);
}

static int compare_addresses(const void *a, const void *b) {
    const ChunkAddress *first = &((const SavedChunk *)a)->address;
    const ChunkAddress *second = &((const SavedChunk *)b)->address;
    return first->body != second->body ? COMPARE(first->body, second->body)
                                       : cell_compare(first->place, second->place);
}

void saver_start(Saver *saver, const Sim *sim, Loader *const *loaders, int count) {
    if (job_pool_outstanding(saver->thread) > 0) return;
    SaveJob *job = NEW(SaveJob);
    *job = (SaveJob){.job.run = run,
                     .store = saver->store,
                     .save = {.play = sim_to_json(sim, loaders[HOME]->volume->content),
                              .thumbnail = saver->thumbnail,
                              .thumbnail_size = saver->thumbnail_size}};
    saver->thumbnail = NULL;
    for (int body = 0; body < count; body++) {
        job->loaders[body] = loaders[body];
        MAP_EACH (Resident, resident, &loaders[body]->volume->residents) {
            if (resident->revision == resident->saved_revision) continue;
            ARRAY_PUSH(job->save.chunks, (SavedChunk){{body, resident->place},
                                                      chunk_retain(resident->chunk),
                                                      resident->revision});
        }
    }
    ARRAY_SORT(job->save.chunks, compare_addresses);
    job_pool_submit(saver->thread, &job->job);
}

void saver_collect(Saver *saver, bool wait) {
    SaveJob *job = (SaveJob *)job_pool_take(saver->thread, wait);
    if (job == NULL) return;
    saver->failing = !job->ok;
    saver->failure = job->error;
    for (size_t i = 0; i < job->save.chunks.count; i++) {
        const SavedChunk *saved = &job->save.chunks.items[i];
        chunk_release(saved->chunk);
        if (!job->ok) continue;
        // It had unsaved changes all this time, so it is still in memory.
        Loader *loader = job->loaders[saved->address.body];
        volume_find(loader->volume, saved->address.place)->saved_revision = saved->revision;
        loader_note_stored(loader, saved->address.place);
    }
    json_decref(job->save.play);
    free(job->save.thumbnail);
    ARRAY_FREE(job->save.chunks);
    free(job);
}

#include "world/saver.h"

typedef struct SaveJob {
    Job job;
    Store *store;
    Save save;
    bool ok;
    Error error;
} SaveJob;

void saver_init(Saver *saver, Loader *loader) {
    *saver = (Saver){.loader = loader, .thread = job_pool_create(1)};
}

void saver_free(Saver *saver) {
    if (saver->thread == NULL) return;
    saver_collect(saver, true);
    job_pool_destroy(saver->thread);
}

static void run(Job *base, int worker) {
    (void)worker;
    SaveJob *job = (SaveJob *)base;
    job->ok = store_commit(job->store, &job->save, &job->error);
}

static int compare_places(const void *a, const void *b) {
    return cell_compare(((const SavedChunk *)a)->place, ((const SavedChunk *)b)->place);
}

void saver_start(Saver *saver, const Sim *sim) {
    if (job_pool_outstanding(saver->thread) > 0) return;
    Volume *volume = saver->loader->volume;
    SaveJob *job = NEW(SaveJob);
    *job = (SaveJob){.job.run = run,
                     .store = saver->loader->store,
                     .save.play = sim_to_json(sim, volume->content)};
    MAP_EACH (Resident, resident, &volume->residents) {
        if (resident->revision == resident->saved_revision) continue;
        ARRAY_PUSH(job->save.chunks, (SavedChunk){resident->place, chunk_retain(resident->chunk),
                                                  resident->revision});
    }
    ARRAY_SORT(job->save.chunks, compare_places);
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
        volume_find(saver->loader->volume, saved->place)->saved_revision = saved->revision;
        loader_note_stored(saver->loader, saved->place);
    }
    json_decref(job->save.play);
    ARRAY_FREE(job->save.chunks);
    free(job);
}

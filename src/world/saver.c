#include "world/saver.h"

typedef struct SaveJob {
    Job job;
    Saver *saver;
    Sim *sim;
    Save save;
    bool ok;
    Error error;
} SaveJob;

void saver_init(Saver *saver, Store *store, const Sim *sim) {
    *saver = (Saver){.store = store,
                     .sim = sim,
                     .thread = job_pool_create(1),
                     .backup_thread = job_pool_create(1)};
}

void saver_free(Saver *saver) {
    if (saver->thread == NULL) return;
    saver->closing = true;
    saver_collect(saver, true);
    saver_collect_backup(saver, true, &(Error){0});
    job_pool_destroy(saver->thread);
    job_pool_destroy(saver->backup_thread);
    free(saver->thumbnail);
}

static const Content *content_of(const Saver *saver) {
    return saver->loaders[HOME]->volume->content;
}

static int compare_addresses(const void *a, const void *b) {
    const ChunkAddress *first = &((const SavedChunk *)a)->address;
    const ChunkAddress *second = &((const SavedChunk *)b)->address;
    return first->body != second->body ? COMPARE(first->body, second->body)
                                       : cell_compare(first->place, second->place);
}

static void run(Job *base, int worker) {
    (void)worker;
    SaveJob *job = (SaveJob *)base;
    job->save.play = sim_to_json(job->sim, content_of(job->saver));
    ARRAY_SORT(job->save.chunks, compare_addresses);
    job->ok = store_commit(job->saver->store, &job->save, &job->error);
    json_decref(job->save.play);
    sim_free(job->sim);
    free(job->sim);
}

static Save gather_chunks(const Saver *saver, bool saved_too) {
    Save save = {0};
    for (int body = 0; body < MAX_BODIES && saver->loaders[body] != NULL; body++) {
        Loader *loader = saver->loaders[body];
        MAP_EACH (Resident, resident, &loader->volume->residents) {
            if (resident->revision == resident->saved_revision &&
                !(saved_too && !resident->unreadable && loader_is_edited(loader, resident->place)))
                continue;
            ARRAY_PUSH(save.chunks, (SavedChunk){{body, resident->place},
                                                 chunk_retain(resident->chunk),
                                                 resident->revision});
        }
    }
    return save;
}

static void release_chunks(Save *save) {
    for (size_t i = 0; i < save->chunks.count; i++) chunk_release(save->chunks.items[i].chunk);
    ARRAY_FREE(save->chunks);
}

bool saver_start(Saver *saver) {
    if (job_pool_outstanding(saver->thread) > 0) return false;
    SaveJob *job = NEW(SaveJob);
    *job = (SaveJob){.job.run = run,
                     .saver = saver,
                     .sim = sim_snapshot(saver->sim),
                     .save = gather_chunks(saver, false)};
    job->save.thumbnail = saver->thumbnail;
    job->save.thumbnail_size = saver->thumbnail_size;
    saver->thumbnail = NULL;
    job_pool_submit(saver->thread, &job->job);
    return true;
}

void saver_collect(Saver *saver, bool wait) {
    SaveJob *job = (SaveJob *)job_pool_take(saver->thread, wait);
    if (job == NULL) return;
    saver->failing = !job->ok;
    saver->failure = job->error;
    for (size_t i = 0; job->ok && i < job->save.chunks.count; i++) {
        // It had unsaved changes all this time, so it is still in memory.
        const SavedChunk *saved = &job->save.chunks.items[i];
        Loader *loader = saver->loaders[saved->address.body];
        volume_find(loader->volume, saved->address.place)->saved_revision = saved->revision;
        loader_note_stored(loader, saved->address.place);
    }
    release_chunks(&job->save);
    free(job->save.thumbnail);
    free(job);
}

bool saver_has_unsaved_blocks(const Saver *saver) {
    Save save = gather_chunks(saver, false);
    bool has = save.chunks.count > 0;
    release_chunks(&save);
    return has;
}

bool saver_save_elsewhere(Saver *saver, const char *path, bool *whole, Error *error) {
    saver_collect(saver, true);
    Save save = gather_chunks(saver, true);
    save.play = sim_to_json(saver->sim, content_of(saver));
    bool ok = store_commit_elsewhere(saver->store, path, &save, whole, error);
    json_decref(save.play);
    release_chunks(&save);
    return ok;
}

static bool is_open(void *saver, double share) {
    (void)share;
    return !((Saver *)saver)->closing;
}

static void run_backup(Job *base, int worker) {
    (void)worker;
    SaveJob *job = (SaveJob *)base;
    job->ok = store_back_up(job->saver->store, (Progress){.go_on = is_open, .context = job->saver},
                            &job->error);
}

void saver_start_backup(Saver *saver) {
    if (job_pool_outstanding(saver->backup_thread) > 0) return;
    SaveJob *job = NEW(SaveJob);
    *job = (SaveJob){.job.run = run_backup, .saver = saver};
    job_pool_submit(saver->backup_thread, &job->job);
}

bool saver_collect_backup(Saver *saver, bool wait, Error *error) {
    SaveJob *job = (SaveJob *)job_pool_take(saver->backup_thread, wait);
    bool ok = job == NULL || job->ok;
    if (!ok) *error = job->error;
    free(job);
    return ok;
}

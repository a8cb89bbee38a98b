#include "world/loader.h"

typedef struct LoadJob {
    WorldJob base;
    Loader *loader;
    Cell place;
    bool stored;
    Chunk *chunk;
    Error error;
} LoadJob;

void loader_free(Loader *loader) {
    map_free(&loader->stored);
    map_free(&loader->loading);
}

static LoadJob plan(Loader *loader, Cell place) {
    return (LoadJob){.loader = loader,
                     .place = place,
                     .stored = map_get(&loader->stored, cell_key(place)) != NULL};
}

Chunk *loader_read_stored(const Loader *loader, Cell place, Error *error) {
    return store_read_chunk(loader->store, (ChunkAddress){loader->body, place}, error);
}

// A stored chunk that cannot be read is never generated afresh: that would bury someone's work.
static void run(Job *base, int worker) {
    (void)worker;
    LoadJob *job = (LoadJob *)base;
    job->chunk = job->stored ? loader_read_stored(job->loader, job->place, &job->error)
                             : generator_make_chunk(job->loader->generator, job->place);
}

static Chunk *result_of(const LoadJob *job) {
    if (job->chunk == NULL) {
        job->loader->has_fault = true;
        job->loader->fault = job->error;
    }
    return job->chunk;
}

static void finish(WorldJob *base) {
    LoadJob *job = (LoadJob *)base;
    Loader *loader = job->loader;
    if (map_get(&loader->loading, cell_key(job->place)) == job) {
        map_remove(&loader->loading, cell_key(job->place));
        volume_insert(loader->volume, job->place, result_of(job));
    } else {
        chunk_release(job->chunk);
    }
    free(job);
}

Chunk *loader_load_now(void *context, Cell place) {
    Loader *loader = context;
    // The chunk may be edited before a job for it comes back, so that job is disowned.
    map_remove(&loader->loading, cell_key(place));
    LoadJob job = plan(loader, place);
    run(&job.base.job, 0);
    return result_of(&job);
}

void loader_request(void *context, Cell place) {
    Loader *loader = context;
    if (volume_find(loader->volume, place) != NULL ||
        map_get(&loader->loading, cell_key(place)) != NULL)
        return;
    LoadJob *job = NEW(LoadJob);
    *job = plan(loader, place);
    job->base = (WorldJob){.job.run = run, .finish = finish};
    map_put(&loader->loading, cell_key(place), job);
    job_pool_submit(loader->pool, &job->base.job);
}

bool loader_request_cells(Loader *loader, Box cells) {
    if (volume_has(loader->volume, cells)) return true;
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        loader_request(loader, place);
    }
    return false;
}

void loader_note_stored(Loader *loader, Cell place) {
    map_put(&loader->stored, cell_key(place), loader);
}

bool loader_is_edited(Loader *loader, Cell place) {
    const Resident *resident = volume_find(loader->volume, place);
    return (resident != NULL && resident->revision > 0) ||
           map_get(&loader->stored, cell_key(place)) != NULL;
}

void loader_trim(Loader *loader, bool (*keep)(void *context, Cell place), void *context) {
    ARRAY(Resident *) unwanted = {0};
    MAP_EACH (Resident, resident, &loader->volume->residents) {
        if (resident->revision == resident->saved_revision && !keep(context, resident->place))
            ARRAY_PUSH(unwanted, resident);
    }
    for (size_t i = 0; i < unwanted.count; i++) volume_evict(loader->volume, unwanted.items[i]);
    ARRAY_FREE(unwanted);
}

#include "chunks/loader.h"

typedef struct LoadTask {
    Task task;
    Loader *loader;
    Cell place;
    bool reads;
    Chunk *chunk;
    Error error;
} LoadTask;

static bool has(const Map *places, Cell place) { return map_get(places, cell_key(place)) != NULL; }

static LoadTask plan(Loader *loader, Cell place) {
    return (LoadTask){.loader = loader,
                      .place = place,
                      .reads =
                          loader->source.read != NULL && place_set_has(&loader->stored, place)};
}

// A stored chunk that cannot be read is never generated afresh: that would bury someone's work.
static void run(Job *job, int worker) {
    (void)worker;
    LoadTask *load = (LoadTask *)job;
    const Loader *loader = load->loader;
    load->chunk = load->reads ? loader->source.read(loader->source.context, loader->body,
                                                    load->place, &load->error)
                              : generator_make_chunk(loader->generator, load->place);
}

// `fault` is NULL for a chunk that is sound or gone.
static void note_fault(Loader *loader, Cell place, const Error *fault) {
    free(map_get(&loader->faults, cell_key(place)));
    map_remove(&loader->faults, cell_key(place));
    if (fault == NULL) return;
    map_put(&loader->faults, cell_key(place), memory_copy(fault, sizeof *fault));
    loader->has_fault = true;
    loader->fault = *fault;
}

static Chunk *result_of(const LoadTask *load) {
    if (load->chunk == NULL) note_fault(load->loader, load->place, &load->error);
    return load->chunk;
}

static void finish(Task *task) {
    LoadTask *load = (LoadTask *)task;
    Loader *loader = load->loader;
    if (map_get(&loader->loading, cell_key(load->place)) == load) {
        map_remove(&loader->loading, cell_key(load->place));
        volume_insert(loader->volume, load->place, result_of(load));
    } else {
        chunk_release(load->chunk);
    }
    free(load);
}

// False if the chunk is not one to ask for.
static bool ask(Loader *loader, Cell place) {
    if (loader->source.ask == NULL || !place_set_has(&loader->stored, place)) return false;
    if (has(&loader->asked, place)) return true;
    map_put(&loader->asked, cell_key(place), loader);
    loader->source.ask(loader->source.context, loader->body, place);
    return true;
}

static Chunk *load_now(void *context, Cell place) {
    Loader *loader = context;
    // The chunk may be edited before a task for it comes back, so that task is disowned.
    map_remove(&loader->loading, cell_key(place));
    ask(loader, place);
    LoadTask load = plan(loader, place);
    run(&load.task.job, 0);
    return result_of(&load);
}

Loader *loader_create(const Universe *universe, int body, Workers *workers, ChunkSource source) {
    Loader *loader = NEW(Loader);
    *loader = (Loader){.body = body,
                       .volume = volume_create(universe->system.bodies[body].space,
                                               universe->content, load_now, loader),
                       .generator = universe->generators[body],
                       .workers = workers,
                       .source = source};
    return loader;
}

void loader_destroy(Loader *loader) {
    if (loader == NULL) return;
    MAP_EACH (Error, fault, &loader->faults) {
        free(fault);
    }
    map_free(&loader->faults);
    place_set_free(&loader->stored);
    map_free(&loader->loading);
    map_free(&loader->asked);
    volume_destroy(loader->volume);
    for (int i = 0; i < ORIGINALS_KEPT; i++) chunk_release(loader->originals[i].chunk);
    free(loader);
}

void loader_request(void *context, Cell place) {
    Loader *loader = context;
    if (volume_find(loader->volume, place) != NULL || has(&loader->loading, place) ||
        ask(loader, place))
        return;
    LoadTask *load = NEW(LoadTask);
    *load = plan(loader, place);
    load->task = (Task){.job.run = run, .finish = finish};
    map_put(&loader->loading, cell_key(place), load);
    workers_submit(loader->workers, &load->task);
}

bool loader_request_cells(Loader *loader, Box cells) {
    if (volume_has(loader->volume, cells)) return true;
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        loader_request(loader, place);
    }
    return false;
}

bool loader_await(Loader *loader) {
    bool waits = loader->asked.count > 0;
    while (waits && loader->asked.count > 0) waits = loader->source.wait(loader->source.context);
    return waits;
}

static void load_on_all_threads(Loader *loader, Box places) {
    EACH_CELL (place, places) {
        if (volume_find(loader->volume, place) != NULL) continue;
        while (workers_are_busy(loader->workers)) workers_finish(loader->workers, true);
        if (loader->asked.count >= (size_t)workers_limit(loader->workers)) loader_await(loader);
        loader_request(loader, place);
    }
    while (loader->loading.count > 0) workers_finish(loader->workers, true);
}

bool loader_load_cells(Loader *loader, Box cells, Error *error) {
    Box places = chunk_places(box_intersect(cells, loader->volume->space.buildable));
    if (box_volume(places) > 1) {
        load_on_all_threads(loader, places);
    } else if (!box_is_empty(places) && volume_find(loader->volume, places.low) == NULL) {
        ask(loader, places.low);
    }
    loader_await(loader);
    if (loader->asked.count > 0) return FAIL(error, "link_ended|the link to the server has ended");
    EACH_CELL (place, places) {
        if (volume_require(loader->volume, place)->unreadable)
            return FAIL_WITH(error, (const Error *)map_get(&loader->faults, cell_key(place)));
    }
    return true;
}

void loader_note_stored(Loader *loader, Cell place) { place_set_add(&loader->stored, place); }

void loader_refresh(Loader *loader, Cell place) {
    if (volume_find(loader->volume, place) == NULL && !has(&loader->loading, place)) return;
    map_remove(&loader->loading, cell_key(place));
    ask(loader, place);
}

void loader_deliver(Loader *loader, Cell place, Chunk *chunk, const Error *fault) {
    map_remove(&loader->asked, cell_key(place));
    map_remove(&loader->loading, cell_key(place));
    loader_note_stored(loader, place);
    note_fault(loader, place, chunk == NULL ? fault : NULL);
    Resident *resident = volume_find(loader->volume, place);
    if (resident != NULL) {
        volume_renew(loader->volume, resident, chunk);
    } else {
        volume_insert(loader->volume, place, chunk);
    }
}

bool loader_is_edited(const Loader *loader, Cell place) {
    const Resident *resident = volume_find(loader->volume, place);
    return (resident != NULL && resident->revision > 0) || place_set_has(&loader->stored, place);
}

const Chunk *loader_original(Loader *loader, Cell place, bool *made) {
    if (loader->generator == NULL ||
        !box_contains(chunk_places(loader->volume->space.buildable), place))
        return NULL;
    const Resident *resident = volume_find(loader->volume, place);
    if (resident != NULL && !loader_is_edited(loader, place)) return resident->chunk;
    // A chunk and those around it are kept together.
    int slot = 0;
    for (int axis = 0; axis < 3; axis++) slot = 3 * slot + (place.axis[axis] % 3 + 3) % 3;
    Original *original = &loader->originals[slot];
    *made = original->chunk == NULL || !cell_equal(original->place, place);
    if (*made) {
        chunk_release(original->chunk);
        *original = (Original){place, generator_make_chunk(loader->generator, place)};
    }
    return original->chunk;
}

static bool is_of_interest(Cell place, const Interest *interests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Box box = box_grow(chunk_box(place), interests[i].margin);
        if (box_distance(box, interests[i].point) <= interests[i].radius) return true;
    }
    return false;
}

void loader_trim(Loader *loader, const Interest *interests, size_t count) {
    ARRAY(Resident *) unwanted = {0};
    MAP_EACH (Resident, resident, &loader->volume->residents) {
        if (resident->revision == resident->saved_revision &&
            !is_of_interest(resident->place, interests, count))
            ARRAY_PUSH(unwanted, resident);
    }
    for (size_t i = 0; i < unwanted.count; i++) {
        Cell place = unwanted.items[i]->place;
        volume_evict(loader->volume, unwanted.items[i]);
        note_fault(loader, place, NULL);
        if (loader->source.forget != NULL && place_set_has(&loader->stored, place))
            loader->source.forget(loader->source.context, loader->body, place);
    }
    if (unwanted.count > 0 && count == 0) generator_forget(loader->generator);
    ARRAY_FREE(unwanted);
}

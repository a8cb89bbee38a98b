#include "client/replica.h"

void replica_init(Replica *replica, const Universe *universe, Workers *workers,
                  ChunkSource server) {
    *replica = (Replica){.universe = universe};
    for (int body = 0; body < universe->system.count; body++) {
        replica->loaders[body] = loader_create(universe, body, workers, server);
        replica->volumes[body] = replica->loaders[body]->volume;
    }
}

void replica_free(Replica *replica) {
    for (int body = 0; body < MAX_BODIES; body++) {
        sky_map_destroy(replica->skies[body]);
        loader_destroy(replica->loaders[body]);
    }
    light_probe_free(&replica->probe);
}

SkyMap *replica_sky(Replica *replica, int body) {
    if (replica->skies[body] != NULL) return replica->skies[body];
    const Loader *loader = replica->loaders[body];
    SkyMap *sky = sky_map_create(
        loader->volume, loader->generator != NULL ? generator_ceiling(loader->generator) : -1);
    Cell place;
    for (size_t cursor = 0; place_set_next(&loader->stored, &cursor, &place);)
        sky_map_include(sky, place);
    return replica->skies[body] = sky;
}

// A chunk that is not in memory may still have been scanned for the sky.
static void note_unseen_change(Replica *replica, int body, Cell place) {
    if (replica->skies[body] != NULL)
        ARRAY_PUSH(replica->volumes[body]->changes, (Change){.box = chunk_box(place)});
}

static void apply_cells(Volume *volume, const Message *message) {
    Resident *resident = volume_find(volume, message->place);
    if (resident == NULL) return;
    for (size_t i = 0; i < message->cells.count; i++) {
        const CellState *cell = &message->cells.items[i];
        volume_set(volume, cell_add(chunk_origin(message->place), chunk_index_cell(cell->index)),
                   cell->state);
    }
    volume_clear_journal(volume);
    resident->saved_revision = resident->revision;
}

static void apply_edited(Replica *replica, int body, EditedChunk edited) {
    Loader *loader = replica->loaders[body];
    loader_note_stored(loader, edited.place);
    if (volume_find(loader->volume, edited.place) == NULL) {
        note_unseen_change(replica, body, edited.place);
    } else if (replica->skies[body] != NULL) {
        sky_map_include(replica->skies[body], edited.place);
    }
    if (!edited.held) loader_refresh(loader, edited.place);
}

void replica_pass_over(Replica *replica, int body, Cell place) {
    apply_edited(replica, body, (EditedChunk){place, false});
}

void replica_apply(Replica *replica, Message *message) {
    int body = message->body;
    if (message->kind == MESSAGE_CELLS) {
        apply_cells(replica->volumes[body], message);
    } else if (message->kind == MESSAGE_CHUNK) {
        if (message->chunk.changed && volume_find(replica->volumes[body], message->place) == NULL)
            note_unseen_change(replica, body, message->place);
        loader_deliver(replica->loaders[body], message->place, message->chunk.cells,
                       message->chunk.fault);
        message->chunk.cells = NULL;
    } else {
        for (size_t i = 0; i < message->edited.count; i++)
            apply_edited(replica, body, message->edited.items[i]);
    }
}

void replica_net_changes(Replica *replica, int body) {
    ChangeLog *log = &replica->volumes[body]->changes;
    if (log->count < 2) return;
    Map first = {0}; // from a cell to its first change
    for (Change *change = log->items; change < log->items + log->count; change++) {
        Change *earlier = change->single ? map_get(&first, cell_key(change->box.low)) : NULL;
        if (earlier != NULL) {
            earlier->after = change->after;
            change->before = change->after;
        } else if (change->single) {
            map_put(&first, cell_key(change->box.low), change);
        }
    }
    map_free(&first);
    size_t kept = 0;
    for (size_t i = 0; i < log->count; i++) {
        if (!log->items[i].single || log->items[i].before != log->items[i].after)
            log->items[kept++] = log->items[i];
    }
    log->count = kept;
}

void replica_trim(Replica *replica, int body, Interest interest) {
    for (int i = 0; i < replica->universe->system.count; i++) {
        if (replica->volumes[i]->residents.count == 0) continue;
        loader_trim(replica->loaders[i], &interest, i == body);
        if (replica->skies[i] != NULL)
            sky_map_trim(replica->skies[i], interest.point,
                         i == body ? interest.radius + interest.margin + CHUNK_SIDE : -1);
    }
    workers_return_memory(replica->loaders[HOME]->workers);
}

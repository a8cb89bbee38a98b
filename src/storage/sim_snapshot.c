#include "storage/sim_snapshot.h"

static void free_copy(SimSnapshot *snapshot, RecordCopy *copy) {
    if (copy == NULL) return;
    snapshot->bytes -= sizeof *copy + copy->size;
    free(copy->items);
    free(copy);
}

// Takes over its items.
static void put(SimSnapshot *snapshot, RecordKind kind, RecordCopy copy) {
    free_copy(snapshot, map_get(&snapshot->copies[kind], site_key(copy.site)));
    map_put(&snapshot->copies[kind], site_key(copy.site), memory_copy(&copy, sizeof copy));
    snapshot->bytes += sizeof copy + copy.size;
}

static void copy_player(SimSnapshot *snapshot, const Player *player) {
    put(snapshot, RECORD_PLAYER,
        (RecordCopy){
            {.cell.x = player->id}, memory_copy(player, sizeof *player), .size = sizeof *player});
}

static void copy_container(SimSnapshot *snapshot, const Grid *grid, Cell cell) {
    const Container *container = containers_find(&grid->containers, cell);
    RecordCopy copy = {.site = {grid->body, cell}};
    if (container != NULL) copy.items = memory_copy(container, copy.size = sizeof *container);
    put(snapshot, RECORD_CONTAINER, copy);
}

static void copy_meta(SimSnapshot *snapshot, const Grid *grid, Cell cell) {
    const char *json = metadata_get(&grid->metadata, cell);
    RecordCopy copy = {.site = {grid->body, cell}};
    if (json != NULL) copy.items = memory_copy(json, copy.size = strlen(json) + 1);
    put(snapshot, RECORD_META, copy);
}

static void copy_value(SimSnapshot *snapshot, const ModValue *value) {
    MapKey key = record_key(&(Record){RECORD_VALUE, .name = value->name});
    const char *json = value->json != NULL ? value->json : "";
    size_t name_size = strlen(value->name) + 1;
    size_t size = name_size + strlen(json) + 1;
    char *both = memory_resize(NULL, size, 1);
    memcpy(both, value->name, name_size);
    memcpy(both + name_size, json, size - name_size);
    put(snapshot, RECORD_VALUE,
        (RecordCopy){{.cell = cell_at(key.x, key.y, 0)}, both, .size = size});
}

static RecordCopy copy_list(Site chunk, const EntityList *list) {
    size_t size = list->count * sizeof(Entity);
    for (size_t i = 0; i < list->count; i++)
        size += list->items[i]->creature != NULL ? CREATURE_SAVED_SIZE : 0;
    Entity *copies = memory_resize(NULL, size, 1);
    char *next = (char *)(copies + list->count);
    for (size_t i = 0; i < list->count; i++) {
        copies[i] = *list->items[i];
        if (copies[i].creature == NULL) continue;
        copies[i].creature = memcpy(next, copies[i].creature, CREATURE_SAVED_SIZE);
        next += CREATURE_SAVED_SIZE;
    }
    return (RecordCopy){chunk, copies, size, list->count};
}

static void copy_entities(SimSnapshot *snapshot, const Entities *entities, const SiteSet *chunks) {
    EntityList list = {0};
    for (size_t i = 0; i < chunks->sites.count; i++) {
        Site chunk = chunks->sites.items[i];
        entities_within(entities, chunk.body, chunk_box(chunk.cell), &list);
        put(snapshot, RECORD_ENTITIES,
            list.count > 0 ? copy_list(chunk, &list) : (RecordCopy){.site = chunk});
    }
    ARRAY_FREE(list);
}

// Empties `places`.
static void copy_schedule(SimSnapshot *snapshot, RecordKind kind, const Grid *grid,
                          SiteSet *places) {
    for (size_t i = 0; i < places->sites.count; i++) {
        Cell place = places->sites.items[i].cell;
        DueRuns runs =
            schedule_copy_chunk(kind == RECORD_TIMERS ? &grid->timers : &grid->updates, place);
        put(snapshot, kind,
            (RecordCopy){{grid->body, place}, runs.items, .size = runs.count * sizeof(DueRun)});
    }
    site_set_free(places);
}

static Mode first_mode_of(const Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (strcmp(player->name, FIRST_PLAYER_NAME) == 0) return player->mode;
    }
    return sim->first_mode;
}

static PlayState play_state_of(const Sim *sim) {
    PlayState play = {.tick = sim->tick,
                      .clock = sim->clock,
                      .mode = sim->mode,
                      .first_mode = first_mode_of(sim),
                      .cheats = sim->cheats,
                      .peaceful = sim->peaceful,
                      .pvp = sim->pvp,
                      .last_entity = sim->entities.last_id};
    memcpy(play.weather, sim->weather, sizeof play.weather);
    return play;
}

// Players are few and are changed from many places, so each is compared with their last copy.
static void copy_changed_players(SimSnapshot *snapshot, Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        if (i == sim->saved_players.count) ARRAY_PUSH(sim->saved_players, (Player){0});
        const void *now = sim->players.items[i];
        void *saved = &sim->saved_players.items[i];
        if (memcmp(now, saved, sizeof(Player)) == 0) continue;
        memcpy(saved, now, sizeof(Player));
        copy_player(snapshot, now);
    }
}

SimSnapshot sim_snapshot_changes(Sim *sim) {
    SimSnapshot snapshot = {.play = play_state_of(sim)};
    copy_changed_players(&snapshot, sim);
    copy_entities(&snapshot, &sim->entities, &sim->entities.changed);
    site_set_free(&sim->entities.changed);
    for (size_t i = 0; i < sim->values.changed.count; i++)
        copy_value(&snapshot, sim->values.changed.items[i]);
    mod_values_forget_changes(&sim->values);
    for (size_t body = 0; body < sim->grids.count; body++) {
        Grid *grid = &sim->grids.items[body];
        SiteSet *cells = &grid->containers.changed;
        for (size_t i = 0; i < cells->sites.count; i++)
            copy_container(&snapshot, grid, cells->sites.items[i].cell);
        site_set_free(cells);
        cells = &grid->metadata.changed;
        for (size_t i = 0; i < cells->sites.count; i++)
            copy_meta(&snapshot, grid, cells->sites.items[i].cell);
        site_set_free(cells);
        copy_schedule(&snapshot, RECORD_TIMERS, grid, &grid->timers.changed);
        copy_schedule(&snapshot, RECORD_UPDATES, grid, &grid->updates.changed);
    }
    return snapshot;
}

SimSnapshot sim_snapshot_all(const Sim *sim) {
    SimSnapshot snapshot = {.play = play_state_of(sim), .has_all = true};
    for (size_t i = 0; i < sim->players.count; i++) copy_player(&snapshot, sim->players.items[i]);
    MAP_EACH (const ModValue, value, &sim->values.by_name) {
        if (value->json != NULL) copy_value(&snapshot, value);
    }
    SiteSet places = {0};
    MAP_EACH (const Entity, entity, &sim->entities.by_id) {
        site_set_add(&places, entity_chunk(entity));
    }
    copy_entities(&snapshot, &sim->entities, &places);
    site_set_free(&places);
    for (size_t body = 0; body < sim->grids.count; body++) {
        const Grid *grid = &sim->grids.items[body];
        MAP_EACH (const Container, container, &grid->containers.by_cell) {
            copy_container(&snapshot, grid, container->site.cell);
        }
        MAP_EACH (const CellMeta, meta, &grid->metadata.by_cell) {
            copy_meta(&snapshot, grid, meta->cell);
        }
        schedule_list_chunks(&grid->timers, &places);
        copy_schedule(&snapshot, RECORD_TIMERS, grid, &places);
        schedule_list_chunks(&grid->updates, &places);
        copy_schedule(&snapshot, RECORD_UPDATES, grid, &places);
    }
    return snapshot;
}

void sim_snapshot_merge(SimSnapshot *snapshot, SimSnapshot *later) {
    snapshot->play = later->play;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        MAP_EACH (RecordCopy, copy, &later->copies[kind]) {
            put(snapshot, kind, *copy);
            copy->items = NULL;
        }
    }
    sim_snapshot_free(later);
}

void sim_snapshot_free(SimSnapshot *snapshot) {
    for (int kind = 0; kind < RECORD_KINDS; kind++) {
        MAP_EACH (RecordCopy, copy, &snapshot->copies[kind]) {
            free_copy(snapshot, copy);
        }
        map_free(&snapshot->copies[kind]);
    }
}

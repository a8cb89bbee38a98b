#include "storage/sim_records.h"

#include "sim/blocks/schedule_json.h"
#include "sim/entities/entity_json.h"
#include "sim/items/container_json.h"
#include "sim/player/player_json.h"
#include "terrain/weather.h"

// NULL if all that was set has worn off.
static json_t *weather_to_json(const PlayState *play, const Content *content) {
    json_t *list = NULL;
    for (int body = 0; body < MAX_BODIES; body++) {
        EACH_DIRECTION (face) {
            WeatherOverride set = play->weather[body].faces[face];
            if (set.until == 0 || set.until + WEATHER_EASING <= play->tick) continue;
            if (list == NULL) list = json_array();
            json_array_append_new(list,
                                  json_pack("{s:i, s:i, s:s, s:I}", "body", body, "face", (int)face,
                                            "kind", content_weather_name(content, set.kind),
                                            "until", (json_int_t)set.until));
        }
    }
    return list;
}

json_t *play_to_json(PlayState play, const Content *content) {
    return json_pack("{s:b, s:b, s:b, s:b, s:b, s:I, s:I, s:I, s:o, s:o*, s:o*}", "survival",
                     play.mode == MODE_SURVIVAL, "first_survival", play.first_mode == MODE_SURVIVAL,
                     "cheats", play.cheats, "peaceful", play.peaceful, "pvp", play.pvp, "tick",
                     (json_int_t)play.tick, "clock", (json_int_t)play.clock, "last_entity",
                     (json_int_t)play.last_entity, "shapes", content_foreign_shapes(content),
                     "mods", json_deep_copy(content->mod_records), "weather",
                     weather_to_json(&play, content));
}

static json_t *entities_to_json(const Entity *entities, size_t count, const Content *content) {
    json_t *json = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(json, entity_to_json(&entities[i], content));
    return json;
}

static json_t *copy_to_json(RecordKind kind, const RecordCopy *copy, const Content *content) {
    switch (kind) {
    case RECORD_PLAYER: return player_to_json(copy->items, content);
    case RECORD_CONTAINER: return container_to_json(copy->items, content);
    case RECORD_ENTITIES: return entities_to_json(copy->items, copy->entity_count, content);
    default: return due_runs_to_json(copy->items, copy->size / sizeof(DueRun));
    }
}

static Record copy_to_record(RecordKind kind, const RecordCopy *copy, const Content *content) {
    Record record = {.kind = kind, .site = copy->site};
    if (copy->size == 0) return record;
    if (kind == RECORD_META || kind == RECORD_VALUE) {
        const char *text = copy->items;
        if (kind == RECORD_VALUE) text += strlen(record.name = text) + 1;
        if (text[0] != '\0') record.json = memory_copy_text(text);
        return record;
    }
    if (kind == RECORD_PLAYER) record.name = ((const Player *)copy->items)->name;
    json_t *json = copy_to_json(kind, copy, content);
    record.json = json_dumps(json, JSON_COMPACT);
    if (record.json == NULL) abort(); // only for want of memory
    json_decref(json);
    return record;
}

// New rows are numbered in this order, so players keep theirs.
static int compare_records(const void *a, const void *b) {
    const Record *first = a;
    const Record *second = b;
    return first->kind != second->kind ? COMPARE(first->kind, second->kind)
                                       : site_compare(first->site, second->site);
}

void sim_records_make(Save *save, const SimSnapshot *snapshot, const Content *content) {
    save->play = play_to_json(snapshot->play, content);
    save->has_all_records = snapshot->has_all;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        MAP_EACH (const RecordCopy, copy, &snapshot->copies[kind]) {
            ARRAY_PUSH(save->records, copy_to_record(kind, copy, content));
        }
    }
    ARRAY_SORT(save->records, compare_records);
}

void sim_records_free(Save *save) {
    json_decref(save->play);
    for (size_t i = 0; i < save->records.count; i++) free((char *)save->records.items[i].json);
    ARRAY_FREE(save->records);
}

static bool is_count(json_int_t number) { return number >= 0 && number <= INT64_MAX / 2; }

static Mode read_mode(json_t *play, const char *key) {
    return json_is_true(json_object_get(play, key)) ? MODE_SURVIVAL : MODE_CREATIVE;
}

// What makes no sense is left out, such as the weather of a mod that has gone.
static void read_weather(Sim *sim, json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int body = 0;
        int face = 0;
        int kind = 0;
        const char *name = NULL;
        json_int_t until = 0;
        if (json_unpack(json_array_get(list, i), "{s:i, s:i, s:s, s:I}", "body", &body, "face",
                        &face, "kind", &name, "until", &until) != 0 ||
            body < 0 || (size_t)body >= sim->grids.count || face < 0 || face >= DIRECTION_COUNT ||
            !is_count(until) ||
            !content_find_weather(sim_grid(sim, HOME)->volume->content, name, &kind, &(Error){0}))
            continue;
        sim->weather[body].faces[face].until = until;
        sim->weather[body].faces[face].kind = kind;
    }
}

bool sim_read_play(Sim *sim, json_t *play) {
    json_int_t tick = 0;
    json_int_t clock = 0;
    json_int_t last_entity = 0;
    if (json_unpack(play, "{s:I, s:I, s:I}", "tick", &tick, "clock", &clock, "last_entity",
                    &last_entity) != 0 ||
        !is_count(tick) || !is_count(clock) || !is_count(last_entity))
        return false;
    sim->tick = tick;
    sim->clock = clock;
    sim->entities.last_id = (EntityId)last_entity;
    sim->mode = read_mode(play, "survival");
    sim->first_mode = read_mode(play, "first_survival");
    sim->peaceful = json_is_true(json_object_get(play, "peaceful"));
    sim->pvp = json_is_true(json_object_get(play, "pvp"));
    sim->cheats = json_is_true(json_object_get(play, "cheats"));
    read_weather(sim, json_object_get(play, "weather"));
    return true;
}

static bool read_player(Sim *sim, const char *name, json_t *json) {
    Player player = {0};
    if (sim->players.count == MAX_PLAYERS ||
        !player_from_json(&player, name, json, sim_grid(sim, HOME)->volume->content, sim->system))
        return false;
    const Player *own = sim_add_player(sim, &player);
    ARRAY_RESERVE(sim->saved_players, 1);
    memcpy(&sim->saved_players.items[sim->saved_players.count++], own, sizeof *own);
    return true;
}

static bool read_container(Grid *grid, Cell cell, json_t *json) {
    Container container = {.site = {grid->body, cell}};
    if (!box_contains(grid->volume->space.buildable, cell) ||
        !container_from_json(&container, json, grid->volume->content))
        return false;
    containers_add(&grid->containers, &container, grid->volume->content);
    site_set_free(&grid->containers.changed);
    return true;
}

// An entity may be in the wrong row, or in two if one was taken from a backup. Then the rows stay
// marked as changed, so that the next save puts them right.
static bool read_entities(Entities *entities, Site chunk, json_t *json, const Content *content) {
    size_t count = json_array_size(json);
    Entity *list = NEW_ARRAY(Entity, count + 1);
    bool ok =
        json_is_array(json) &&
        box_contains(chunk_places(box_grow(box_of_cell(cell_at(0, 0, 0)), INT32_MAX)), chunk.cell);
    for (size_t i = 0; ok && i < count; i++) {
        ok = entity_from_json(&list[i], json_array_get(json, i), content);
        list[i].body = chunk.body;
    }
    SiteSet changed = entities->changed;
    entities->changed = (SiteSet){0};
    for (size_t i = 0; ok && i < count; i++) {
        const Entity *twin = entities_find(entities, list[i].id);
        Site own = entity_chunk(twin != NULL ? twin : entities_add(entities, list[i]));
        if (twin == NULL) list[i].creature = NULL;
        if (twin == NULL && site_compare(own, chunk) == 0) continue;
        site_set_add(&changed, chunk);
        site_set_add(&changed, own);
    }
    site_set_free(&entities->changed);
    entities->changed = changed;
    for (size_t i = 0; i < count; i++) free(list[i].creature);
    free(list);
    return ok;
}

static bool read_schedule(Schedule *schedule, const Space *space, Cell place, json_t *json) {
    bool ok = box_contains(chunk_places(space->buildable), place) &&
              schedule_add_json(schedule, place, json);
    site_set_free(&schedule->changed);
    return ok;
}

static bool read_meta(Grid *grid, const Record *record, json_t *json) {
    if (!json_is_object(json) || !box_contains(grid->volume->space.buildable, record->site.cell))
        return false;
    metadata_set(&grid->metadata, record->site.cell, record->json);
    site_set_free(&grid->metadata.changed);
    return true;
}

static bool read_value(ModValues *values, const Record *record) {
    bool ok = mod_values_set(values, record->name, record->json);
    mod_values_forget_changes(values);
    return ok;
}

static bool read_json(Sim *sim, const Record *record, json_t *json) {
    if (record->kind == RECORD_PLAYER) return read_player(sim, record->name, json);
    if (record->kind == RECORD_VALUE) return read_value(&sim->values, record);
    Site site = record->site;
    if (site.body < 0 || (size_t)site.body >= sim->grids.count) return false;
    Grid *grid = sim_grid(sim, site.body);
    switch (record->kind) {
    case RECORD_CONTAINER: return read_container(grid, site.cell, json);
    case RECORD_ENTITIES: return read_entities(&sim->entities, site, json, grid->volume->content);
    case RECORD_META: return read_meta(grid, record, json);
    case RECORD_TIMERS: return read_schedule(&grid->timers, &grid->volume->space, site.cell, json);
    default: return read_schedule(&grid->updates, &grid->volume->space, site.cell, json);
    }
}

bool sim_read_record(Sim *sim, const Record *record) {
    json_t *json = json_loads(record->json, JSON_DECODE_ANY, NULL);
    bool ok = json != NULL && read_json(sim, record, json);
    json_decref(json);
    return ok;
}

static bool read_record(void *sim, const Record *record) { return sim_read_record(sim, record); }

bool sim_load(Sim *sim, Store *store, Error *error) {
    json_t *play = store_read_document(store, "play", error);
    bool ok =
        play != NULL && (sim_read_play(sim, play) ||
                         FAIL_AS(CAUSE_DAMAGED, error,
                                 "record_damaged|its '%s' record is damaged or missing", "play"));
    json_decref(play);
    return ok && store_read_records(store, read_record, sim, error);
}

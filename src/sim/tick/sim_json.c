// The simulation as the "play" document of a world file. Everything that a tick reads is kept, so
// a world that is saved and opened again goes on exactly as it would have.
#include "sim/entities/entity_json.h"
#include "sim/items/container_json.h"
#include "sim/player/player_json.h"
#include "sim/tick/sim.h"
#include "voxel/space_json.h"

static json_t *schedules_to_json(const Sim *sim, bool timers) {
    json_t *json = json_array();
    for (const Grid *grid = sim->grids.items; grid < sim->grids.items + sim->grids.count; grid++)
        schedule_to_json(timers ? &grid->timers : &grid->updates, grid->body, json);
    return json;
}

static void items_to_json(json_t *play, const Sim *sim, const Content *content) {
    json_t *containers = json_array();
    json_t *drops = json_array();
    EntityList list = {0};
    for (const Grid *grid = sim->grids.items; grid < sim->grids.items + sim->grids.count; grid++) {
        MAP_EACH (const Container, container, &grid->containers.by_cell) {
            json_t *json = container_to_json(container, content);
            json_object_set_new(json, "site", site_to_json(container->site));
            json_array_append_new(containers, json);
        }
        entities_of_body(&sim->entities, grid->body, &list);
        for (size_t i = 0; i < list.count; i++) {
            json_t *json = entity_to_json(list.items[i], content);
            json_object_set_new(json, "body", json_integer(grid->body));
            json_array_append_new(drops, json);
        }
    }
    ARRAY_FREE(list);
    json_object_set_new(play, "containers", containers);
    json_object_set_new(play, "drops", drops);
}

static bool read_items(Sim *sim, json_t *play, const Content *content, Error *error) {
    json_t *containers = json_object_get(play, "containers");
    for (size_t i = 0; i < json_array_size(containers); i++) {
        json_t *json = json_array_get(containers, i);
        Container container = {0};
        if (!site_from_json(&container.site, json_object_get(json, "site"), sim->system) ||
            !container_from_json(&container, json, content))
            return FAIL(error, "the record of a container is damaged");
        containers_add(&sim_grid(sim, container.site.body)->containers, &container, content);
    }
    json_t *drops = json_object_get(play, "drops");
    for (size_t i = 0; i < json_array_size(drops); i++) {
        json_t *json = json_array_get(drops, i);
        json_object_set_new(json, "id", json_integer((json_int_t)i + 1));
        json_object_set_new(json, "kind", json_string(ENTITY_TYPES[ENTITY_DROP].name));
        Entity entity;
        if (!entity_from_json(&entity, json, content) ||
            json_unpack(json, "{s:i}", "body", &entity.body) != 0 || entity.body < 0 ||
            entity.body >= sim->system->count)
            return FAIL(error, "the record of a dropped item is damaged");
        entities_add(&sim->entities, entity);
    }
    return true;
}

json_t *sim_to_json(const Sim *sim, const Content *content) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim->players.count; i++)
        json_array_append_new(players, player_to_json(sim->players.items[i], content));
    json_t *play = json_pack(
        "{s:b, s:b, s:b, s:I, s:I, s:o, s:o, s:o, s:o}", "survival", sim->mode == MODE_SURVIVAL,
        "cheats", sim->cheats, "peaceful", sim->peaceful, "tick", (json_int_t)sim->tick, "clock",
        (json_int_t)sim->clock, "players", players, "updates", schedules_to_json(sim, false),
        "timers", schedules_to_json(sim, true), "shapes", content_foreign_shapes(content));
    items_to_json(play, sim, content);
    return play;
}

static bool read_schedules(Sim *sim, bool timers, json_t *json, Error *error) {
    const StarSystem *system = sim->system;
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_t *record = json_array_get(json, i);
        json_int_t body = json_integer_value(json_array_get(record, 1));
        if (body < 0 || body >= system->count ||
            !schedule_add_json(timers ? &sim->grids.items[body].timers
                                      : &sim->grids.items[body].updates,
                               record, &system->bodies[body].space))
            return FAIL(error, "its list of moving blocks is damaged");
    }
    return true;
}

bool sim_from_json(Sim *sim, json_t *json, const Content *content, Error *error) {
    const StarSystem *system = sim->system;
    json_int_t tick = 0;
    json_int_t clock = 0;
    json_t *players = NULL;
    json_t *updates = NULL;
    if (json_unpack(json, "{s:I, s:I, s:o, s:o}", "tick", &tick, "clock", &clock, "players",
                    &players, "updates", &updates) != 0 ||
        tick < 0 || tick > INT64_MAX / 2 || clock < 0 || clock > INT64_MAX / 2 ||
        json_array_size(players) < 1 || json_array_size(players) > MAX_PLAYERS) {
        return FAIL(error, "its 'play' record is damaged");
    }
    sim->tick = tick;
    sim->clock = clock;
    sim->mode = json_is_true(json_object_get(json, "survival")) ? MODE_SURVIVAL : MODE_CREATIVE;
    sim->peaceful = json_is_true(json_object_get(json, "peaceful"));
    sim->cheats = json_is_true(json_object_get(json, "cheats"));
    for (size_t i = 0; i < json_array_size(players); i++) {
        Player player = {0};
        if (!player_from_json(&player, json_array_get(players, i), content, system, error))
            return false;
        sim_add_player(sim, &player);
    }
    return read_schedules(sim, false, updates, error) &&
           read_schedules(sim, true, json_object_get(json, "timers"), error) &&
           read_items(sim, json, content, error);
}

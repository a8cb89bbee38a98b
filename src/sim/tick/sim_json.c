// The simulation as the "play" document of a world file. Everything that a tick reads is kept, so
// a world that is saved and opened again goes on exactly as it would have.
#include "sim/entities/things_json.h"
#include "sim/player/player_json.h"
#include "sim/tick/sim.h"

static json_t *schedules_to_json(const Schedule of_body[MAX_BODIES]) {
    json_t *json = json_array();
    for (int body = 0; body < MAX_BODIES; body++) schedule_to_json(&of_body[body], body, json);
    return json;
}

json_t *sim_to_json(const Sim *sim, const Content *content) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim->players.count; i++)
        json_array_append_new(players, player_to_json(sim->players.items[i], content));
    json_t *play = json_pack(
        "{s:b, s:b, s:b, s:I, s:I, s:o, s:o, s:o, s:o}", "survival", sim->mode == MODE_SURVIVAL,
        "cheats", sim->cheats, "peaceful", sim->peaceful, "tick", (json_int_t)sim->tick, "clock",
        (json_int_t)sim->clock, "players", players, "updates", schedules_to_json(sim->updates),
        "timers", schedules_to_json(sim->timers), "shapes", content_foreign_shapes(content));
    things_to_json(play, &sim->things, content);
    return play;
}

static bool read_schedules(Schedule of_body[MAX_BODIES], json_t *json, const StarSystem *system,
                           Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_t *record = json_array_get(json, i);
        json_int_t body = json_integer_value(json_array_get(record, 1));
        if (body < 0 || body >= system->count ||
            !schedule_add_json(&of_body[body], record, &system->bodies[body].space))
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
    return read_schedules(sim->updates, updates, system, error) &&
           read_schedules(sim->timers, json_object_get(json, "timers"), system, error) &&
           things_from_json(&sim->things, json, content, system, error);
}

// The simulation as the "play" document of a world file. Everything that a tick reads is kept, so
// a world that is saved and opened again goes on exactly as it would have.
#include "sim/player_json.h"
#include "sim/sim.h"
#include "sim/things_json.h"

// Adding zero turns -0 into 0.
json_t *vec3_to_json(Vec3 vector) {
    return json_pack("[fff]", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

json_t *cell_to_json(Cell cell) { return json_pack("[iii]", cell.x, cell.y, cell.z); }

static json_t *updates_to_json(const Updates of_body[MAX_BODIES]) {
    json_t *json = json_array();
    for (int body = 0; body < MAX_BODIES; body++) {
        for (size_t i = 0; i < of_body[body].heap.count; i++) {
            Update update = of_body[body].heap.items[i];
            json_array_append_new(json, json_pack("[Iiiii]", (json_int_t)update.due, update.cell.x,
                                                  update.cell.y, update.cell.z, body));
        }
    }
    return json;
}

json_t *sim_to_json(const Sim *sim, const Content *content) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim->player_count; i++)
        json_array_append_new(players, player_to_json(&sim->players[i], content));
    json_t *play =
        json_pack("{s:b, s:b, s:I, s:I, s:o, s:o, s:o, s:o}", "cheats", sim->cheats, "peaceful",
                  sim->peaceful, "tick", (json_int_t)sim->tick, "clock", (json_int_t)sim->clock,
                  "players", players, "updates", updates_to_json(sim->updates), "timers",
                  updates_to_json(sim->timers), "shapes", content_foreign_shapes(content));
    things_to_json(play, &sim->things, content);
    return play;
}

static bool read_updates(Updates of_body[MAX_BODIES], json_t *json, const StarSystem *system,
                         Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_int_t due = 0;
        Cell cell;
        int body = 0;
        if (json_unpack(json_array_get(json, i), "[Iiiii]", &due, &cell.x, &cell.y, &cell.z,
                        &body) != 0 ||
            body < 0 || body >= system->count ||
            !box_contains(system->bodies[body].space.buildable, cell)) {
            return FAIL(error, "its list of moving blocks is damaged");
        }
        updates_add(&of_body[body], (Update){due, cell});
    }
    return true;
}

bool sim_from_json(Sim *sim, json_t *json, const Content *content, const StarSystem *system,
                   Error *error) {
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
    *sim = (Sim){.tick = tick,
                 .clock = clock,
                 .peaceful = json_is_true(json_object_get(json, "peaceful")),
                 .player_count = json_array_size(players),
                 .cheats = json_is_true(json_object_get(json, "cheats"))};
    for (size_t i = 0; i < sim->player_count; i++) {
        if (!player_from_json(&sim->players[i], json_array_get(players, i), content, system, error))
            return false;
    }
    return read_updates(sim->updates, updates, system, error) &&
           read_updates(sim->timers, json_object_get(json, "timers"), system, error) &&
           things_from_json(&sim->things, json, content, system, error);
}

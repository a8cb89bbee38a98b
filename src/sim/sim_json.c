// The simulation as the "play" document of a world file. Everything that a tick reads is kept, so
// a world that is saved and opened again goes on exactly as it would have.
#include "sim/sim.h"

// Adding zero turns -0 into 0.
json_t *vec3_to_json(Vec3 vector) {
    return json_pack("[fff]", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

json_t *cell_to_json(Cell cell) { return json_pack("[iii]", cell.x, cell.y, cell.z); }

static json_t *pose_to_json(const Pose *pose) {
    return json_pack("{s:o, s:i, s:f, s:o, s:f, s:f, s:o, s:f, s:o, s:[of], s:i, s:o}", "soles",
                     vec3_to_json(pose->soles), "region", (int)pose->region, "height", pose->height,
                     "heading", vec3_to_json(pose->aim.heading), "level", pose->aim.level, "rise",
                     pose->aim.rise, "eye", vec3_to_json(pose->eye), "neck", pose->neck, "slack",
                     vec3_to_json(pose->slack), "lag", vec3_to_json(pose->lag.vector),
                     pose->lag.scalar, "turn_left", pose->turn_left, "top",
                     vec3_to_json(pose->aim.top));
}

static json_t *voyage_to_json(const Voyage *voyage) {
    if (voyage->leg == LEG_NONE) return json_null();
    return json_pack("{s:i, s:i, s:o, s:o, s:o, s:b}", "leg", (int)voyage->leg, "body",
                     voyage->landing.body, "soles", vec3_to_json(voyage->landing.soles), "outlook",
                     vec3_to_json(voyage->landing.outlook), "waypoint",
                     vec3_to_json(voyage->waypoint), "turns_view", voyage->turns_view);
}

static json_t *player_to_json(const Player *player, const Content *content) {
    json_t *slots = json_array();
    Inventory inventory = player->inventory;
    inventory_put_back(&inventory);
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        const Slot *slot = &inventory.slots[i];
        if (slot->item == STATE_AIR) continue;
        char name[STATE_TEXT_SIZE];
        state_to_text(content, slot->item, name);
        json_array_append_new(slots, json_pack("[isi]", i, name, slot->count));
    }
    const Motion *motion = &player->motion;
    return json_pack("{s:o, s:o, s:b, s:b, s:b, s:i, s:b, s:i, s:o, s:i, s:i, s:i, s:o}", "pose",
                     pose_to_json(&motion->pose), "velocity", vec3_to_json(motion->velocity),
                     "flying", motion->flying, "on_ground", motion->on_ground, "against",
                     motion->against, "airborne", motion->airborne, "survival",
                     player->mode == MODE_SURVIVAL, "selected", player->inventory.selected, "slots",
                     slots, "dig_wait", player->dig_wait, "place_wait", player->place_wait, "body",
                     motion->body, "voyage", voyage_to_json(&player->voyage));
}

json_t *sim_to_json(const Sim *sim, const Content *content) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim->player_count; i++)
        json_array_append_new(players, player_to_json(&sim->players[i], content));
    json_t *updates = json_array();
    for (int body = 0; body < MAX_BODIES; body++) {
        for (size_t i = 0; i < sim->updates[body].heap.count; i++) {
            Update update = sim->updates[body].heap.items[i];
            json_array_append_new(updates,
                                  json_pack("[Iiiii]", (json_int_t)update.due, update.cell.x,
                                            update.cell.y, update.cell.z, body));
        }
    }
    return json_pack("{s:b, s:I, s:I, s:o, s:o}", "cheats", sim->cheats, "tick",
                     (json_int_t)sim->tick, "clock", (json_int_t)sim->clock, "players", players,
                     "updates", updates);
}

static bool read_vector(json_t *json, double longest, Vec3 *vector) {
    return json_unpack(json, "[FFF!]", &vector->x, &vector->y, &vector->z) == 0 &&
           vec3_length(*vector) <= longest;
}

static bool read_member(json_t *object, const char *key, double longest, Vec3 *vector) {
    return read_vector(json_object_get(object, key), longest, vector);
}

static bool is_unit(double squared_length) { return fabs(squared_length - 1) < 1e-6; }

static bool is_aim(const Aim *aim, Region region) {
    Vec3 top = aim_is_loose(aim) ? aim->top : direction_vector(region);
    return is_unit(vec3_length(aim->heading)) && is_unit(vec3_length(top)) &&
           fabs(vec3_dot(aim->heading, top)) < 1e-6 &&
           is_unit(aim->level * aim->level + aim->rise * aim->rise) &&
           (aim->rise == 0 || !aim_is_loose(aim));
}

static bool is_body(const StarSystem *system, int body) {
    return body >= 0 && body < system->count;
}

static bool read_voyage(json_t *json, const StarSystem *system, Voyage *voyage) {
    if (json_is_null(json)) return true;
    int leg = 0;
    Landing *landing = &voyage->landing;
    if (json_unpack(json, "{s:i, s:i}", "leg", &leg, "body", &landing->body) != 0 || leg < 0 ||
        leg >= LEG_COUNT || !is_body(system, landing->body))
        return false;
    voyage->leg = (Leg)leg;
    voyage->turns_view = json_is_true(json_object_get(json, "turns_view"));
    return read_member(json, "soles", 1e6, &landing->soles) &&
           read_member(json, "outlook", 2, &landing->outlook) &&
           read_member(json, "waypoint", 1e6, &voyage->waypoint);
}

static bool read_pose(json_t *json, const Space *space, Pose *pose) {
    int region = 0;
    json_t *lag = NULL;
    Aim *aim = &pose->aim;
    if (json_unpack(json, "{s:i, s:F, s:F, s:F, s:F, s:[oF], s:i}", "region", &region, "height",
                    &pose->height, "level", &aim->level, "rise", &aim->rise, "neck", &pose->neck,
                    "lag", &lag, &pose->lag.scalar, "turn_left", &pose->turn_left) != 0 ||
        region < 0 || region >= DIRECTION_COUNT) {
        return false;
    }
    pose->region = (Region)region;
    return read_member(json, "soles", 2e9, &pose->soles) &&
           box_distance(space_roaming(space), pose->soles) == 0 &&
           read_member(json, "eye", 2e9, &pose->eye) &&
           vec3_length(vec3_sub(pose->eye, pose->soles)) < 16 &&
           read_member(json, "slack", 16, &pose->slack) &&
           read_member(json, "heading", 2, &aim->heading) &&
           read_vector(lag, 2, &pose->lag.vector) &&
           is_unit(vec3_dot(pose->lag.vector, pose->lag.vector) +
                   pose->lag.scalar * pose->lag.scalar) &&
           read_member(json, "top", 2, &aim->top) && is_aim(aim, pose->region) &&
           pose->height >= HEIGHT_CRAWLING && pose->height <= HEIGHT_STANDING &&
           fabs(pose->neck) < 2 && pose->turn_left >= 0 && pose->turn_left <= LONGEST_TURN;
}

static bool read_slots(json_t *slots, const Content *content, Inventory *inventory, Error *error) {
    for (size_t i = 0; i < json_array_size(slots); i++) {
        int index = 0;
        int count = 0;
        const char *name = NULL;
        StateChoice choice;
        if (json_unpack(json_array_get(slots, i), "[isi]", &index, &name, &count) != 0 ||
            index < 0 || index >= INVENTORY_SLOTS || count < 0 || count > STACK_LIMIT) {
            return FAIL(error, "a player's inventory is damaged");
        }
        if (!state_from_text(content, name, &choice, error)) return false;
        inventory->slots[index] = (Slot){choice.in_region[PLUS_Y], count};
    }
    return true;
}

static bool is_wait(int ticks) { return ticks >= 0 && ticks <= REPEAT_TICKS; }

static bool read_player(json_t *json, const Content *content, const StarSystem *system,
                        Player *player, Error *error) {
    Motion *motion = &player->motion;
    int *selected = &player->inventory.selected;
    if (json_unpack(json, "{s:i, s:i, s:i, s?i, s?i}", "body", &motion->body, "airborne",
                    &motion->airborne, "selected", selected, "dig_wait", &player->dig_wait,
                    "place_wait", &player->place_wait) != 0 ||
        !is_wait(player->dig_wait) || !is_wait(player->place_wait) || *selected < 0 ||
        *selected >= HOTBAR_SLOTS || motion->airborne > 1000000 || !is_body(system, motion->body) ||
        !read_member(json, "velocity", 1e8, &motion->velocity) ||
        !read_voyage(json_object_get(json, "voyage"), system, &player->voyage) ||
        !read_pose(json_object_get(json, "pose"), &system->bodies[motion->body].space,
                   &motion->pose)) {
        return FAIL(error, "a player's record is damaged");
    }
    motion->flying = json_is_true(json_object_get(json, "flying"));
    motion->on_ground = json_is_true(json_object_get(json, "on_ground"));
    motion->against = json_is_true(json_object_get(json, "against"));
    player->mode = json_is_true(json_object_get(json, "survival")) ? MODE_SURVIVAL : MODE_CREATIVE;
    return read_slots(json_object_get(json, "slots"), content, &player->inventory, error);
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
                 .player_count = json_array_size(players),
                 .cheats = json_is_true(json_object_get(json, "cheats"))};
    for (size_t i = 0; i < sim->player_count; i++) {
        if (!read_player(json_array_get(players, i), content, system, &sim->players[i], error))
            return false;
    }
    for (size_t i = 0; i < json_array_size(updates); i++) {
        json_int_t due = 0;
        Cell cell;
        int body = 0;
        if (json_unpack(json_array_get(updates, i), "[Iiiii]", &due, &cell.x, &cell.y, &cell.z,
                        &body) != 0 ||
            !is_body(system, body) || !box_contains(system->bodies[body].space.buildable, cell)) {
            return FAIL(error, "its list of moving blocks is damaged");
        }
        updates_add(&sim->updates[body], (Update){due, cell});
    }
    return true;
}

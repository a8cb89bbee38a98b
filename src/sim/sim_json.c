// The simulation as the "play" document of a world file. Everything that a tick reads is kept, so
// a world that is saved and opened again goes on exactly as it would have.
#include "sim/sim.h"
#include "space/sun.h"

// Adding zero turns -0 into 0.
json_t *vec3_to_json(Vec3 vector) {
    return json_pack("[fff]", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

json_t *cell_to_json(Cell cell) { return json_pack("[iii]", cell.x, cell.y, cell.z); }

static json_t *pose_to_json(const Pose *pose) {
    return json_pack("{s:o, s:i, s:f, s:o, s:f, s:f, s:o, s:f, s:o, s:[of], s:i}", "soles",
                     vec3_to_json(pose->soles), "region", (int)pose->region, "height", pose->height,
                     "heading", vec3_to_json(pose->aim.heading), "level", pose->aim.level, "rise",
                     pose->aim.rise, "eye", vec3_to_json(pose->eye), "neck", pose->neck, "slack",
                     vec3_to_json(pose->slack), "lag", vec3_to_json(pose->lag.vector),
                     pose->lag.scalar, "turn_left", pose->turn_left);
}

static json_t *player_to_json(const Player *player, const Content *content) {
    json_t *slots = json_array();
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        const Slot *slot = &player->inventory.slots[i];
        if (slot->item == STATE_AIR) continue;
        char name[STATE_TEXT_SIZE];
        state_to_text(content, slot->item, name);
        json_array_append_new(slots, json_pack("[isi]", i, name, slot->count));
    }
    const Motion *motion = &player->motion;
    return json_pack("{s:o, s:o, s:b, s:b, s:b, s:i, s:b, s:i, s:o, s:i, s:i}", "pose",
                     pose_to_json(&motion->pose), "velocity", vec3_to_json(motion->velocity),
                     "flying", motion->flying, "on_ground", motion->on_ground, "against",
                     motion->against, "airborne", motion->airborne, "survival",
                     player->mode == MODE_SURVIVAL, "selected", player->inventory.selected, "slots",
                     slots, "dig_wait", player->dig_wait, "place_wait", player->place_wait);
}

json_t *sim_to_json(const Sim *sim, const Content *content) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim->player_count; i++)
        json_array_append_new(players, player_to_json(&sim->players[i], content));
    json_t *updates = json_array();
    for (size_t i = 0; i < sim->updates.heap.count; i++) {
        Update update = sim->updates.heap.items[i];
        json_array_append_new(updates, json_pack("[Iiii]", (json_int_t)update.due, update.cell.x,
                                                 update.cell.y, update.cell.z));
    }
    return json_pack("{s:I, s:I, s:o, s:o}", "tick", (json_int_t)sim->tick, "clock",
                     (json_int_t)sim->clock, "players", players, "updates", updates);
}

static bool read_vector(json_t *json, double longest, Vec3 *vector) {
    return json_unpack(json, "[FFF!]", &vector->x, &vector->y, &vector->z) == 0 &&
           vec3_length(*vector) <= longest;
}

static bool read_member(json_t *object, const char *key, double longest, Vec3 *vector) {
    return read_vector(json_object_get(object, key), longest, vector);
}

static bool is_unit(double squared_length) { return fabs(squared_length - 1) < 1e-6; }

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
           is_unit(vec3_length(aim->heading)) &&
           fabs(vec3_dot(aim->heading, direction_vector(pose->region))) < 1e-6 &&
           is_unit(aim->level * aim->level + aim->rise * aim->rise) &&
           pose->height >= HEIGHT_CRAWLING && pose->height <= HEIGHT_STANDING &&
           fabs(pose->neck) < 2 && pose->turn_left >= 0 && pose->turn_left <= TURN_TICKS;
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

static bool read_player(json_t *json, const Content *content, const Space *space, Player *player,
                        Error *error) {
    Motion *motion = &player->motion;
    int *selected = &player->inventory.selected;
    if (json_unpack(json, "{s:i, s:i, s?i, s?i}", "airborne", &motion->airborne, "selected",
                    selected, "dig_wait", &player->dig_wait, "place_wait",
                    &player->place_wait) != 0 ||
        !is_wait(player->dig_wait) || !is_wait(player->place_wait) || *selected < 0 ||
        *selected >= HOTBAR_SLOTS || motion->airborne > 1000000 ||
        !read_member(json, "velocity", 200, &motion->velocity) ||
        !read_pose(json_object_get(json, "pose"), space, &motion->pose)) {
        return FAIL(error, "a player's record is damaged");
    }
    motion->flying = json_is_true(json_object_get(json, "flying"));
    motion->on_ground = json_is_true(json_object_get(json, "on_ground"));
    motion->against = json_is_true(json_object_get(json, "against"));
    player->mode = json_is_true(json_object_get(json, "survival")) ? MODE_SURVIVAL : MODE_CREATIVE;
    return read_slots(json_object_get(json, "slots"), content, &player->inventory, error);
}

bool sim_from_json(Sim *sim, json_t *json, const Content *content, const Space *space,
                   Error *error) {
    json_int_t tick = 0;
    json_int_t clock = 0;
    json_t *players = NULL;
    json_t *updates = NULL;
    if (json_unpack(json, "{s:I, s:I, s:o, s:o}", "tick", &tick, "clock", &clock, "players",
                    &players, "updates", &updates) != 0 ||
        tick < 0 || tick > INT64_MAX / 2 || clock < 0 || clock >= DAY_TICKS ||
        json_array_size(players) < 1 || json_array_size(players) > MAX_PLAYERS) {
        return FAIL(error, "its 'play' record is damaged");
    }
    *sim = (Sim){.tick = tick, .clock = clock, .player_count = json_array_size(players)};
    for (size_t i = 0; i < sim->player_count; i++) {
        if (!read_player(json_array_get(players, i), content, space, &sim->players[i], error))
            return false;
    }
    for (size_t i = 0; i < json_array_size(updates); i++) {
        json_int_t due = 0;
        Cell cell;
        if (json_unpack(json_array_get(updates, i), "[Iiii]", &due, &cell.x, &cell.y, &cell.z) !=
                0 ||
            !box_contains(space->buildable, cell)) {
            return FAIL(error, "its list of moving blocks is damaged");
        }
        updates_add(&sim->updates, (Update){due, cell});
    }
    return true;
}

#include "sim/player/player_json.h"

#include <string.h>

#include "base/parse.h"
#include "sim/items/slots_json.h"
#include "sim/movement/border.h"
#include "sim/movement/mount.h"
#include "sim/player/vitals.h"
#include "voxel/space_json.h"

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
    return json_pack("{s:i, s:i, s:o, s:o, s:o, s:b, s:i, s:o*}", "leg", (int)voyage->leg, "body",
                     voyage->landing.body, "soles", vec3_to_json(voyage->landing.soles), "outlook",
                     vec3_to_json(voyage->landing.outlook), "waypoint",
                     vec3_to_json(voyage->waypoint), "turns_view", voyage->turns_view, "stalled",
                     voyage->stalled, "hop",
                     voyage->landing.hops ? json_real(voyage->landing.level) : NULL);
}

static json_t *crossing_to_json(const Crossing *crossing) {
    return json_pack("{s:i, s:b, s:i}", "left", (int)crossing->left, "held", crossing->held,
                     "shaft_ticks", crossing->shaft_ticks);
}

static json_t *survivor_to_json(const Player *player, const Content *content) {
    json_t *goals = json_array();
    for (size_t i = 0; i < content->goals.count; i++) {
        if ((player->goals >> i & 1) != 0)
            json_array_append_new(
                goals, json_string(content_block(content, content->goals.items[i].item)->name));
    }
    const Vitals *vitals = &player->vitals;
    return json_pack(
        "{s:i, s:i, s:i, s:i, s:i, s:i, s:b, s:o, s:o, s:o, s:[oi], s:i, s:i, s:i, s:i, s:i}",
        "wounds", vitals->wounds, "air_used", vitals->air_used, "smarting", vitals->hurt_cooldown,
        "grace", vitals->grace, "rested", vitals->rested, "fuel", player->fuel, "on_jetpack",
        player->on_jetpack, "bed", player->has_bed ? site_to_json(player->bed) : json_null(),
        "footing", player->has_footing ? site_to_json(player->footing) : json_null(), "goals",
        goals, "digging", cell_to_json(player->digging.cell), player->digging.done, "throw_wait",
        player->throw_wait, "hunger", vitals->hunger, "effort", vitals->effort, "scratches",
        vitals->scratches, "drawn", player->drawn);
}

static json_t *account_to_json(const Account *account) {
    char key[2 * PLAYER_KEY_SIZE + 1] = "";
    for (size_t i = 0; i < PLAYER_KEY_SIZE; i++) snprintf(key + 2 * i, 3, "%02x", account->key[i]);
    return json_pack("{s:s*, s:b, s:b}", "key", account->has_key ? key : NULL, "handed_over",
                     account->handed_over, "banned", account->banned);
}

static json_t *mount_to_json(const Mount *mount) {
    return mount->id == 0 ? json_null()
                          : json_pack("{s:I, s:i, s:i}", "id", (json_int_t)mount->id, "seat",
                                      mount->seat, "pace", mount->pace);
}

json_t *player_to_json(const Player *player, const Content *content) {
    Inventory inventory = player->inventory;
    inventory_put_back(&inventory);
    json_t *slots = slots_to_json(inventory.slots, CARRIED_SLOTS, content);
    const Motion *motion = &player->motion;
    return json_pack("{s:s, s:o, s:o, s:b, s:b, s:b, s:i, s:b, s:i, s:o, s:i, s:i, s:i, s:o, s:o, "
                     "s:o, s:o, s:[ii], s:o}",
                     "role", ROLE_NAMES[player->role], "pose", pose_to_json(&motion->pose),
                     "velocity", vec3_to_json(motion->velocity), "flying", motion->flying,
                     "on_ground", motion->on_ground, "against", motion->against, "airborne",
                     motion->airborne, "survival", player->mode == MODE_SURVIVAL, "selected",
                     player->inventory.selected, "slots", slots, "dig_wait", player->dig_wait,
                     "place_wait", player->place_wait, "body", motion->body, "voyage",
                     voyage_to_json(&player->voyage), "survivor", survivor_to_json(player, content),
                     "crossing", crossing_to_json(&motion->crossing), "account",
                     account_to_json(&player->account), "colours", (int)player->colours[0],
                     (int)player->colours[1], "mount", mount_to_json(&motion->mount));
}

static bool read_member(json_t *object, const char *key, double longest, Vec3 *vector) {
    return vec3_from_json(json_object_get(object, key), longest, vector);
}

static bool is_unit(double squared_length) { return fabs(squared_length - 1) < 1e-6; }

static bool is_body(const StarSystem *system, int body) {
    return body >= 0 && body < system->count;
}

static bool read_voyage(json_t *json, const StarSystem *system, Voyage *voyage) {
    if (json_is_null(json)) return true;
    int leg = 0;
    Landing *landing = &voyage->landing;
    if (json_unpack(json, "{s:i, s:i, s?i}", "leg", &leg, "body", &landing->body, "stalled",
                    &voyage->stalled) != 0 ||
        voyage->stalled < 0 || voyage->stalled > LONGEST_STALL || leg < 0 || leg >= LEG_COUNT ||
        !is_body(system, landing->body))
        return false;
    voyage->leg = (Leg)leg;
    voyage->turns_view = json_is_true(json_object_get(json, "turns_view"));
    landing->hops = json_is_number(json_object_get(json, "hop"));
    landing->level = json_number_value(json_object_get(json, "hop"));
    return fabs(landing->level) < 1e6 && read_member(json, "soles", 2e9, &landing->soles) &&
           read_member(json, "outlook", 2, &landing->outlook) &&
           read_member(json, "waypoint", 2e9, &voyage->waypoint);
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
           vec3_from_json(lag, 2, &pose->lag.vector) &&
           is_unit(vec3_dot(pose->lag.vector, pose->lag.vector) +
                   pose->lag.scalar * pose->lag.scalar) &&
           read_member(json, "top", 2, &aim->top) && aim_is_sound(aim, pose->region) &&
           pose->height >= HEIGHT_CRAWLING && pose->height <= HEIGHT_GREATEST &&
           fabs(pose->neck) < HEIGHT_GREATEST && pose->turn_left >= 0 &&
           pose->turn_left <= LONGEST_TURN;
}

// A record need not have one.
static bool read_crossing(json_t *json, Crossing *crossing) {
    *crossing = (Crossing){0};
    if (json == NULL) return true;
    int left = 0;
    if (json_unpack(json, "{s:i, s:i}", "left", &left, "shaft_ticks", &crossing->shaft_ticks) != 0)
        return false;
    crossing->left = (unsigned)left;
    crossing->held = json_is_true(json_object_get(json, "held"));
    return crossing->left < 1U << DIRECTION_COUNT && crossing->shaft_ticks >= 0 &&
           crossing->shaft_ticks <= SHAFT_TICKS;
}

// Nor this.
static bool read_mount(json_t *json, Mount *mount) {
    *mount = (Mount){0};
    if (json == NULL || json_is_null(json)) return true;
    json_int_t id = 0;
    if (json_unpack(json, "{s:I, s:i, s:i}", "id", &id, "seat", &mount->seat, "pace",
                    &mount->pace) != 0)
        return false;
    mount->id = (uint64_t)id;
    return id > 0 && mount->seat >= LOWEST_SEAT && mount->seat <= HIGHEST_SEAT &&
           mount->pace >= 0 && mount->pace <= FASTEST_PACE;
}

static bool is_wait(int ticks) { return ticks >= 0 && ticks <= REPEAT_TICKS; }

static bool read_survivor(json_t *json, const Content *content, const StarSystem *system,
                          Player *player) {
    Vitals *vitals = &player->vitals;
    Digging *digging = &player->digging;
    if (json_unpack(json, "{s:i, s:i, s:i, s:i, s:i, s:i, s:[[iii]i], s:i, s?i, s?i, s?i, s?i}",
                    "wounds", &vitals->wounds, "air_used", &vitals->air_used, "smarting",
                    &vitals->hurt_cooldown, "grace", &vitals->grace, "rested", &vitals->rested,
                    "fuel", &player->fuel, "digging", &digging->cell.x, &digging->cell.y,
                    &digging->cell.z, &digging->done, "throw_wait", &player->throw_wait, "hunger",
                    &vitals->hunger, "effort", &vitals->effort, "scratches", &vitals->scratches,
                    "drawn", &player->drawn) != 0)
        return false;
    const int counts[] = {vitals->wounds, vitals->air_used,  vitals->hurt_cooldown, vitals->grace,
                          vitals->rested, player->fuel,      digging->done,         vitals->hunger,
                          vitals->effort, vitals->scratches, player->drawn};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] < 0 || counts[i] > INT32_MAX / 2) return false;
    }
    player->on_jetpack = json_is_true(json_object_get(json, "on_jetpack"));
    player->has_bed = site_from_json(&player->bed, json_object_get(json, "bed"), system);
    player->has_footing =
        site_from_json(&player->footing, json_object_get(json, "footing"), system);
    json_t *goals = json_object_get(json, "goals");
    for (size_t i = 0; i < json_array_size(goals); i++) {
        const char *name = json_string_value(json_array_get(goals, i));
        for (size_t n = 0; name != NULL && n < content->goals.count; n++)
            player->goals |=
                (uint64_t)(strcmp(name,
                                  content_block(content, content->goals.items[n].item)->name) == 0)
                << n;
    }
    return vitals->wounds <= FULL_HEALTH && vitals->hunger <= FULL_FOOD &&
           vitals->effort < EFFORT_A_POINT && vitals->scratches < ARMOUR_PARTS &&
           is_wait(player->throw_wait);
}

static bool read_account(json_t *json, Account *account) {
    account->handed_over = json_is_true(json_object_get(json, "handed_over"));
    account->banned = json_is_true(json_object_get(json, "banned"));
    account->has_key = json_object_get(json, "key") != NULL;
    if (!account->has_key) return true;
    const char *key = json_string_value(json_object_get(json, "key"));
    size_t digits = 2 * sizeof account->key;
    if (key == NULL || strlen(key) != digits || strspn(key, "0123456789abcdef") != digits)
        return false;
    for (size_t i = 0; i < PLAYER_KEY_SIZE; i++)
        account->key[i] = (uint8_t)strtoul((char[]){key[2 * i], key[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

static bool read_identity(const char *name, json_t *json, Player *player) {
    const char *role = NULL;
    int choice = 0;
    if (json_unpack(json, "{s:s}", "role", &role) != 0 || !player_check_name(name, &(Error){0}) ||
        !parse_choice(role, "", ROLE_NAMES, ROLE_COUNT, &choice, &(Error){0}))
        return false;
    snprintf(player->name, sizeof player->name, "%s", name);
    player->role = (Role)choice;
    for (size_t i = 0; i < PLAYER_COLOURS; i++)
        player->colours[i] =
            (uint32_t)json_integer_value(json_array_get(json_object_get(json, "colours"), i)) %
            (2 * COLOUR_IS_SET);
    return read_account(json_object_get(json, "account"), &player->account);
}

bool player_from_json(Player *player, const char *name, json_t *json, const Content *content,
                      const StarSystem *system) {
    Motion *motion = &player->motion;
    int *selected = &player->inventory.selected;
    if (json_unpack(json, "{s:i, s:i, s:i, s?i, s?i}", "body", &motion->body, "airborne",
                    &motion->airborne, "selected", selected, "dig_wait", &player->dig_wait,
                    "place_wait", &player->place_wait) != 0 ||
        !is_wait(player->dig_wait) || !is_wait(player->place_wait) || *selected < 0 ||
        *selected >= HOTBAR_SLOTS || motion->airborne > 1000000 || !is_body(system, motion->body) ||
        !read_identity(name, json, player) ||
        !read_survivor(json_object_get(json, "survivor"), content, system, player) ||
        !read_member(json, "velocity", 1e8, &motion->velocity) ||
        !read_crossing(json_object_get(json, "crossing"), &motion->crossing) ||
        !read_mount(json_object_get(json, "mount"), &motion->mount) ||
        !read_voyage(json_object_get(json, "voyage"), system, &player->voyage) ||
        !read_pose(json_object_get(json, "pose"), &system->bodies[motion->body].space,
                   &motion->pose)) {
        return false;
    }
    motion->flying = json_is_true(json_object_get(json, "flying"));
    motion->on_ground = json_is_true(json_object_get(json, "on_ground"));
    motion->against = json_is_true(json_object_get(json, "against"));
    player->mode = json_is_true(json_object_get(json, "survival")) ? MODE_SURVIVAL : MODE_CREATIVE;
    return slots_from_json(player->inventory.slots, CARRIED_SLOTS, json_object_get(json, "slots"),
                           content, &(Error){0});
}

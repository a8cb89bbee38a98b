// Commands that list the bodies, and take the player from one place to another.
#include "base/text.h"
#include "console/call.h"
#include "sim/player/jetpack.h"
#include "world/landing.h"
#include "world/sights.h"

static bool read_body(Call *call, const char *name, int *body) {
    const StarSystem *system = world_system(call->world);
    const char *names[MAX_BODIES];
    for (int i = 0; i < system->count; i++) names[i] = system->bodies[i].name;
    return text_to_choice(name, "the body", names, system->count, body, call->error);
}

bool call_may_fly(Call *call, int body, bool *earned) {
    Error lack;
    *earned =
        player_can_fly(call->player, call->volume->content, world_system(call->world), body, &lack);
    return *earned || call_may_cheat(call) || FAIL(call->error, "%s", lack.message);
}

static bool run_tp(Call *call) {
    Vec3 soles;
    int body = world_body(call->world);
    if (!call_position(call, 0, &soles) ||
        (call->count == 4 && !read_body(call, call->arguments[3], &body)))
        return false;
    Box roaming = space_roaming(&call->volume->space);
    if (box_distance(roaming, soles) > 0) {
        return FAIL(call->error, "that is past the end of the world, at x and z = ±%d and y = ±%d",
                    -roaming.low.x, -roaming.low.y);
    }
    world_teleport(call->world, body, soles);
    return true;
}

static bool run_visit(Call *call) {
    int sight = 0;
    Vantage vantage;
    if (!text_to_choice(call->arguments[0], "the place", SIGHT_NAMES, SIGHT_COUNT, &sight,
                        call->error) ||
        !sight_find(call->world, (Sight)sight, &vantage, call->error)) {
        return false;
    }
    Motion *motion = &call->player->motion;
    motion->flying = vantage.in_air;
    call->player->on_jetpack = false;
    world_teleport(call->world, vantage.body, vantage.soles);
    pose_look(&motion->pose, vantage.look);
    return reply(call, "position", vec3_to_json(vantage.soles));
}

static bool run_bodies(Call *call) {
    const StarSystem *system = world_system(call->world);
    double clock = (double)world_sim(call->world)->clock;
    json_t *bodies = json_array();
    for (int i = 0; i < system->count; i++) {
        const Body *body = &system->bodies[i];
        const Land *land = world_land(call->world, i);
        json_array_append_new(
            bodies, json_pack("{s:s, s:s, s:s?, s:i, s:f, s:o, s:s?, s:f}", "name", body->name,
                              "kind", BODY_KIND_NAMES[body->kind], "parent",
                              body->parent != NO_BODY ? system->bodies[body->parent].name : NULL,
                              "size", body->size, "gravity", body->gravity, "position",
                              vec3_to_json(system_place(system, i, clock).position), "type",
                              land != NULL ? land->tables.traits.name : NULL, "day",
                              land != NULL ? (double)body->day / TICKS_PER_SECOND : 0));
    }
    return reply(call, "bodies", bodies);
}

static bool run_travel(Call *call) {
    int body = HOME;
    bool earned = false;
    if (!read_body(call, call->arguments[0], &body) || !call_may_fly(call, body, &earned) ||
        !world_travel(call->world, body, call->error))
        return false;
    call->player->on_jetpack = earned;
    static const char *const warnings[] = {
        [AIR_NONE_ON_THE_WAY] =
            "there is no air on the way, and you may suffocate without a full suit",
        [AIR_NONE_THERE] = "there is no air there, and you will suffocate without a full suit"};
    AirRisk risk = world_travel_risk(call->world, body);
    if (risk != AIR_ENOUGH) reply(call, "warnings", json_pack("[s]", warnings[risk]));
    return reply(call, "landing", vec3_to_json(call->player->voyage.landing.soles));
}

const ConsoleCommand TRAVEL_COMMANDS[] = {
    {"tp", "X Y Z [BODY]", "puts the soles there, at rest and upright", TAKES(3) | TAKES(4),
     run_tp},
    {"visit", "PLACE",
     "goes to the start, or a shore, forest, mountain, cave, edge, corner or planet view", TAKES(1),
     run_visit},
    {"bodies", "", "lists the star, planets and moons", TAKES(0), run_bodies},
    {"travel", "BODY", "starts the autopilot, which flies there and lands", TAKES(1), run_travel},
    {NULL, NULL, NULL, 0, NULL},
};

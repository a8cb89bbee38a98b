// Commands that list the bodies, keep waypoints, and take the player from one place to another.
#include "base/parse.h"
#include "server/commands/structure_commands.h"
#include "server/world/player_map.h"
#include "sim/places/landing.h"
#include "sim/places/structure_view.h"

static bool read_body(Call *call, const char *name, int *body) {
    const StarSystem *system = system_of(call);
    const char *names[MAX_BODIES];
    for (int i = 0; i < system->count; i++) names[i] = system->bodies[i].name;
    return parse_choice(name, "the body", names, system->count, body, call->error);
}

static bool run_tp(Call *call) {
    Vec3 soles;
    int body = call->player->motion.body;
    if (!call_position(call, 0, &soles) ||
        (call->count == 4 && !read_body(call, call->arguments[3], &body)))
        return false;
    Box roaming = space_roaming(&volume_of(call)->space);
    if (box_distance(roaming, soles) > 0) {
        return FAIL(call->error,
                    "past_the_end|that is past the end of the world, at x and z = ±%d and y = ±%d",
                    -roaming.low.x, -roaming.low.y);
    }
    world_teleport(world_of(call), player_of(call), body, soles);
    return true;
}

static bool find_vantage(Call *call, Vantage *vantage) {
    int viewpoint = 0;
    int body = call->player->motion.body;
    Chart chart = world_chart(world_of(call));
    if (parse_choice(call->arguments[0], "the place", VIEWPOINT_NAMES, VIEWPOINT_COUNT, &viewpoint,
                     call->error))
        return viewpoint_find(&chart, body, (Viewpoint)viewpoint, vantage, call->error);
    const StructureKind *kind =
        structure_kind_find(chart.universe->structure_kinds, call->arguments[0], &(Error){0});
    Structure *nearest = kind != NULL ? call_nearest_structure(call, kind) : NULL;
    if (nearest == NULL) return false;
    *vantage = structure_vantage(&chart, body, nearest);
    structure_release(nearest);
    return true;
}

static bool run_visit(Call *call) {
    Vantage vantage;
    if (!find_vantage(call, &vantage)) return false;
    Motion *motion = &player_of(call)->motion;
    motion->flying = vantage.in_air;
    player_of(call)->on_jetpack = false;
    world_teleport(world_of(call), player_of(call), vantage.body, vantage.soles);
    pose_look(&motion->pose, vantage.look);
    return reply(call, "position", vec3_to_json(vantage.soles));
}

static bool run_bodies(Call *call) {
    const StarSystem *system = system_of(call);
    double clock = (double)sim_of(call)->clock;
    json_t *bodies = json_array();
    for (int i = 0; i < system->count; i++) {
        const Body *body = &system->bodies[i];
        const Land *land = universe_land(world_of(call)->universe, i);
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

static bool travel(Call *call, Destination to) {
    bool earned = false;
    Chart chart = world_chart(world_of(call));
    if (!actor_may_fly(call, to.site.body, &earned) ||
        !voyage_start(&chart, player_of(call), to, call->error))
        return false;
    player_of(call)->on_jetpack = earned;
    AirRisk risk = voyage_risk(&chart, call->player, sim_of(call)->peaceful, to);
    Notice warning =
        risk == AIR_NONE_THERE
            ? notice_of(
                  "no_air_there|there is no air there, and you will suffocate without a full suit")
            : notice_of("no_air_on_way|there is no air on the way, and you may suffocate without a "
                        "full suit");
    if (risk != AIR_ENOUGH) reply_add_warning(call->reply, &warning);
    return reply(call, "landing", vec3_to_json(call->player->voyage.landing.soles));
}

static bool run_travel(Call *call) {
    int body = HOME;
    return read_body(call, call->arguments[0], &body) && travel(call, destination_body(body));
}

static json_t *list_waypoints(Call *call, const Waypoints *waypoints) {
    json_t *list = json_array();
    for (size_t i = 0; i < waypoints->count; i++) {
        const Waypoint *waypoint = &waypoints->items[i];
        json_array_append_new(list, json_pack("{s:s, s:s, s:o}", "name", waypoint->name, "body",
                                              system_of(call)->bodies[waypoint->site.body].name,
                                              "cell", cell_to_json(waypoint->site.cell)));
    }
    return list;
}

static bool run_waypoints(Call *call) {
    const PlayerMap *map = world_player_map(world_of(call), call->player);
    return reply(call, "waypoints", list_waypoints(call, &map->waypoints));
}

static bool run_explored(Call *call) {
    const Explored *explored = world_explored(world_of(call), call->player);
    const PlayerMap *map = world_player_map(world_of(call), call->player);
    return reply(call, "area", json_integer(explored_area(explored, call->player->motion.body))) &&
           reply(call, "places", list_waypoints(call, &map->places));
}

static bool add_waypoint(Call *call, Waypoints *waypoints) {
    const Motion *motion = &call->player->motion;
    Site site = {motion->body, cell_of(pose_anchor(&motion->pose))};
    return (call->count < 5 || call_cell(call, 2, &site.cell)) &&
           (call->count < 6 || read_body(call, call->arguments[5], &site.body)) &&
           waypoints_add(waypoints, call->arguments[1], site, false, false, system_of(call),
                         call->error);
}

static bool run_waypoint(Call *call) {
    enum { ADD, RENAME, REMOVE, TRAVEL, VERBS };
    static const char *const verbs[VERBS] = {"add", "rename", "remove", "travel"};
    static const ConsoleCommand forms[VERBS] = {
        {"waypoint", "add NAME [X Y Z [BODY]]", .counts = TAKES(2) | TAKES(5) | TAKES(6)},
        {"waypoint", "rename NAME NEW_NAME", .counts = TAKES(3)},
        {"waypoint", "remove NAME", .counts = TAKES(2)},
        {"waypoint", "travel NAME", .counts = TAKES(2)}};
    int verb = ADD;
    if (!parse_choice(call->arguments[0], "the action", verbs, VERBS, &verb, call->error) ||
        !command_check_count(&forms[verb], call->count, call->error))
        return false;
    Waypoints *waypoints = &world_player_map(world_of(call), call->player)->waypoints;
    const char *name = call->arguments[1];
    if (verb == TRAVEL) {
        const Waypoint *waypoint = waypoints_find(waypoints, name, call->error);
        return waypoint != NULL && travel(call, (Destination){waypoint->site, true});
    }
    bool changed = verb == ADD ? add_waypoint(call, waypoints)
                   : verb == RENAME
                       ? waypoints_rename(waypoints, name, call->arguments[2], call->error)
                       : waypoints_remove(waypoints, name, call->error);
    if (changed) world_keep_waypoints(world_of(call), call->player);
    return changed;
}

const Handler TRAVEL_HANDLERS[] = {
    {"tp", run_tp},
    {"visit", run_visit},
    {"bodies", run_bodies},
    {"travel", run_travel},
    {"waypoints", run_waypoints},
    {"waypoint", run_waypoint},
    {"explored", run_explored},
    {NULL, NULL},
};

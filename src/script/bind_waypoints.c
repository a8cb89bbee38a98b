// A player's waypoints, as a mod sets and reads them.
#include "script/binding.h"
#include "server/world/player_map.h"

// In instructions.
enum { KEEP_COST = 5000, WAYPOINT_COST = 50 };

static const Player *check_owner(lua_State *lua) {
    const Player *player = binding_check_player(lua, 1);
    luaL_argcheck(lua, player->id != CONSOLE_PLAYER, 1, "the console has no waypoints");
    return player;
}

static int conclude(lua_State *lua, const Player *player, bool changed) {
    if (changed) world_keep_waypoints(pack_of(lua)->world, player);
    lua_pushboolean(lua, changed);
    return 1;
}

static int set_waypoint(lua_State *lua) {
    const Player *player = check_owner(lua);
    World *world = pack_of(lua)->world;
    const StarSystem *system = &world->universe->system;
    const char *name = luaL_checkstring(lua, 2);
    Waypoint made = {
        .site = {lua_isnoneornil(lua, 6) ? player->motion.body : binding_check_body(lua, 6),
                 binding_check_cell(lua, 3)}};
    Error error;
    luaL_argcheck(lua, waypoint_check_name(name, &error), 2, error.message);
    snprintf(made.name, sizeof made.name, "%s", name);
    luaL_argcheck(lua, waypoint_check(&made, system, &error), 3, error.message);
    sandbox_charge(lua, KEEP_COST);
    return conclude(lua, player,
                    waypoints_add(&world_player_map(world, player)->waypoints, name, made.site,
                                  true, true, system, &error));
}

static int remove_waypoint(lua_State *lua) {
    const Player *player = check_owner(lua);
    const char *name = luaL_checkstring(lua, 2);
    sandbox_charge(lua, KEEP_COST);
    Waypoints *waypoints = &world_player_map(pack_of(lua)->world, player)->waypoints;
    return conclude(lua, player, waypoints_remove(waypoints, name, &(Error){0}));
}

static int list_waypoints(lua_State *lua) {
    World *world = pack_of(lua)->world;
    const Waypoints *waypoints = &world_player_map(world, check_owner(lua))->waypoints;
    sandbox_charge(lua, (double)waypoints->count * WAYPOINT_COST);
    lua_newtable(lua);
    for (size_t i = 0; i < waypoints->count; i++) {
        Waypoint waypoint = waypoints->items[i];
        lua_newtable(lua);
        binding_set_text(lua, "name", waypoint.name);
        binding_set_text(lua, "body", world->universe->system.bodies[waypoint.site.body].name);
        binding_set_cell(lua, waypoint.site.cell);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

const luaL_Reg WAYPOINT_METHODS[] = {{"set_waypoint", set_waypoint},
                                     {"remove_waypoint", remove_waypoint},
                                     {"waypoints", list_waypoints},
                                     {NULL, NULL}};

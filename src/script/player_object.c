// A player as a script has them: a table of how they were when it was made, with methods.
#include "script/binding.h"
#include "server/world/players.h"

static const char METATABLE[] = "player";

static int are_same(lua_State *lua) {
    bool named =
        lua_getfield(lua, 1, "name") == LUA_TSTRING && lua_getfield(lua, 2, "name") == LUA_TSTRING;
    lua_pushboolean(lua, named && lua_rawequal(lua, -1, -2));
    return 1;
}

static int name_of(lua_State *lua) {
    lua_getfield(lua, 1, "name");
    return 1;
}

void binding_open_players(lua_State *lua) {
    luaL_newmetatable(lua, METATABLE);
    luaL_setfuncs(lua,
                  (const luaL_Reg[]){{"__eq", are_same}, {"__tostring", name_of}, {NULL, NULL}}, 0);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

void binding_push_player(lua_State *lua, const Player *player) {
    lua_newtable(lua);
    binding_set_cell(lua, cell_of(pose_anchor(&player->motion.pose)));
    lua_pushstring(lua, pack_of(lua)->world->universe->system.bodies[player->motion.body].name);
    lua_setfield(lua, -2, "body");
    lua_pushstring(lua, player->name);
    lua_setfield(lua, -2, "name");
    lua_pushstring(lua, MODE_NAMES[player->mode]);
    lua_setfield(lua, -2, "mode");
    lua_pushinteger(lua, FULL_HEALTH - player->vitals.wounds);
    lua_setfield(lua, -2, "health");
    luaL_setmetatable(lua, METATABLE);
}

Player *binding_check_player(lua_State *lua, int argument) {
    argument = lua_absindex(lua, argument);
    if (lua_istable(lua, argument)) {
        lua_getfield(lua, argument, "name");
    } else {
        lua_pushvalue(lua, argument);
    }
    if (lua_type(lua, -1) != LUA_TSTRING) luaL_typeerror(lua, argument, "player or name");
    Error error;
    Player *player = world_find_player(pack_of(lua)->world, lua_tostring(lua, -1), &error);
    luaL_argcheck(lua, player != NULL, argument, error.message);
    lua_pop(lua, 1);
    return player;
}

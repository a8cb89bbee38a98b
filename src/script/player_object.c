// A player as a script has them: a table of how they were when it was made, with methods.
#include "script/binding.h"
#include "server/world/players.h"
#include "sim/player/vitals.h"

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

void binding_open_classes(lua_State *lua) {
    luaL_newmetatable(lua, INVENTORY_CLASS);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
    luaL_newmetatable(lua, METATABLE);
    luaL_setfuncs(lua,
                  (const luaL_Reg[]){{"__eq", are_same}, {"__tostring", name_of}, {NULL, NULL}}, 0);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

void binding_set_player(lua_State *lua, const Player *player) {
    const Pack *pack = pack_of(lua);
    State hand = inventory_hand(&player->inventory)->item;
    binding_set_cell(lua, cell_of(pose_anchor(&player->motion.pose)));
    binding_set_text(lua, "body", pack->world->universe->system.bodies[player->motion.body].name);
    binding_set_text(lua, "name", player->name);
    binding_set_text(lua, "shown_name", player_shown_name(player));
    binding_set_text(lua, "mode", MODE_NAMES[player->mode]);
    binding_set_text(lua, "role", ROLE_NAMES[player->role]);
    binding_set_text(lua, "item",
                     hand != STATE_AIR ? content_block(pack->content, hand)->name : NULL);
    binding_set_integer(lua, "slot", player->inventory.selected + 1);
    binding_set_integer(lua, "health", FULL_HEALTH - player->vitals.wounds);
    binding_set_integer(lua, "food", vitals_food(&player->vitals));
    binding_set_integer(lua, "armor", equipment_armour(&player->inventory, pack->content));
    lua_pushboolean(lua, player->online);
    lua_setfield(lua, -2, "online");
}

void binding_push_player(lua_State *lua, const Player *player) {
    lua_createtable(lua, 0, 14);
    binding_set_player(lua, player);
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
    World *world = pack_of(lua)->world;
    const char *name = lua_tostring(lua, -1);
    Player *player = strcmp(name, world->console.name) == 0
                         ? &world->console
                         : world_find_player(world, name, &error);
    luaL_argcheck(lua, player != NULL, argument, error.message);
    lua_pop(lua, 1);
    return player;
}

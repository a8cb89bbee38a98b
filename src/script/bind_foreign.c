// Takes the names that other games give to blocks from Lua.
#include "content/foreign.h"
#include "script/fields.h"

static int add_names(lua_State *lua) {
    const char *const games[] = {FOREIGN_GAME_NAMES[GAME_MINECRAFT],
                                 FOREIGN_GAME_NAMES[GAME_LUANTI], NULL};
    ForeignGame game = (ForeignGame)luaL_checkoption(lua, 1, NULL, games);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    for (int i = 1; lua_rawgeti(lua, 2, i) != LUA_TNIL; i++) {
        if (!lua_istable(lua, 3) || lua_rawgeti(lua, 3, 1) != LUA_TSTRING ||
            lua_rawgeti(lua, 3, 2) != LUA_TSTRING)
            return luaL_error(lua, "entry %d must be { \"their name\", \"our block\" }", i);
        sandbox_charge(lua, 8.0 * (double)lua_rawlen(lua, 4));
        State state = binding_state(lua, lua_tostring(lua, 5));
        if (!foreign_add(pack_of(lua)->content, game, lua_tostring(lua, 4), state))
            return luaL_error(lua, "the name in entry %d is not UTF-8", i);
        lua_settop(lua, 2);
    }
    return 0;
}

const luaL_Reg FOREIGN_FUNCTIONS[] = {{"foreign_names", add_names}, {NULL, NULL}};

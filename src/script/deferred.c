#include "script/deferred.h"

// The registry has a list under this key. Each entry is a list of the call's place in the script,
// the function and its arguments, whose number is at 0.
#define WAITING "deferred calls"

enum { DEEPEST_TABLE = 10, VALUE_COST = 10, DEEPEST_CALL = 200 };

// Replaces the value on top with a copy, as the script may go on to change its tables.
// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static void copy_top(lua_State *lua, int depth) {
    sandbox_charge(lua, VALUE_COST);
    if (!lua_istable(lua, -1) || depth == DEEPEST_TABLE) return;
    luaL_checkstack(lua, 6, NULL);
    int original = lua_gettop(lua);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, original) != 0; lua_rawset(lua, original + 1)) {
        copy_top(lua, depth + 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
    }
    if (lua_getmetatable(lua, original)) lua_setmetatable(lua, -2);
    lua_replace(lua, original);
}

void deferred_add(lua_State *lua, lua_CFunction function) {
    int count = lua_gettop(lua);
    luaL_checkstack(lua, 4, NULL);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, WAITING);
    lua_newtable(lua);
    lua_pushinteger(lua, count);
    lua_rawseti(lua, -2, 0);
    luaL_where(lua, 1);
    lua_rawseti(lua, -2, 1);
    lua_pushcfunction(lua, function);
    lua_rawseti(lua, -2, 2);
    for (int i = 1; i <= count; i++) {
        lua_pushvalue(lua, i);
        copy_top(lua, 0);
        lua_rawseti(lua, -2, 2 + i);
    }
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    lua_settop(lua, count);
}

static bool is_protected(lua_State *lua) {
    int top = lua_gettop(lua);
    luaL_checkstack(lua, 4, NULL);
    lua_getglobal(lua, "pcall");
    lua_getglobal(lua, "xpcall");
    bool found = false;
    lua_Debug frame;
    for (int level = 1; !found && level < DEEPEST_CALL && lua_getstack(lua, level, &frame);
         level++) {
        lua_getinfo(lua, "f", &frame);
        found = lua_rawequal(lua, -1, top + 1) || lua_rawequal(lua, -1, top + 2);
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
    return found;
}

static bool any_waits(lua_State *lua) {
    bool waits = lua_getfield(lua, LUA_REGISTRYINDEX, WAITING) == LUA_TTABLE;
    lua_pop(lua, 1);
    return waits;
}

// Leaves the error on the stack if there is one. A limit that was passed is raised at once.
static bool succeeds(lua_State *lua, int count) {
    int status = lua_pcall(lua, count, 0, 0);
    sandbox_charge(lua, VALUE_COST);
    if (status == LUA_ERRMEM) lua_error(lua);
    return status == LUA_OK;
}

void deferred_try(lua_State *lua, lua_CFunction function, bool wait) {
    if (is_protected(lua)) {
        function(lua);
        return;
    }
    int count = lua_gettop(lua);
    if (!wait && !any_waits(lua)) {
        luaL_checkstack(lua, count + 1, NULL);
        lua_pushcfunction(lua, function);
        for (int i = 1; i <= count; i++) lua_pushvalue(lua, i);
        if (succeeds(lua, count)) return;
        lua_settop(lua, count);
    }
    deferred_add(lua, function);
}

void deferred_run(lua_State *lua, bool last) {
    int list = lua_gettop(lua) + 1;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, WAITING);
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++, lua_settop(lua, list)) {
        int call = list + 1;
        if (!lua_istable(lua, call)) continue;
        lua_rawgeti(lua, call, 0);
        int count = (int)lua_tointeger(lua, -1);
        luaL_checkstack(lua, count + 3, NULL);
        for (int n = 1; n <= 2 + count; n++) lua_rawgeti(lua, call, n);
        if (succeeds(lua, count)) {
            lua_pushboolean(lua, false);
            lua_rawseti(lua, list, i);
        } else if (last) {
            lua_concat(lua, 2);
            lua_error(lua);
        }
    }
    lua_settop(lua, list - 1);
}

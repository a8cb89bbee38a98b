#include "script/sandbox_library.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "script/pattern_library.h"

enum { CALL_COST = 5, DEEPEST_CLOSING = 8 };

// Each function here takes the place of one of Lua's, which is its upvalue.
static int call_original(lua_State *lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

static int pay_and_call(lua_State *lua, double cost) {
    sandbox_charge(lua, CALL_COST + fmax(cost, 0));
    return call_original(lua);
}

static double bytes_at(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? (double)lua_rawlen(lua, index) : 0;
}

static int pay_for_bytes(lua_State *lua) { return pay_and_call(lua, bytes_at(lua, 1) / 4); }

static int pay_for_error(lua_State *lua) { return pay_and_call(lua, 50); }

static int pay_for_arguments(lua_State *lua) {
    double cost = 0;
    for (int i = lua_gettop(lua); i > 0; i--)
        cost += lua_type(lua, i) == LUA_TSTRING ? 4 + bytes_at(lua, i) / 8 : 30;
    return pay_and_call(lua, cost);
}

static int pay_for_results(lua_State *lua) {
    int results = call_original(lua);
    sandbox_charge(lua, CALL_COST + results);
    return results;
}

// What is too long for memory fails before it costs anything.
static int string_rep(lua_State *lua) {
    double count = luaL_checknumber(lua, 2);
    double bytes = bytes_at(lua, 1) * count + bytes_at(lua, 3) * (count - 1);
    return pay_and_call(lua, bytes <= MEMORY_LIMIT_MIB << 20 ? count / 2 : 0);
}

static double text_position(lua_State *lua, int index, double otherwise) {
    double position = luaL_optnumber(lua, index, otherwise);
    return fmin(position < 0 ? fmax(bytes_at(lua, 1) + position, 0) : position, bytes_at(lua, 1));
}

static int utf8_len(lua_State *lua) {
    return pay_and_call(lua, (text_position(lua, 3, -1) - text_position(lua, 2, 1)) / 4);
}

static int utf8_offset(lua_State *lua) {
    return pay_and_call(lua, fmin(fabs(luaL_checknumber(lua, 2)), bytes_at(lua, 1)) / 4);
}

static lua_Integer length_of_list(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

static void move_element(lua_State *lua, lua_Integer from, lua_Integer to) {
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

// These two do not call Lua's, which would ask __len again and might get another answer.
static int table_insert(lua_State *lua) {
    lua_Integer end = (lua_Integer)((lua_Unsigned)length_of_list(lua) + 1);
    int count = lua_gettop(lua);
    if (count != 2 && count != 3) return luaL_error(lua, "wrong number of arguments to 'insert'");
    lua_Integer at = count == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, count == 2 || (at >= 1 && at <= end), 2, "position out of bounds");
    sandbox_charge(lua, CALL_COST + (double)(end - at));
    for (; end > at; end--) move_element(lua, end - 1, end);
    lua_seti(lua, 1, at);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer last = length_of_list(lua);
    lua_Integer at = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, at == last || (at >= 1 && at - 1 <= last), 2, "position out of bounds");
    sandbox_charge(lua, CALL_COST + (double)(last - at));
    lua_geti(lua, 1, at);
    for (; at < last; at++) move_element(lua, at + 1, at);
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

static int table_move(lua_State *lua) {
    return pay_and_call(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
}

static int table_concat(lua_State *lua) {
    lua_Integer last = luaL_optinteger(lua, 4, length_of_list(lua));
    lua_settop(lua, 3);
    lua_pushinteger(lua, last);
    return pay_and_call(lua, 8 * ((double)last - luaL_optnumber(lua, 3, 1)));
}

// Its upvalue is the script's function for the order, or nil.
static int compare_in_sort(lua_State *lua) {
    sandbox_charge(lua, 2 * CALL_COST + fmin(bytes_at(lua, 1), bytes_at(lua, 2)) / 16);
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    } else {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 2, 1);
    }
    return 1;
}

static int table_sort(lua_State *lua) {
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushcclosure(lua, compare_in_sort, 1);
    return call_original(lua);
}

// Finalisers run with the count switched off.
static int set_metatable(lua_State *lua) {
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        luaL_error(lua, "a metatable must not have __gc");
    lua_pop(lua, 1);
    return call_original(lua);
}

// A script may ask for a collection, but not change how they are made.
static int collect_garbage(lua_State *lua) {
    const char *option = luaL_optstring(lua, 1, "collect");
    if (strcmp(option, "count") == 0) return call_original(lua);
    if (strcmp(option, "collect") != 0 && strcmp(option, "step") != 0) return 0;
    return pay_and_call(lua, (double)sandbox_of(lua)->memory / 8);
}

// So does the handler of the error that stops a script, so that one is not called.
static int handle_error(lua_State *lua) {
    if (sandbox_of(lua)->stopped) return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

static int call_with_handler(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle_error, 1);
    lua_replace(lua, 2);
    return pay_and_call(lua, 2 * CALL_COST);
}

// Each has a count of its own, of which the last part is never reported.
static int coroutine_create(lua_State *lua) { return pay_and_call(lua, HOOK_PERIOD); }

static int coroutine_resume(lua_State *lua) {
    int results = call_original(lua);
    sandbox_charge(lua, 4 * CALL_COST + results);
    return results;
}

// A coroutine that was stopped would run its __close with the count off, and Lua 5.4.4 does not
// notice when closings within closings overflow the C stack.
static int coroutine_close(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox_charge(lua, CALL_COST);
    luaL_checktype(lua, 1, LUA_TTHREAD);
    if (sandbox->closing == DEEPEST_CLOSING) return luaL_error(lua, "C stack overflow");
    lua_settop(lua, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    sandbox->closing++;
    int status = lua_pcall(lua, 1, LUA_MULTRET, 0);
    sandbox->closing--;
    return status == LUA_OK ? lua_gettop(lua) : lua_error(lua);
}

// Its upvalues are the `resume` and the `close` above, and the coroutine.
static int resume_wrapped(lua_State *lua) {
    lua_State *coroutine = lua_tothread(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(3));
    lua_rotate(lua, 1, 2);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    if (lua_toboolean(lua, 1)) return lua_gettop(lua) - 1;
    if (lua_status(coroutine) != LUA_OK && lua_status(coroutine) != LUA_YIELD) {
        luaL_checkstack(lua, 2, NULL);
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, lua_upvalueindex(3));
        lua_call(lua, 1, 2);
    }
    return lua_error(lua);
}

// Its upvalues are `resume` and `close`.
static int coroutine_wrap(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    sandbox_charge(lua, HOOK_PERIOD);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_State *coroutine = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    lua_pushcclosure(lua, resume_wrapped, 3);
    return 1;
}

// With no argument Lua's own would read the clock.
static int seed_randomly(lua_State *lua) {
    if (lua_isnone(lua, 1))
        lua_pushinteger(lua, (lua_Integer)(random_next(&sandbox_of(lua)->seeds) >> 1));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static const struct {
    const char *library, *name;
    lua_CFunction function;
} REPLACED[] = {
    {LUA_GNAME, "collectgarbage", collect_garbage},
    {LUA_GNAME, "error", pay_for_error},
    {LUA_GNAME, "setmetatable", set_metatable},
    {LUA_GNAME, "tonumber", pay_for_bytes},
    {LUA_GNAME, "tostring", pay_for_arguments},
    {LUA_GNAME, "xpcall", call_with_handler},
    {"coroutine", "close", coroutine_close},
    {"coroutine", "create", coroutine_create},
    {"coroutine", "resume", coroutine_resume},
    {"math", "randomseed", seed_randomly},
    {"string", "byte", pay_for_results},
    {"string", "format", pay_for_arguments},
    {"string", "lower", pay_for_bytes},
    {"string", "pack", pay_for_arguments},
    {"string", "packsize", pay_for_bytes},
    {"string", "rep", string_rep},
    {"string", "reverse", pay_for_bytes},
    {"string", "unpack", pay_for_bytes},
    {"string", "upper", pay_for_bytes},
    {"table", "concat", table_concat},
    {"table", "insert", table_insert},
    {"table", "move", table_move},
    {"table", "remove", table_remove},
    {"table", "sort", table_sort},
    {"table", "unpack", pay_for_results},
    {"utf8", "codepoint", pay_for_results},
    {"utf8", "len", utf8_len},
    {"utf8", "offset", utf8_offset},
};

void sandbox_library_open(lua_State *lua, uint64_t seed) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},  {LUA_COLIBNAME, luaopen_coroutine}};
    static const char *const withheld[] = {"dofile", "loadfile", "load", "print", "warn"};
    int top = lua_gettop(lua);
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, withheld[i]);
    }
    for (size_t i = 0; i < COUNT_OF(REPLACED); i++) {
        lua_settop(lua, top);
        lua_getglobal(lua, REPLACED[i].library);
        lua_getfield(lua, -1, REPLACED[i].name);
        lua_pushcclosure(lua, REPLACED[i].function, 1);
        lua_setfield(lua, -2, REPLACED[i].name);
    }
    lua_getglobal(lua, LUA_STRLIBNAME);
    luaL_setfuncs(lua, PATTERN_FUNCTIONS, 0);
    lua_getglobal(lua, LUA_COLIBNAME);
    lua_getfield(lua, -1, "resume");
    lua_getfield(lua, -2, "close");
    lua_pushcclosure(lua, coroutine_wrap, 2);
    lua_setfield(lua, -2, "wrap");
    sandbox_of(lua)->seeds = (Random){seed};
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_settop(lua, top);
}

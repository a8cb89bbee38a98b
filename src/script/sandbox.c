#include "script/sandbox.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/system.h"

enum { HOOK_PERIOD = 100, BYTES_AN_INSTRUCTION = 32 };

// An instruction on long strings can take any time, so the clock stands behind the count. It is far
// from what a script within its budget takes.
#define MOST_SECONDS 10.0

static Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

void *sandbox_owner(lua_State *lua) { return *(void **)lua_getextraspace(lua); }

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    if (block == NULL) old_size = 0;
    // The limit holds only while a script runs, so that there is always room to start one.
    if (sandbox->budget > 0 && size > old_size &&
        sandbox->memory + (size - old_size) > (size_t)MEMORY_LIMIT_MIB << 20)
        return NULL;
    sandbox->memory += size - old_size;
    sandbox->spent += (double)size / BYTES_AN_INSTRUCTION;
    if (size > 0) return memory_resize(block, size, 1);
    free(block);
    return NULL;
}

static void count_instructions(lua_State *lua, lua_Debug *unused) {
    (void)unused;
    if (system_seconds() > sandbox_of(lua)->deadline) sandbox_of(lua)->spent = INFINITY;
    sandbox_charge(lua, HOOK_PERIOD);
}

void sandbox_charge(lua_State *lua, double instructions) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->spent += instructions;
    if (sandbox->spent <= sandbox->budget) return;
    // From here on every instruction fails, so pcall cannot outlast it.
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
    lua_pushfstring(lua, "it passed the limit of %d million instructions",
                    (int)(sandbox->budget / 1e6));
    lua_error(lua);
}

// Some of Lua's own functions loop in C, out of the hook's reach, and so pay in advance.

static double cost_of_repeat(lua_State *lua) {
    return luaL_checknumber(lua, 2) / BYTES_AN_INSTRUCTION;
}
static double cost_of_move(lua_State *lua) {
    return luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2);
}

static double length_of(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        luaL_error(lua, "the table must not have __len");
    return (double)lua_rawlen(lua, 1);
}

static double cost_of_insert(lua_State *lua) { return length_of(lua) * (lua_gettop(lua) > 2); }
static double cost_of_remove(lua_State *lua) { return length_of(lua) * (lua_gettop(lua) > 1); }
static double cost_of_sort(lua_State *lua) { return 20 * length_of(lua); }
static double cost_of_concat(lua_State *lua) {
    return luaL_optnumber(lua, 4, length_of(lua)) - luaL_optnumber(lua, 3, 1);
}

// The worst case: the ways to share the text among the pattern's repeats.
static double cost_of_search(lua_State *lua) {
    size_t length = 0;
    size_t pattern_length = 0;
    luaL_checklstring(lua, 1, &length);
    const char *pattern = luaL_checklstring(lua, 2, &pattern_length);
    double ways = (double)length + 1;
    for (size_t i = 0, repeats = 1; i < pattern_length && ways < 1e30; i++) {
        bool escaped = pattern[i] == '%';
        i += escaped;
        if (!escaped && pattern[i] == '?') ways *= 2;
        if (pattern[i] == '\0' || strchr(escaped ? "b123456789" : "*+-", pattern[i]) == NULL)
            continue;
        repeats++;
        ways *= (double)(length + repeats) / (double)repeats;
    }
    return ways * (double)pattern_length / 100;
}

// Finalisers run with the hook off.
static double cost_of_metatable(lua_State *lua) {
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        luaL_error(lua, "a metatable must not have __gc");
    lua_pop(lua, 1);
    return 0;
}

static const struct {
    const char *library, *name;
    double (*cost)(lua_State *lua);
} METERED[] = {
    {"string", "rep", cost_of_repeat},
    {"string", "find", cost_of_search},
    {"string", "match", cost_of_search},
    {"string", "gmatch", cost_of_search},
    {"string", "gsub", cost_of_search},
    {"table", "move", cost_of_move},
    {"table", "insert", cost_of_insert},
    {"table", "remove", cost_of_remove},
    {"table", "sort", cost_of_sort},
    {"table", "concat", cost_of_concat},
    {LUA_GNAME, "setmetatable", cost_of_metatable},
};

static int run_metered(lua_State *lua) {
    sandbox_charge(lua, fmax(METERED[lua_tointeger(lua, lua_upvalueindex(2))].cost(lua), 0));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void open_libraries(lua_State *lua) {
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_TABLIBNAME, luaopen_table},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_MATHLIBNAME, luaopen_math},
                                         {LUA_UTF8LIBNAME, luaopen_utf8}};
    // The handler of xpcall would also run with the hook off.
    static const char *const withheld[] = {"dofile", "loadfile",       "load",  "print",
                                           "warn",   "collectgarbage", "xpcall"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, withheld[i]);
    }
    for (size_t i = 0; i < COUNT_OF(METERED); i++) {
        lua_settop(lua, 0);
        lua_getglobal(lua, METERED[i].library);
        lua_getfield(lua, 1, METERED[i].name);
        lua_pushinteger(lua, (lua_Integer)i);
        lua_pushcclosure(lua, run_metered, 2);
        lua_setfield(lua, 1, METERED[i].name);
    }
    // The same script gives the same replies.
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, 6);
    lua_call(lua, 1, 0);
    lua_settop(lua, 0);
}

void sandbox_open(Sandbox *sandbox, void *owner) {
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(void **)lua_getextraspace(sandbox->lua) = owner;
    open_libraries(sandbox->lua);
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua != NULL) lua_close(sandbox->lua);
    *sandbox = (Sandbox){0};
}

static void explain(lua_State *thread, int status, Error *error) {
    const char *message =
        lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "it raised an error";
    error_set(error, "%s", message);
    if (status == LUA_ERRMEM)
        error_set(error, "mod_out_of_memory|it passed the limit of %d MiB of memory",
                  MEMORY_LIMIT_MIB);
    lua_Debug frame;
    for (int level = 0;
         strstr(error->message, ".lua:") == NULL && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline > 0) {
            error_prefix(error, "%s:%d", frame.short_src, frame.currentline);
            return;
        }
    }
}

// On a thread of its own, whose frames can still be read after any error, even a lack of memory.
bool sandbox_run(Sandbox *sandbox, lua_CFunction function, void *context, double budget,
                 Error *error) {
    lua_State *thread = lua_newthread(sandbox->lua);
    lua_sethook(thread, count_instructions, LUA_MASKCOUNT, HOOK_PERIOD);
    lua_pushcfunction(thread, function);
    lua_pushlightuserdata(thread, context);
    sandbox->budget = budget;
    sandbox->spent = 0;
    sandbox->deadline = system_seconds() + MOST_SECONDS;
    int results = 0;
    int status = lua_resume(thread, sandbox->lua, 1, &results);
    sandbox->budget = 0;
    if (status != LUA_OK) explain(thread, status, error);
    lua_settop(sandbox->lua, 0);

    return status == LUA_OK;
}

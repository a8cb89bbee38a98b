// Functions that are called as time passes: `every` and `after`.
#include "script/callbacks.h"

enum { MAX_PERIODS = 64, MOST_JOBS = 100000, JOB_COST = 200, JOBS_AN_INSTRUCTION = 8 };

static int every(lua_State *lua) {
    Pack *pack = pack_of(lua);
    double seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds > 0 && seconds <= 1e6, 1,
                  "it must be more than 0 seconds, and at most a million");
    if (pack->periods.count == MAX_PERIODS)
        return luaL_error(lua, "a mod may call 'every' %d times", MAX_PERIODS);
    lua_settop(lua, 2);
    lua_pushfstring(lua, "every %d", (int)pack->periods.count);
    callbacks_register(lua, 2);
    ARRAY_PUSH(pack->periods, max_int((int)lround(seconds * TICKS_PER_SECOND), 1));
    return 0;
}

// A job's table is its function, its arguments, and at 0 the number of those.
static int cancel(lua_State *lua) {
    lua_pushboolean(lua, lua_rawgeti(lua, lua_upvalueindex(1), 1) == LUA_TFUNCTION);
    lua_pushnil(lua);
    lua_rawseti(lua, lua_upvalueindex(1), 1);
    return 1;
}

static int after(lua_State *lua) {
    Pack *pack = pack_of(lua);
    Delayed job = {pack->ticks + binding_check_ticks(lua, 1), .body = HOME, .player = NO_PLAYER};
    if (pack->world != NULL) job = (Delayed){job.due, 0, pack->body, pack->player, pack->cause};
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (pack->jobs.count == MOST_JOBS)
        return luaL_error(lua, "a mod may have %d calls of 'after' waiting", MOST_JOBS);
    size_t at = pack->jobs.count;
    while (at > 0 && pack->jobs.items[at - 1].due > job.due) at--;
    sandbox_charge(lua, JOB_COST + (double)(pack->jobs.count - at) / JOBS_AN_INSTRUCTION);
    int count = lua_gettop(lua) - 2;
    lua_createtable(lua, count + 1, 1);
    lua_replace(lua, 1);
    for (int i = count + 1; i >= 1; i--) lua_rawseti(lua, 1, i);
    lua_pushinteger(lua, count);
    lua_rawseti(lua, 1, 0);
    lua_pushvalue(lua, 1);
    job.kept = luaL_ref(lua, LUA_REGISTRYINDEX);
    ARRAY_INSERT(pack->jobs, at, job);
    lua_pushcclosure(lua, cancel, 1);
    return 1;
}

const luaL_Reg PERIOD_FUNCTIONS[] = {{"every", every}, {NULL, NULL}};
const luaL_Reg JOB_FUNCTIONS[] = {{"after", after}, {NULL, NULL}};

static bool is_due(const Pack *pack, const World *world, size_t period) {
    return world->sim.tick % pack->periods.items[period] == 0;
}

static int run_periods(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    lua_pushinteger(lua, pack->world->sim.tick);
    for (size_t i = 0; i < pack->periods.count; i++) {
        if (!is_due(pack, pack->world, i)) continue;
        lua_pushfstring(lua, "every %d", (int)i);
        callbacks_call_each(lua, 2, false);
    }
    return 0;
}

static void run_job(lua_State *lua, int kept) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, kept);
    luaL_unref(lua, LUA_REGISTRYINDEX, kept);
    lua_rawgeti(lua, 2, 0);
    int count = (int)lua_tointeger(lua, -1);
    if (lua_rawgeti(lua, 2, 1) == LUA_TFUNCTION) {
        lua_pushnil(lua);
        lua_rawseti(lua, 2, 1);
        luaL_checkstack(lua, count, NULL);
        for (int i = 0; i < count; i++) lua_rawgeti(lua, 2, i + 2);
        lua_call(lua, count, 0);
    }
    lua_settop(lua, 1);
}

// They share one budget, so that jobs which make more jobs cannot stop the world. A new job is due
// later than these, and so goes after them.
static int run_jobs(lua_State *lua) {
    Pack *pack = pack_of(lua);
    size_t *done = lua_touserdata(lua, 1);
    while (*done < pack->jobs.count && pack->jobs.items[*done].due <= pack->ticks) {
        Delayed job = pack->jobs.items[(*done)++];
        binding_commit(pack);
        pack->body = job.body;
        pack->player = job.player;
        pack->cause = job.cause;
        sandbox_charge(lua, JOB_COST);
        run_job(lua, job.kept);
    }
    binding_commit(pack);
    return 0;
}

void callbacks_tick(Pack *pack, World *world, const ScriptEvent *event) {
    Occasion occasion = {event->body, .player = NO_PLAYER};
    Error error;
    pack->ticks++;
    if (pack->sandbox.lua != NULL && pack->jobs.count > 0 &&
        pack->jobs.items[0].due <= pack->ticks) {
        size_t done = 0;
        callbacks_run(pack, world, occasion, run_jobs, &done, &error);
        pack->jobs.count -= done;
        memmove(pack->jobs.items, pack->jobs.items + done, pack->jobs.count * sizeof(Delayed));
    }
    bool due = false;
    for (size_t i = 0; i < pack->periods.count; i++) due |= is_due(pack, world, i);
    if (due && pack->sandbox.lua != NULL)
        callbacks_run(pack, world, occasion, run_periods, NULL, &error);
}

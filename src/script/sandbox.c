#include "script/sandbox.h"

#include <string.h>

#include "base/memory.h"
#include "base/system.h"

// One instruction can take any time, as when it compares long strings. So a script is also stopped
// once the processor has spent far longer on it than its count explains. Waiting does not count.
#define SPARE_SECONDS 2.0
#define MOST_SECONDS_AN_INSTRUCTION 50e-9
#define CLOCK_PERIOD 0.02

enum { TRACEBACK_LEVELS = 16, TRACEBACK_SIZE = 2048 };

Sandbox *sandbox_of(lua_State *lua) {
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
        size - old_size + sandbox->memory > (size_t)MEMORY_LIMIT_MIB << 20) {
        sandbox->spent += (double)sandbox->memory / 8; // Lua now collects all its garbage
        return NULL;
    }
    sandbox->memory += size - old_size;
    if (size > old_size) sandbox->spent += 4 + (double)size / BYTES_AN_INSTRUCTION;
    if (size > 0) return memory_resize(block, size, 1);
    free(block);
    return NULL;
}

void sandbox_traceback(lua_State *thread, char *text, size_t size) {
    snprintf(text, size, "stack traceback:");
    lua_Debug frame;
    int level = 0;
    for (; level < TRACEBACK_LEVELS && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Slnt", &frame);
        if (frame.currentline <= 0) continue;
        text_append(text, size, "\n  %s:%d: in ", frame.short_src, frame.currentline);
        if (frame.name != NULL) {
            text_append(text, size, "function '%.60s'", frame.name);
        } else if (strcmp(frame.what, "main") == 0) {
            text_append(text, size, "main chunk");
        } else {
            text_append(text, size, "the function at line %d", frame.linedefined);
        }
        if (frame.istailcall) text_append(text, size, "\n  (tail calls)");
    }
    if (lua_getstack(thread, level, &frame)) text_append(text, size, "\n  ...");
}

// Puts the file and line before a message that lacks them, and logs the traceback.
static void locate(lua_State *thread, Error *error) {
    lua_Debug frame;
    for (int level = 0; level < TRACEBACK_LEVELS && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline <= 0) continue;
        if (strstr(error->message, ".lua:") == NULL)
            error_prefix(error, "%s:%d", frame.short_src, frame.currentline);
        char traceback[TRACEBACK_SIZE];
        sandbox_traceback(thread, traceback, sizeof traceback);
        mod_log_fault(&sandbox_of(thread)->logger, error->message, traceback);
        return;
    }
    mod_log_fault(&sandbox_of(thread)->logger, error->message, "");
}

static bool is_too_slow(Sandbox *sandbox) {
    double now = system_seconds();
    if (now < sandbox->clock_due_at) return false;
    sandbox->clock_due_at = now + CLOCK_PERIOD;
    double seconds = system_thread_seconds();
    if (sandbox->clock_began_at == 0) sandbox->clock_began_at = seconds;
    return seconds - sandbox->clock_began_at >
           SPARE_SECONDS + sandbox->spent * MOST_SECONDS_AN_INSTRUCTION;
}

static void stop(lua_State *lua, Error why) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->stopped = true;
    sandbox->stop = why;
    locate(lua, &sandbox->stop);
}

static void count_instructions(lua_State *lua, lua_Debug *unused) {
    (void)unused;
    if (!sandbox_of(lua)->stopped && is_too_slow(sandbox_of(lua)))
        stop(lua, notice_of("mod_too_slow|its instructions have kept the processor busy for more "
                            "than %d seconds",
                            (int)SPARE_SECONDS));
    sandbox_charge(lua, HOOK_PERIOD);
}

void sandbox_charge(lua_State *lua, double instructions) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->spent += instructions;
    if (!sandbox->stopped && sandbox->spent <= sandbox->budget) return;
    if (!sandbox->stopped)
        stop(lua, notice_of("mod_over_budget|it passed the limit of %d million instructions",
                            (int)(sandbox->budget / 1e6)));
    // From here on every instruction fails, so pcall cannot outlast it.
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
    lua_pushboolean(lua, false);
    lua_error(lua);
}

void sandbox_open(Sandbox *sandbox, void *owner) {
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(void **)lua_getextraspace(sandbox->lua) = owner;
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua != NULL) lua_close(sandbox->lua);
    *sandbox = (Sandbox){0};
}

static void explain(lua_State *thread, int status, Error *error) {
    if (status == LUA_ERRMEM) {
        error_set(error, "mod_out_of_memory|it passed the limit of %d MiB of memory",
                  MEMORY_LIMIT_MIB);
    } else if (lua_type(thread, -1) == LUA_TSTRING) {
        error_set(error, "%s", lua_tostring(thread, -1));
    } else {
        error_set(error, "mod_odd_error|it raised an error that is a %s, and not text",
                  luaL_typename(thread, -1));
    }
    locate(thread, error);
}

// On a thread of its own, whose frames can still be read after any error, even a lack of memory.
bool sandbox_run(Sandbox *sandbox, lua_CFunction function, void *context, double budget,
                 Error *error) {
    double outer_budget = sandbox->budget;
    sandbox->budget = 0;
    lua_checkstack(sandbox->lua, 1);
    lua_State *thread = lua_newthread(sandbox->lua);
    lua_sethook(thread, count_instructions, LUA_MASKCOUNT, HOOK_PERIOD);
    lua_pushcfunction(thread, function);
    lua_pushlightuserdata(thread, context);
    sandbox->budget = outer_budget > 0 ? outer_budget : budget;
    if (outer_budget == 0) {
        sandbox->spent = sandbox->clock_began_at = 0;
        sandbox->clock_due_at = system_seconds() + CLOCK_PERIOD;
    }
    int results = 0;
    int status = lua_resume(thread, sandbox->lua, 1, &results);
    sandbox->budget = outer_budget;
    if (sandbox->stopped) {
        *error = sandbox->stop;
    } else if (status != LUA_OK) {
        explain(thread, status, error);
    }
    lua_pop(sandbox->lua, 1);
    return status == LUA_OK && !sandbox->stopped;
}

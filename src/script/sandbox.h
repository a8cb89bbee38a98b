// A Lua state that can compute, within limits, and reach nothing else. Private to this module.
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "base/error.h"
#include "base/hash.h"
#include "script/mod_log.h"

// Instructions, or what takes about as long: for loading a pack, and for one call after that.
#define LOADING_BUDGET 200e6
#define CALL_BUDGET 100e6

enum { MEMORY_LIMIT_MIB = 64, HOOK_PERIOD = 100, BYTES_AN_INSTRUCTION = 64 };

// All zero is closed. It must not move while it is open.
typedef struct Sandbox {
    lua_State *lua;
    size_t memory;
    Random seeds; // for math.randomseed
    ModLogger logger;

    // While a script runs.
    double budget, spent;
    double clock_due_at, clock_began_at; // by system_seconds; by system_thread_seconds, or 0
    bool stopped;                        // it has passed its budget, which nothing can undo
    Error stop;                          // where and why
    int closing;                         // coroutines that are being closed, one by another
} Sandbox;

// `owner` is what sandbox_owner gives. It has no library yet.
void sandbox_open(Sandbox *sandbox, void *owner);
void sandbox_close(Sandbox *sandbox);
Sandbox *sandbox_of(lua_State *lua);
void *sandbox_owner(lua_State *lua);

// Runs a C function, whose one argument is `context`. A message begins with the file and line, and
// its traceback goes to the log. A run within another shares that one's budget.
bool sandbox_run(Sandbox *sandbox, lua_CFunction function, void *context, double budget,
                 Error *error);

// Counts work that is done in C, and raises an error past the budget.
void sandbox_charge(lua_State *lua, double instructions);

// The calls that a thread is in, innermost first, a line each.
void sandbox_traceback(lua_State *thread, char *text, size_t size);

// A Lua state that can compute, within limits, and reach nothing else. Private to this module.
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "base/error.h"

// Instructions, or what takes about as long: for loading a pack, and for one call after that.
#define LOADING_BUDGET 50e6
#define CALL_BUDGET 5e6

enum { MEMORY_LIMIT_MIB = 64 };

// All zero is closed. It must not move while it is open.
typedef struct Sandbox {
    lua_State *lua;
    size_t memory;
    double budget, spent, deadline;
} Sandbox;

// `owner` is what sandbox_owner gives.
void sandbox_open(Sandbox *sandbox, void *owner);
void sandbox_close(Sandbox *sandbox);
void *sandbox_owner(lua_State *lua);

// Runs a C function, whose one argument is `context`. A message begins with the file and line.
bool sandbox_run(Sandbox *sandbox, lua_CFunction function, void *context, double budget,
                 Error *error);

// Counts work that is done in C, and raises an error past the budget.
void sandbox_charge(lua_State *lua, double instructions);

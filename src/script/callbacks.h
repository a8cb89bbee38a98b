// Calling a pack's functions. Those that it registers are kept in lists in Lua's registry, under
// keys such as "on dig ", "before use base:door", "every 2" and "command spin". Private to this
// module.
#pragma once

#include "script/binding.h"

// Why a callback runs; Pack has the same fields while it does.
typedef struct Occasion {
    int body, player;
    StepId cause;
    bool makes_step;
} Occasion;

// Adds a function to the list whose key is on top of the stack.
void callbacks_register(lua_State *lua, int function);

// Runs a C function as sandbox_run does. A pack that fails is switched off, and everyone is told.
bool callbacks_run(Pack *pack, World *world, Occasion occasion, lua_CFunction function,
                   void *context, Error *error);

// Calls each function under the key on top of the stack, which it takes off, with one value. If
// `judges`, the first to return false ends it: this is then false, and leaves the second result.
bool callbacks_call_each(lua_State *lua, int value, bool judges);

// A tick of a pack's `every` and `after`.
void callbacks_tick(Pack *pack, World *world, const ScriptEvent *event);

// As Scripts has them; the context is the Packs.
void callbacks_hear(void *context, World *world, const ScriptEvent *event);
bool callbacks_allow(void *context, World *world, const ScriptEvent *event, Error *refusal);
bool callbacks_command(void *context, World *world, int player, const char *name, int count,
                       char *const *arguments, json_t *reply, Error *error);

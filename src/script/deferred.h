// Calls that wait until more has been defined, so that a script may use a name before it defines
// it. Private to this module.
#pragma once

#include "script/sandbox.h"

// Keeps a copy of the running function's arguments, and where it was called. `function` is called
// with them once the pack's script has ended and, if it raises an error, again once all packs have.
void deferred_add(lua_State *lua, lua_CFunction function);

// Calls `function`, which returns nothing, with the running function's arguments: at once, or as
// above if that fails, if it is to `wait`, or if an earlier call is waiting. Under a script's own
// pcall it is only called at once, since the script is asking whether it works.
void deferred_try(lua_State *lua, lua_CFunction function, bool wait);

// Makes the calls that wait, in order. The `last` time, it raises the first error.
void deferred_run(lua_State *lua, bool last);

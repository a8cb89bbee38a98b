// The parts of Lua's library that a script gets. Those that loop in C, out of the reach of the
// instruction count, pay for their work. Private to this module.
#pragma once

#include "script/sandbox.h"

// To be called in the sandbox's first run. The same seed gives the same random numbers.
void sandbox_library_open(lua_State *lua, uint64_t seed);

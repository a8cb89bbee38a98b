// Reads a creature's model from Lua. Private to this module.
#pragma once

#include "content/creature_model.h"
#include "script/binding.h"

// Reads the `model` field of the definition that is the first argument, or raises an error. With no
// such field it gives a stand-in of that width. The result lives in a value that it leaves on the
// stack.
CreatureModel *read_creature_model(lua_State *lua, int width);

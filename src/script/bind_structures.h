// Structures as scripts see them. Private to this module.
#pragma once

#include "script/binding.h"

extern const luaL_Reg STRUCTURE_KIND_FUNCTIONS[], STRUCTURE_FUNCTIONS[];

// The full name of a kind that a pack has defined. It is left on the stack.
const char *binding_check_structure_kind(lua_State *lua, int argument);

// Of the structure that an event is of. The name lasts as long as the world.
const char *binding_event_structure_kind(lua_State *lua, const ScriptEvent *event);
void binding_push_event_structure(lua_State *lua, const ScriptEvent *event);

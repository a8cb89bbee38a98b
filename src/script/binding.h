// What the functions of the table `sixfold` share. Private to this module. They report a fault by
// raising a Lua error, so they hold no memory of their own across a call that can raise one.
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "content/content.h"

typedef struct Binding {
    Content *content;
    const char *pack;
} Binding;

static inline Binding *binding_of(lua_State *lua) {
    return lua_touserdata(lua, lua_upvalueindex(1));
}

// The state that a text names, or a Lua error.
State binding_state(lua_State *lua, const char *text);

// sixfold.block { name = ..., ... }
int binding_block(lua_State *lua);

// sixfold.planet_type { name = ..., materials = ..., biomes = ..., ores = ... }
int binding_planet_type(lua_State *lua);

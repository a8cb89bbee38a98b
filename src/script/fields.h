// Reads a definition from a Lua table, which is the first argument throughout. Each raises a Lua
// error for what it cannot take. Private to this module.
#pragma once

#include "script/binding.h"

// To be called first. `names` has a space before and after each.
void check_fields(lua_State *lua, const char *names);

// The table keeps the string alive.
const char *text_field(lua_State *lua, const char *key, const char *otherwise);

// With no `otherwise` it must be given.
void copy_field(lua_State *lua, const char *key, const char *otherwise, char *text, size_t size);

int number_field(lua_State *lua, const char *key, int low, int high, int otherwise);

// It is given in seconds.
int ticks_field(lua_State *lua, const char *key, double most, double otherwise);

bool flag_field(lua_State *lua, const char *key);
int choose(lua_State *lua, const char *text, const char *what, const char *const *names,
           size_t count);
int choice_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                 int otherwise);

// A list of choices, as a bit for each.
unsigned set_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                   unsigned otherwise);

// Air if it is left out.
State item_field(lua_State *lua, const char *key);

// What a text names.
StateChoice binding_choice(lua_State *lua, const char *text);
State binding_state(lua_State *lua, const char *text);
State binding_item(lua_State *lua, const char *text);

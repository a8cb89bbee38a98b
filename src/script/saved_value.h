// Lua values as the JSON that a world keeps, and back, with nothing lost. docs/world-format.md has
// the form. Private to this module.
#pragma once

#include "script/binding.h"

// Pushes the text of an argument, and returns it. It raises an error if that is no value that can
// be saved, or the text would be longer than `limit` bytes.
const char *saved_value_check(lua_State *lua, int argument, size_t limit);

// Pushes a key, which is a string or a number, as UTF-8 text; and the other way.
const char *saved_value_check_key(lua_State *lua, int argument);
void saved_value_push_key(lua_State *lua, const char *text);

// Pushes nil for NULL.
void saved_value_push(lua_State *lua, const char *json);

// These are for a cell's text, which may be NULL. The first pushes the pack's own table, or nil.
// The second pushes and returns the text with `own` in place of that; it is NULL if nothing is
// left.
void saved_value_push_meta(lua_State *lua, const char *json);
const char *saved_value_change_meta(lua_State *lua, const char *json, const char *own);

// Reads the fields of Lua tables. Each raises a Lua error for what it cannot take. Private to this
// module.
#pragma once

#include "content/schema.h"
#include "script/binding.h"

// These read the table at a place on the stack.

// `names` has a space before and after each. The table may be a list as well.
void check_keys_in(lua_State *lua, int table, const char *names);

// A number serves too, and bad UTF-8 is mended. False, leaving `text`, if it is not given.
bool text_in(lua_State *lua, int table, const char *key, char *text, size_t size);

double real_in(lua_State *lua, int table, const char *key, double least, double most,
               double otherwise);

// Whether it is anything but nil and false.
bool is_set_in(lua_State *lua, int table, const char *key);

// The rest read a definition, which is the first argument.

// To be called first. `names` are as above.
void check_fields(lua_State *lua, const char *names);

// In place of that: reads the fields of a schema that are `given`, and clears the rest of the
// record. `others` are the names of the fields that the caller reads.
void read_definition(lua_State *lua, const Schema *schema, unsigned given, const char *others,
                     void *record);

// The same, but what is left out stays as it is in the record. `fixed` are the names of the
// schema's fields that may not be given.
void read_changes(lua_State *lua, const Schema *schema, unsigned given, const char *others,
                  const char *fixed, void *record);

// The fields `name` and `title`, into empty texts. `what` is "a block" or the like.
void read_names(lua_State *lua, const char *what, char full[NAME_SIZE], char title[NAME_SIZE]);

bool has_field(lua_State *lua, const char *key);

int number_field(lua_State *lua, const char *key, int low, int high, int otherwise);

// The table keeps the string alive.
const char *text_field(lua_State *lua, const char *key, const char *otherwise);

// With no `otherwise` it must be given.
void copy_field(lua_State *lua, const char *key, const char *otherwise, char *text, size_t size);

int choose(lua_State *lua, const char *text, const char *what, const char *const *names,
           size_t count);
int choice_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                 int otherwise);

// What a text names.
StateChoice binding_choice(lua_State *lua, const char *text);
State binding_state(lua_State *lua, const char *text);
State binding_item(lua_State *lua, const char *text);

// Air if it is left out.
State item_field(lua_State *lua, const char *key);

// What the functions of the table `sixfold` share. Private to this module. They report a fault by
// raising a Lua error, so they hold no memory of their own across a call that can raise one.
#pragma once

#include <stdio.h>

#include "script/sandbox.h"
#include "server/world/world.h"

enum { API_VERSION = 1 };

typedef struct Pack {
    char name[NAME_SIZE];  // its namespace
    char label[NAME_SIZE]; // in messages: its folder's name
    Content *content;
    Sandbox sandbox;    // closed once it has failed
    unsigned hears;     // a bit for each ScriptEventKind
    ARRAY(int) periods; // ticks, of its calls to `every`

    // While a callback runs.
    World *world;
    int body;
    int player; // who caused it, or NO_PLAYER
} Pack;

typedef ARRAY(Pack *) Packs;

static inline Pack *pack_of(lua_State *lua) { return sandbox_owner(lua); }

// docs/modding.md describes each. These are for loading,
extern const luaL_Reg BLOCK_FUNCTIONS[], RECIPE_FUNCTIONS[], TERRAIN_FUNCTIONS[],
    CALLBACK_FUNCTIONS[], FOREIGN_FUNCTIONS[];

// and these for callbacks.
extern const luaL_Reg WORLD_FUNCTIONS[];

// The value on top of the stack, with the pack's own names in full. NULL if JSON has no form for
// it. It raises no error.
json_t *binding_to_json(lua_State *lua);

// As Scripts has them; the context is the Packs.
void callbacks_hear(void *context, World *world, const ScriptEvent *event);
bool callbacks_command(void *context, World *world, int player, const char *name, int count,
                       char *const *arguments, json_t *reply, Error *error);

// Sets `x`, `y` and `z` in the table on top of the stack.
void binding_set_cell(lua_State *lua, Cell cell);

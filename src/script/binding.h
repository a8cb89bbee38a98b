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
    int version;           // of the API, that it has asked for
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
extern const luaL_Reg WORLD_FUNCTIONS[], DISPLAY_FUNCTIONS[];

// A player's methods, for callbacks too.
extern const luaL_Reg PLAYER_METHODS[];

// The value on top of the stack, with the pack's own names in full. NULL if JSON has no form for
// it. It raises no error.
json_t *binding_to_json(lua_State *lua);

// As Scripts has them; the context is the Packs.
void callbacks_hear(void *context, World *world, const ScriptEvent *event);
bool callbacks_command(void *context, World *world, int player, const char *name, int count,
                       char *const *arguments, json_t *reply, Error *error);

// Sets `x`, `y` and `z` in the table on top of the stack.
void binding_set_cell(lua_State *lua, Cell cell);

// Takes the table of a player's methods off the stack.
void binding_open_players(lua_State *lua);

void binding_push_player(lua_State *lua, const Player *player);

// A player object, or a name. They may be away.
Player *binding_check_player(lua_State *lua, int argument);

// Keeps a function, to be called later. The number is the pack's own, and is never 0.
int binding_keep(lua_State *lua, int argument);

// Both do nothing if the pack has been switched off. The call is a callback that the player caused;
// `push` gives its arguments, and returns how many.
void binding_forget(Pack *pack, int kept);
void binding_call_kept(Pack *pack, World *world, const Player *player, int kept,
                       int (*push)(lua_State *lua, void *context), void *context);

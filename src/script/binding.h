// What the functions of the table `sixfold` share. Private to this module. They report a fault by
// raising a Lua error, so they hold no memory of their own across a call that can raise one.
#pragma once

#include <stdio.h>

#include "script/sandbox.h"
#include "server/world/world.h"

enum { API_VERSION = 2 };

// In instructions: for setting a cell, and for a chunk that is not in memory.
enum { CHANGE_COST = 100, LOAD_COST = 100000 };

// A call of `after` that is waiting. The last three are those of the callback that made it.
typedef struct Delayed {
    int64_t due; // by its pack's ticks
    int kept;
    int body, player;
    StepId cause;
} Delayed;

typedef struct Pack {
    char name[NAME_SIZE];  // its namespace
    char label[NAME_SIZE]; // in messages: its folder's name
    int version;           // of the API, that it has asked for
    bool for_old_world;    // one that exists, and so has its own terrain tables
    Content *content;
    Sandbox sandbox;        // closed once it has failed
    unsigned hears, judges; // a bit for each ScriptEventKind: by `on`, and by `before`
    ARRAY(int) periods;     // ticks, of its calls to `every`
    ARRAY(Delayed) jobs;    // the earliest first
    int64_t ticks;          // since it loaded
    ModValues early_values; // its storage, until there is a world

    // While a callback runs.
    World *world;
    int body;
    int player;      // who caused it, or NO_PLAYER
    StepId cause;    // the step that its changes join, or 0
    bool makes_step; // they begin one, as a command's do
} Pack;

typedef ARRAY(Pack *) Packs;

static inline Pack *pack_of(lua_State *lua) { return sandbox_owner(lua); }

// docs/modding.md describes each. These are for loading,
extern const luaL_Reg WEATHER_FUNCTIONS[], BLOCK_FUNCTIONS[], RECIPE_FUNCTIONS[],
    TERRAIN_FUNCTIONS[], EVENT_FUNCTIONS[], PERIOD_FUNCTIONS[], COMMAND_FUNCTIONS[],
    FOREIGN_FUNCTIONS[], SPECIES_FUNCTIONS[];

// these for both,
extern const luaL_Reg JOB_FUNCTIONS[], STORAGE_FUNCTIONS[];

// and these for callbacks.
extern const luaL_Reg WORLD_FUNCTIONS[], BOX_FUNCTIONS[], CELL_FUNCTIONS[], SKY_FUNCTIONS[],
    PLAYER_FUNCTIONS[], ITEM_FUNCTIONS[], DISPLAY_FUNCTIONS[], CREATURE_FUNCTIONS[];

// A player's methods, for callbacks too.
extern const luaL_Reg PLAYER_METHODS[], CARRYING_METHODS[], SAVED_METHODS[], WAYPOINT_METHODS[];

#define CREATURE_CLASS "creature"
extern const luaL_Reg CREATURE_METHODS[];

#define INVENTORY_CLASS "inventory"
extern const luaL_Reg INVENTORY_METHODS[];

// The value on top of the stack, with the pack's own names in full. NULL if JSON has no form for
// it. It raises no error.
json_t *binding_to_json(lua_State *lua);

// The same for a larger value, whose texts stay as they are.
json_t *binding_to_plain_json(lua_State *lua);

// That of the callback's body.
static inline Grid *binding_grid(lua_State *lua) {
    return sim_grid(&pack_of(lua)->world->sim, pack_of(lua)->body);
}

// Whoever caused the callback, or else world_first_player.
Player *binding_player_here(lua_State *lua);

// Commits the blocks that the callback has set so far, so that cells have lost or gained what goes
// with them.
void binding_commit(Pack *pack);

// A pack has a copy of its storage while it loads, taken from the `values` of
// world_files_read_mods. The second gives its changes to the world, once that is open.
void binding_load_early(Pack *pack, json_t *stored);
void binding_store_early(Pack *pack, World *world);

// Each sets fields of the table on top of the stack: the first `x`, `y` and `z`.
void binding_set_cell(lua_State *lua, Cell cell);
void binding_set_text(lua_State *lua, const char *key, const char *text);
void binding_set_integer(lua_State *lua, const char *key, lua_Integer number);
void binding_set_player(lua_State *lua, const Player *player);

void binding_push_properties(lua_State *lua, State state);

// Loads the chunks that are not in memory, at once under either policy, and charges for them.
void binding_load_chunks(lua_State *lua, const Volume *volume, Box cells);

// Three arguments. The second is for a cell that will be read, and charges for its chunk.
Cell binding_check_cell(lua_State *lua, int first);
Cell binding_reach_cell(lua_State *lua, int first);

int binding_check_body(lua_State *lua, int argument);

// Seconds, as one tick or more.
int binding_check_ticks(lua_State *lua, int argument);

// The name at `index`, which is the argument or a part of it.
StateChoice binding_check_block(lua_State *lua, int index, int argument);
State binding_check_item(lua_State *lua, int argument);

// An item, and perhaps a count.
Slot binding_check_stack(lua_State *lua, int first);

// Takes two tables of methods off the stack: a player's, and on top an inventory's.
void binding_open_classes(lua_State *lua);

void binding_push_player(lua_State *lua, const Player *player);

// A player object, or a name. They may be away.
Player *binding_check_player(lua_State *lua, int argument);

// A bare name is the pack's own if it has one, and else the base pack's.
const Species *binding_check_species(lua_State *lua, int argument);

void binding_push_creature(lua_State *lua, const Entity *entity);

// Takes a table of methods off the stack.
void binding_open_creatures(lua_State *lua);

// Keeps a function, to be called later. The number is the pack's own, and is never 0.
int binding_keep(lua_State *lua, int argument);

// Both do nothing if the pack has been switched off. The call is a callback that the player caused;
// `push` gives its arguments, and returns how many.
void binding_forget(Pack *pack, int kept);
void binding_call_kept(Pack *pack, World *world, const Player *player, int kept,
                       int (*push)(lua_State *lua, void *context), void *context);

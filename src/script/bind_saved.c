// What a mod keeps with the world: its own values, those of players, and its cells' tables.
#include "script/saved_value.h"

enum { LARGEST_VALUE = 1 << 20, LARGEST_META = 16 << 10, MOD_MIB = 64, BODY_META_MIB = 256 };
enum { ACCESS_COST = 100, KEY_COST = 10 };

// Pushes what the names of the pack's values begin with, or those of its values for a player.
static const char *push_prefix(lua_State *lua, const Player *player) {
    sandbox_charge(lua, ACCESS_COST);
    return lua_pushfstring(lua, "%s%s%s/", pack_of(lua)->name, player != NULL ? "@" : "",
                           player != NULL ? player->name : "");
}

static const char *push_name(lua_State *lua, const Player *player, int key) {
    const char *text = saved_value_check_key(lua, key);
    return lua_pushfstring(lua, "%s%s", push_prefix(lua, player), text);
}

static ModValues *values_of(lua_State *lua) {
    Pack *pack = pack_of(lua);
    return pack->world != NULL ? &pack->world->sim.values : &pack->early_values;
}

static int get_value(lua_State *lua, const Player *player, int key) {
    lua_settop(lua, key);
    saved_value_push(lua, mod_values_get(values_of(lua), push_name(lua, player, key)));
    return 1;
}

static int set_value(lua_State *lua, const Player *player, int key) {
    lua_settop(lua, key + 1);
    ModValues *values = values_of(lua);
    const char *name = push_name(lua, player, key);
    const char *json =
        lua_isnil(lua, key + 1) ? NULL : saved_value_check(lua, key + 1, LARGEST_VALUE);
    size_t now = mod_value_bytes(name, mod_values_get(values, name));
    size_t then = mod_value_bytes(name, json);
    if (then > now && mod_values_bytes(values, name) + then - now > (size_t)MOD_MIB << 20)
        luaL_argerror(lua, key + 1, lua_pushfstring(lua, "a mod may save %d MiB in all", MOD_MIB));
    luaL_argcheck(lua, mod_values_set(values, name, json), key, "another key has the same hash");
    return 0;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int list_keys(lua_State *lua, const Player *player) {
    const ModValues *values = values_of(lua);
    const char *prefix = push_prefix(lua, player);
    size_t length = strlen(prefix);
    sandbox_charge(lua, KEY_COST * (double)values->by_name.count);
    const char **keys = lua_newuserdatauv(lua, values->by_name.count * sizeof *keys, 0);
    size_t count = 0;
    MAP_EACH (const ModValue, value, &values->by_name) {
        if (value->json != NULL && strncmp(value->name, prefix, length) == 0)
            keys[count++] = value->name + length;
    }
    sandbox_charge(lua, ACCESS_COST * (double)count);
    qsort(keys, count, sizeof *keys, compare_texts);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        saved_value_push_key(lua, keys[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int storage_get(lua_State *lua) { return get_value(lua, NULL, 1); }
static int storage_set(lua_State *lua) { return set_value(lua, NULL, 1); }
static int storage_keys(lua_State *lua) { return list_keys(lua, NULL); }
static int player_get(lua_State *lua) { return get_value(lua, binding_check_player(lua, 1), 2); }
static int player_set(lua_State *lua) { return set_value(lua, binding_check_player(lua, 1), 2); }
static int player_keys(lua_State *lua) { return list_keys(lua, binding_check_player(lua, 1)); }

// A block that has just been set takes the old one's data with it only when that is committed.
static Grid *settled_grid(lua_State *lua) {
    sandbox_charge(lua, ACCESS_COST);
    if (binding_grid(lua)->volume->journal.count > 0) binding_commit(pack_of(lua));
    return binding_grid(lua);
}

static int get_meta(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    saved_value_push_meta(lua, metadata_get(&settled_grid(lua)->metadata, cell));
    return 1;
}

static int set_meta(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    lua_settop(lua, 4);
    luaL_argexpected(lua, lua_isnil(lua, 4) || lua_istable(lua, 4), 4, "table or nil");
    const char *own = lua_isnil(lua, 4) ? NULL : saved_value_check(lua, 4, LARGEST_META);
    Grid *grid = settled_grid(lua);
    if (own != NULL && grid->metadata.bytes > (size_t)BODY_META_MIB << 20)
        luaL_argerror(lua, 4,
                      lua_pushfstring(lua, "a body's cells may hold %d MiB in all", BODY_META_MIB));
    const char *json = saved_value_change_meta(lua, metadata_get(&grid->metadata, cell), own);
    bool inside = box_contains(grid->volume->space.buildable, cell);
    if (inside) metadata_set(&grid->metadata, cell, json);
    lua_pushboolean(lua, inside);
    return 1;
}

static int start_timer(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    int64_t due = pack_of(lua)->world->sim.tick + binding_check_ticks(lua, 4);
    Grid *grid = settled_grid(lua);
    schedule_remove(&grid->timers, cell);
    if (box_contains(grid->volume->space.buildable, cell))
        schedule_add(&grid->timers, (ScheduleEntry){due, cell, pack_of(lua)->cause});
    return 0;
}

static int stop_timer(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    schedule_remove(&settled_grid(lua)->timers, cell);
    return 0;
}

static int get_timer(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    int64_t due = 0;
    if (schedule_find(&settled_grid(lua)->timers, cell, &due)) {
        lua_pushnumber(lua,
                       fmax((double)(due - pack_of(lua)->world->sim.tick), 0) / TICKS_PER_SECOND);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

const luaL_Reg STORAGE_FUNCTIONS[] = {
    {"get", storage_get}, {"set", storage_set}, {"keys", storage_keys}, {NULL, NULL}};

const luaL_Reg SAVED_METHODS[] = {
    {"get", player_get}, {"set", player_set}, {"keys", player_keys}, {NULL, NULL}};

const luaL_Reg CELL_FUNCTIONS[] = {{"get_meta", get_meta},       {"set_meta", set_meta},
                                   {"start_timer", start_timer}, {"stop_timer", stop_timer},
                                   {"get_timer", get_timer},     {NULL, NULL}};

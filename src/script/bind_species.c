// `creature`, which defines a kind of creature.
#include "base/text.h"
#include "script/bind_creature_model.h"
#include "script/bind_guise.h"

// Calls a reader with the table on top of the stack, which it takes off, and the record to fill.
static void read_nested(lua_State *lua, const char *what, lua_CFunction read, void *record) {
    if (!lua_istable(lua, -1)) luaL_error(lua, "%s must be a table", what);
    lua_pushcfunction(lua, read);
    lua_insert(lua, -2);
    lua_pushlightuserdata(lua, record);
    lua_call(lua, 2, 0);
}

// Pushes a field as a list: a single name stands for a list of one. Returns its length.
static int push_list(lua_State *lua, const char *key, int most) {
    int type = lua_getfield(lua, 1, key);
    if (type == LUA_TNIL || type == LUA_TSTRING) {
        lua_newtable(lua);
        lua_insert(lua, -2);
        lua_rawseti(lua, -2, 1);
    } else if (type != LUA_TTABLE) {
        luaL_error(lua, "%s must be a list", key);
    }
    lua_Unsigned length = lua_rawlen(lua, -1);
    lua_pushnil(lua);
    if (lua_next(lua, -2) != 0) {
        if (length == 0) luaL_error(lua, "%s must be a list", key);
        lua_pop(lua, 2);
    }
    if (length > (lua_Unsigned)most) luaL_error(lua, "%s may list at most %d", key, most);
    return (int)length;
}

// Of the list on top of the stack, which keeps it alive.
static const char *name_at(lua_State *lua, const char *key, int index) {
    if (lua_rawgeti(lua, -1, index + 1) != LUA_TSTRING) luaL_error(lua, "%s must list names", key);
    const char *name = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return name;
}

static Likings read_likings(lua_State *lua, const char *key) {
    Likings likings = {push_list(lua, key, MAX_LIKINGS), {0}};
    for (int i = 0; i < likings.count; i++)
        likings.items[i] = binding_item(lua, name_at(lua, key, i));
    lua_pop(lua, 1);
    return likings;
}

static int read_produce(lua_State *lua) {
    read_definition(lua, &PRODUCE_SCHEMA, GIVEN_ALWAYS, " ", lua_touserdata(lua, 2));
    return 0;
}

static int read_spawning(lua_State *lua) {
    Spawning *spawning = lua_touserdata(lua, 2);
    read_definition(lua, &SPAWNING_SCHEMA, GIVEN_ALWAYS, " planets ground ", spawning);
    spawning->ground = read_likings(lua, "ground");
    for (int i = 0, count = push_list(lua, "planets", NOTE_SIZE); i < count; i++) {
        const char *name = name_at(lua, "planets", i);
        if (strlen(spawning->planets) + strlen(name) + 1 >= NOTE_SIZE)
            luaL_error(lua, "planets may take at most %d letters", NOTE_SIZE - 1);
        text_append(spawning->planets, NOTE_SIZE, "%s ", name);
    }
    return 0;
}

static int read_behaviour(lua_State *lua) {
    Behaviour *behaviour = lua_touserdata(lua, 2);
    read_definition(lua, &BEHAVIOUR_SCHEMA, GIVEN_ALWAYS, " at ", behaviour);
    if (!has_field(lua, "does")) luaL_error(lua, "a behaviour must say what it does");
    behaviour->blocks = read_likings(lua, "at");
    return 0;
}

static void read_lists(lua_State *lua, Species *species) {
    species->food = read_likings(lua, "food");
    if (has_field(lua, "drops")) species->drop_count = read_drops(lua, species->drops);
    schema_clear(&PRODUCE_SCHEMA, &species->produce);
    if (lua_getfield(lua, 1, "produce") != LUA_TNIL)
        read_nested(lua, "produce", read_produce, &species->produce);
    species->spawning_count = push_list(lua, "spawns", MAX_SPAWNINGS);
    for (int i = 0; i < species->spawning_count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        read_nested(lua, "each of spawns", read_spawning, &species->spawnings[i]);
    }
    species->behaviour_count = push_list(lua, "behaviours", MAX_BEHAVIOURS);
    for (int i = 0; i < species->behaviour_count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        read_nested(lua, "each of behaviours", read_behaviour, &species->behaviours[i]);
    }
}

static void read_voice(lua_State *lua, Species *species) {
    const char *voice = text_field(lua, "voice", species->name);
    if (strlen(voice) >= NAME_SIZE || voice[strspn(voice, NAME_LETTERS ":")] != '\0')
        luaL_error(lua, "voice must be the name of a sound, not '%s'", voice);
    bool full = strchr(voice, ':') != NULL;
    text_append(species->voice, sizeof species->voice, "%s%s%s", full ? "" : pack_of(lua)->name,
                full ? "" : ":", voice);
}

static int add_species(lua_State *lua) {
    Species species;
    read_definition(lua, &SPECIES_SCHEMA, GIVEN_ALWAYS,
                    " name title voice food produce drops spawns behaviours model ", &species);
    read_names(lua, "a creature", species.name, species.title);
    read_voice(lua, &species);
    read_lists(lua, &species);
    species.model = read_creature_model(lua, species.width);
    Error error;
    return content_add_species(pack_of(lua)->content, &species, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

const luaL_Reg SPECIES_FUNCTIONS[] = {{"creature", add_species}, {NULL, NULL}};

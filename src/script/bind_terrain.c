// Takes the generation tables from Lua as JSON, the form in which world files keep them.
#include "script/fields.h"

#define VERSION_FIELDS "from_generator to_generator generator_2 "

// Whether a type can be read by each generator that has it.
static bool check_type(const Content *content, int type, Error *error) {
    json_t *json = json_array_get(json_object_get(content->terrain, "types"), (size_t)type);
    bool ok = terrain_check_versions(json, error);
    for (int version = 1; ok && version <= GENERATOR_VERSION; version++) {
        json_t *own = terrain_for_version(json, version);
        if (own == NULL) continue;
        json_t *alone = json_pack("{s:[o]}", "types", own);
        TerrainTables tables;
        ok = terrain_tables_read(&tables, alone, 0, content, error);
        json_decref(alone);
    }
    return ok;
}

// Appends the first argument to a list within a type, and takes it out again if that spoils the
// type.
static int append(lua_State *lua, json_t *list, int type) {
    Content *content = pack_of(lua)->content;
    sandbox_charge(lua, 100000);
    lua_settop(lua, 1);
    if (json_array_append_new(list, binding_to_json(lua)) != 0)
        return luaL_error(
            lua, "a planet type may hold only lists, named fields, numbers, text and booleans");
    Error error;
    if (check_type(content, type, &error)) return 0;
    json_array_remove(list, json_array_size(list) - 1);
    return luaL_error(lua, "%s", error.message);
}

static int add_planet_type(lua_State *lua) {
    check_fields(lua, " name roles gravity warmth air clouds sky_color haze_color land materials "
                      "biomes ores seabeds caverns " VERSION_FIELDS);
    Content *content = pack_of(lua)->content;
    int type = terrain_type_count(content->terrain);
    if (type == MAX_PLANET_TYPES)
        return luaL_error(lua, "there are more than %d planet types", MAX_PLANET_TYPES);
    if (content->terrain == NULL) content->terrain = json_pack("{s:[]}", "types");
    return append(lua, json_object_get(content->terrain, "types"), type);
}

// The place in a list of the entry that a field names.
static int find_named(lua_State *lua, json_t *list, const char *key, const char *otherwise) {
    const char *names[MAX_PLANET_TYPES + MAX_BIOMES];
    size_t count = 0;
    for (; count < json_array_size(list) && count < COUNT_OF(names); count++) {
        const char *name = json_string_value(json_object_get(json_array_get(list, count), "name"));
        names[count] = name != NULL ? name : "";
    }
    if (count == 0) luaL_error(lua, "there is no %s yet", key);
    const char *name = text_field(lua, key, otherwise);
    return name != NULL ? choose(lua, name, key, names, count) : 0;
}

// An empty Lua table has become an object.
static json_t *list_in(json_t *object, const char *key) {
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

static int add_ore(lua_State *lua) {
    check_fields(lua, " planet block chance radius shallowest deepest " VERSION_FIELDS);
    json_t *types = json_object_get(pack_of(lua)->content->terrain, "types");
    int type = find_named(lua, types, "planet", NULL);
    return append(lua, list_in(json_array_get(types, (size_t)type), "ores"), type);
}

static int add_tree(lua_State *lua) {
    check_fields(lua, " planet biome form trunk leaves shortest tallest chance " VERSION_FIELDS);
    json_t *types = json_object_get(pack_of(lua)->content->terrain, "types");
    int type = find_named(lua, types, "planet", NULL);
    json_t *biomes = json_object_get(json_array_get(types, (size_t)type), "biomes");
    return append(
        lua,
        list_in(json_array_get(biomes, (size_t)find_named(lua, biomes, "biome", NULL)), "trees"),
        type);
}

const luaL_Reg TERRAIN_FUNCTIONS[] = {
    {"planet_type", add_planet_type}, {"ore", add_ore}, {"tree", add_tree}, {NULL, NULL}};

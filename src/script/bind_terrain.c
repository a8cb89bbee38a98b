// Takes the generation tables from Lua as JSON, the form in which world files keep them.
#include "script/binding.h"
#include "terrain/tables.h"

enum { DEEPEST_TABLE = 8 };

// Converts the value on top of the stack; NULL if JSON has no form for it. Raises no Lua error.
static json_t *to_json(lua_State *lua, int depth) { // NOLINT(misc-no-recursion): bounded by depth
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
    case LUA_TNUMBER:
        return lua_isinteger(lua, -1) ? json_integer(lua_tointeger(lua, -1))
                                      : json_real(lua_tonumber(lua, -1));
    case LUA_TSTRING: return json_string(lua_tostring(lua, -1));
    case LUA_TTABLE: break;
    default: return NULL;
    }
    if (depth == DEEPEST_TABLE || !lua_checkstack(lua, 3)) return NULL;
    lua_Integer length = (lua_Integer)lua_rawlen(lua, -1);
    json_t *json = length > 0 ? json_array() : json_object();
    bool ok = true;
    for (lua_Integer i = 1; i <= length; i++) {
        lua_rawgeti(lua, -1, i);
        ok = ok && json_array_append_new(json, to_json(lua, depth + 1)) == 0;
        lua_pop(lua, 1);
    }
    if (length == 0) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            ok = ok && lua_type(lua, -2) == LUA_TSTRING &&
                 json_object_set_new(json, lua_tostring(lua, -2), to_json(lua, depth + 1)) == 0;
        }
    }
    if (!ok) json_decref(json);
    return ok ? json : NULL;
}

int binding_planet_type(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    Content *content = binding_of(lua)->content;
    int type = terrain_type_count(content->terrain);
    if (type == MAX_PLANET_TYPES)
        return luaL_error(lua, "there are more than %d planet types", MAX_PLANET_TYPES);
    if (content->terrain == NULL) content->terrain = json_pack("{s:[]}", "types");
    json_t *types = json_object_get(content->terrain, "types");
    if (json_array_append_new(types, to_json(lua, 0)) != 0)
        return luaL_error(
            lua, "a planet type may hold only lists, named fields, numbers, text and booleans");
    TerrainTables tables;
    Error error;
    if (terrain_tables_read(&tables, content->terrain, type, content, &error)) return 0;
    json_array_remove(types, (size_t)type);
    return luaL_error(lua, "%s", error.message);
}

// Lua values as JSON, for planet types and structures, and for the replies of commands.
#include <string.h>

#include "script/fields.h"

enum { DEEPEST_TABLE = 8 };

typedef struct JsonLimits {
    int values_left;
    size_t longest_text;
    bool qualifies; // names of the pack's own blocks
} JsonLimits;

// A field that names a block may name one of the pack's own without its namespace.
static json_t *text_to_json(lua_State *lua, const char *key, const JsonLimits *limits) {
    const Pack *pack = pack_of(lua);
    const char *text = lua_tostring(lua, -1);
    if (lua_rawlen(lua, -1) > limits->longest_text) return NULL;
    if (!limits->qualifies) return json_string(text);
    char full[STATE_TEXT_SIZE];
    snprintf(full, sizeof full, "%s:%.*s", pack->name, (int)strcspn(text, "["), text);
    bool own = key != NULL && strcmp(key, "name") != 0 && strcmp(key, "form") != 0 &&
               pack->world == NULL && content_named(pack->content, full) != NULL;
    return own ? json_sprintf("%s:%s", pack->name, text) : json_string(text);
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static json_t *to_json(lua_State *lua, const char *key, int depth, JsonLimits *limits) {
    if (limits->values_left-- <= 0) return NULL;
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
    case LUA_TNUMBER:
        return lua_isinteger(lua, -1) ? json_integer(lua_tointeger(lua, -1))
                                      : json_real(lua_tonumber(lua, -1));
    case LUA_TSTRING: return text_to_json(lua, key, limits);
    case LUA_TTABLE: break;
    default: return NULL;
    }
    if (depth == DEEPEST_TABLE || !lua_checkstack(lua, 3)) return NULL;
    lua_Integer length = (lua_Integer)lua_rawlen(lua, -1);
    json_t *json = length > 0 ? json_array() : json_object();
    bool ok = true;
    for (lua_Integer i = 1; ok && i <= length; i++) {
        lua_rawgeti(lua, -1, i);
        ok = json_array_append_new(json, to_json(lua, NULL, depth + 1, limits)) == 0;
        lua_pop(lua, 1);
    }
    int top = lua_gettop(lua);
    for (lua_pushnil(lua); ok && length == 0 && lua_next(lua, top) != 0; lua_pop(lua, 1)) {
        const char *name = lua_type(lua, -2) == LUA_TSTRING && lua_rawlen(lua, -2) < NAME_SIZE
                               ? lua_tostring(lua, -2)
                               : NULL;
        ok = name != NULL &&
             json_object_set_new(json, name, to_json(lua, name, depth + 1, limits)) == 0;
    }
    lua_settop(lua, top);
    if (!ok) json_decref(json);
    return ok ? json : NULL;
}

// Lua's order of fields differs from run to run, and a script's replies must not.
json_t *binding_to_json(lua_State *lua) {
    json_t *json = to_json(lua, NULL, 0, &(JsonLimits){20000, 4096, true});
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    json_t *sorted = text != NULL ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
    free(text);
    json_decref(json);
    return sorted;
}

json_t *binding_to_plain_json(lua_State *lua) {
    return to_json(lua, NULL, 0, &(JsonLimits){200000, 17000, false});
}

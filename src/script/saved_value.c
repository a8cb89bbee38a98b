#include "script/saved_value.h"

#include <unistr.h>

enum { DEEPEST = 32, LONGEST_KEY = 200, BYTE_COST = 5 };

// What JSON has no form for is a string that begins with this.
enum { MARK = '#' };

static int release(lua_State *lua) {
    json_t **held = lua_touserdata(lua, 1);
    json_decref(*held);
    *held = NULL;
    return 0;
}

// Pushes a place for a reference, which is released when it leaves the stack, even by an error.
static json_t **push_holder(lua_State *lua) {
    json_t **held = lua_newuserdatauv(lua, sizeof(json_t *), 0);
    *held = NULL;
    if (luaL_newmetatable(lua, "held JSON"))
        luaL_setfuncs(lua,
                      (const luaL_Reg[]){{"__gc", release}, {"__close", release}, {NULL, NULL}}, 0);
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    return held;
}

// Leaves the value on top in the place of the holder under it.
static void drop_holder(lua_State *lua) {
    lua_closeslot(lua, -2);
    lua_remove(lua, -2);
}

static json_t *string_to_json(const char *bytes, size_t length) {
    if (strlen(bytes) == length && u8_check((const uint8_t *)bytes, length) == NULL)
        return bytes[0] == MARK ? json_sprintf("%c%s", MARK, bytes) : json_string(bytes);
    char *hex = memory_zeroed(length + 1, 2);
    for (size_t i = 0; i < length; i++) snprintf(hex + 2 * i, 3, "%02x", (unsigned char)bytes[i]);
    json_t *json = json_sprintf("%cx%s", MARK, hex);
    free(hex);
    return json;
}

// A string, number or boolean as a JSON string; NULL for anything else.
static json_t *scalar_to_json(lua_State *lua, int index) {
    size_t length = 0;
    switch (lua_type(lua, index)) {
    case LUA_TSTRING: {
        const char *bytes = lua_tolstring(lua, index, &length);
        return string_to_json(bytes, length);
    }
    case LUA_TBOOLEAN:
        return json_sprintf("%c%s", MARK, lua_toboolean(lua, index) ? "true" : "false");
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? json_sprintf("%c%lld", MARK, lua_tointeger(lua, index))
                                         : json_sprintf("%cr%.17g", MARK, lua_tonumber(lua, index));
    default: return NULL;
    }
}

static void push_bytes(lua_State *lua, const char *hex) {
    luaL_Buffer bytes;
    luaL_buffinit(lua, &bytes);
    for (; hex[0] != '\0' && hex[1] != '\0'; hex += 2)
        luaL_addchar(&bytes, (char)strtol((char[]){hex[0], hex[1], '\0'}, NULL, 16));
    luaL_pushresult(&bytes);
}

void saved_value_push_key(lua_State *lua, const char *text) {
    if (text[0] != MARK || text[1] == MARK) {
        lua_pushstring(lua, text + (text[0] == MARK));
    } else if (text[1] == 'x') {
        push_bytes(lua, text + 2);
    } else if (text[1] == 'r') {
        lua_pushnumber(lua, strtod(text + 2, NULL));
    } else if (text[1] == 't' || text[1] == 'f') {
        lua_pushboolean(lua, text[1] == 't');
    } else {
        lua_pushinteger(lua, strtoll(text + 1, NULL, 10));
    }
}

// It raises no error, as it holds memory.
typedef struct Writer {
    lua_State *lua;
    size_t size, limit; // the first is never more than the text's length
    const char *fault;  // the type that cannot be saved
    bool too_deep;
} Writer;

static json_t *write_value(Writer *writer, int depth);

// The length of the table on top of the stack if it is a list and no more, or else 0.
static lua_Integer list_length(lua_State *lua) {
    lua_Integer length = (lua_Integer)lua_rawlen(lua, -1);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1), count++) {
        lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (key >= 1 && key <= length) continue;
        lua_pop(lua, 2);
        return 0;
    }
    return count == length ? length : 0;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static bool write_field(Writer *writer, json_t *object, int depth) {
    lua_State *lua = writer->lua;
    if (lua_type(lua, -2) == LUA_TSTRING) writer->size += lua_rawlen(lua, -2);
    if (writer->size > writer->limit) return false;
    json_t *key = scalar_to_json(lua, -2);
    if (key == NULL)
        writer->fault = lua_istable(lua, -2) ? "table as a key" : luaL_typename(lua, -2);
    bool ok = key != NULL &&
              json_object_set_new(object, json_string_value(key), write_value(writer, depth)) == 0;
    json_decref(key);
    return ok;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static json_t *write_table(Writer *writer, int depth) {
    lua_State *lua = writer->lua;
    writer->too_deep = depth > DEEPEST || !lua_checkstack(lua, 3);
    if (writer->too_deep) return NULL;
    int top = lua_gettop(lua);
    lua_Integer length = list_length(lua);
    json_t *json = length > 0 ? json_array() : json_object();
    bool ok = true;
    for (lua_Integer i = 1; ok && i <= length; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, top, i);
        ok = json_array_append_new(json, write_value(writer, depth)) == 0;
    }
    for (lua_pushnil(lua); ok && length == 0 && lua_next(lua, top) != 0; lua_pop(lua, 1))
        ok = write_field(writer, json, depth);
    lua_settop(lua, top);
    if (!ok) json_decref(json);
    return ok ? json : NULL;
}

// The value on top of the stack.
// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static json_t *write_value(Writer *writer, int depth) {
    lua_State *lua = writer->lua;
    int type = lua_type(lua, -1);
    writer->size += 1 + (type == LUA_TSTRING ? lua_rawlen(lua, -1) : 0);
    if (writer->size > writer->limit) return NULL;
    if (type == LUA_TTABLE) return write_table(writer, depth + 1);
    if (type == LUA_TBOOLEAN) return json_boolean(lua_toboolean(lua, -1));
    if (lua_isinteger(lua, -1)) return json_integer(lua_tointeger(lua, -1));
    if (type == LUA_TNUMBER && isfinite(lua_tonumber(lua, -1)))
        return json_real(lua_tonumber(lua, -1));
    json_t *json = scalar_to_json(lua, -1);
    if (json == NULL) writer->fault = luaL_typename(lua, -1);
    return json;
}

// Replaces the holder on top of the stack, and what it holds, with the text of that.
static const char *write_text(lua_State *lua, json_t **held) {
    char *text = json_dumps(*held, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    json_decref(*held);
    *held = json_string_nocheck(text);
    free(text);
    sandbox_charge(lua, BYTE_COST * (double)json_string_length(*held));
    lua_pushstring(lua, json_string_value(*held));
    drop_holder(lua);
    return lua_tostring(lua, -1);
}

const char *saved_value_check(lua_State *lua, int argument, size_t limit) {
    json_t **held = push_holder(lua);
    Writer writer = {lua, .limit = limit};
    lua_pushvalue(lua, argument);
    *held = write_value(&writer, 0);
    lua_pop(lua, 1);
    sandbox_charge(lua, 4 * BYTE_COST * (double)(writer.size < limit ? writer.size : limit));
    if (writer.fault != NULL)
        luaL_argerror(lua, argument, lua_pushfstring(lua, "a %s cannot be saved", writer.fault));
    if (writer.too_deep)
        luaL_argerror(lua, argument,
                      lua_pushfstring(lua,
                                      "a table holds itself, or they are nested more than %d deep",
                                      DEEPEST));
    const char *text = *held != NULL ? write_text(lua, held) : NULL;
    if (text == NULL || strlen(text) > limit)
        luaL_argerror(
            lua, argument,
            lua_pushfstring(lua, "it is larger than %d KiB when saved", (int)(limit >> 10)));
    return text;
}

const char *saved_value_check_key(lua_State *lua, int argument) {
    int type = lua_type(lua, argument);
    if (type != LUA_TSTRING && !lua_isinteger(lua, argument))
        luaL_typeerror(lua, argument, "string or integer");
    luaL_argcheck(lua, type != LUA_TSTRING || lua_rawlen(lua, argument) <= LONGEST_KEY, argument,
                  "a key has at most 200 bytes");
    json_t **held = push_holder(lua);
    *held = scalar_to_json(lua, argument);
    lua_pushstring(lua, json_string_value(*held));
    drop_holder(lua);
    return lua_tostring(lua, -1);
}

// NOLINTNEXTLINE(misc-no-recursion): jansson bounds the depth of what it reads
static void push_json(lua_State *lua, json_t *json) {
    luaL_checkstack(lua, 4, NULL);
    const char *key = NULL;
    size_t index = 0;
    json_t *item = NULL;
    if (json_is_array(json)) {
        lua_createtable(lua, (int)json_array_size(json), 0);
        json_array_foreach(json, index, item) {
            push_json(lua, item);
            lua_rawseti(lua, -2, (lua_Integer)index + 1);
        }
    } else if (json_is_object(json)) {
        lua_createtable(lua, 0, (int)json_object_size(json));
        json_object_foreach(json, key, item) {
            saved_value_push_key(lua, key);
            push_json(lua, item);
            lua_rawset(lua, -3);
        }
    } else if (json_is_string(json)) {
        saved_value_push_key(lua, json_string_value(json));
    } else if (json_is_integer(json)) {
        lua_pushinteger(lua, json_integer_value(json));
    } else if (json_is_real(json)) {
        lua_pushnumber(lua, json_real_value(json));
    } else if (json_is_boolean(json)) {
        lua_pushboolean(lua, json_is_true(json));
    } else {
        lua_pushnil(lua);
    }
}

static json_t **push_read(lua_State *lua, const char *json) {
    json_t **held = push_holder(lua);
    sandbox_charge(lua, 2 * BYTE_COST * (double)strlen(json));
    *held = json_loads(json, JSON_DECODE_ANY, NULL);
    return held;
}

void saved_value_push(lua_State *lua, const char *json) {
    push_json(lua, *push_read(lua, json != NULL ? json : "null"));
    drop_holder(lua);
}

void saved_value_push_meta(lua_State *lua, const char *json) {
    json_t **tables = push_read(lua, json != NULL ? json : "{}");
    push_json(lua, json_object_get(*tables, pack_of(lua)->name));
    drop_holder(lua);
}

const char *saved_value_change_meta(lua_State *lua, const char *json, const char *own) {
    json_t **tables = push_read(lua, json != NULL ? json : "{}");
    json_object_del(*tables, pack_of(lua)->name);
    if (own != NULL) json_object_set_new(*tables, pack_of(lua)->name, json_loads(own, 0, NULL));
    bool empty = json_object_size(*tables) == 0;
    const char *text = write_text(lua, tables);
    return empty ? NULL : text;
}

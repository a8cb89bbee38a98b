#include "script/fields.h"

#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/state_text.h"

static void check_keys(lua_State *lua, int table, const char *names, bool may_be_list) {
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 2)) {
        bool listed = may_be_list && lua_isinteger(lua, -2);
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        const char *word = lua_pushfstring(lua, " %s ", key);
        if (!listed && (strstr(names, word) == NULL || strchr(key, ' ') != NULL))
            luaL_error(lua, "a field must be one of%s- not '%s'", names, key);
    }
}

void check_keys_in(lua_State *lua, int table, const char *names) {
    check_keys(lua, table, names, true);
}

bool text_in(lua_State *lua, int table, const char *key, char *text, size_t size) {
    bool has = lua_getfield(lua, table, key) != LUA_TNIL;
    if (has && !lua_isstring(lua, -1)) luaL_error(lua, "%s must be text", key);
    if (has && (size_t)snprintf(text, size, "%s", lua_tostring(lua, -1)) >= size)
        luaL_error(lua, "%s may be %d bytes long", key, (int)size - 1);
    text_mend_utf8(text);
    lua_pop(lua, 1);
    return has;
}

// NAN if it is given, and is no number.
static double any_real_in(lua_State *lua, int table, const char *key, double otherwise) {
    bool has = lua_getfield(lua, table, key) != LUA_TNIL;
    double value = !has ? otherwise : lua_isnumber(lua, -1) ? lua_tonumber(lua, -1) : NAN;
    lua_pop(lua, 1);
    return value;
}

double real_in(lua_State *lua, int table, const char *key, double least, double most,
               double otherwise) {
    double value = any_real_in(lua, table, key, otherwise);
    if (!(value >= least && value <= most))
        luaL_error(lua, "%s must be a number from %f to %f", key, least, most);
    return value;
}

bool is_set_in(lua_State *lua, int table, const char *key) {
    lua_getfield(lua, table, key);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

const char *text_field(lua_State *lua, const char *key, const char *otherwise) {
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TNIL && type != LUA_TSTRING) luaL_error(lua, "%s must be a string", key);
    const char *text = type == LUA_TNIL ? otherwise : lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return text;
}

bool has_field(lua_State *lua, const char *key) {
    bool has = lua_getfield(lua, 1, key) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

int number_field(lua_State *lua, const char *key, int low, int high, int otherwise) {
    int whole = true;
    lua_Integer number =
        lua_getfield(lua, 1, key) == LUA_TNIL ? otherwise : lua_tointegerx(lua, -1, &whole);
    if (!whole || number < low || number > high)
        luaL_error(lua, "%s must be a whole number from %d to %d", key, low, high);
    lua_pop(lua, 1);
    return (int)number;
}

static bool flag_field(lua_State *lua, const char *key) {
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) luaL_error(lua, "%s must be true or false", key);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

int choose(lua_State *lua, const char *text, const char *what, const char *const *names,
           size_t count) {
    int choice = 0;
    Error error;
    if (!parse_choice(text, what, names, (int)count, &choice, &error))
        luaL_error(lua, "%s", error.message);
    return choice;
}

int choice_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                 int otherwise) {
    return choose(lua, text_field(lua, key, names[otherwise]), key, names, count);
}

static int ticks_field(lua_State *lua, const char *key, double most, double otherwise) {
    double seconds = any_real_in(lua, 1, key, otherwise);
    if (!(seconds >= 0 && seconds <= most))
        luaL_error(lua, "%s must be from 0 to %d seconds", key, (int)most);
    return (int)ceil(seconds * TICKS_PER_SECOND - 1e-6);
}

void copy_field(lua_State *lua, const char *key, const char *otherwise, char *text, size_t size) {
    const char *given = text_field(lua, key, otherwise);
    if (given == NULL) {
        luaL_error(lua, "%s must be given", key);
        return;
    }
    snprintf(text, size, "%s", given);
    if (strlen(given) >= size || !text_mend_utf8(text))
        luaL_error(lua, "%s must be UTF-8 text of at most %d bytes", key, (int)size - 1);
}

static unsigned set_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                          unsigned otherwise) {
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TNIL && type != LUA_TTABLE) luaL_error(lua, "%s must be a list", key);
    unsigned bits = type == LUA_TNIL ? otherwise : 0;
    for (lua_Integer i = 1; type == LUA_TTABLE && i <= (lua_Integer)lua_rawlen(lua, -1); i++) {
        const char *text = lua_rawgeti(lua, -1, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "?";
        bits |= 1U << choose(lua, text, key, names, count);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return bits;
}

void check_fields(lua_State *lua, const char *names) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    // With no metatable, reading a field runs no Lua, and what it gave stays alive.
    if (lua_getmetatable(lua, 1)) luaL_error(lua, "a definition must be a plain table");
    check_keys(lua, 1, names, false);
}

// A bare name is the pack's own if it has one, and else the base pack's.
static void resolve(lua_State *lua, const char *text, char full[STATE_TEXT_SIZE + 1]) {
    const Pack *pack = pack_of(lua);
    snprintf(full, STATE_TEXT_SIZE + 1, "%s:%.*s", pack->name, (int)strcspn(text, "["), text);
    bool own = content_named(pack->content, full) != NULL;
    snprintf(full, STATE_TEXT_SIZE + 1, "%s%s%s", own ? pack->name : "", own ? ":" : "", text);
    sandbox_charge(lua, 60);
}

StateChoice binding_choice(lua_State *lua, const char *text) {
    char full[STATE_TEXT_SIZE + 1];
    resolve(lua, text, full);
    StateChoice choice = state_choice_of(STATE_AIR);
    Error error;
    if (!state_from_text(pack_of(lua)->content, full, &choice, &error))
        luaL_error(lua, "%s", error.message);
    return choice;
}

State binding_state(lua_State *lua, const char *text) {
    return binding_choice(lua, text).in_region[PLUS_Y];
}

State binding_item(lua_State *lua, const char *text) {
    char full[STATE_TEXT_SIZE + 1];
    resolve(lua, text, full);
    State item = STATE_AIR;
    Error error;
    if (!item_from_text(pack_of(lua)->content, full, &item, &error))
        luaL_error(lua, "%s", error.message);
    return item;
}

State item_field(lua_State *lua, const char *key) {
    const char *text = text_field(lua, key, "air");
    return strcmp(text, "air") == 0 ? STATE_AIR : binding_item(lua, text);
}

static int length_field(lua_State *lua, const SchemaField *field) {
    int is_number = 1;
    double sixteenths = lua_getfield(lua, 1, field->name) == LUA_TNIL
                            ? field->usual
                            : round(lua_tonumberx(lua, -1, &is_number) * SIXTEENTHS);
    if (!is_number || !(sixteenths >= field->least && sixteenths <= field->most))
        luaL_error(lua, "%s must be from %f to %f", field->name, (double)field->least / SIXTEENTHS,
                   (double)field->most / SIXTEENTHS);
    lua_pop(lua, 1);
    return (int)sixteenths;
}

// Of any kind but text.
static int read_value(lua_State *lua, const SchemaField *field) {
    const char *key = field->name;
    switch (field->kind) {
    case FIELD_TICKS:
        return ticks_field(lua, key, (double)field->most / TICKS_PER_SECOND,
                           (double)field->usual / TICKS_PER_SECOND);
    case FIELD_LENGTH: return length_field(lua, field);
    case FIELD_FLAG: return flag_field(lua, key);
    case FIELD_CHOICE:
        return choice_field(lua, key, field->names, (size_t)field->most + 1, field->usual);
    case FIELD_SET:
        return (int)set_field(lua, key, field->names,
                              (size_t)__builtin_popcount((unsigned)field->most),
                              (unsigned)field->usual);
    case FIELD_STATE: return binding_state(lua, text_field(lua, key, "air"));
    case FIELD_ITEM:
        return field->usual == FIELD_REQUIRED ? binding_item(lua, text_field(lua, key, ""))
                                              : item_field(lua, key);
    default: return number_field(lua, key, field->least, field->most, field->usual);
    }
}

static void check_schema_fields(lua_State *lua, const Schema *schema, unsigned given,
                                const char *others, const char *fixed) {
    char names[2048] = "";
    text_append(names, sizeof names, "%s", others);
    EACH_FIELD (field, schema) {
        if ((field->given & given) == 0) continue;
        char word[NAME_SIZE];
        snprintf(word, sizeof word, " %s ", field->name);
        if (strstr(fixed, word) == NULL) text_append(names, sizeof names, "%s", word + 1);
    }
    check_fields(lua, names);
}

static void read_field(lua_State *lua, const SchemaField *field, void *record) {
    if (field->kind == FIELD_TEXT) {
        copy_field(lua, field->name, field->usual == FIELD_REQUIRED ? NULL : "",
                   (char *)record + field->offset, field->size);
    } else {
        schema_set(field, record, read_value(lua, field));
    }
}

void read_definition(lua_State *lua, const Schema *schema, unsigned given, const char *others,
                     void *record) {
    check_schema_fields(lua, schema, given, others, "");
    schema_clear(schema, record);
    EACH_FIELD (field, schema) {
        if ((field->given & given) != 0) read_field(lua, field, record);
    }
}

void read_changes(lua_State *lua, const Schema *schema, unsigned given, const char *others,
                  const char *fixed, void *record) {
    check_schema_fields(lua, schema, given, others, fixed);
    EACH_FIELD (field, schema) {
        if ((field->given & given) != 0 && has_field(lua, field->name))
            read_field(lua, field, record);
    }
}

void read_names(lua_State *lua, const char *what, char full[NAME_SIZE], char title[NAME_SIZE]) {
    const char *pack = pack_of(lua)->name;
    const char *name = text_field(lua, "name", "");
    size_t length = strlen(name);
    if (length == 0 || length + strlen(pack) + 1 >= NAME_SIZE ||
        strspn(name, NAME_LETTERS) != length) {
        luaL_error(lua, "%s needs a short name of small letters, digits and _, not '%s'", what,
                   name);
    }
    text_append(full, NAME_SIZE, "%s:%s", pack, name);
    // "stone_bricks" is shown as "Stone bricks".
    const char *given = text_field(lua, "title", NULL);
    text_append(title, NAME_SIZE, "%s", given != NULL ? given : name);
    if (given != NULL && (strlen(given) >= NAME_SIZE || !text_mend_utf8(title)))
        luaL_error(lua, "title must be UTF-8 text of at most %d bytes", NAME_SIZE - 1);
    for (char *letter = title; given == NULL && *letter != '\0'; letter++) {
        if (*letter == '_') *letter = ' ';
        if (letter == title && *letter >= 'a') *letter = (char)(*letter - 'a' + 'A');
    }
}

// Kinds of weather, and the climates of planet types.
#include "script/fields.h"

static int add_kind(lua_State *lua) {
    WeatherKind kind;
    read_definition(lua, &WEATHER_SCHEMA, GIVEN_ALWAYS, " ", &kind);
    Error error;
    return content_add_weather(pack_of(lua)->content, &kind, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

// From the table on top of the stack, by kind.
static void read_percents(lua_State *lua, int percents[MAX_WEATHER_KINDS]) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        lua_Integer percent = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : -1;
        if (lua_type(lua, -2) != LUA_TSTRING || percent < 0 || percent > 100)
            luaL_error(lua, "weather must be a table of names and whole percents");
        int kind = 0;
        Error error;
        if (!content_find_weather(pack_of(lua)->content, lua_tostring(lua, -2), &kind, &error))
            luaL_error(lua, "%s", error.message);
        if (kind == WEATHER_CLEAR) luaL_error(lua, "clear has the time that the others leave");
        percents[kind] = (int)percent;
    }
}

static int set_climate(lua_State *lua) {
    check_fields(lua, " planet_type weather ");
    Content *content = pack_of(lua)->content;
    WeatherChance chance = {0};
    copy_field(lua, "planet_type", NULL, chance.planet_type, sizeof chance.planet_type);
    int before[MAX_WEATHER_KINDS] = {0};
    for (size_t i = 0; i < content->weather_chances.count; i++) {
        const WeatherChance *old = &content->weather_chances.items[i];
        if (strcmp(old->planet_type, chance.planet_type) == 0) before[old->kind] = old->percent;
    }
    sandbox_charge(lua, (double)(content->weather_chances.count * content->weathers.count));
    int percents[MAX_WEATHER_KINDS];
    memcpy(percents, before, sizeof percents);
    if (lua_getfield(lua, 1, "weather") != LUA_TTABLE)
        return luaL_error(lua, "weather must be a table of names and whole percents");
    read_percents(lua, percents);
    int total = 0;
    for (int kind = 0; kind < MAX_WEATHER_KINDS; kind++) total += percents[kind];
    if (total > 100)
        return luaL_error(lua, "the weather of %s comes to %d percent", chance.planet_type, total);
    for (chance.kind = 0; chance.kind < MAX_WEATHER_KINDS; chance.kind++) {
        chance.percent = percents[chance.kind];
        Error error;
        if (chance.percent != before[chance.kind] &&
            !content_add_weather_chance(content, &chance, &error))
            return luaL_error(lua, "%s", error.message);
    }
    return 0;
}

const luaL_Reg WEATHER_FUNCTIONS[] = {
    {"weather_kind", add_kind}, {"climate", set_climate}, {NULL, NULL}};

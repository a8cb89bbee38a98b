// Light, time, weather, and the bodies of the system.
#include "script/binding.h"
#include "server/world/players.h"
#include "server/world/weather.h"

// The sine of the sun's height over which dusk passes, about the horizon.
#define TWILIGHT 0.3

enum { LIGHT_COST = 10000 };

static const StarSystem *system_here(lua_State *lua) {
    return &pack_of(lua)->world->universe->system;
}

static double daylight(lua_State *lua, Cell cell) {
    const Pack *pack = pack_of(lua);
    if (system_here(lua)->bodies[pack->body].kind == BODY_STAR) return 1;
    Vec3 sun =
        system_sun(system_here(lua), pack->body, cell_centre(cell), (double)pack->world->sim.clock);
    Vec3 up = direction_vector(space_owner(&binding_grid(lua)->volume->space, cell));
    return clamp(0.5 + vec3_dot(sun, up) / TWILIGHT, 0, 1);
}

static int light(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    Cell cell = binding_check_cell(lua, 1);
    const Loader *loader = pack->world->loaders[pack->body];
    size_t chunks = loader->volume->residents.count;
    Light light = body_light_at(&pack->world->lights[pack->body], loader, cell);
    sandbox_charge(lua,
                   LIGHT_COST + LOAD_COST * (double)(loader->volume->residents.count - chunks));
    lua_pushinteger(
        lua, max_int(light_block(light), (int)lround(light_sky(light) * daylight(lua, cell))));
    lua_pushinteger(lua, light_sky(light));
    lua_pushinteger(lua, light_block(light));
    return 3;
}

static int light_is_ready(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    sandbox_charge(lua, CHANGE_COST);
    lua_pushboolean(lua, body_light_is_ready(&pack->world->lights[pack->body],
                                             pack->world->loaders[pack->body],
                                             binding_check_cell(lua, 1)));
    return 1;
}

// That of the cell at `first`, or else the player's if they are on this body.
static Region check_region(lua_State *lua, int first) {
    if (!lua_isnoneornil(lua, first))
        return space_owner(&binding_grid(lua)->volume->space, binding_check_cell(lua, first));
    const Motion *motion = &binding_player_here(lua)->motion;
    return motion->body == pack_of(lua)->body ? motion->pose.region : PLUS_Y;
}

static int get_time(lua_State *lua) {
    const Body *body = &system_here(lua)->bodies[pack_of(lua)->body];
    Region region = check_region(lua, 1);
    if (body->kind == BODY_STAR) {
        lua_pushnil(lua);
    } else {
        lua_pushnumber(lua, sun_hour(pack_of(lua)->world->sim.clock, body->day, region));
    }
    return 1;
}

static bool would_hit_someone(const Sim *sim, int64_t clock) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Motion *motion = &sim->players.items[i]->motion;
        int there = system_body_at(sim->system, motion->body, motion->pose.eye, (double)clock);
        if (sim->players.items[i]->online && sim->system->bodies[there].parent == motion->body)
            return true;
    }
    return false;
}

static int set_time(lua_State *lua) {
    double hour = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, hour >= 0 && hour <= 24, 1, "the hour must be from 0 to 24");
    Region region = check_region(lua, 2);
    const Body *body = &system_here(lua)->bodies[pack_of(lua)->body];
    Sim *sim = &pack_of(lua)->world->sim;
    sandbox_charge(lua, LIGHT_COST * (1 + (double)sim->players.count / 10));
    int64_t then = body->kind != BODY_STAR ? sun_next_hour(sim->clock, body->day, region, hour) : 0;
    bool ok = body->kind != BODY_STAR && !would_hit_someone(sim, then);
    if (ok) sim->clock = then;
    lua_pushboolean(lua, ok);
    return 1;
}

static int get_weather(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    Forecast forecast = world_forecast(pack->world, pack->body);
    bool has_cell = !lua_isnoneornil(lua, 1);
    Weather weather = weather_on_face(&forecast, check_region(lua, 1));
    Precipitation falls = PRECIPITATION_NONE;
    if (has_cell)
        falls = weather_precipitation_at(&forecast, cell_centre(binding_check_cell(lua, 1)));
    sandbox_charge(lua, CHANGE_COST);
    lua_pushstring(lua, content_weather_name(pack->content, weather.kind));
    lua_pushnumber(lua, weather.strength);
    lua_pushstring(lua, falls != PRECIPITATION_NONE ? PRECIPITATION_NAMES[falls] : NULL);
    return 3;
}

static int set_weather(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    int kind = 0;
    Error error;
    if (!content_find_weather(pack->content, luaL_checkstring(lua, 1), &kind, &error))
        return luaL_argerror(lua, 1, error.message);
    int ticks = lua_isnoneornil(lua, 2) ? OVERRIDE_TICKS : binding_check_ticks(lua, 2);
    lua_pushboolean(
        lua, world_set_weather(pack->world, pack->body, check_region(lua, 3), kind, ticks, &error));
    return 1;
}

static int get_tick(lua_State *lua) {
    lua_pushinteger(lua, pack_of(lua)->world->sim.tick);
    return 1;
}

static void push_body(lua_State *lua, int index) {
    const Body *bodies = system_here(lua)->bodies;
    const Body *body = &bodies[index];
    const Land *land = universe_land(pack_of(lua)->world->universe, index);
    lua_newtable(lua);
    binding_set_text(lua, "name", body->name);
    binding_set_text(lua, "kind", BODY_KIND_NAMES[body->kind]);
    binding_set_text(lua, "parent", body->parent != NO_BODY ? bodies[body->parent].name : NULL);
    binding_set_text(lua, "type", land != NULL ? land->tables.traits.name : NULL);
    binding_set_integer(lua, "size", body->size);
    lua_pushnumber(lua, body->gravity);
    lua_setfield(lua, -2, "gravity");
    lua_pushnumber(lua, land != NULL ? (double)body->day / TICKS_PER_SECOND : 0);
    lua_setfield(lua, -2, "day");
    lua_pushboolean(lua, body->airless);
    lua_setfield(lua, -2, "airless");
}

static int get_body(lua_State *lua) {
    int body = lua_isnoneornil(lua, 1) ? pack_of(lua)->body
                                       : system_find(system_here(lua), luaL_checkstring(lua, 1));
    if (body != NO_BODY) {
        push_body(lua, body);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int list_bodies(lua_State *lua) {
    lua_newtable(lua);
    for (int body = 0; body < system_here(lua)->count; body++) {
        push_body(lua, body);
        lua_rawseti(lua, -2, body + 1);
    }
    return 1;
}

static int come_back(lua_State *lua) {
    pack_of(lua)->body = *(const int *)lua_touserdata(lua, 1);
    return 0;
}

// The way back is a value that Lua closes, so that an error leads back too.
static int on_body(lua_State *lua) {
    int body = binding_check_body(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    *(int *)lua_newuserdatauv(lua, sizeof(int), 0) = pack_of(lua)->body;
    if (luaL_newmetatable(lua, "way back"))
        luaL_setfuncs(lua, (const luaL_Reg[]){{"__close", come_back}, {NULL, NULL}}, 0);
    lua_setmetatable(lua, -2);
    lua_replace(lua, 1);
    lua_toclose(lua, 1);
    pack_of(lua)->body = body;
    lua_call(lua, lua_gettop(lua) - 2, LUA_MULTRET);
    return lua_gettop(lua) - 1;
}

const luaL_Reg SKY_FUNCTIONS[] = {{"light", light},
                                  {"light_is_ready", light_is_ready},
                                  {"time", get_time},
                                  {"set_time", set_time},
                                  {"weather", get_weather},
                                  {"set_weather", set_weather},
                                  {"tick", get_tick},
                                  {"body", get_body},
                                  {"bodies", list_bodies},
                                  {"on_body", on_body},
                                  {NULL, NULL}};

// Reading the arguments that many functions have, and keeping a callback's changes in order.
#include "script/binding.h"

#include "script/fields.h"
#include "server/world/players.h"
#include "server/world/scripting.h"
#include "sim/tick/commit.h"

void binding_set_cell(lua_State *lua, Cell cell) {
    static const char *const names[3] = {"x", "y", "z"};
    for (int axis = 0; axis < 3; axis++) {
        lua_pushinteger(lua, cell.axis[axis]);
        lua_setfield(lua, -2, names[axis]);
    }
}

void binding_set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

void binding_set_integer(lua_State *lua, const char *key, lua_Integer number) {
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

Cell binding_check_cell(lua_State *lua, int first) {
    Cell cell;
    for (int axis = 0; axis < 3; axis++) {
        double value = luaL_checknumber(lua, first + axis);
        luaL_argcheck(lua, fabs(value) <= FLAT_HALF_WIDTH + 1e6, first + axis,
                      "it is outside any world");
        cell.axis[axis] = (int)floor(value);
    }
    return cell;
}

void binding_load_chunks(lua_State *lua, const Volume *volume, Box cells) {
    Box places = chunk_places(box_intersect(cells, volume->space.buildable));
    EACH_CELL (place, places) {
        if (volume_find(volume, place) != NULL) continue;
        sandbox_charge(lua, LOAD_COST);
        volume_require(volume, place);
    }
}

Cell binding_reach_cell(lua_State *lua, int first) {
    Cell cell = binding_check_cell(lua, first);
    binding_load_chunks(lua, binding_grid(lua)->volume, box_of_cell(cell));
    return cell;
}

int binding_check_body(lua_State *lua, int argument) {
    const StarSystem *system = &pack_of(lua)->world->universe->system;
    const char *name = luaL_checkstring(lua, argument);
    int body = system_find(system, name);
    if (body == NO_BODY)
        luaL_argerror(lua, argument, lua_pushfstring(lua, "this world has no body '%s'", name));
    return body;
}

int binding_check_ticks(lua_State *lua, int argument) {
    double seconds = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, seconds >= 0 && seconds <= 1e6, argument,
                  "it must be from 0 to a million seconds");
    return max_int((int)ceil(seconds * TICKS_PER_SECOND - 1e-6), 1);
}

static int read_choice(lua_State *lua) {
    *(StateChoice *)lua_touserdata(lua, 2) = binding_choice(lua, lua_tostring(lua, 1));
    return 0;
}

static int read_item(lua_State *lua) {
    *(State *)lua_touserdata(lua, 2) = binding_item(lua, lua_tostring(lua, 1));
    return 0;
}

// So that the message names the function too.
static void read_name(lua_State *lua, int index, int argument, lua_CFunction read, void *result) {
    index = lua_absindex(lua, index);
    lua_pushcfunction(lua, read);
    lua_pushvalue(lua, index);
    lua_pushlightuserdata(lua, result);
    if (lua_pcall(lua, 2, 0, 0) != LUA_OK) luaL_argerror(lua, argument, lua_tostring(lua, -1));
}

StateChoice binding_check_block(lua_State *lua, int index, int argument) {
    StateChoice choice = {0};
    if (index == argument) luaL_checkstring(lua, argument);
    read_name(lua, index, argument, read_choice, &choice);
    return choice;
}

State binding_check_item(lua_State *lua, int argument) {
    State item = STATE_AIR;
    luaL_checkstring(lua, argument);
    read_name(lua, argument, argument, read_item, &item);
    return item;
}

Slot binding_check_stack(lua_State *lua, int first) {
    State item = binding_check_item(lua, first);
    lua_Integer count = luaL_optinteger(lua, first + 1, 1);
    luaL_argcheck(lua, count >= 1 && count <= STACK_LIMIT, first + 1, "it must be from 1 to 999");
    return slot_of(pack_of(lua)->content, item, (int)count);
}

Player *binding_player_here(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    return pack->player != NO_PLAYER ? world_player(pack->world, pack->player)
                                     : world_first_player(pack->world);
}

void binding_commit(Pack *pack) {
    Sim *sim = &pack->world->sim;
    int bodies = sim->system->count;
    for (int i = 0; pack->makes_step && pack->cause == 0 && i < bodies; i++) {
        const Step *step = commit_step(sim, pack->player, (pack->body + i) % bodies);
        if (step != NULL) pack->cause = step->id;
    }
    world_commit(pack->world, pack->cause);
}

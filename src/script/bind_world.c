// What a callback can do to the world. Cells are those of the body on which it was called.
#include "base/text.h"
#include "script/fields.h"
#include "server/world/growth.h"
#include "server/world/players.h"
#include "sim/player/goals.h"
#include "voxel/door.h"

// In instructions.
enum { CHANGE_COST = 100, LOAD_COST = 50000, TREE_COST = 200000 };

static Volume *volume_here(lua_State *lua) {
    return pack_of(lua)->world->volumes[pack_of(lua)->body];
}

static Player *player_here(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    return pack->player != NO_PLAYER ? world_player(pack->world, pack->player)
                                     : world_first_player(pack->world);
}

static Cell check_cell(lua_State *lua) {
    Cell cell;
    for (int axis = 0; axis < 3; axis++) {
        double value = luaL_checknumber(lua, axis + 1);
        luaL_argcheck(lua, fabs(value) <= FLAT_HALF_WIDTH + 1e6, axis + 1,
                      "it is outside any world");
        cell.axis[axis] = (int)floor(value);
    }
    if (!volume_has(volume_here(lua), box_of_cell(cell))) sandbox_charge(lua, LOAD_COST);
    return cell;
}

void binding_set_cell(lua_State *lua, Cell cell) {
    static const char *const names[3] = {"x", "y", "z"};
    for (int axis = 0; axis < 3; axis++) {
        lua_pushinteger(lua, cell.axis[axis]);
        lua_setfield(lua, -2, names[axis]);
    }
}

static int get_block(lua_State *lua) {
    Volume *volume = volume_here(lua);
    State state = volume_get(volume, check_cell(lua));
    char text[STATE_TEXT_SIZE];
    state_to_text(volume->content, state, text);
    lua_pushstring(lua, content_block(volume->content, state)->name);
    lua_pushstring(lua, text);
    return 2;
}

static int set_block(lua_State *lua) {
    Volume *volume = volume_here(lua);
    Cell cell = check_cell(lua);
    StateChoice choice = binding_choice(lua, luaL_checkstring(lua, 4));
    sandbox_charge(lua, CHANGE_COST);
    Placement whole =
        placement_whole(volume->content, cell, choice.in_region[space_owner(&volume->space, cell)]);
    lua_pushboolean(lua, volume_set(volume, cell, whole.states[0]));
    if (whole.count > 1) volume_set(volume, whole.cells[1], whole.states[1]);
    return 1;
}

static int get_up(lua_State *lua) {
    Cell up = cell_step(cell_at(0, 0, 0), space_owner(&volume_here(lua)->space, check_cell(lua)));
    for (int axis = 0; axis < 3; axis++) lua_pushinteger(lua, up.axis[axis]);
    return 3;
}

static int grow(lua_State *lua) {
    Cell cell = check_cell(lua);
    luaL_checktype(lua, 4, LUA_TTABLE);
    lua_copy(lua, 4, 1);
    check_fields(lua, " form trunk leaves shortest tallest chance ");
    sandbox_charge(lua, TREE_COST);
    const Content *content = pack_of(lua)->content;
    State trunk = binding_state(lua, text_field(lua, "trunk", ""));
    State leaves = binding_state(lua, text_field(lua, "leaves", ""));
    json_t *json = binding_to_json(lua);
    json_object_set_new(json, "trunk", json_string(content_block(content, trunk)->name));
    json_object_set_new(json, "leaves", json_string(content_block(content, leaves)->name));
    TreeKind kind;
    Error error;
    bool ok = terrain_tree_read(&kind, json, content, &error);
    json_decref(json);
    if (!ok) return luaL_error(lua, "%s", error.message);
    lua_pushboolean(lua,
                    world_grow_tree(pack_of(lua)->world, (Site){pack_of(lua)->body, cell}, &kind));
    return 1;
}

static int get_player(lua_State *lua) {
    binding_push_player(lua, player_here(lua));
    return 1;
}

static Slot check_stack(lua_State *lua) {
    State item = binding_item(lua, luaL_checkstring(lua, 1));
    lua_Integer count = luaL_optinteger(lua, 2, 1);
    luaL_argcheck(lua, count >= 1 && count <= STACK_LIMIT, 2, "it must be from 1 to 999");
    return slot_of(pack_of(lua)->content, item, (int)count);
}

static int give(lua_State *lua) {
    lua_pushboolean(lua, inventory_add(&player_here(lua)->inventory, check_stack(lua)));
    return 1;
}

static int take(lua_State *lua) {
    Slot wanted = check_stack(lua);
    Inventory after = player_here(lua)->inventory;
    for (Slot *slot = after.slots; slot < after.slots + INVENTORY_SLOTS; slot++) {
        if (slot->item == wanted.item && slot->count > 0)
            wanted.count -= slot_take(slot, min_int(slot->count, wanted.count)).count;
    }
    if (wanted.count == 0) player_here(lua)->inventory = after;
    lua_pushboolean(lua, wanted.count == 0);
    return 1;
}

static int say(lua_State *lua) {
    char text[ERROR_MESSAGE_SIZE / 2];
    snprintf(text, sizeof text, "%s", luaL_checkstring(lua, 1));
    text_mend_utf8(text);
    sandbox_charge(lua, CHANGE_COST);
    world_tell(pack_of(lua)->world, pack_of(lua)->player, notice_of("mod_says|%s{text}", text));
    return 0;
}

const luaL_Reg WORLD_FUNCTIONS[] = {{"get", get_block}, {"set", set_block},     {"up", get_up},
                                    {"grow", grow},     {"player", get_player}, {"give", give},
                                    {"take", take},     {"say", say},           {NULL, NULL}};

const luaL_Reg PLAYER_METHODS[] = {{NULL, NULL}};

// Reading and setting single cells, which are those of the callback's body.
#include "script/fields.h"
#include "server/world/growth.h"
#include "voxel/halves.h"

// In instructions.
enum { READ_COST = 10, TREE_COST = 200000 };

static int get_block(lua_State *lua) {
    Volume *volume = binding_grid(lua)->volume;
    State state = volume_get(volume, binding_reach_cell(lua, 1));
    sandbox_charge(lua, READ_COST);
    char text[STATE_TEXT_SIZE];
    state_to_text(volume->content, state, text);
    lua_pushstring(lua, content_block(volume->content, state)->name);
    lua_pushstring(lua, text);
    return 2;
}

static int is_solid(lua_State *lua) {
    sandbox_charge(lua, READ_COST);
    lua_pushboolean(lua, volume_info(binding_grid(lua)->volume, binding_reach_cell(lua, 1))->solid);
    return 1;
}

static int get_generator(lua_State *lua) {
    lua_pushinteger(lua, pack_of(lua)->world->universe->recipe.generator);
    return 1;
}

void binding_push_properties(lua_State *lua, State state) {
    Property properties[MAX_PROPERTIES];
    int count = state_properties(pack_of(lua)->content, state, properties);
    lua_createtable(lua, 0, count);
    for (int i = 0; i < count; i++) {
        const char *value = properties[i].value;
        // A colour is hexadecimal, though it may look like a number.
        bool is_colour = content_block(pack_of(lua)->content, state)->shape == SHAPE_PAINT;
        if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0) {
            lua_pushboolean(lua, value[0] == 't');
        } else if (is_colour || value[strspn(value, "-0123456789")] != '\0' ||
                   lua_stringtonumber(lua, value) == 0) {
            lua_pushstring(lua, value);
        }
        lua_setfield(lua, -2, properties[i].name);
    }
}

static int get_properties(lua_State *lua) {
    sandbox_charge(lua, READ_COST);
    binding_push_properties(lua, volume_get(binding_grid(lua)->volume, binding_reach_cell(lua, 1)));
    return 1;
}

static int set_block(lua_State *lua) {
    Volume *volume = binding_grid(lua)->volume;
    Cell cell = binding_reach_cell(lua, 1);
    StateChoice choice = binding_check_block(lua, 4, 4);
    sandbox_charge(lua, CHANGE_COST);
    Placement whole =
        placement_whole(volume->content, cell, choice.in_region[space_owner(&volume->space, cell)]);
    lua_pushboolean(lua, volume_set(volume, cell, whole.states[0]));
    if (whole.count > 1) volume_set(volume, whole.cells[1], whole.states[1]);
    return 1;
}

static int get_up(lua_State *lua) {
    Cell up = cell_step(cell_at(0, 0, 0),
                        space_owner(&binding_grid(lua)->volume->space, binding_check_cell(lua, 1)));
    for (int axis = 0; axis < 3; axis++) lua_pushinteger(lua, up.axis[axis]);
    return 3;
}

static int grow(lua_State *lua) {
    Cell cell = binding_reach_cell(lua, 1);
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

const luaL_Reg WORLD_FUNCTIONS[] = {
    {"get", get_block}, {"set", set_block},     {"properties", get_properties}, {"up", get_up},
    {"grow", grow},     {"is_solid", is_solid}, {"generator", get_generator},   {NULL, NULL}};

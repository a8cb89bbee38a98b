// Recipes, goals, and what a new creative player holds.
#include "script/fields.h"
#include "sim/items/crafting.h"

static int by_item(const void *a, const void *b) {
    return COMPARE(((const Amount *)a)->item, ((const Amount *)b)->item);
}

static void read_needs(lua_State *lua, Recipe *recipe) {
    recipe->need_count = 0;
    if (lua_getfield(lua, 1, "needs") != LUA_TTABLE)
        luaL_error(lua, "needs must be a table of names and counts");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        lua_Integer count = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : 0;
        if (lua_type(lua, -2) != LUA_TSTRING || count < 1 || count > STACK_LIMIT)
            luaL_error(lua, "needs must be a table of names and counts from 1 to %d", STACK_LIMIT);
        if (recipe->need_count == MAX_NEEDS)
            luaL_error(lua, "a recipe may need at most %d kinds of item", MAX_NEEDS);
        recipe->needs[recipe->need_count++] =
            (Amount){binding_item(lua, lua_tostring(lua, -2)), (int)count};
    }
    if (recipe->need_count == 0) luaL_error(lua, "a recipe must need something");
    // Lua gives them in no fixed order.
    qsort(recipe->needs, (size_t)recipe->need_count, sizeof(Amount), by_item);
}

static int add_recipe(lua_State *lua) {
    Recipe recipe;
    read_definition(lua, &RECIPE_SCHEMA, GIVEN_ALWAYS, " needs ", &recipe);
    read_needs(lua, &recipe);
    if (recipe_is_smelted(pack_of(lua)->content, &recipe) &&
        (has_field(lua, "from_generator") || has_field(lua, "to_generator")))
        return luaL_error(lua, "a furnace's recipes are the same for every generator");
    Error error;
    return content_add_recipe(pack_of(lua)->content, &recipe, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

static bool recipe_needs(const Recipe *recipe, State item) {
    for (int i = 0; i < recipe->need_count; i++) {
        if (recipe->needs[i].item == item) return true;
    }
    return false;
}

static int remove_recipes(lua_State *lua) {
    check_fields(lua, " makes at needs ");
    if (!has_field(lua, "makes")) return luaL_error(lua, "makes must be given");
    State makes = item_field(lua, "makes");
    State station = item_field(lua, "at");
    State need = item_field(lua, "needs");
    bool anywhere = !has_field(lua, "at");
    Content *content = pack_of(lua)->content;
    size_t before = content->recipes.count;
    for (size_t i = before; i-- > 0;) {
        const Recipe *recipe = &content->recipes.items[i];
        if (recipe->makes.item == makes && (anywhere || recipe->station == station) &&
            (need == STATE_AIR || recipe_needs(recipe, need)))
            content_remove_recipe(content, i);
    }
    sandbox_charge(lua, (double)before * (double)(1 + before - content->recipes.count));
    return content->recipes.count < before ? 0 : luaL_error(lua, "there is no such recipe");
}

static int add_goal(lua_State *lua) {
    Goal goal;
    read_definition(lua, &GOAL_SCHEMA, GIVEN_ALWAYS, " ", &goal);
    Error error;
    return content_add_goal(pack_of(lua)->content, &goal, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

static int set_starting_blocks(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    Content *content = pack_of(lua)->content;
    content->starting_blocks.count = 0;
    for (int i = 1; i <= HOTBAR_SLOTS && lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        State item = binding_item(lua, luaL_checkstring(lua, -1));
        ARRAY_PUSH(content->starting_blocks, item);
        lua_pop(lua, 1);
    }
    return 0;
}

const luaL_Reg RECIPE_FUNCTIONS[] = {{"recipe", add_recipe},
                                     {"remove_recipe", remove_recipes},
                                     {"goal", add_goal},
                                     {"starting_blocks", set_starting_blocks},
                                     {NULL, NULL}};

// Recipes, goals, and what a new creative player holds.
#include "script/fields.h"
#include "sim/player/goals.h"

enum { MAX_RECIPES = 4000 };

static int by_item(const void *a, const void *b) {
    return COMPARE(((const Amount *)a)->item, ((const Amount *)b)->item);
}

static void read_needs(lua_State *lua, Recipe *recipe) {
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
    check_fields(lua, " makes count needs at seconds ");
    Content *content = pack_of(lua)->content;
    Recipe recipe = {.makes = {binding_item(lua, text_field(lua, "makes", "")),
                               number_field(lua, "count", 1, STACK_LIMIT, 1)},
                     .station = item_field(lua, "at"),
                     .ticks = ticks_field(lua, "seconds", 3600, 6)};
    read_needs(lua, &recipe);
    bool smelted = recipe_is_smelted(content, &recipe);
    Block *station = content->blocks.items[content_block(content, recipe.station)->index];
    if (station->shape == SHAPE_ITEM) return luaL_error(lua, "at must name a block");
    station->station = recipe.station != STATE_AIR;
    if (smelted && recipe.need_count > 1)
        return luaL_error(lua, "a furnace takes one kind of item");
    if (content->recipes.count == MAX_RECIPES)
        return luaL_error(lua, "there are more than %d recipes", MAX_RECIPES);
    ARRAY_PUSH(content->recipes, recipe);
    return 0;
}

static int add_goal(lua_State *lua) {
    static const char *const kinds[] = {"system", "planet", "flat"};
    check_fields(lua, " item title advice worlds ");
    Content *content = pack_of(lua)->content;
    Goal goal = {.item = binding_item(lua, text_field(lua, "item", "")),
                 .worlds = set_field(lua, "worlds", kinds, COUNT_OF(kinds),
                                     IN_SYSTEM | IN_PLANET | IN_FLAT)};
    copy_field(lua, "title", NULL, goal.title, sizeof goal.title);
    copy_field(lua, "advice", "", goal.advice, sizeof goal.advice);
    if (content->goals.count == MAX_GOALS)
        return luaL_error(lua, "there are more than %d goals", MAX_GOALS);
    ARRAY_PUSH(content->goals, goal);
    return 0;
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
                                     {"goal", add_goal},
                                     {"starting_blocks", set_starting_blocks},
                                     {NULL, NULL}};

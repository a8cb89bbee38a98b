#include "script/pack.h"

#include <lualib.h>
#include <string.h>

#include "base/assets.h"
#include "content/state_text.h"
#include "script/binding.h"

State binding_state(lua_State *lua, const char *text) {
    StateChoice choice = state_choice_of(STATE_AIR);
    Error error;
    if (!state_from_text(binding_of(lua)->content, text, &choice, &error))
        luaL_error(lua, "%s", error.message);
    return choice.in_region[PLUS_Y];
}

static int load_source(lua_State *lua, const char *pack, const char *file, const char *source) {
    const char *name = lua_pushfstring(lua, "@%s/%s", pack, file);
    int result = luaL_loadbufferx(lua, source, strlen(source), name, "t");
    lua_remove(lua, -2);
    return result;
}

// sixfold.include("file.lua")
static int include(lua_State *lua) {
    const char *pack = binding_of(lua)->pack;
    const char *file = luaL_checkstring(lua, 1);
    const Asset *asset = asset_find(lua_pushfstring(lua, "packs/%s/%s", pack, file));
    if (asset == NULL) return luaL_error(lua, "the pack has no file %s", file);
    if (load_source(lua, pack, file, asset->bytes) != LUA_OK) return lua_error(lua);
    lua_call(lua, 0, 1);
    return 1;
}

// sixfold.starting_blocks { "stone", ... }
static int starting_blocks(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    Content *content = binding_of(lua)->content;
    content->starting_blocks.count = 0;
    for (int i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        State state = binding_state(lua, luaL_checkstring(lua, -1));
        ARRAY_PUSH(content->starting_blocks, state);
        lua_pop(lua, 1);
    }
    return 0;
}

// A pack gets the parts of Lua that compute, and none that reach files or processes.
static void open_libraries(lua_State *lua) {
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_TABLIBNAME, luaopen_table},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_MATHLIBNAME, luaopen_math}};
    static const char *const withheld[] = {"dofile", "loadfile", "load", "print"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, withheld[i]);
    }
}

bool pack_run(Content *content, const char *pack, const char *file, const char *source,
              Error *error) {
    static const luaL_Reg functions[] = {{"block", binding_block},
                                         {"planet_type", binding_planet_type},
                                         {"include", include},
                                         {"starting_blocks", starting_blocks},
                                         {NULL, NULL}};
    Binding binding = {content, pack};
    lua_State *lua = luaL_newstate();
    if (lua == NULL) return FAIL(error, "cannot start Lua");
    open_libraries(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, &binding);
    luaL_setfuncs(lua, functions, 1);
    lua_setglobal(lua, "sixfold");
    bool ok =
        (load_source(lua, pack, file, source) == LUA_OK && lua_pcall(lua, 0, 0, 0) == LUA_OK) ||
        FAIL(error, "%s", lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "the pack failed");
    lua_close(lua);
    return ok;
}

Content *pack_load_base(Error *error) {
    Content *content = content_create();
    if (pack_run(content, "base", "init.lua", asset_find("packs/base/init.lua")->bytes, error))
        return content;
    content_destroy(content);
    return NULL;
}

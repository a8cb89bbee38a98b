#include "script/pack.h"

#include <string.h>

#include "base/text.h"
#include "script/binding.h"

enum { LONGEST_NAME = 24 };

void pack_name(const char *label, char name[NAME_SIZE]) {
    snprintf(name, LONGEST_NAME + 1, "%s", label);
    for (; *name != '\0'; name++) {
        if (*name >= 'A' && *name <= 'Z') *name += 'a' - 'A';
        if (strchr(NAME_LETTERS, *name) == NULL) *name = '_';
    }
}

static void run_source(lua_State *lua, const char *file, const char *source) {
    const char *name = lua_pushfstring(lua, "@%s/%s", pack_of(lua)->label, file);
    sandbox_charge(lua, (double)strlen(source));
    if (luaL_loadbufferx(lua, source, strlen(source), name, "t") != LUA_OK) lua_error(lua);
    lua_call(lua, 0, 1);
}

static int include(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    const char *file = luaL_checkstring(lua, 1);
    const Asset *asset =
        content_file(pack->content, lua_pushfstring(lua, "packs/%s/%s", pack->name, file));
    if (asset == NULL) return luaL_error(lua, "the pack has no file %s", file);
    run_source(lua, file, asset->bytes);
    return 1;
}

static int require_version(lua_State *lua) {
    lua_Integer wanted = luaL_checkinteger(lua, 1);
    if (wanted <= API_VERSION) return 0;
    return luaL_error(lua, "it needs version %I of the mod API, and this game has %d", wanted,
                      API_VERSION);
}

// Content cannot change once a world is open, and until then there is no world.
static int guard(lua_State *lua) {
    bool in_play = lua_toboolean(lua, lua_upvalueindex(2));
    if (in_play != (pack_of(lua)->world != NULL)) {
        return luaL_error(lua, "sixfold.%s works only %s", lua_tostring(lua, lua_upvalueindex(3)),
                          in_play ? "in a callback" : "while the mod loads");
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void add_functions(lua_State *lua, const luaL_Reg *functions, bool in_play) {
    for (; functions->name != NULL; functions++) {
        lua_pushcfunction(lua, functions->func);
        lua_pushboolean(lua, in_play);
        lua_pushstring(lua, functions->name);
        lua_pushcclosure(lua, guard, 3);
        lua_setfield(lua, -2, functions->name);
    }
}

static int start(lua_State *lua) {
    static const luaL_Reg own[] = {
        {"include", include}, {"require", require_version}, {NULL, NULL}};
    static const luaL_Reg *const tables[] = {own,
                                             BLOCK_FUNCTIONS,
                                             RECIPE_FUNCTIONS,
                                             TERRAIN_FUNCTIONS,
                                             CALLBACK_FUNCTIONS,
                                             FOREIGN_FUNCTIONS};
    const char *const *file_and_source = lua_touserdata(lua, 1);
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(tables); i++) add_functions(lua, tables[i], false);
    add_functions(lua, WORLD_FUNCTIONS, true);
    add_functions(lua, DISPLAY_FUNCTIONS, true);
    lua_pushinteger(lua, API_VERSION);
    lua_setfield(lua, -2, "version");
    lua_setglobal(lua, "sixfold");
    lua_newtable(lua);
    add_functions(lua, PLAYER_METHODS, true);
    binding_open_players(lua);
    run_source(lua, file_and_source[0], file_and_source[1]);
    return 0;
}

static void destroy_packs(void *context) {
    Packs *packs = context;
    for (size_t i = 0; i < packs->count; i++) {
        sandbox_close(&packs->items[i]->sandbox);
        ARRAY_FREE(packs->items[i]->periods);
        free(packs->items[i]);
    }
    ARRAY_FREE(*packs);
    free(packs);
}

bool pack_run(Content *content, const char *label, const char *file, const char *source,
              Error *error) {
    if (content->scripts.context == NULL)
        content->scripts = (Scripts){NEW(Packs), callbacks_hear, callbacks_command, destroy_packs};
    Packs *packs = content->scripts.context;
    Pack *pack = NEW(Pack);
    ARRAY_PUSH(*packs, pack);
    pack->content = content;
    pack_name(label, pack->name);
    snprintf(pack->label, sizeof pack->label, "%s", label);
    sandbox_open(&pack->sandbox, pack);
    return sandbox_run(&pack->sandbox, start, (const char *[]){file, source}, LOADING_BUDGET,
                       error);
}

Content *pack_load_base(Error *error) {
    Content *content = content_create();
    if (pack_run(content, "base", "init.lua", asset_find("packs/base/init.lua")->bytes, error))
        return content;
    content_destroy(content);
    return NULL;
}

#include "script/pack.h"

#include <string.h>

#include "base/text.h"
#include "script/bind_structures.h"
#include "script/callbacks.h"
#include "script/deferred.h"
#include "script/sandbox_library.h"

enum { LINE_COST = 2000, TRACEBACK_SIZE = 2048 };

// When a function of the table `sixfold` works. One that only uses names may be put off until they
// are defined.
typedef enum Phase { PHASE_LOADING, PHASE_PLAY, PHASE_LOADING_OR_LATER } Phase;

void pack_name(const char *label, char name[NAME_SIZE]) {
    snprintf(name, LONGEST_PACK_NAME + 1, "%s", label);
    for (; *name != '\0'; name++) {
        if (*name >= 'A' && *name <= 'Z') *name += 'a' - 'A';
        if (strchr(NAME_LETTERS, *name) == NULL) *name = '_';
    }
}

static void run_source(lua_State *lua, const char *file, const char *source) {
    const char *name = lua_pushfstring(lua, "@%s/%s", pack_of(lua)->label, file);
    name = luaL_gsub(lua, name, "\n", " "); // a traceback has one line for each call
    sandbox_charge(lua, (double)strlen(source));
    // As Lua itself does for a file.
    if (source[0] == '#') source += strcspn(source, "\n");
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
    pack_of(lua)->version = wanted > 1 ? API_VERSION : 1;
    if (wanted <= API_VERSION) return 0;
    return luaL_error(lua, "it needs version %I of the mod API, and this game has %d", wanted,
                      API_VERSION);
}

static int print(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, ' ');
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    sandbox_charge(lua, LINE_COST + 30.0 * count);
    const World *world = pack_of(lua)->world;
    mod_log_text(&sandbox_of(lua)->logger, world != NULL ? world->sim.tick : 0,
                 luaL_buffaddr(&line), luaL_bufflen(&line));
    return 0;
}

static int traceback(lua_State *lua) {
    if (!lua_isnoneornil(lua, 1) && !lua_isstring(lua, 1)) {
        lua_settop(lua, 1);
        return 1;
    }
    sandbox_charge(lua, LINE_COST);
    char text[TRACEBACK_SIZE];
    sandbox_traceback(lua, text, sizeof text);
    const char *message = luaL_optstring(lua, 1, NULL);
    lua_pushfstring(lua, "%s%s%s", message != NULL ? message : "", message != NULL ? "\n" : "",
                    text);
    return 1;
}

// Content cannot change once a world is open, and until then there is no world.
static int guard(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    Phase phase = (Phase)lua_tointeger(lua, lua_upvalueindex(2));
    if ((phase == PHASE_PLAY) != (pack->world != NULL)) {
        return luaL_error(lua, "sixfold.%s works only %s", lua_tostring(lua, lua_upvalueindex(3)),
                          phase == PHASE_PLAY ? "in a callback" : "while the mod loads");
    }
    sandbox_charge(lua, 5);
    lua_CFunction function = lua_tocfunction(lua, lua_upvalueindex(1));
    if (phase != PHASE_LOADING_OR_LATER) return function(lua);
    // In version 1, a bare name that the mod defines later is the base pack's if that has it.
    deferred_try(lua, function, pack->version > 1);
    return 0;
}

static void add_functions(lua_State *lua, const luaL_Reg *functions, bool in_play) {
    static const char *const deferrable =
        " on before recipe remove_recipe goal starting_blocks planet_type ore tree foreign_names "
        "creature ";
    for (; functions->name != NULL; functions++) {
        bool defers = strstr(deferrable, lua_pushfstring(lua, " %s ", functions->name)) != NULL;
        lua_pop(lua, 1);
        lua_pushcfunction(lua, functions->func);
        lua_pushinteger(lua, in_play  ? PHASE_PLAY
                             : defers ? PHASE_LOADING_OR_LATER
                                      : PHASE_LOADING);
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
                                             WEATHER_FUNCTIONS,
                                             TERRAIN_FUNCTIONS,
                                             EVENT_FUNCTIONS,
                                             PERIOD_FUNCTIONS,
                                             COMMAND_FUNCTIONS,
                                             FOREIGN_FUNCTIONS,
                                             SPECIES_FUNCTIONS,
                                             STRUCTURE_KIND_FUNCTIONS};
    static const luaL_Reg *const in_play[] = {
        WORLD_FUNCTIONS,   BOX_FUNCTIONS,      CELL_FUNCTIONS,
        SKY_FUNCTIONS,     PLAYER_FUNCTIONS,   ITEM_FUNCTIONS,
        DISPLAY_FUNCTIONS, CREATURE_FUNCTIONS, STRUCTURE_FUNCTIONS};
    static const luaL_Reg always[] = {{"log", print}, {"traceback", traceback}, {NULL, NULL}};
    const PackSetup *setup = lua_touserdata(lua, 1);
    sandbox_library_open(lua, hash_combine(setup->seed, hash_text(setup->name)));
    lua_register(lua, "print", print);
    lua_newtable(lua);
    luaL_setfuncs(lua, always, 0);
    for (size_t i = 0; i < COUNT_OF(tables); i++) add_functions(lua, tables[i], false);
    for (size_t i = 0; i < COUNT_OF(in_play); i++) add_functions(lua, in_play[i], true);
    luaL_setfuncs(lua, JOB_FUNCTIONS, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, STORAGE_FUNCTIONS, 0);
    lua_setfield(lua, -2, "storage");
    lua_pushinteger(lua, API_VERSION);
    lua_setfield(lua, -2, "version");
    lua_setglobal(lua, "sixfold");
    lua_newtable(lua);
    add_functions(lua, PLAYER_METHODS, true);
    add_functions(lua, CARRYING_METHODS, true);
    add_functions(lua, SAVED_METHODS, true);
    add_functions(lua, WAYPOINT_METHODS, true);
    lua_newtable(lua);
    add_functions(lua, INVENTORY_METHODS, true);
    binding_open_classes(lua);
    lua_newtable(lua);
    add_functions(lua, CREATURE_METHODS, true);
    binding_open_creatures(lua);
    run_source(lua, setup->file, setup->source);
    deferred_run(lua, false);
    return 0;
}

static int finish(lua_State *lua) {
    deferred_run(lua, true);
    return 0;
}

static void destroy_packs(void *context) {
    Packs *packs = context;
    for (size_t i = 0; i < packs->count; i++) {
        sandbox_close(&packs->items[i]->sandbox);
        ARRAY_FREE(packs->items[i]->periods);
        ARRAY_FREE(packs->items[i]->jobs);
        mod_values_free(&packs->items[i]->early_values);
        free(packs->items[i]);
    }
    ARRAY_FREE(*packs);
    free(packs);
}

bool pack_start(Content *content, const PackSetup *setup, Error *error) {
    if (content->scripts.context == NULL)
        content->scripts = (Scripts){NEW(Packs), .hear = callbacks_hear, .allows = callbacks_allow,
                                     .command = callbacks_command, .destroy = destroy_packs};
    Packs *packs = content->scripts.context;
    Pack *pack = NEW(Pack);
    ARRAY_PUSH(*packs, pack);
    pack->content = content;
    pack->for_old_world = setup->values != NULL;
    snprintf(pack->name, sizeof pack->name, "%s", setup->name);
    snprintf(pack->label, sizeof pack->label, "%s", setup->label);
    binding_load_early(pack, setup->values);
    sandbox_open(&pack->sandbox, pack);
    pack->sandbox.logger = (ModLogger){.log = setup->log, .name = pack->name};
    return sandbox_run(&pack->sandbox, start, (void *)setup, LOADING_BUDGET, error);
}

bool pack_finish(Content *content, const char *name, Error *error) {
    const Packs *packs = content->scripts.context;
    for (size_t i = packs->count; i-- > 0;) {
        if (strcmp(packs->items[i]->name, name) == 0)
            return sandbox_run(&packs->items[i]->sandbox, finish, NULL, LOADING_BUDGET, error);
    }
    return true;
}

bool pack_run(Content *content, const char *label, const char *file, const char *source,
              Error *error) {
    char name[NAME_SIZE];
    pack_name(label, name);
    PackSetup setup = {name, label, file, source, .log = mod_log_none()};
    return pack_start(content, &setup, error) && pack_finish(content, name, error);
}

Content *pack_load_base_with(ModLog log, uint64_t seed, json_t *values, Error *error) {
    Content *content = content_create();
    PackSetup setup = {"base", "base", "init.lua", asset_find("packs/base/init.lua")->bytes,
                       log,    seed,   values};
    if (pack_start(content, &setup, error) && pack_finish(content, "base", error)) return content;
    content_destroy(content);
    return NULL;
}

Content *pack_load_base(Error *error) { return pack_load_base_with((ModLog){0}, 0, NULL, error); }

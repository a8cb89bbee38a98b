#include "script/callbacks.h"

void callbacks_register(lua_State *lua, int function) {
    luaL_checktype(lua, function, LUA_TFUNCTION);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, lua_tostring(lua, -1));
    lua_pushvalue(lua, function);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

bool callbacks_run(Pack *pack, World *world, Occasion occasion, lua_CFunction function,
                   void *context, Error *error) {
    pack->world = world;
    pack->body = occasion.body;
    pack->player = occasion.player;
    pack->cause = occasion.cause;
    pack->makes_step = occasion.makes_step;
    bool ok = sandbox_run(&pack->sandbox, function, context, CALL_BUDGET, error);
    pack->world = NULL;
    if (ok) return true;
    sandbox_close(&pack->sandbox);
    error_prefix(error, "mod_failed|the mod %s has failed, and is switched off", pack->label);
    world_tell(world, NO_PLAYER, *error);
    storage_save_soon(world->storage);
    return false;
}

int binding_keep(lua_State *lua, int argument) {
    luaL_checktype(lua, argument, LUA_TFUNCTION);
    lua_pushvalue(lua, argument);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

void binding_forget(Pack *pack, int kept) {
    if (pack->sandbox.lua != NULL) luaL_unref(pack->sandbox.lua, LUA_REGISTRYINDEX, kept);
}

typedef struct KeptCall {
    int kept;
    int (*push)(lua_State *lua, void *context);
    void *context;
} KeptCall;

static int call_kept(lua_State *lua) {
    const KeptCall *call = lua_touserdata(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, call->kept);
    lua_call(lua, call->push(lua, call->context), 0);
    return 0;
}

void binding_call_kept(Pack *pack, World *world, const Player *player, int kept,
                       int (*push)(lua_State *lua, void *context), void *context) {
    if (pack->sandbox.lua == NULL) return;
    callbacks_run(pack, world, (Occasion){player->motion.body, .player = player->id}, call_kept,
                  &(KeptCall){kept, push, context}, &(Error){0});
}

bool callbacks_call_each(lua_State *lua, int value, bool judges) {
    int list = lua_gettop(lua);
    if (lua_rawget(lua, LUA_REGISTRYINDEX) == LUA_TTABLE) {
        for (lua_Integer i = 1; lua_rawgeti(lua, list, i) == LUA_TFUNCTION; i++) {
            lua_pushvalue(lua, value);
            lua_call(lua, 1, 2);
            if (judges && lua_isboolean(lua, -2) && !lua_toboolean(lua, -2)) return false;
            lua_pop(lua, 2);
        }
    }
    lua_settop(lua, list - 1);
    return true;
}

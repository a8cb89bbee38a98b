// Registering a pack's functions, and calling them. They are kept in lists in Lua's registry, under
// keys such as "dig", "use base:door", "every 2" and "command spin".
#include <string.h>

#include "base/text.h"
#include "console/commands.h"
#include "script/fields.h"
#include "server/world/players.h"

enum { MAX_PERIODS = 64 };

static const char *const SCRIPT_EVENT_NAMES[] = {"dig", "place", "use", "timer"};

// The key is on top of the stack.
static void keep(lua_State *lua, int function) {
    luaL_checktype(lua, function, LUA_TFUNCTION);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, lua_tostring(lua, -1));
    lua_pushvalue(lua, function);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static int on(lua_State *lua) {
    Pack *pack = pack_of(lua);
    int kind = choose(lua, luaL_checkstring(lua, 1), "the event", SCRIPT_EVENT_NAMES,
                      COUNT_OF(SCRIPT_EVENT_NAMES));
    bool named = !lua_isfunction(lua, 2);
    if (!named && kind >= SCRIPT_EVENT_USE)
        return luaL_error(lua, "'%s' needs the name of a block", SCRIPT_EVENT_NAMES[kind]);
    int index =
        named ? content_block(pack->content, binding_item(lua, luaL_checkstring(lua, 2)))->index
              : 0;
    Block *block = pack->content->blocks.items[index];
    if (kind == SCRIPT_EVENT_TIMER && block->rules.timer == 0)
        return luaL_error(lua, "%s has no timer", block->name);
    lua_settop(lua, 3);
    lua_pushfstring(lua, "%s %s", SCRIPT_EVENT_NAMES[kind], named ? block->name : "");
    keep(lua, named ? 3 : 2);
    block->scripted |= kind == SCRIPT_EVENT_USE;
    pack->hears |= 1U << kind;
    return 0;
}

static int every(lua_State *lua) {
    Pack *pack = pack_of(lua);
    double seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds > 0 && seconds <= 1e6, 1,
                  "it must be more than 0 seconds, and at most a million");
    if (pack->periods.count == MAX_PERIODS)
        return luaL_error(lua, "a mod may call 'every' %d times", MAX_PERIODS);
    lua_settop(lua, 2);
    lua_pushfstring(lua, "every %d", (int)pack->periods.count);
    keep(lua, 2);
    ARRAY_PUSH(pack->periods, max_int((int)lround(seconds * TICKS_PER_SECOND), 1));
    return 0;
}

static int add_command(lua_State *lua) {
    ScriptCommand command;
    read_definition(lua, &COMMAND_SCHEMA, GIVEN_ALWAYS, " run ", &command);
    Content *content = pack_of(lua)->content;
    if (command.name[0] == '\0' || command.name[strspn(command.name, NAME_LETTERS)] != '\0')
        return luaL_error(lua, "a command's name is of small letters, digits and _");
    // If the game or another mod has the name, this one gets its namespace in front.
    ScriptCommand full = command;
    if (snprintf(full.name, sizeof full.name, "%s:%s", pack_of(lua)->name, command.name) >=
        NAME_SIZE)
        return luaL_error(lua, "the command's name is too long");
    if (command_is_taken(content, command.name)) command = full;
    if (command_is_taken(content, command.name))
        return luaL_error(lua, "the command %s is defined twice", command.name);
    if (lua_getfield(lua, 1, "run") != LUA_TFUNCTION)
        return luaL_error(lua, "run must be a function");
    lua_pushfstring(lua, "command %s", command.name);
    keep(lua, 2);
    Error error;
    return content_add_command(content, &command, &error) ? 0
                                                          : luaL_error(lua, "%s", error.message);
}

const luaL_Reg CALLBACK_FUNCTIONS[] = {
    {"on", on}, {"every", every}, {"command", add_command}, {NULL, NULL}};

static bool call_pack(Pack *pack, World *world, int body, int player, lua_CFunction function,
                      void *context, Error *error) {
    pack->world = world;
    pack->body = body;
    pack->player = player;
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
    call_pack(pack, world, player->motion.body, player->id, call_kept,
              &(KeptCall){kept, push, context}, &(Error){0});
}

// Calls each function under the key on top of the stack, with the value at index 2.
static void call_each(lua_State *lua) {
    if (lua_rawget(lua, LUA_REGISTRYINDEX) == LUA_TTABLE) {
        for (lua_Integer i = 1; lua_rawgeti(lua, 3, i) == LUA_TFUNCTION; i++) {
            lua_pushvalue(lua, 2);
            lua_call(lua, 1, 0);
        }
    }
    lua_settop(lua, 2);
}

static bool is_due(const Pack *pack, World *world, size_t period) {
    return world->sim.tick % pack->periods.items[period] == 0;
}

static int tell(lua_State *lua) {
    const ScriptEvent *event = lua_touserdata(lua, 1);
    const Pack *pack = pack_of(lua);
    if (event->kind == SCRIPT_EVENT_TICK) {
        lua_pushinteger(lua, pack->world->sim.tick);
        for (size_t i = 0; i < pack->periods.count; i++) {
            if (!is_due(pack, pack->world, i)) continue;
            lua_pushfstring(lua, "every %d", (int)i);
            call_each(lua);
        }
        return 0;
    }
    const char *block = content_block(pack->content, event->state)->name;
    lua_newtable(lua);
    binding_set_cell(lua, event->cell);
    lua_pushstring(lua, block);
    lua_setfield(lua, 2, "block");
    lua_pushstring(lua, event->item != STATE_AIR ? content_block(pack->content, event->item)->name
                                                 : NULL);
    lua_setfield(lua, 2, "item");
    const char *subject = event->of_item ? content_block(pack->content, event->item)->name : block;
    for (int i = 0; i < 2; i++) {
        lua_pushfstring(lua, "%s %s", SCRIPT_EVENT_NAMES[event->kind], i == 0 ? subject : "");
        call_each(lua);
    }
    return 0;
}

void callbacks_hear(void *context, World *world, const ScriptEvent *event) {
    const Packs *packs = context;
    for (size_t i = 0; i < packs->count; i++) {
        Pack *pack = packs->items[i];
        bool hears = (pack->hears >> event->kind & 1) != 0;
        for (size_t n = 0; event->kind == SCRIPT_EVENT_TICK && n < pack->periods.count; n++)
            hears |= is_due(pack, world, n);
        Error error;
        if (hears && pack->sandbox.lua != NULL)
            call_pack(pack, world, event->body, event->player, tell, (void *)event, &error);
    }
}

typedef struct Order {
    const char *name;
    int count;
    char *const *arguments;
    json_t *reply;
    Error *refusal;
    bool found, refused;
} Order;

static int obey(lua_State *lua) {
    Order *order = lua_touserdata(lua, 1);
    lua_pushfstring(lua, "command %s", order->name);
    order->found = lua_rawget(lua, LUA_REGISTRYINDEX) == LUA_TTABLE;
    if (!order->found) return 0;
    lua_rawgeti(lua, 2, 1);
    luaL_checkstack(lua, order->count, NULL);
    for (int i = 0; i < order->count; i++) lua_pushstring(lua, order->arguments[i]);
    lua_call(lua, order->count, 2);
    order->refused = !lua_toboolean(lua, -2) && lua_type(lua, -1) == LUA_TSTRING;
    if (order->refused) error_set(order->refusal, "mod_refuses|%s{text}", lua_tostring(lua, -1));
    lua_pop(lua, 1);
    if (lua_toboolean(lua, -1) &&
        json_object_set_new(order->reply, "result", binding_to_json(lua)) != 0)
        return luaL_error(
            lua, "a command may return only lists, named fields, numbers, text and booleans");
    return 0;
}

bool callbacks_command(void *context, World *world, int player, const char *name, int count,
                       char *const *arguments, json_t *reply, Error *error) {
    const Packs *packs = context;
    Order order = {name, count, arguments, reply, error, false, false};
    for (size_t i = 0; i < packs->count && !order.found; i++) {
        if (packs->items[i]->sandbox.lua != NULL &&
            !call_pack(packs->items[i], world, world_player(world, player)->motion.body, player,
                       obey, &order, error))
            return false;
    }
    return order.found ? !order.refused : FAIL(error, "mod_is_off|its mod has been switched off");
}

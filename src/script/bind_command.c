// Commands of a mod's own.
#include "console/commands.h"
#include "script/callbacks.h"
#include "script/fields.h"
#include "server/world/players.h"
#include "sim/tick/undo.h"

static int add_command(lua_State *lua) {
    ScriptCommand command;
    read_definition(lua, &COMMAND_SCHEMA, GIVEN_ALWAYS, " run role ", &command);
    command.role = choice_field(lua, "role", ROLE_NAMES, ROLE_COUNT,
                                command.fair ? ROLE_PLAYER : ROLE_BUILDER);
    // Only a builder may cheat.
    command.fair |= command.role < ROLE_BUILDER;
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
    callbacks_register(lua, 2);
    Error error;
    return content_add_command(content, &command, &error) ? 0
                                                          : luaL_error(lua, "%s", error.message);
}

const luaL_Reg COMMAND_FUNCTIONS[] = {{"command", add_command}, {NULL, NULL}};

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

// Some of it may have been committed already, as a step.
static void take_back(World *world, Player *player, StepId cause) {
    Sim *sim = &world->sim;
    for (int body = 0; body < sim->system->count; body++) volume_roll_back(world->volumes[body]);
    const Step *step = history_find(&sim->history, cause);
    if (step != NULL && sim_undo(sim, player, false, &(int64_t){0}, &(Error){0}))
        history_forget(&sim->history, step);
}

static void conclude(Pack *pack, World *world) {
    pack->world = world;
    binding_commit(pack);
    pack->world = NULL;
    Step *step = history_find(&world->sim.history, pack->cause);
    if (step != NULL) history_weigh(&world->sim.history, step);
}

bool callbacks_command(void *context, World *world, int player, const char *name, int count,
                       char *const *arguments, json_t *reply, Error *error) {
    const Packs *packs = context;
    Order order = {name, count, arguments, reply, error, false, false};
    Occasion occasion = {world_player(world, player)->motion.body, player, .makes_step = true};
    for (size_t i = 0; i < packs->count; i++) {
        Pack *pack = packs->items[i];
        if (pack->sandbox.lua == NULL) continue;
        if (!callbacks_run(pack, world, occasion, obey, &order, error) || order.refused) {
            take_back(world, world_player(world, player), pack->cause);
            return false;
        }
        if (!order.found) continue;
        conclude(pack, world);
        return true;
    }
    return FAIL(error, "mod_is_off|its mod has been switched off");
}

// Living creatures: making and finding them, and a creature as a script has it, which is a table of
// how it was when the table was made, with methods.
#include "script/binding.h"
#include "sim/creatures/locomotion.h"
#include "sim/creatures/places.h"
#include "sim/creatures/senses.h"
#include "sim/tick/encounters.h"

// In instructions.
enum { CREATURE_COST = 400 };

// Blocks.
enum { WIDEST_SEARCH = 256 };

const Species *binding_check_species(lua_State *lua, int argument) {
    const Pack *pack = pack_of(lua);
    const char *name = luaL_checkstring(lua, argument);
    Error error;
    sandbox_charge(lua, CREATURE_COST);
    const Species *species = content_find_species(
        pack->content, lua_pushfstring(lua, "%s:%s", pack->name, name), &error);
    lua_pop(lua, 1);
    if (species == NULL) species = content_find_species(pack->content, name, &error);
    luaL_argcheck(lua, species != NULL, argument, error.message);
    return species;
}

static void set_flag(lua_State *lua, const char *key, bool value) {
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

void binding_push_creature(lua_State *lua, const Entity *entity) {
    const World *world = pack_of(lua)->world;
    const Creature *creature = entity->creature;
    Sighting seen = creature_sighting(entity, world->sim.tick);
    sandbox_charge(lua, CREATURE_COST);
    lua_createtable(lua, 0, 12);
    binding_set_cell(lua, cell_of(entity->position));
    binding_set_integer(lua, "id", (lua_Integer)entity->id);
    binding_set_text(lua, "kind", creature->kind);
    binding_set_text(lua, "body", world->universe->system.bodies[entity->body].name);
    binding_set_integer(lua, "health", creature->health);
    binding_set_text(lua, "activity", ACTIVITY_NAMES[seen.activity]);
    binding_set_text(lua, "name", creature->name[0] != '\0' ? creature->name : NULL);
    binding_set_text(lua, "owner", creature_is_tame(creature) ? creature->owner : NULL);
    set_flag(lua, "young", sighting_has(&seen, MARK_YOUNG));
    set_flag(lua, "kept", creature_is_kept(creature));
    luaL_setmetatable(lua, CREATURE_CLASS);
}

static int are_same(lua_State *lua) {
    lua_getfield(lua, 1, "id");
    lua_getfield(lua, 2, "id");
    lua_pushboolean(lua, lua_rawequal(lua, -1, -2));
    return 1;
}

void binding_open_creatures(lua_State *lua) {
    luaL_newmetatable(lua, CREATURE_CLASS);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__eq", are_same}, {NULL, NULL}}, 0);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

static CreatureContext context_of(lua_State *lua) {
    return sim_creature_context(&pack_of(lua)->world->sim);
}

// A creature or an id. NULL once it is gone; one that is dying is still there.
static Entity *check_creature(lua_State *lua) {
    if (lua_istable(lua, 1)) {
        lua_getfield(lua, 1, "id");
        lua_replace(lua, 1);
    }
    if (!lua_isinteger(lua, 1)) luaL_typeerror(lua, 1, "creature or id");
    Entity *entity =
        entities_find(&pack_of(lua)->world->sim.entities, (EntityId)lua_tointeger(lua, 1));
    return entity != NULL && entity->creature != NULL && entity->creature->species != NULL ? entity
                                                                                           : NULL;
}

static Vec3 floor_of(lua_State *lua, Cell cell) {
    return place_soles(
        (Place){cell, (uint8_t)space_owner(&binding_grid(lua)->volume->space, cell), 0});
}

static int refuse(lua_State *lua, const Error *error) {
    lua_pushnil(lua);
    lua_pushstring(lua, error->message);
    return 2;
}

static int spawn(lua_State *lua) {
    const Species *species = binding_check_species(lua, 1);
    Vec3 soles = floor_of(lua, binding_reach_cell(lua, 2));
    CreatureContext context = context_of(lua);
    Error error;
    const Entity *entity = creatures_spawn(&context, species, pack_of(lua)->body, soles, &error);
    if (entity == NULL) return refuse(lua, &error);
    binding_push_creature(lua, entity);
    return 1;
}

static int find_creature(lua_State *lua) {
    const Entity *entity = check_creature(lua);
    if (entity == NULL) return 0;
    binding_push_creature(lua, entity);
    return 1;
}

static int creatures_near(lua_State *lua) {
    Cell cell = binding_check_cell(lua, 1);
    double radius = luaL_checknumber(lua, 4);
    luaL_argcheck(lua, radius >= 0 && radius <= WIDEST_SEARCH, 4,
                  "the radius must be from 0 to 256");
    CreatureContext context = context_of(lua);
    sandbox_charge(lua, CREATURE_COST * (1 + radius));
    const EntityList *near =
        sense_creatures(&context, pack_of(lua)->body, cell_centre(cell), radius);
    lua_createtable(lua, (int)near->count, 0);
    for (size_t i = 0; i < near->count; i++) {
        binding_push_creature(lua, near->items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int position(lua_State *lua) {
    const Entity *entity = check_creature(lua);
    for (int axis = 0; entity != NULL && axis < 3; axis++)
        lua_pushnumber(lua, entity->creature->motion.pose.soles.axis[axis]);
    return entity != NULL ? 3 : 0;
}

static int check_points(lua_State *lua) {
    lua_Integer points = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, points >= 0 && points <= INT16_MAX, 2, "the points must be from 0 to 32767");
    return (int)points;
}

static int hurt(lua_State *lua) {
    int points = check_points(lua);
    Entity *entity = check_creature(lua);
    Sim *sim = &pack_of(lua)->world->sim;
    sandbox_charge(lua, CREATURE_COST);
    lua_pushinteger(
        lua, entity != NULL ? sim_hurt_creature(sim, entity, (Wound){.damage = points}, &(Error){0})
                            : 0);
    return 1;
}

static int heal(lua_State *lua) {
    int points = check_points(lua);
    Entity *entity = check_creature(lua);
    int healed = 0;
    if (entity != NULL && creature_is_alive(entity->creature)) {
        healed = min_int(points, entity->creature->species->health - entity->creature->health);
        entity->creature->health += healed;
        entities_touch(&pack_of(lua)->world->sim.entities, entity);
    }
    lua_pushinteger(lua, healed);
    return 1;
}

static int remove_creature(lua_State *lua) {
    Entity *entity = check_creature(lua);
    if (entity != NULL) entities_remove(&pack_of(lua)->world->sim.entities, entity);
    return 0;
}

static int set_name(lua_State *lua) {
    const char *name = luaL_optstring(lua, 2, "");
    Entity *entity = check_creature(lua);
    CreatureContext context = context_of(lua);
    Error error;
    if (entity != NULL && !creature_rename(&context, entity, name, &error))
        return refuse(lua, &error);
    lua_pushboolean(lua, entity != NULL);
    return 1;
}

static int tame(lua_State *lua) {
    const Player *owner = lua_isnoneornil(lua, 2) ? NULL : binding_check_player(lua, 2);
    Entity *entity = check_creature(lua);
    CreatureContext context = context_of(lua);
    if (entity != NULL) creature_tame(&context, entity, owner);
    return 0;
}

static int teleport(lua_State *lua) {
    Cell cell = binding_reach_cell(lua, 2);
    const Space *space = &binding_grid(lua)->volume->space;
    Entity *entity = check_creature(lua);
    bool moves =
        entity != NULL && entity->creature->rider < 0 && box_contains(space->buildable, cell);
    CreatureContext context = context_of(lua);
    if (moves)
        locomotion_teleport(&context, entity, pack_of(lua)->body, floor_of(lua, cell),
                            space_owner(space, cell));
    lua_pushboolean(lua, moves);
    return 1;
}

const luaL_Reg CREATURE_FUNCTIONS[] = {{"spawn", spawn},
                                       {"find_creature", find_creature},
                                       {"creatures_near", creatures_near},
                                       {NULL, NULL}};

const luaL_Reg CREATURE_METHODS[] = {
    {"position", position}, {"hurt", hurt}, {"heal", heal},         {"remove", remove_creature},
    {"set_name", set_name}, {"tame", tame}, {"teleport", teleport}, {NULL, NULL}};

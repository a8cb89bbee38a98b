// Finding players, and what a mod can do to one.
#include "script/fields.h"
#include "server/world/players.h"

// Blocks a second.
#define FASTEST_PUSH 100.0

enum { SAY_COST = 2000, PLAYER_COST = 100 };

static int find_player(lua_State *lua) {
    const Player *player = lua_isnoneornil(lua, 1) ? binding_player_here(lua)
                                                   : sim_find_player(&pack_of(lua)->world->sim,
                                                                     luaL_checkstring(lua, 1));
    sandbox_charge(lua, PLAYER_COST);
    if (player != NULL) {
        binding_push_player(lua, player);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static void append_player(lua_State *lua, const Player *player) {
    sandbox_charge(lua, PLAYER_COST);
    binding_push_player(lua, player);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static int list_players(lua_State *lua) {
    bool all = lua_toboolean(lua, 1);
    Crowd crowd = sim_crowd(&pack_of(lua)->world->sim);
    sandbox_charge(lua, (double)crowd.count);
    lua_newtable(lua);
    for (size_t i = 0; i < crowd.count; i++) {
        if (all || crowd.players[i]->online) append_player(lua, crowd.players[i]);
    }
    return 1;
}

static int players_near(lua_State *lua) {
    Vec3 centre = cell_centre(binding_check_cell(lua, 1));
    double radius = luaL_checknumber(lua, 4);
    luaL_argcheck(lua, radius >= 0, 4, "the radius must not be negative");
    Crowd crowd = sim_crowd(&pack_of(lua)->world->sim);
    sandbox_charge(lua, (double)crowd.count);
    lua_newtable(lua);
    for (size_t i = 0; i < crowd.count; i++) {
        const Motion *motion = &crowd.players[i]->motion;
        if (crowd.players[i]->online && motion->body == pack_of(lua)->body &&
            vec3_length(vec3_sub(pose_anchor(&motion->pose), centre)) <= radius)
            append_player(lua, crowd.players[i]);
    }
    return 1;
}

static int say_to(lua_State *lua, int player, int argument) {
    char text[ERROR_MESSAGE_SIZE / 2];
    const char *given = luaL_checkstring(lua, argument);
    snprintf(text, sizeof text, "%.*s", (int)text_fitting_length(given, sizeof text - 1), given);
    text_mend_utf8(text);
    sandbox_charge(lua, SAY_COST);
    world_tell(pack_of(lua)->world, player, notice_of("mod_says|%s{text}", text));
    return 0;
}

static int say(lua_State *lua) { return say_to(lua, pack_of(lua)->player, 1); }
static int announce(lua_State *lua) { return say_to(lua, NO_PLAYER, 1); }

static int is_peaceful(lua_State *lua) {
    lua_pushboolean(lua, pack_of(lua)->world->sim.peaceful);
    return 1;
}

const luaL_Reg PLAYER_FUNCTIONS[] = {{"player", find_player},
                                     {"players", list_players},
                                     {"players_near", players_near},
                                     {"say", say},
                                     {"announce", announce},
                                     {"peaceful", is_peaceful},
                                     {NULL, NULL}};

static int player_say(lua_State *lua) { return say_to(lua, binding_check_player(lua, 1)->id, 2); }

static int push_vector(lua_State *lua, Vec3 vector) {
    for (int axis = 0; axis < 3; axis++) lua_pushnumber(lua, vector.axis[axis]);
    return 3;
}

static int position(lua_State *lua) {
    return push_vector(lua, binding_check_player(lua, 1)->motion.pose.soles);
}

static int look(lua_State *lua) {
    return push_vector(lua, pose_forward(&binding_check_player(lua, 1)->motion.pose));
}

static int target(lua_State *lua) {
    const Player *player = binding_check_player(lua, 1);
    const Volume *volume = sim_volume(&pack_of(lua)->world->sim, player);
    binding_load_chunks(lua, volume,
                        box_grow(box_of_cell(cell_of(player->motion.pose.eye)), (int)PLAYER_REACH));
    sandbox_charge(lua, PLAYER_COST);
    RayHit hit;
    if (!player_target(player, volume, &hit)) {
        lua_pushnil(lua);
        return 1;
    }
    lua_newtable(lua);
    binding_set_cell(lua, hit.cell);
    lua_newtable(lua);
    binding_set_cell(lua, cell_step(cell_at(0, 0, 0), hit.face));
    lua_setfield(lua, -2, "face");
    return 1;
}

// The object that a method was called on shows what it has done.
static void refresh(lua_State *lua, const Player *player) {
    if (!lua_istable(lua, 1)) return;
    lua_pushvalue(lua, 1);
    binding_set_player(lua, player);
    lua_pop(lua, 1);
}

static int teleport(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    Cell cell = binding_check_cell(lua, 2);
    World *world = pack_of(lua)->world;
    int body = lua_isnoneornil(lua, 5) ? pack_of(lua)->body : binding_check_body(lua, 5);
    const Volume *volume = world->volumes[body];
    luaL_argcheck(lua, box_contains(space_roaming(&volume->space), cell), 2,
                  "that is past the end of the world");
    binding_load_chunks(lua, volume, box_grow(box_of_cell(cell), 2));
    sandbox_charge(lua, PLAYER_COST);
    world_teleport(
        world, player, body,
        vec3_step(cell_centre(cell), direction_vector(space_owner(&volume->space, cell)), -0.5));
    refresh(lua, player);
    return 0;
}

static int push(lua_State *lua) {
    Motion *motion = &binding_check_player(lua, 1)->motion;
    Vec3 velocity = motion->velocity;
    for (int axis = 0; axis < 3; axis++) {
        double speed = luaL_checknumber(lua, axis + 2);
        luaL_argcheck(lua, fabs(speed) <= FASTEST_PUSH, axis + 2, "it must be from -100 to 100");
        double most = fmax(fabs(velocity.axis[axis]), FASTEST_PUSH);
        velocity.axis[axis] = clamp(velocity.axis[axis] + speed, -most, most);
    }
    motion->velocity = velocity;
    return 0;
}

static int set_grounded(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    player->grounded = lua_toboolean(lua, 2);
    return 0;
}

static int check_points(lua_State *lua) {
    lua_Integer points = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, points >= 0, 2, "it must not be negative");
    return points < FULL_HEALTH ? (int)points : FULL_HEALTH;
}

static int heal(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    int healed = min_int(check_points(lua), player->vitals.wounds);
    player->vitals.wounds -= healed;
    refresh(lua, player);
    lua_pushinteger(lua, healed);
    return 1;
}

static int set_food(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    lua_Integer food = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, food >= 0 && food <= FULL_FOOD, 2, "it must be from 0 to 20");
    if (sim_can_harm(&pack_of(lua)->world->sim, player))
        player->vitals.hunger = FULL_FOOD - (int)food;
    refresh(lua, player);
    return 0;
}

static int hurt(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    int points = check_points(lua);
    Harm harm = (Harm)(HARM_FALL +
                       luaL_checkoption(lua, 3, HARM_NAMES[HARM_OTHER], HARM_NAMES + HARM_FALL));
    sandbox_charge(lua, SAY_COST);
    int wounds = player->online ? sim_hurt(&pack_of(lua)->world->sim, player, points, harm) : 0;
    refresh(lua, player);
    lua_pushinteger(lua, wounds);
    return 1;
}

const luaL_Reg PLAYER_METHODS[] = {{"say", player_say},
                                   {"position", position},
                                   {"look", look},
                                   {"target", target},
                                   {"teleport", teleport},
                                   {"push", push},
                                   {"heal", heal},
                                   {"hurt", hurt},
                                   {"set_food", set_food},
                                   {"set_grounded", set_grounded},
                                   {NULL, NULL}};

// Commands that list and manage the players.
#include "base/parse.h"
#include "server/commands/actor.h"

static bool run_players(Call *call) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim_of(call)->players.count; i++) {
        const Player *player = sim_of(call)->players.items[i];
        json_array_append_new(players,
                              json_pack("{s:s, s:s, s:o, s:s, s:b}", "name", player->name, "body",
                                        system_of(call)->bodies[player->motion.body].name,
                                        "position", vec3_to_json(player->motion.pose.soles), "role",
                                        ROLE_NAMES[player->role], "online", player->online));
    }
    return reply(call, "players", players);
}

static bool run_join(Call *call) {
    return world_join(world_of(call), call->arguments[0], call->error) != NULL;
}

static bool run_leave(Call *call) {
    const Order *order = order_of(call);
    Player *player = world_find_online(world_of(call), call->arguments[0], call->error);
    if (player == NULL) return false;
    if (order->is_connected(order->context, player))
        return FAIL(call->error, "not_a_guest|%s was not brought in by 'join'", player->name);
    world_leave(world_of(call), player);
    return true;
}

static bool run_role(Call *call) {
    int role = 0;
    Player *player = world_find_player(world_of(call), call->arguments[0], call->error);
    if (player == NULL ||
        !parse_choice(call->arguments[1], "the role", ROLE_NAMES, ROLE_COUNT, &role, call->error))
        return false;
    player->role = (Role)role;
    world_of(call)->roster_revision++;
    return true;
}

const Handler ROSTER_HANDLERS[] = {
    {"players", run_players}, {"join", run_join}, {"leave", run_leave},
    {"role", run_role},       {NULL, NULL},
};

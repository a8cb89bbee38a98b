// Commands that list and manage the players, and chat.
#include "base/parse.h"
#include "server/commands/actor.h"

static bool run_players(Call *call) {
    json_t *players = json_array();
    for (size_t i = 0; i < sim_of(call)->players.count; i++) {
        const Player *player = sim_of(call)->players.items[i];
        json_array_append_new(
            players, json_pack("{s:s, s:s, s:o, s:s, s:b}", "name", player_shown_name(player),
                               "body", system_of(call)->bodies[player->motion.body].name,
                               "position", vec3_to_json(player->motion.pose.soles), "role",
                               ROLE_NAMES[player->role], "online", player->online));
    }
    return reply(call, "players", players);
}

static bool run_join(Call *call) {
    return world_join(world_of(call), call->arguments[0], call->error) != NULL;
}

static bool run_leave(Call *call) {
    Player *player = world_find_online(world_of(call), call->arguments[0], call->error);
    if (player == NULL) return false;
    if (world_presence(world_of(call), player)->connected)
        return FAIL(call->error, "not_a_guest|%s was not brought in by 'join'", player->name);
    world_leave(world_of(call), player);
    return true;
}

static bool run_kick(Call *call) {
    Player *player = world_find_online(world_of(call), call->arguments[0], call->error);
    return player != NULL &&
           world_expel(world_of(call), player, notice_of("kicked|an admin has sent you away"),
                       call->error);
}

static bool run_ban(Call *call) {
    Player *player = world_find_player(world_of(call), call->arguments[0], call->error);
    if (player == NULL ||
        (player->online &&
         !world_expel(world_of(call), player, notice_of("banned|you are banned from this server"),
                      call->error)))
        return false;
    player->account.banned = true;
    return true;
}

static bool run_unban(Call *call) {
    Player *player = world_find_player(world_of(call), call->arguments[0], call->error);
    if (player != NULL) player->account.banned = false;
    return player != NULL;
}

static bool run_handover(Call *call) {
    Player *player = world_find_player(world_of(call), call->arguments[0], call->error);
    if (player != NULL) player->account.handed_over = true;
    return player != NULL;
}

static bool run_pvp(Call *call) { return call_switch(call, 0, "pvp", &sim_of(call)->pvp); }

static bool run_say(Call *call) {
    return world_say_as(world_of(call), call->player, call->arguments[0], !call->rights.local,
                        call->error);
}

static bool run_chat(Call *call) {
    const ChatLog *log = &world_of(call)->chat;
    json_t *messages = json_array();
    for (size_t i = 0; i < log->lines.count; i++)
        json_array_append_new(messages, json_pack("{s:s, s:s}", "from", log->lines.items[i].from,
                                                  "text", log->lines.items[i].text));
    return reply(call, "messages", messages);
}

static bool run_role(Call *call) {
    int role = 0;
    Player *player = world_find_player(world_of(call), call->arguments[0], call->error);
    if (player == NULL ||
        !parse_choice(call->arguments[1], "the role", ROLE_NAMES, ROLE_COUNT, &role, call->error))
        return false;
    player->role = (Role)role;
    world_note_player(world_of(call), player);
    return true;
}

const Handler ROSTER_HANDLERS[] = {
    {"players", run_players}, {"join", run_join}, {"leave", run_leave}, {"role", run_role},
    {"kick", run_kick},       {"ban", run_ban},   {"unban", run_unban}, {"handover", run_handover},
    {"pvp", run_pvp},         {"say", run_say},   {"chat", run_chat},   {NULL, NULL},
};

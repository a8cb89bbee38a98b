#include "server/requests.h"

#include "console/reply.h"
#include "protocol/codec.h"
#include "server/commands/run.h"
#include "server/digests.h"
#include "server/replication.h"
#include "server/world/player_map.h"
#include "server/world/players.h"
#include "server/world/showing.h"
#include "server/world/tick.h"
#include "sim/player/jetpack.h"
#include "sim/tick/respawn.h"

// Ticks by which the clock of a move may differ from the server's.
enum { CLOCK_SLACK = 2 * TICKS_PER_SECOND };

void requests_answer_query(Server *server, Connection *connection, const Request *request) {
    Site chunk = {request->body, request->place};
    if (!universe_has_chunk(server->world->universe, chunk.body, chunk.cell)) return;
    if (request->kind == REQUEST_FORGET) {
        map_remove(&connection->held, site_key(chunk));
    } else if (request->kind == REQUEST_DIGESTS) {
        ARRAY_PUSH(connection->digest_wishes, (DigestWish){chunk, request->last});
    } else if (loader_is_edited(server->world->loaders[chunk.body], chunk.cell)) {
        // A client generates the others itself.
        ARRAY_PUSH(connection->wishes, chunk);
    }
}

// NULL, with a message, unless the request names the client's own player or it may act for others.
static Player *named_player(const Server *server, const Connection *connection,
                            const Request *request, Error *error) {
    if (request->player == connection->player->id) return connection->player;
    const World *world = server->world;
    Rights rights = connection_rights(server, connection);
    if (!rights_check_role(&rights, ROLE_ADMIN, error) || !rights_check_cheat(&rights, error))
        return NULL;
    bool known = request->player >= 0 && (size_t)request->player < world->sim.players.count;
    return world_find_online(world, known ? world->sim.players.items[request->player]->name : "",
                             error);
}

// A client predicts for its own player alone.
static void carry_out_act(Server *server, Connection *connection, const Request *request) {
    Player *player = connection->player;
    if (request->player != player->id) return;
    replication_note_events(server, player, false);
    if (request->act.kind == ACT_MOVE) {
        int64_t clock = server->world->sim.clock;
        if (request->act.clock >= clock - CLOCK_SLACK &&
            request->act.clock <= clock + CLOCK_SLACK && request->act.clock >= 0)
            clock = request->act.clock;
        world_run_player(server->world, player,
                         command_checked(&request->act.command, &player->motion.pose), clock);
    } else {
        sim_perform(&server->world->sim, player, &request->act, &(Error){0});
    }
    replication_note_events(server, player, true);
}

static void answer_line(Server *server, Connection *connection, const Request *request) {
    Error error;
    Order order = {.line = request->text != NULL ? request->text : "",
                   .model = request->model,
                   .player = named_player(server, connection, request, &error),
                   .rights = connection_rights(server, connection),
                   .host = &server->host};
    Message message = message_of(MESSAGE_REPLY);
    message.reply =
        order.player != NULL ? commands_run(server->world, &order) : reply_refusal(&error);
    if (connection_is_remote(connection) &&
        json_dumpb(message.reply, NULL, 0, JSON_COMPACT) > LONGEST_JSON) {
        json_decref(message.reply);
        error_set(&error, "reply_too_long|the reply is too long to send");
        message.reply = reply_refusal(&error);
    }
    replication_flush(server, connection);
    connection_send(connection, message);
    connection_end_batch(connection);
}

static bool travel(World *world, Player *player, const Request *request, Error *error) {
    const Universe *universe = world->universe;
    Chart chart = world_chart(world);
    if (request->body < 0 || request->body >= universe->system.count)
        return FAIL(error, "cannot_be_done|that cannot be done now");
    Destination to = destination_body(request->body);
    if (request->waypoint[0] != '\0') {
        const Waypoint *waypoint =
            waypoints_find(&world_player_map(world, player)->waypoints, request->waypoint, error);
        if (waypoint == NULL) return false;
        to = (Destination){waypoint->site, true};
    }
    if (!player_can_fly(player, universe->content, &universe->system, to.site.body, error) ||
        !voyage_start(&chart, player, to, error))
        return false;
    player->on_jetpack = true;
    return true;
}

static bool change_waypoint(World *world, const Player *player, const Request *request,
                            Error *error) {
    Waypoints *waypoints = &world_player_map(world, player)->waypoints;
    const char *name = request->waypoint;
    bool changed =
        request->kind == REQUEST_MARK
            ? waypoints_add(waypoints, name, (Site){request->body, request->place}, false, false,
                            &world->universe->system, error)
        : request->kind == REQUEST_RENAME
            ? waypoints_rename(waypoints, name, request->text != NULL ? request->text : "", error)
            : waypoints_remove(waypoints, name, error);
    if (changed) world_keep_waypoints(world, player);
    return changed;
}

static bool set_profile(World *world, Player *player, const Profile *profile, bool renames,
                        Error *error) {
    for (int i = 0; i < PLAYER_COLOURS; i++)
        player->colours[i] = profile->colours[i] % (2 * COLOUR_IS_SET);
    world_note_player(world, player);
    if (!renames || profile->name[0] == '\0') return true;
    const Player *other = sim_find_player(&world->sim, profile->name);
    if (!player_check_name(profile->name, error)) return false;
    if (other != NULL && other != player)
        return FAIL(error, "name_in_use|another player of this world is called %s", other->name);
    memcpy(player->alias, profile->name, sizeof player->alias);
    return true;
}

static bool carry_out_other(Server *server, Connection *connection, const Request *request,
                            Error *error) {
    World *world = server->world;
    Rights rights = connection_rights(server, connection);
    Player *player = named_player(server, connection, request, error);
    if (player == NULL) return false;
    switch (request->kind) {
    case REQUEST_ANSWER:
        // The client has put its form away. If one is still open, it is sent again.
        if (request->answer == NULL || !world_answer_form(world, player, request->answer, error))
            connection->form_revision = 0;
        return true;
    case REQUEST_TRAVEL: return travel(world, player, request, error);
    case REQUEST_MARK:
    case REQUEST_RENAME:
    case REQUEST_UNMARK: return change_waypoint(world, player, request, error);
    case REQUEST_MAP: connection->has_map = true; return true;
    case REQUEST_RESPAWN:
        player_respawn(&world->sim, player, true);
        world_follow_changes(world);
        return true;
    case REQUEST_DESELECT: world_toolkit(world, player)->selection.active = false; return true;
    case REQUEST_RULES:
        if (!rights_check_role(&rights, ROLE_ADMIN, error)) return false;
        world->sim.cheats = request->cheats;
        world->sim.peaceful = request->peaceful;
        world->sim.pvp = request->pvp;
        return true;
    case REQUEST_SAY:
        return world_say_as(world, player, request->text != NULL ? request->text : "", true, error);
    case REQUEST_PROFILE: return set_profile(world, player, &request->profile, rights.local, error);
    case REQUEST_WATCH:
        connection->watched = player;
        connection->sees = request->sees;
        return true;
    default: return FAIL(error, "cannot_be_done|that cannot be done now");
    }
}

void requests_carry_out(Server *server, Connection *connection, const Request *request) {
    Error error;
    server->changed = true;
    connection->acknowledged = request->sequence;
    connection->is_owed_status |= request->kind != REQUEST_ACT || request->act.kind > ACT_LOOK;
    if (request->kind == REQUEST_ACT) {
        carry_out_act(server, connection, request);
    } else if (request->kind == REQUEST_LINE) {
        answer_line(server, connection, request);
    } else if (!carry_out_other(server, connection, request, &error)) {
        world_tell(server->world, connection->player->id, error);
    }
}

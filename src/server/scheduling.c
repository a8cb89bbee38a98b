#include "server/scheduling.h"

#include "base/system.h"
#include "server/requests.h"
#include "server/world/players.h"
#include "server/world/tick.h"

// The moves that a client may make up for at once, and the acts of any kind that it gets in a tick.
enum { MOST_CREDIT = TICKS_PER_SECOND, ACTS_A_TICK = 2 * MOST_CREDIT };

// A client that makes under four moves in five ticks runs into debt. Past the limit it is moved
// without asking, so that going silent or slow does not stop a fall.
enum { DEBT_A_TICK = 4, PAID_A_MOVE = 5, MOST_DEBT = DEBT_A_TICK * 2 * TICKS_PER_SECOND };

// Seconds of the server's time for requests: in each tick for a player and for a builder, and saved
// up at most.
#define PLAYER_SHARE (TICK / 20)
#define BUILDER_SHARE (TICK / 3)
#define TICKS_SAVED_UP 30

static void carry_out_first(Server *server, Connection *connection) {
    Request request = connection->queue.items[0];
    ARRAY_REMOVE(connection->queue, 0);
    bool is_charged = connection_is_remote(connection) && !request_is_move(&request);
    double start = is_charged ? system_thread_seconds() : 0;
    requests_carry_out(server, connection, &request);
    if (is_charged) connection->budget -= system_thread_seconds() - start;
    request_free(&request);
}

static bool may_go_on(Server *server, const Connection *connection) {
    const Presence *presence = world_presence(server->world, connection->player);
    return connection->queue.count > 0 && presence->busy_ticks == 0 &&
           presence->expulsion == NULL &&
           (connection->budget >= 0 || request_is_move(connection->queue.items));
}

void scheduling_serve(Server *server, Connection *connection) {
    // One that does not read its replies gets no more.
    while (may_go_on(server, connection) && !request_is_move(connection->queue.items) &&
           (connection->queue.items[0].kind != REQUEST_LINE ||
            connection_has_room(connection, MESSAGE_REPLY)))
        carry_out_first(server, connection);
}

static bool can_move(const World *world, const Player *player) {
    return volume_has(sim_volume(&world->sim, player), player_surroundings(player));
}

// Such a player has gained nothing by a pause, as on a loading screen, so their debt is forgiven.
// Otherwise each late packet of the next seconds would have them moved without asking.
static bool is_at_ease(const Player *player) {
    const Motion *motion = &player->motion;
    return (motion->on_ground || motion->flying) && vec3_length(motion->velocity) == 0 &&
           player->vitals.air_used == 0 && player->vitals.hurt_cooldown == 0;
}

void scheduling_tick(Server *server, Connection *connection) {
    World *world = server->world;
    Player *player = connection->player;
    Presence *presence = world_presence(world, player);
    double share = player->role >= ROLE_BUILDER ? BUILDER_SHARE : PLAYER_SHARE;
    // However long one request took, the wait for the next is a few seconds.
    connection->budget =
        clamp(connection->budget + share, -10 * TICKS_SAVED_UP * share, TICKS_SAVED_UP * share);
    connection->credit =
        presence->busy_ticks > 0 ? 0 : min_int(connection->credit + 1, MOST_CREDIT);
    presence->busy_ticks -= presence->busy_ticks > 0;
    // A move waits for its chunks, rather than turn out otherwise than the client predicted.
    if (!can_move(world, player)) return;
    connection->debt += DEBT_A_TICK;
    for (int acts = 0; acts < ACTS_A_TICK && may_go_on(server, connection) &&
                       connection->queue.items[0].kind == REQUEST_ACT;
         acts++) {
        if (request_is_move(connection->queue.items)) {
            if (connection->credit == 0 || !can_move(world, player)) break;
            connection->credit--;
            connection->debt = is_at_ease(player) ? 0 : max_int(connection->debt - PAID_A_MOVE, 0);
        }
        carry_out_first(server, connection);
    }
    if (connection->debt <= MOST_DEBT) return;
    connection->debt -= DEBT_A_TICK;
    connection->credit = max_int(connection->credit - 1, 0);
    world_run_player(world, player, (Command){0}, world->sim.clock);
}

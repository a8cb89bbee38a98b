#include "server/connection.h"
#include "server/digests.h"
#include "server/replication.h"
#include "server/requests.h"
#include "server/scheduling.h"
#include "server/world/players.h"
#include "server/world/residency.h"
#include "server/world/tick.h"

// Of one connection: requests that wait for their turn, and queries that wait for their answers.
enum { MOST_QUEUED = 1024, MOST_WISHES = 8192 };

Server *server_create(World *world) {
    Server *server = NEW(Server);
    server->world = world;
    return server;
}

void server_destroy(Server *server) {
    if (server == NULL) return;
    while (server->connections.count > 0) server_disconnect(server, server->connections.items[0]);
    world_dismiss_all(server->world);
    workers_finish_all(&server->world->workers);
    replication_free(server);
    ARRAY_FREE(server->connections);
    ARRAY_FREE(server->digest_tasks);
    world_close(server->world);
    free(server);
}

World *server_world(Server *server) { return server->world; }
void server_set_host(Server *server, ServerHost host) { server->host = host; }
void server_set_gateway(Server *server, Gateway gateway) { server->gateway = gateway; }
void server_note_change(Server *server) { server->changed = true; }
Player *connection_player(const Connection *connection) { return connection->player; }

bool server_is_idle(const Server *server) {
    for (size_t i = 0; i < server->world->sim.players.count; i++) {
        if (server->world->sim.players.items[i]->online) return false;
    }
    return true;
}

Connection *server_connect(Server *server, const char *name, ConnectionSetup setup, Error *error) {
    Player *player = world_join(server->world, name, error);
    if (player == NULL) return NULL;
    Presence *presence = world_presence(server->world, player);
    presence->connected = true;
    presence->local = setup.local;
    world_follow_changes(server->world);
    Connection *connection = NEW(Connection);
    *connection =
        (Connection){.setup = setup, .player = player, .watched = player, .sees = setup.sees};
    ARRAY_PUSH(server->connections, connection);
    replication_welcome(server, connection);
    server->changed = true;
    return connection;
}

void server_disconnect(Server *server, Connection *connection) {
    for (size_t i = server->connections.count; i-- > 0;) {
        if (server->connections.items[i] == connection) ARRAY_REMOVE(server->connections, i);
    }
    digests_disown(server, connection);
    Presence *presence = world_presence(server->world, connection->player);
    free(presence->expulsion);
    presence->expulsion = NULL;
    presence->connected = presence->local = false;
    world_leave(server->world, connection->player);
    world_follow_changes(server->world);
    for (size_t i = 0; i < connection->queue.count; i++) request_free(&connection->queue.items[i]);
    ARRAY_FREE(connection->queue);
    replication_forget(connection);
    free(connection);
    server->changed = true;
}

void server_drop(Server *server, Connection *connection, const Error *reason) {
    connection->setup.dropped(connection->setup.context, reason);
    server_disconnect(server, connection);
}

void server_receive(Server *server, Connection *connection, Request *request) {
    if (connection_is_remote(connection) &&
        (connection->queue.count >= MOST_QUEUED ||
         connection->wishes.count + connection->digest_wishes.count >= MOST_WISHES)) {
        world_expel(
            server->world, connection->player,
            notice_of(
                "too_many_requests|this program has sent more requests than the server takes"),
            &(Error){0});
    } else if (request_is_query(request)) {
        requests_answer_query(server, connection, request);
    } else {
        ARRAY_PUSH(connection->queue, *request);
        return;
    }
    request_free(request);
}

static void drop_expelled(Server *server) {
    for (size_t i = server->connections.count; i-- > 0;) {
        Connection *connection = server->connections.items[i];
        const Notice *reason = world_presence(server->world, connection->player)->expulsion;
        if (reason != NULL) server_drop(server, connection, reason);
    }
}

static void receive(const Server *server) {
    if (server->gateway.receive != NULL) server->gateway.receive(server->gateway.context);
}

static void serve(Server *server) {
    for (size_t i = 0; i < server->connections.count; i++)
        scheduling_serve(server, server->connections.items[i]);
    drop_expelled(server);
    replication_flush(server, NULL);
    if (server->gateway.send != NULL) server->gateway.send(server->gateway.context);
}

void server_serve(Server *server) {
    receive(server);
    serve(server);
}

bool server_awaits_tick(const Server *server) {
    for (size_t i = 0; i < server->connections.count; i++) {
        const Connection *connection = server->connections.items[i];
        if (!connection_is_remote(connection) && connection->queue.count > 0) return true;
    }
    return false;
}

bool server_awaits_workers(const Server *server) {
    for (size_t i = 0; i < server->connections.count; i++) {
        if (server->connections.items[i]->wishes.count > 0) return true;
    }
    return server->digest_tasks.count > 0;
}

void server_tick(Server *server) {
    World *world = server->world;
    receive(server);
    world_begin_tick(world);
    for (size_t i = 0; i < world->sim.players.count; i++) {
        Player *player = world->sim.players.items[i];
        if (!player->online) continue;
        world_prepare_surroundings(world, player);
        if (!world_presence(world, player)->connected)
            world_run_player(world, player, (Command){0}, world->sim.clock);
    }
    // A different connection goes first each tick, so that none always wins a race for a slot.
    size_t count = server->connections.count;
    for (size_t i = 0; i < count; i++)
        scheduling_tick(server, server->connections.items[(i + (size_t)world->sim.tick) % count]);
    world_finish_tick(world);
    server->changed = true;
    serve(server);
}

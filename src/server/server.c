#include "server/connection.h"
#include "server/digests.h"
#include "server/replication.h"
#include "server/requests.h"
#include "server/world/players.h"
#include "server/world/residency.h"
#include "server/world/tick.h"

// The moves that a client may make up for. One that falls farther behind is moved without it, so
// that going silent does not stop a fall.
enum { MOST_CREDIT = TICKS_PER_SECOND };

Server *server_create(World *world) {
    Server *server = NEW(Server);
    server->world = world;
    return server;
}

void server_destroy(Server *server) {
    if (server == NULL) return;
    while (server->connections.count > 0) server_disconnect(server, server->connections.items[0]);
    workers_finish_all(&server->world->workers);
    replication_free(server);
    ARRAY_FREE(server->connections);
    ARRAY_FREE(server->digest_tasks);
    world_close(server->world);
    free(server);
}

World *server_world(Server *server) { return server->world; }
void server_set_host(Server *server, ServerHost host) { server->host = host; }
void server_note_change(Server *server) { server->changed = true; }

Connection *server_connect(Server *server, const char *name, ConnectionSetup setup, Error *error) {
    Player *player = world_join(server->world, name, error);
    if (player == NULL) return NULL;
    Connection *connection = NEW(Connection);
    *connection = (Connection){.setup = setup, .player = player, .watched = player};
    ARRAY_PUSH(server->connections, connection);
    replication_welcome(server, connection);
    server->changed = true;
    replication_flush(server, false);
    return connection;
}

void server_disconnect(Server *server, Connection *connection) {
    for (size_t i = server->connections.count; i-- > 0;) {
        if (server->connections.items[i] == connection) ARRAY_REMOVE(server->connections, i);
    }
    digests_disown(server, connection);
    world_leave(server->world, connection->player);
    for (size_t i = 0; i < connection->queue.count; i++) request_free(&connection->queue.items[i]);
    ARRAY_FREE(connection->queue);
    ARRAY_FREE(connection->wishes);
    map_free(&connection->held);
    clipboard_release(connection->clipboard);
    free(connection);
    server->changed = true;
}

void server_receive(Server *server, Connection *connection, Request *request) {
    if (requests_answer_query(server, connection, request)) {
        request_free(request);
    } else {
        ARRAY_PUSH(connection->queue, *request);
    }
}

static bool is_move(const Request *request) {
    return request->kind == REQUEST_ACT && request->act.kind == ACT_MOVE;
}

static void carry_out_first(Server *server, Connection *connection) {
    Request request = connection->queue.items[0];
    ARRAY_REMOVE(connection->queue, 0);
    requests_carry_out(server, connection, &request);
    request_free(&request);
}

void server_serve(Server *server) {
    for (size_t i = 0; i < server->connections.count; i++) {
        Connection *connection = server->connections.items[i];
        while (connection->queue.count > 0 && !is_move(connection->queue.items))
            carry_out_first(server, connection);
    }
    replication_flush(server, false);
}

bool server_awaits_tick(const Server *server) {
    for (size_t i = 0; i < server->connections.count; i++) {
        if (server->connections.items[i]->queue.count > 0) return true;
    }
    return false;
}

bool server_awaits_workers(const Server *server) {
    for (size_t i = 0; i < server->connections.count; i++) {
        if (server->connections.items[i]->wishes.count > 0) return true;
    }
    return server->digest_tasks.count > 0;
}

static void run_moves(Server *server, Connection *connection) {
    connection->credit++;
    // The acts between two moves are carried out with them; all else waits for the tick's end.
    while (connection->credit > 0 && connection->queue.count > 0 &&
           connection->queue.items[0].kind == REQUEST_ACT) {
        connection->credit -= is_move(connection->queue.items);
        carry_out_first(server, connection);
    }
    if (connection->credit <= MOST_CREDIT) return;
    connection->credit--;
    world_run_player(server->world, connection->player, (Command){0});
}

void server_tick(Server *server) {
    World *world = server->world;
    world_begin_tick(world);
    for (size_t i = 0; i < world->sim.players.count; i++) {
        Player *player = world->sim.players.items[i];
        if (!player->online) continue;
        world_prepare_surroundings(world, player);
        Connection *connection = connection_of(server, player);
        if (connection != NULL) {
            run_moves(server, connection);
        } else {
            world_run_player(world, player, (Command){0});
        }
    }
    world_finish_tick(world);
    server->changed = true;
    server_serve(server);
}

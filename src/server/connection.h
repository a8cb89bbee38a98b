// What a server and each of its connections are made of. Private to this module.
#pragma once

#include "console/commands.h"
#include "server/server.h"

struct Connection {
    ConnectionSetup setup;
    Player *player;

    ARRAY(Request) queue;
    int credit;            // moves that it may still make: it gains one a tick
    uint32_t acknowledged; // the last act that was carried out

    // What it is told.
    Player *watched; // whose status: its own player, or for an admin another
    bool sees;
    Map held;     // the chunks whose changes it gets, by site_key
    Sites wishes; // the places of those that it gets once they are in memory
    unsigned roster_revision;
    Clipboard *clipboard; // the last that it was sent; retained
};

typedef struct ServedEvent {
    PlayerEvent told;
    bool predicted; // by that player's own client
} ServedEvent;

struct Server {
    World *world;
    ServerHost host;
    ARRAY(Connection *) connections;

    bool changed; // since the last status
    ARRAY(ServedEvent) events;
    ARRAY(uint64_t) event_cursors; // by player
    SiteSet edited;                // the chunks that have changed since the last MESSAGE_EDITED
    int64_t edited_due;            // the tick at which to send the next
    ARRAY(struct DigestTask *) digest_tasks;
};

static inline void connection_send(Connection *connection, Message message) {
    connection->setup.send(connection->setup.context, &message);
}

static inline Rights connection_rights(const Server *server, const Connection *connection) {
    return rights_of(connection->player, connection->setup.local, connection->setup.guards_cheats,
                     server->world->sim.cheats);
}

// NULL if no client plays them.
static inline Connection *connection_of(const Server *server, const Player *player) {
    for (size_t i = 0; i < server->connections.count; i++) {
        if (server->connections.items[i]->player == player) return server->connections.items[i];
    }
    return NULL;
}

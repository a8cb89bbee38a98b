// What a server and each of its connections are made of. Private to this module.
#pragma once

#include "console/commands.h"
#include "server/server.h"

typedef struct DigestWish {
    Site first;
    Cell last;
} DigestWish;

typedef struct ToldCreature {
    Sighting seen;
    bool is_settled; // it was at rest then, and the telling cannot have been lost
} ToldCreature;

typedef ARRAY(ToldCreature) ToldCreatures;

// What a client has been told of what is near it.
typedef struct Told {
    DroppedItems drops;      // by id
    int drop_radius;         // blocks; it shrinks while there are too many
    ToldCreatures creatures; // by id
    int64_t creatures_at;    // the tick of their last round
    Sites lost_boxes;
    size_t far_player;      // the last of those who take turns
    unsigned rounds, crowd; // the second counts those who do not
} Told;

struct Connection {
    ConnectionSetup setup;
    Player *player;

    ARRAY(Request) queue;
    int credit;            // moves that it may still make: it gains one a tick
    int debt;              // grows while it makes fewer than it should
    double budget;         // seconds of the server's time that its other requests may still take
    uint32_t acknowledged; // the last request that was carried out

    // What it is told.
    Player *watched; // whose status: its own player, or for an admin another
    bool sees;
    Map held;     // the chunks whose changes it gets, by site_key
    Sites wishes; // the places of those that it gets once they are in memory
    ARRAY(DigestWish) digest_wishes;
    int digests_under_way;
    unsigned roster_revision;
    uint64_t chat_total;
    uint32_t form_revision;
    unsigned display_revision;
    unsigned waypoints_revision;
    bool has_map; // it has asked for what is explored
    uint32_t explored_revision;
    Clipboard *clipboard; // the last that it was sent; retained
    Told told;
    Status status;       // as it has it; no parts at first
    bool is_owed_status; // blocks have been sent, or a request other than a move carried out
};

typedef struct ServedEvent {
    PlayerEvent told;
    bool predicted; // by that player's own client
} ServedEvent;

struct Server {
    World *world;
    ServerHost host;
    Gateway gateway;
    ARRAY(Connection *) connections;

    bool changed;       // since the last flush
    int64_t flushed_at; // the tick of that
    ARRAY(ServedEvent) events;
    ARRAY(uint64_t) event_cursors; // by player
    // The chunks that have changed since each list was last sent: those that are new to the world's
    // file, and the others.
    SiteSet edited[2];
    int64_t edited_due[2]; // the ticks at which to send them
    ARRAY(struct DigestTask *) digest_tasks;
};

static inline bool connection_is_remote(const Connection *connection) {
    return connection->setup.end_batch != NULL;
}

static inline bool connection_has_room(const Connection *connection, MessageKind kind) {
    return !connection_is_remote(connection) ||
           connection->setup.has_room(connection->setup.context, kind);
}

static inline void connection_end_batch(const Connection *connection) {
    if (connection_is_remote(connection)) connection->setup.end_batch(connection->setup.context);
}

static inline void connection_send(Connection *connection, Message message) {
    connection->setup.send(connection->setup.context, &message);
}

static inline Rights connection_rights(const Server *server, const Connection *connection) {
    return rights_of(connection->player, connection->setup.local, connection->setup.guards_cheats,
                     server->world->sim.cheats);
}

#include "server/replication.h"

#include "server/block_replication.h"
#include "server/world/players.h"

// Blocks, within which dropped items and other players' events are told.
enum { NEARBY_RADIUS = 48 };

void replication_welcome(Server *server, Connection *connection) {
    Message welcome = message_of(MESSAGE_WELCOME);
    welcome.welcome.player = connection->player->id;
    welcome.welcome.universe = universe_retain(server->world->universe);
    connection_send(connection, welcome);
    blocks_welcome(server, connection);
}

void replication_free(Server *server) {
    site_set_free(&server->edited);
    ARRAY_FREE(server->events);
    ARRAY_FREE(server->event_cursors);
}

void replication_note_events(Server *server, const Player *player, bool predicted) {
    while (server->event_cursors.count <= (size_t)player->id) ARRAY_PUSH(server->event_cursors, 0);
    uint64_t *cursor = &server->event_cursors.items[player->id];
    for (const Event *event; (event = events_next(&player->events, cursor)) != NULL;) {
        // These come of what only the server knows.
        bool own =
            event->kind == EVENT_GATHER || event->kind == EVENT_GOAL || event->kind == EVENT_DEATH;
        ARRAY_PUSH(server->events, (ServedEvent){{player->id, *event}, predicted && !own});
    }
}

static void send_roster(const World *world, Connection *connection) {
    if (connection->roster_revision == world->roster_revision) return;
    connection->roster_revision = world->roster_revision;
    Message message = message_of(MESSAGE_ROSTER);
    for (size_t i = 0; i < world->sim.players.count; i++) {
        const Player *player = world->sim.players.items[i];
        RosterEntry entry = {.role = player->role, .online = player->online};
        memcpy(entry.name, player->name, sizeof entry.name);
        ARRAY_PUSH(message.roster, entry);
    }
    connection_send(connection, message);
}

static void send_clipboard(World *world, Connection *connection) {
    Clipboard *clipboard = world_toolkit(world, connection->watched)->clipboard;
    if (clipboard == connection->clipboard) return;
    clipboard_release(connection->clipboard);
    Message message = message_of(MESSAGE_CLIPBOARD);
    connection->clipboard = clipboard != NULL ? clipboard_retain(clipboard) : NULL;
    message.clipboard = clipboard != NULL ? clipboard_retain(clipboard) : NULL;
    connection_send(connection, message);
}

static void list_drops(const Sim *sim, const Player *viewer, DroppedItems *drops) {
    EntityList near = {0};
    entities_within(&sim->entities, viewer->motion.body,
                    box_grow(box_of_cell(cell_of(viewer->motion.pose.eye)), NEARBY_RADIUS), &near);
    for (size_t i = 0; i < near.count; i++) {
        const Entity *entity = near.items[i];
        if (entity->kind == ENTITY_DROP && entity->drop.holder == 0)
            ARRAY_PUSH(*drops, (DroppedItem){entity->id, entity->position, entity->drop.stack});
    }
    ARRAY_FREE(near);
}

static void send_nearby(const Sim *sim, Connection *connection) {
    Message message = message_of(MESSAGE_NEARBY);
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *other = sim->players.items[i];
        if (other->online && other != connection->watched)
            ARRAY_PUSH(message.nearby.players, (OtherPlayer){other->id, other->mode, other->motion,
                                                             *inventory_hand(&other->inventory),
                                                             other->digging, other->on_jetpack});
    }
    list_drops(sim, connection->watched, &message.nearby.drops);
    for (int body = 0; body < sim->system->count; body++) {
        const Containers *containers = &sim_grid(sim, body)->containers;
        for (size_t i = 0; i < containers->lost_boxes.count; i++)
            ARRAY_PUSH(message.nearby.lost_boxes, (Site){body, containers->lost_boxes.items[i]});
    }
    connection_send(connection, message);
}

static void send_status(World *world, Connection *connection) {
    Sim *sim = &world->sim;
    Player *player = connection->watched;
    const Toolkit *toolkit = world_toolkit(world, player);
    const Container *opened = sim_view_opened(sim, player);
    Message message = message_of(MESSAGE_STATUS);
    Status *status = message.status = NEW(Status);
    status->acknowledged = connection->acknowledged;
    status->world = (WorldState){
        .tick = sim->tick,
        .clock = sim->clock,
        .cheats = sim->cheats,
        .peaceful = sim->peaceful,
        .held = toolkit->held,
        .selection = toolkit->selection,
        .turn = toolkit->turn,
        .clipboard_revision = toolkit->revision,
        .can_undo = connection->sees && history_next(&sim->history, player->id, false) != NULL,
        .can_redo = connection->sees && history_next(&sim->history, player->id, true) != NULL};
    status->player = *player;
    if (opened != NULL) status->container = *opened;
    connection_send(connection, message);
}

static bool hears(const Connection *connection, const ServedEvent *served) {
    const Player *viewer = connection->watched;
    const Event *event = &served->told.event;
    if (served->told.player == connection->player->id) return !served->predicted;
    return connection->sees && event->body == viewer->motion.body &&
           vec3_length(vec3_sub(event->position, viewer->motion.pose.eye)) < NEARBY_RADIUS;
}

static void send_events(const Server *server, Connection *connection) {
    Message message = message_of(MESSAGE_EVENTS);
    for (size_t i = 0; i < server->events.count; i++) {
        if (hears(connection, &server->events.items[i]))
            ARRAY_PUSH(message.events, server->events.items[i].told);
    }
    if (message.events.count > 0) connection_send(connection, message);
}

// What is for a player without a client goes to whoever brought them in.
static bool reads(const Server *server, const Connection *connection, const Letter *letter) {
    return letter->player == NO_PLAYER || letter->player == connection->player->id ||
           (connection->setup.local &&
            connection_of(server, server->world->sim.players.items[letter->player]) == NULL);
}

static void send_letters(const Server *server, Connection *connection) {
    for (size_t i = 0; i < server->world->letters.count; i++) {
        const Letter *letter = &server->world->letters.items[i];
        if (!reads(server, connection, letter)) continue;
        Message message = message_of(MESSAGE_NOTICE);
        message.notice = memory_copy(&letter->notice, sizeof(Notice));
        connection_send(connection, message);
    }
}

void replication_flush(Server *server, bool at_once) {
    World *world = server->world;
    blocks_flush(server, at_once);
    for (Notice notice; storage_take_notice(world->storage, &notice);)
        world_tell(world, NO_PLAYER, notice);
    for (size_t i = 0; server->changed && i < world->sim.players.count; i++)
        replication_note_events(server, world->sim.players.items[i], false);
    for (size_t i = 0; i < server->connections.count; i++) {
        Connection *connection = server->connections.items[i];
        if (server->changed) {
            send_roster(world, connection);
            if (connection->sees) send_clipboard(world, connection);
            if (connection->sees) send_nearby(&world->sim, connection);
            send_status(world, connection);
            send_events(server, connection);
        }
        send_letters(server, connection);
    }
    server->changed = false;
    server->events.count = world->letters.count = 0;
}

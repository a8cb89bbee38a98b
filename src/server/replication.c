#include "server/replication.h"

#include "protocol/status.h"
#include "server/block_replication.h"
#include "server/digests.h"
#include "server/map_replication.h"
#include "server/nearby.h"
#include "server/screen_replication.h"
#include "server/world/players.h"

// Ticks, for a remote connection: between two batches, between two statuses that tell only what
// the client can predict, and between two lists of pings.
enum { BATCH_PERIOD = 3, STATUS_PERIOD = 12, PINGS_PERIOD = 5 * TICKS_PER_SECOND };

// Lines from before a player joined, and chunks of a clipboard that goes to a remote client whole.
enum { CHAT_HISTORY = 50, MOST_PIECES_SENT = 128 };

void replication_forget(Connection *connection) {
    map_free(&connection->held);
    ARRAY_FREE(connection->wishes);
    ARRAY_FREE(connection->digest_wishes);
    ARRAY_FREE(connection->told.drops);
    ARRAY_FREE(connection->told.creatures);
    ARRAY_FREE(connection->told.lost_boxes);
    clipboard_release(connection->clipboard);
}

void replication_free(Server *server) {
    for (size_t i = 0; i < COUNT_OF(server->edited); i++) site_set_free(&server->edited[i]);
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

static void send_roster(World *world, Connection *connection) {
    if (connection->roster_revision == world->roster_revision) return;
    Message message = message_of(MESSAGE_ROSTER);
    for (size_t i = 0; i < world->sim.players.count; i++) {
        const Player *player = world->sim.players.items[i];
        if (connection->roster_revision != 0 &&
            world_presence(world, player)->revision <= connection->roster_revision)
            continue;
        RosterEntry entry = {player->id, .role = player->role, .online = player->online};
        memcpy(entry.name, player_shown_name(player), sizeof entry.name);
        memcpy(entry.colours, player->colours, sizeof entry.colours);
        ARRAY_PUSH(message.roster, entry);
    }
    connection->roster_revision = world->roster_revision;
    connection_send(connection, message);
}

static void send_pings(const Server *server, Connection *connection) {
    Message message = message_of(MESSAGE_PINGS);
    for (size_t i = 0; i < server->connections.count; i++) {
        const Player *player = server->connections.items[i]->player;
        if (connection_is_remote(server->connections.items[i]))
            ARRAY_PUSH(message.pings,
                       (Ping){player->id, world_presence(server->world, player)->ping});
    }
    if (message.pings.count > 0) connection_send(connection, message);
}

static void send_clipboard(World *world, Connection *connection) {
    Clipboard *clipboard = world_toolkit(world, connection->watched)->clipboard;
    if (clipboard == connection->clipboard) return;
    clipboard_release(connection->clipboard);
    connection->clipboard = clipboard != NULL ? clipboard_retain(clipboard) : NULL;
    Message message = message_of(MESSAGE_CLIPBOARD);
    if (clipboard != NULL)
        message.clipboard =
            connection_is_remote(connection) && clipboard->pieces.list.count > MOST_PIECES_SENT
                ? clipboard_outline(clipboard)
                : clipboard_retain(clipboard);
    connection_send(connection, message);
}

static void make_status(World *world, const Connection *connection, Status *status) {
    Sim *sim = &world->sim;
    Player *player = connection->watched;
    const Toolkit *toolkit = world_toolkit(world, player);
    const Container *opened = sim_view_opened(sim, player);
    status->acknowledged = connection->acknowledged;
    status->backlog = (int)connection->queue.count;
    status->world = (WorldState){
        .tick = sim->tick,
        .clock = sim->clock,
        .cheats = sim->cheats,
        .peaceful = sim->peaceful,
        .pvp = sim->pvp,
        .weather_body = player->motion.body,
        .weather = sim->weather[player->motion.body],
        .held = toolkit->held,
        .selection = toolkit->selection,
        .turn = toolkit->turn,
        .clipboard_revision = toolkit->revision,
        .can_undo = connection->sees && history_next(&sim->history, player->id, false) != NULL,
        .can_redo = connection->sees && history_next(&sim->history, player->id, true) != NULL};
    status->player = *player;
    status->container = opened != NULL ? *opened : connection->status.container;
    status->parts =
        connection->status.parts == 0 ? ALL_PARTS : status_difference(status, &connection->status);
}

static void send_status(World *world, Connection *connection) {
    Message message = message_of(MESSAGE_STATUS);
    Status *status = message.status = NEW(Status);
    make_status(world, connection, status);
    if (connection_is_remote(connection) && !connection->is_owed_status &&
        (status->parts & ~(unsigned)(PART_MOTION | PART_COUNTERS)) == 0 &&
        status->world.tick - connection->status.world.tick < STATUS_PERIOD) {
        message_free(&message);
        return;
    }
    connection->is_owed_status = false;
    status_merge(&connection->status, status);
    connection_send(connection, message);
}

static void send_state(World *world, Connection *connection, bool moves_on) {
    send_roster(world, connection);
    if (connection->sees) send_clipboard(world, connection);
    if (connection->sees && (moves_on || !connection_is_remote(connection)))
        nearby_send(world, connection);
    send_status(world, connection);
    screen_send(world, connection);
    map_send(world, connection);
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
    for (size_t i = 0; i < server->events.count && message.events.count < MOST_EVENTS_TOLD; i++) {
        if (hears(connection, &server->events.items[i]))
            ARRAY_PUSH(message.events, server->events.items[i].told);
    }
    if (message.events.count > 0) connection_send(connection, message);
}

static void send_chat(const ChatLog *log, Connection *connection) {
    uint64_t unread = log->total - connection->chat_total;
    for (size_t i = unread < log->lines.count ? log->lines.count - unread : 0; i < log->lines.count;
         i++) {
        Message message = message_of(MESSAGE_CHAT);
        message.chat = memory_copy(&log->lines.items[i], sizeof(ChatLine));
        connection_send(connection, message);
    }
    connection->chat_total = log->total;
}

// What is for a player without a client goes to whoever brought them in.
static bool reads(World *world, const Connection *connection, const Letter *letter) {
    return letter->player == NO_PLAYER || letter->player == connection->player->id ||
           (connection->setup.local &&
            !world_presence(world, world->sim.players.items[letter->player])->connected);
}

static void send_letters(World *world, Connection *connection) {
    for (size_t i = 0; i < world->letters.count; i++) {
        if (!reads(world, connection, &world->letters.items[i])) continue;
        Message message = message_of(MESSAGE_NOTICE);
        message.notice = memory_copy(&world->letters.items[i].notice, sizeof(Notice));
        connection_send(connection, message);
    }
}

void replication_welcome(Server *server, Connection *connection) {
    World *world = server->world;
    Message welcome = message_of(MESSAGE_WELCOME);
    welcome.welcome.player = connection->player->id;
    welcome.welcome.universe = universe_retain(world->universe);
    connection_send(connection, welcome);
    blocks_welcome(server, connection);
    connection->told.drop_radius = NEARBY_RADIUS;
    connection->chat_total =
        world->chat.total > CHAT_HISTORY ? world->chat.total - CHAT_HISTORY : 0;
    send_state(world, connection, true);
    send_chat(&world->chat, connection);
    connection_end_batch(connection);
}

// The connections' turns are spread over the ticks.
static void flush_one(Server *server, Connection *connection, bool has_ticked, bool is_asker) {
    World *world = server->world;
    int64_t turn = world->sim.tick + connection->player->id;
    bool has_turn = has_ticked && turn % BATCH_PERIOD == 0;
    bool is_due = connection_is_remote(connection) ? has_turn || is_asker : server->changed;
    digests_grant(server, connection);
    if (is_due) send_state(world, connection, has_turn);
    if (has_ticked && connection->sees && turn % PINGS_PERIOD == 0) send_pings(server, connection);
    send_events(server, connection);
    screen_send_effects(world, connection);
    send_chat(&world->chat, connection);
    send_letters(world, connection);
    if (is_due && !is_asker) connection_end_batch(connection);
}

void replication_flush(Server *server, Connection *asker) {
    World *world = server->world;
    blocks_flush(server, asker != NULL);
    for (Notice notice; storage_take_notice(world->storage, &notice);)
        world_tell(world, NO_PLAYER, notice);
    for (size_t i = 0; server->changed && i < world->sim.players.count; i++)
        replication_note_events(server, world->sim.players.items[i], false);
    bool has_ticked = server->flushed_at != world->sim.tick;
    for (size_t i = 0; i < server->connections.count; i++)
        flush_one(server, server->connections.items[i], has_ticked,
                  server->connections.items[i] == asker);
    server->flushed_at = world->sim.tick;
    server->changed = false;
    server->events.count = world->letters.count = world->effects.count = 0;
}

#include "hosting/peer.h"

#include "server/accounts.h"
#include "server/world/players.h"

// Bytes that may wait to leave before chunks, and before digests, are held back. The first is
// small, as acknowledgements of moves wait behind them.
enum { EVENTS_ROOM = 24 << 10, BULK_ROOM = 128 << 10 };

// Bytes, past which a batch is sent as it is.
enum { LONGEST_BATCH = 1 << 20 };

void venue_log(const Venue *venue, Notice line) {
    if (venue->options.log != NULL) venue->options.log(venue->options.context, &line);
}

static void end_batch(void *context) {
    Peer *peer = context;
    if (peer->batch.count > 0)
        endpoint_send(peer->venue->endpoint, peer->id, NET_EVENTS, peer->batch.items,
                      peer->batch.count);
    peer->batch.count = 0;
    if (peer->batch.capacity > 2 * (size_t)EVENTS_ROOM) ARRAY_FREE(peer->batch);
}

static void send_message(void *context, Message *message) {
    Peer *peer = context;
    bool is_motion = message->kind == MESSAGE_MOTIONS || message->kind == MESSAGE_CREATURE_MOTIONS;
    NetChannel channel = is_motion                          ? NET_DATAGRAM
                         : message->kind == MESSAGE_DIGESTS ? NET_BULK
                                                            : NET_EVENTS;
    Packet alone = {0};
    batch_add(channel == NET_EVENTS ? &peer->batch : &alone, message_encode(message));
    message_free(message);
    if (alone.count > 0 && (channel != NET_DATAGRAM || alone.count <= NET_MOST_DATAGRAM))
        endpoint_send(peer->venue->endpoint, peer->id, channel, alone.items, alone.count);
    ARRAY_FREE(alone);
    if (peer->batch.count > LONGEST_BATCH) end_batch(peer);
}

static bool has_room(void *context, MessageKind kind) {
    Peer *peer = context;
    PeerStats stats = endpoint_stats(peer->venue->endpoint, peer->id);
    return kind == MESSAGE_DIGESTS ? stats.unsent[NET_BULK] < BULK_ROOM
                                   : stats.unsent[NET_EVENTS] + peer->batch.count < EVENTS_ROOM;
}

static void note_leaving(Peer *peer, const Error *reason) {
    char address[ADDRESS_TEXT_SIZE];
    address_to_text(&peer->address, address);
    Notice line = *reason;
    if (peer->connection != NULL) {
        error_prefix(&line, "log_left|%s has left, from %s", peer->name, address);
        world_tell(server_world(peer->venue->server), NO_PLAYER,
                   notice_of("player_left|%s has left", peer->name));
    } else {
        error_prefix(&line, "log_refused|%s did not join", address);
    }
    venue_log(peer->venue, line);
    peer->connection = NULL;
    peer->is_closed = true;
}

static void dropped(void *context, const Error *reason) {
    Peer *peer = context;
    end_batch(peer);
    endpoint_close(peer->venue->endpoint, peer->id, reason);
    note_leaving(peer, reason);
}

void peer_leave(Peer *peer, const Error *reason) {
    if (peer->is_closed) return;
    if (peer->connection != NULL) server_disconnect(peer->venue->server, peer->connection);
    note_leaving(peer, reason);
}

void peer_close(Peer *peer, Notice reason) {
    if (peer->is_closed) return;
    if (peer->connection != NULL) {
        server_drop(peer->venue->server, peer->connection, &reason);
    } else {
        dropped(peer, &reason);
    }
}

// One who has lost their link comes back before the server knows of that.
static bool make_room(Peer *peer, const Player *player, Error *error) {
    const Venue *venue = peer->venue;
    int joined = 0;
    for (size_t i = 0; i < venue->peers.count; i++) {
        Peer *other = venue->peers.items[i];
        if (other->connection != NULL && connection_player(other->connection) == player)
            peer_close(other, notice_of("replaced|you have joined again from elsewhere"));
        joined += other->connection != NULL;
    }
    return joined < venue->options.max_players ||
           FAIL(error, "no_free_place|the server is full, at %d players; try again later", joined);
}

bool peer_join(Peer *peer, const Greeting *hello, Error *error) {
    _Static_assert((int)KEY_SIZE == (int)PLAYER_KEY_SIZE, "accounts hold the network's keys");
    Server *server = peer->venue->server;
    World *world = server_world(server);
    const char *name = hello->profile.name;
    if (!accounts_check(world, name, peer->key.bytes, error) ||
        !make_room(peer, sim_find_player(&world->sim, name), error))
        return false;
    ConnectionSetup setup = {.sees = hello->sees,
                             .context = peer,
                             .send = send_message,
                             .dropped = dropped,
                             .end_batch = end_batch,
                             .has_room = has_room};
    peer->connection = server_connect(server, name, setup, error);
    if (peer->connection == NULL) return false;
    Player *player = connection_player(peer->connection);
    accounts_claim(player, peer->key.bytes);
    memcpy(player->colours, hello->profile.colours, sizeof player->colours);
    world_note_player(world, player);
    memcpy(peer->name, player->name, sizeof peer->name);
    char address[ADDRESS_TEXT_SIZE];
    char key[KEY_TEXT_SIZE];
    address_to_text(&peer->address, address);
    key_to_text(&peer->key, key);
    venue_log(peer->venue, notice_of("log_joined|%s has joined, from %s with the key %s",
                                     peer->name, address, key));
    world_tell(world, NO_PLAYER, notice_of("player_joined|%s has joined", peer->name));
    peer_review(peer);
    return true;
}

// A move comes in several datagrams and then reliably, and the first copy that is in turn counts.
static bool is_in_turn(Peer *peer, const Request *request, NetChannel channel) {
    if (request_is_query(request)) return channel == NET_EVENTS;
    if (request->sequence != peer->sequence + 1 ||
        (channel != NET_EVENTS && request->kind != REQUEST_ACT))
        return false;
    peer->sequence++;
    return true;
}

bool peer_receive(Peer *peer, const NetEvent *event, Error *error) {
    // More would be moves made up for long after, or queries past any need.
    enum { MOST_IN_A_BATCH = 4096 };
    Server *server = peer->venue->server;
    const uint8_t *at = event->bytes;
    const uint8_t *end = at + event->size;
    const uint8_t *packet = NULL;
    size_t size = 0;
    for (int i = 0; i < MOST_IN_A_BATCH && batch_next(&at, end, &packet, &size); i++) {
        Request request;
        if (!request_decode(&request, packet, size, server_world(server)->universe,
                            peer->may_send_models, error))
            return false;
        if (is_in_turn(peer, &request, event->channel)) {
            server_receive(server, peer->connection, &request);
        } else {
            request_free(&request);
        }
    }
    return at == end || FAIL(error, "malformed_packet|what has arrived is malformed");
}

void peer_review(Peer *peer) {
    const Player *player = connection_player(peer->connection);
    Endpoint *endpoint = peer->venue->endpoint;
    world_presence(server_world(peer->venue->server), player)->ping =
        (int)(endpoint_stats(endpoint, peer->id).round_trip * 1000);
    // It stays, since a model may be on its way when the role is taken.
    if (peer->may_send_models || player->role < ROLE_BUILDER) return;
    peer->may_send_models = true;
    PeerLimits limits = net_listener_limits().peer;
    limits.message_size[NET_EVENTS] = limits.queued_in = LARGEST_REQUEST;
    endpoint_set_limits(endpoint, peer->id, &limits);
}

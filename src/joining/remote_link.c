#include "joining/remote_link.h"

#include "base/system.h"
#include "protocol/codec.h"

// Ticks between two datagrams, and for which a move's reliable copy may wait.
enum { DATAGRAM_PERIOD = 2, RELIABLE_PERIOD = 12 };

enum { MOVES_REPEATED = 8 };

// Bytes, past which a batch is sent as it is; a server takes 64 KiB from any player.
enum { LONGEST_BATCH = 16 << 10 };

// Seconds that one poll may take in batches for, so that no server can keep the program from its
// window.
#define POLLING_TIME 0.02

struct NetLink {
    Endpoint *endpoint;
    Content *content;
    Workers workers;
    Client *client;
    Universe *universe; // for decoding; NULL until the welcome
    Progress patience;
    bool has_ended;
    Error ending;

    Packet batch;
    bool is_urgent;                // it holds more than moves
    Packet moves[MOVES_REPEATED];  // the latest, the oldest first
    int move_count, ticks, unsent; // the last counts ticks since the batch was begun

    const uint8_t *at, *end; // in the batch that is being read
    double polling_until;    // 0 between polls
    double heard_at;
};

static void end(void *context, const Error *reason) {
    NetLink *link = context;
    if (link->has_ended) return;
    link->has_ended = true;
    link->ending = *reason;
    endpoint_close(link->endpoint, NET_SERVER, reason);
}

static const Error *ending(void *context) {
    NetLink *link = context;
    return link->has_ended ? &link->ending : NULL;
}

static void send_batch(NetLink *link) {
    if (link->batch.count > 0)
        endpoint_send(link->endpoint, NET_SERVER, NET_EVENTS, link->batch.items, link->batch.count);
    ARRAY_FREE(link->batch);
    link->is_urgent = false;
    link->unsent = 0;
}

static void forget_moves(NetLink *link, int count) {
    for (int i = 0; i < count; i++) ARRAY_FREE(link->moves[i]);
    link->move_count -= count;
    memmove(link->moves, link->moves + count, (size_t)link->move_count * sizeof(Packet));
}

static void send_request(void *context, Request *request) {
    NetLink *link = context;
    Packet packet = request_encode(request);
    bool is_move = request->kind == REQUEST_ACT && request->act.kind <= ACT_LOOK;
    request_free(request);
    if (is_move) {
        forget_moves(link, link->move_count == MOVES_REPEATED);
        link->moves[link->move_count++] =
            (Packet){memory_copy(packet.items, packet.count), packet.count, packet.count};
    }
    if (link->batch.count + packet.count > LONGEST_BATCH) send_batch(link);
    link->is_urgent |= !is_move;
    batch_add(&link->batch, packet);
}

static void send_moves(NetLink *link) {
    Packet datagram = {0};
    for (int i = 0; i < link->move_count; i++) {
        Packet copy = {0};
        ARRAY_APPEND(copy, link->moves[i]);
        batch_add(&datagram, copy);
    }
    if (datagram.count > 0 && datagram.count <= NET_MOST_DATAGRAM)
        endpoint_send(link->endpoint, NET_SERVER, NET_DATAGRAM, datagram.items, datagram.count);
    ARRAY_FREE(datagram);
}

static void flush(void *context, bool has_ticked) {
    NetLink *link = context;
    link->ticks += has_ticked;
    link->unsent += has_ticked;
    bool has_turn = link->ticks >= DATAGRAM_PERIOD;
    if (!has_turn && !link->is_urgent) return;
    if (has_turn) send_moves(link);
    if (has_turn) link->ticks = 0;
    if (link->is_urgent || link->unsent >= RELIABLE_PERIOD) send_batch(link);
    endpoint_flush(link->endpoint);
}

// False if none has come.
static bool take_batch(NetLink *link) {
    NetEvent event;
    if (link->has_ended || !endpoint_poll(link->endpoint, &event)) return false;
    if (event.kind == NET_CLOSED) end(link, event.reason);
    if (event.kind != NET_MESSAGE) return false;
    link->heard_at = system_seconds();
    link->at = event.bytes;
    // What has overtaken the welcome is of no use.
    link->end =
        event.bytes + (link->universe != NULL || event.channel == NET_EVENTS ? event.size : 0);
    return true;
}

static bool decode_next(NetLink *link, Message *message) {
    const uint8_t *packet = NULL;
    size_t size = 0;
    Error error;
    if (!(batch_next(&link->at, link->end, &packet, &size) ||
          FAIL(&error, "malformed_packet|what has arrived is malformed")) ||
        !message_decode(message, packet, size, link->content, link->universe, &error)) {
        end(link, &error);
        return false;
    }
    if (message->kind == MESSAGE_WELCOME)
        link->universe = universe_retain(message->welcome.universe);
    return true;
}

static bool receive(void *context, Message *message) {
    NetLink *link = context;
    if (link->polling_until == 0) link->polling_until = system_seconds() + POLLING_TIME;
    while (link->at == link->end && system_seconds() < link->polling_until && take_batch(link)) {}
    if (!link->has_ended && link->at != link->end && decode_next(link, message)) return true;
    link->polling_until = 0;
    return false;
}

static void wait_for_message(void *context) {
    NetLink *link = context;
    link->is_urgent |= link->batch.count > 0;
    flush(link, false);
    Error cancelled;
    for (;;) {
        if (!progress_report(link->patience, 0, &cancelled)) end(link, &cancelled);
        if (link->has_ended || link->at != link->end || take_batch(link)) return;
        endpoint_wait(link->endpoint, 0.05);
    }
}

static void set_patience(void *context, Progress patience) {
    ((NetLink *)context)->patience = patience;
}

static LinkStats stats(void *context) {
    const NetLink *link = context;
    PeerStats peer = endpoint_stats(link->endpoint, NET_SERVER);
    return (LinkStats){.ping = peer.round_trip * 1000,
                       .received = peer.received,
                       .sent = peer.sent,
                       .silence = system_seconds() - link->heard_at};
}

static void close_link(void *context) {
    NetLink *link = context;
    send_batch(link);
    Notice reason = notice_of("left_game|the player has quit");
    end(link, &reason);
    client_destroy(link->client);
    endpoint_free(link->endpoint);
    workers_free(&link->workers);
    forget_moves(link, link->move_count);
    ARRAY_FREE(link->batch);
    universe_release(link->universe);
    content_destroy(link->content);
    free(link);
}

NetLink *net_link_create(Endpoint *endpoint, Content *content, int threads, bool sees) {
    NetLink *link = NEW(NetLink);
    *link = (NetLink){.endpoint = endpoint, .content = content, .heard_at = system_seconds()};
    workers_init(&link->workers, threads);
    link->client = client_create((ClientLink){link, send_request, receive, wait_for_message, ending,
                                              end, sees, .smooths = true},
                                 &link->workers);
    return link;
}

Client *net_link_client(const NetLink *link) { return link->client; }

RemoteLink net_link_remote(NetLink *link) {
    return (RemoteLink){link, flush, set_patience, stats, close_link};
}

#include "base/system.h"
#include "base/text.h"
#include "hosting/greeter.h"
#include "net/discovery.h"
#include "terrain/fingerprint.h"

// Peers that may be in their greeting at once, and from one address.
enum { MOST_GREETED = 256, MOST_GREETED_FROM_ONE = 64 };

// Seconds that the server's thread may spend on what has come, each time that it serves. The rest
// waits in the peers' own queues.
#define RECEIVING_TIME 0.004

struct Host {
    Venue venue;
    Map by_id; // its peers
    Announcer *announcer;
    Announcement announcement;
    unsigned reviewed_revision; // of the roster
    double reviewed_at;
};

static MapKey key_of(PeerId id) { return (MapKey){(int32_t)id, 0, 0, 0}; }

static void admit(Host *host, const NetEvent *event) {
    Venue *venue = &host->venue;
    int greeted = 0;
    int alike = 0;
    for (size_t i = 0; i < venue->peers.count; i++) {
        const Peer *other = venue->peers.items[i];
        if (other->connection != NULL || other->is_closed) continue;
        greeted++;
        alike += address_same_origin(&other->address, &event->address);
    }
    Peer *peer = NEW(Peer);
    *peer = (Peer){venue, event->peer, event->key, .address = event->address};
    ARRAY_PUSH(venue->peers, peer);
    map_put(&host->by_id, key_of(peer->id), peer);
    if (greeted < MOST_GREETED && alike < MOST_GREETED_FROM_ONE) {
        greeter_begin(peer);
    } else {
        peer_close(
            peer,
            notice_of(
                "many_joining|too many are joining the server at once; try again in a moment"));
    }
}

static void forget(Host *host, Peer *peer) {
    for (size_t i = host->venue.peers.count; i-- > 0;) {
        if (host->venue.peers.items[i] == peer) ARRAY_REMOVE(host->venue.peers, i);
    }
    map_remove(&host->by_id, key_of(peer->id));
    ARRAY_FREE(peer->wanted);
    ARRAY_FREE(peer->batch);
    free(peer);
}

static void log_refusal(Host *host, const NetEvent *event) {
    char address[ADDRESS_TEXT_SIZE];
    address_to_text(&event->address, address);
    Notice line = *event->reason;
    error_prefix(&line, "log_refused|%s did not join", address);
    venue_log(&host->venue, line);
}

static void handle(Host *host, const NetEvent *event) {
    Peer *peer = map_get(&host->by_id, key_of(event->peer));
    Error error;
    if (event->kind == NET_CONNECTED) {
        admit(host, event);
    } else if (event->kind == NET_REFUSED) {
        log_refusal(host, event);
    } else if (event->kind == NET_CLOSED) {
        peer_leave(peer, event->reason);
        forget(host, peer);
    } else if (!peer->is_closed &&
               !(peer->connection != NULL ? peer_receive(peer, event, &error)
                                          : greeter_receive(peer, event, &error))) {
        peer_close(peer, error);
    }
}

static void receive(void *context) {
    Host *host = context;
    double deadline = system_seconds() + RECEIVING_TIME;
    for (NetEvent event;
         system_seconds() < deadline && endpoint_poll(host->venue.endpoint, &event);)
        handle(host, &event);
}

static void announce(Host *host) {
    const Sim *sim = &server_world(host->venue.server)->sim;
    host->announcement.players = 0;
    for (size_t i = 0; i < sim->players.count; i++)
        host->announcement.players += sim->players.items[i]->online;
    Packet packet = announcement_encode(host->announcement);
    announcer_update(host->announcer, packet.items, packet.count);
    ARRAY_FREE(packet);
}

static void send_all(void *context) {
    Host *host = context;
    Venue *venue = &host->venue;
    unsigned revision = server_world(venue->server)->roster_revision;
    bool reviews =
        revision != host->reviewed_revision || system_seconds() - host->reviewed_at > 0.5;
    for (size_t i = 0; i < venue->peers.count; i++) {
        Peer *peer = venue->peers.items[i];
        if (peer->connection == NULL && !peer->is_closed) greeter_go_on(peer);
        if (peer->connection != NULL && reviews) peer_review(peer);
    }
    endpoint_flush(venue->endpoint);
    if (!reviews) return;
    host->reviewed_revision = revision;
    host->reviewed_at = system_seconds();
    if (host->announcer != NULL) announce(host);
}

Host *host_open(Server *server, const HostOptions *options, Error *error) {
    const Universe *universe = server_world(server)->universe;
    Venue venue = {server, .options = *options, .offer = offer_create(universe->content, error)};
    if (options->max_players == 0) venue.options.max_players = DEFAULT_MAX_PLAYERS;
    NetLimits limits = net_listener_limits();
    limits.peers = venue.options.max_players + MOST_GREETED;
    limits.peer.queued_out = 32 << 20;
    if (venue.offer != NULL)
        venue.endpoint =
            endpoint_listen(&(ListenOptions){options->place, options->identity, PROTOCOL_NAME,
                                             options->password, &limits, .reports_refusals = true},
                            error);
    if (venue.endpoint == NULL) {
        offer_destroy(venue.offer);
        return NULL;
    }
    venue.fingerprint = universe_fingerprint(universe);
    Host *host = NEW(Host);
    *host = (Host){venue, .announcement = {.max_players = venue.options.max_players,
                                           .has_password = options->password != NULL &&
                                                           options->password[0] != '\0'}};
    text_append(host->announcement.title, TITLE_SIZE, "%s",
                options->title != NULL ? options->title : "");
    text_mend_utf8(host->announcement.title);
    NetAddress address = host_address(host);
    if (options->announces) host->announcer = announcer_new(&address, &options->identity.key);
    server_set_gateway(server, (Gateway){host, receive, send_all});
    return host;
}

void host_close(Host *host) {
    if (host == NULL) return;
    Venue *venue = &host->venue;
    server_set_gateway(venue->server, (Gateway){0});
    while (venue->peers.count > 0) {
        peer_close(venue->peers.items[0], notice_of("server_stopped|the server has stopped"));
        forget(host, venue->peers.items[0]);
    }
    if (host->announcer != NULL) announcer_free(host->announcer);
    endpoint_free(venue->endpoint);
    offer_destroy(venue->offer);
    ARRAY_FREE(venue->peers);
    map_free(&host->by_id);
    free(host);
}

NetAddress host_address(const Host *host) { return endpoint_address(host->venue.endpoint); }
int host_peer_count(const Host *host) { return (int)host->venue.peers.count; }
void host_wait(Host *host, double seconds) { endpoint_wait(host->venue.endpoint, seconds); }
void host_wake(Host *host) { endpoint_wake(host->venue.endpoint); }

Invitation host_invitation(const Host *host) {
    NetAddress address = host_address(host);
    return invitation_make(&address, &host->venue.options.identity.key);
}

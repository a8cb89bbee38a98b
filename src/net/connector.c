#include "net/connector.h"

#include <math.h>

#include "base/system.h"
#include "net/lookup.h"
#include "net/reasons.h"

enum { MOST_ATTEMPTS = WAIT_MOST_SOCKETS, MOST_BATCHES = 4 };

// Seconds: between attempts; between looks at the lookups; left to the other addresses once one has
// refused; and of silence before the system's word that nobody listens is believed.
static const double STAGGER = 0.1, LOOKUP_INTERVAL = 0.005, GRACE = 2, DEAD_SILENCE = 3;

typedef struct Attempt {
    Wire wire;
    Connection *connection; // NULL once it is over
} Attempt;

struct Connector {
    Host *host;
    Invitation invitation;
    double delay, loss;
    Lookup *lookups[INVITATION_MOST_PLACES]; // NULL once taken
    Addresses addresses;
    Attempt attempts[MOST_ATTEMPTS];
    int started;
    Attempt *chosen;
    double next_start, deadline;
    bool is_settled; // the owner has been told how it went
    Error refusal;   // what the first address to answer said, if it has a code
    NetEvent failure;
    Packet packets[PACKET_BATCH];
};

Connector *connector_new(Host *host, const ConnectOptions *options) {
    Connector *connector = NEW(Connector);
    connector->host = host;
    connector->invitation = options->server;
    connector->delay = options->lag_ms / 2000;
    connector->loss = options->loss_percent / 100;
    connector->deadline = system_seconds() + host->limits.handshake_timeout;
    connector->failure = (NetEvent){NET_CLOSED, NET_SERVER, .reason = &connector->refusal};
    for (int i = 0; i < options->server.count; i++)
        connector->lookups[i] = lookup_start(&options->server.places[i]);
    return connector;
}

static void end_attempt(Attempt *attempt, double now) {
    if (attempt->connection == NULL) return;
    connection_abort(attempt->connection, reason_closed(), now);
    connection_free(attempt->connection);
    attempt->connection = NULL;
    wire_close(&attempt->wire);
}

void connector_free(Connector *connector) {
    if (connector == NULL) return;
    for (int i = 0; i < connector->started; i++)
        end_attempt(&connector->attempts[i], system_seconds());
    for (int i = 0; i < INVITATION_MOST_PLACES; i++) lookup_free(connector->lookups[i]);
    ARRAY_FREE(connector->addresses);
    free(connector);
}

int connector_sockets(const Connector *connector, const Socket *sockets[WAIT_MOST_SOCKETS]) {
    int count = 0;
    for (int i = 0; i < connector->started; i++)
        if (connector->attempts[i].connection != NULL)
            sockets[count++] = &connector->attempts[i].wire.socket;
    return count;
}

// True while some are under way.
static bool collect_lookups(Connector *connector) {
    bool waiting = false;
    size_t share = MOST_ATTEMPTS / (size_t)max_int(connector->invitation.count, 1);
    for (int i = 0; i < INVITATION_MOST_PLACES; i++) {
        if (connector->lookups[i] == NULL) continue;
        const Addresses *found = lookup_result(connector->lookups[i]);
        waiting = waiting || found == NULL;
        if (found == NULL) continue;
        for (size_t k = 0; k < found->count && k < share; k++)
            ARRAY_PUSH(connector->addresses, found->items[k]);
        lookup_free(connector->lookups[i]);
        connector->lookups[i] = NULL;
    }
    return waiting;
}

static void start_attempt(Connector *connector, double now) {
    const NetAddress *remote = &connector->addresses.items[connector->started];
    Attempt *attempt = &connector->attempts[connector->started++];
    Wire *wire = &attempt->wire;
    *wire = (Wire){.delay = connector->delay, .loss = connector->loss, .random = {system_random()}};
    if (!socket_connect(&wire->socket, remote, &(Error){0})) return;
    ConnectionOptions options = {connector->host,
                                 wire,
                                 {wire->socket.address, *remote},
                                 .invitation = &connector->invitation};
    attempt->connection = connection_new(&options, now);
    if (attempt->connection == NULL) wire_close(wire);
    connector->next_start = now + STAGGER;
}

static void receive(Attempt *attempt, Packet packets[PACKET_BATCH]) {
    Connection *connection = attempt->connection;
    int count = PACKET_BATCH;
    for (int batch = 0; batch < MOST_BATCHES && count == PACKET_BATCH; batch++) {
        count = wire_exchange(&attempt->wire, packets, system_seconds());
        for (int i = 0; i < count; i++)
            if (packets[i].size > 0) connection_receive(connection, &packets[i], system_seconds());
    }
    double now = system_seconds();
    if (count == SOCKET_REFUSED &&
        (connection->stats.received == 0 || connection->phase == PHASE_PARTING ||
         now - connection->last_heard > DEAD_SILENCE))
        connection_abort(connection, reason_link_lost(), now);
}

static void note_failure(Connector *connector, const Connection *connection, double now) {
    bool unanswered = !connection->by_peer && strcmp(connection->reason.code, "link_lost") == 0;
    bool is_chosen = connector->chosen != NULL;
    if (!is_chosen && (unanswered || connector->refusal.code[0] != '\0')) return;
    connector->refusal = connection->reason;
    connector->failure.key = connection->transport.tls.peer;
    connector->failure.address = connection->address;
    connector->failure.by_peer = connection->by_peer;
    connector->deadline = lesser(connector->deadline, is_chosen ? now : now + GRACE);
}

static void choose(Connector *connector, Attempt *chosen, double now) {
    connector->chosen = chosen;
    connector->deadline = INFINITY; // the connection has its own
    for (int i = 0; i < connector->started; i++)
        if (&connector->attempts[i] != chosen) end_attempt(&connector->attempts[i], now);
}

// Returns when it is next due.
static double update_attempt(Connector *connector, Attempt *attempt) {
    Connection *connection = attempt->connection;
    if (connection == NULL) return INFINITY;
    receive(attempt, connector->packets);
    double now = system_seconds();
    if (connector->chosen == NULL && connection->login.scram.bound) choose(connector, attempt, now);
    if (connection->due <= now) connection_update(connection, now);
    if (connection->peer != 0) connector->is_settled = true;
    if (connection->phase > PHASE_OPEN && !connector->is_settled) {
        note_failure(connector, connection, now);
        if (attempt != connector->chosen) {
            end_attempt(attempt, now);
            connector->next_start = now;
            return now;
        }
    }
    return lesser(connection->due, wire_due(&attempt->wire));
}

static void give_up(Connector *connector, double now) {
    const HostPort *place = &connector->invitation.places[0];
    if (connector->refusal.code[0] == '\0')
        connector->refusal =
            connector->addresses.count > 0 ? reason_no_answer(place) : reason_unknown_host(place);
    mailbox_post_closed(connector->host->mailbox, &connector->failure);
    connector->is_settled = true;
    if (connector->chosen == NULL) choose(connector, NULL, now);
}

double connector_update(Connector *connector) {
    double now = system_seconds(), due = INFINITY;
    bool has_more = false;
    if (connector->chosen == NULL && !connector->is_settled) {
        has_more = collect_lookups(connector);
        if (has_more) due = now + LOOKUP_INTERVAL;
        if ((size_t)connector->started < connector->addresses.count && now >= connector->next_start)
            start_attempt(connector, now);
        if ((size_t)connector->started < connector->addresses.count) {
            has_more = true;
            due = lesser(due, connector->next_start);
        }
    }
    for (int i = 0; i < connector->started; i++) {
        due = lesser(due, update_attempt(connector, &connector->attempts[i]));
        has_more = has_more || connector->attempts[i].connection != NULL;
    }
    if (connector->is_settled) return due;
    now = system_seconds();
    if (!has_more || now >= connector->deadline) give_up(connector, now);
    return connector->is_settled ? due : lesser(due, connector->deadline);
}

bool connector_stop(Connector *connector, double now) {
    if (connector->chosen == NULL) return true;
    Connection *connection = connector->chosen->connection;
    if (connection->phase == PHASE_OPEN) connection_close(connection, reason_closed(), now);
    return connection->phase != PHASE_PARTING && connector->chosen->wire.leaving.first == NULL;
}

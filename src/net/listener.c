#include "net/listener.h"

#include <math.h>
#include <nettle/hmac.h>

#include "base/system.h"
#include "net/reasons.h"

enum { MOST_BATCHES = 8, CROWD = 16, RESETS_PER_SECOND = 500, LEAST_RESET = 21, MOST_RESET = 41 };
enum { RETRY_ID_SIZE = 16, UNPROVED_PER_SECOND = 4 };

struct Listener {
    Host *host;
    Wire wire;
    Gate gate;
    Directory directory;
    uint8_t retry_secret[SECRET_SIZE];
    Bucket resets, unproved;
    ARRAY(Connection *) connections;
    bool stopping;
    Packet packets[PACKET_BATCH];
};

static bool bind_place(Socket *socket, const HostPort *place, Error *error) {
    Addresses addresses = {0};
    if (place->host[0] == '\0') {
        ARRAY_PUSH(addresses, address_any(false, place->port));
        ARRAY_PUSH(addresses, address_any(true, place->port));
    } else {
        system_resolve(place, &addresses);
    }
    if (addresses.count == 0) {
        *error = reason_unknown_host(place);
        return false;
    }
    bool ok = false, in_use = false;
    for (size_t i = 0; !ok && !in_use && i < addresses.count; i++) {
        ok = socket_bind(socket, &addresses.items[i], error);
        in_use = !ok && error->cause == CAUSE_IN_USE;
    }
    ARRAY_FREE(addresses);
    if (ok) return true;
    if (in_use)
        return FAIL_AS(CAUSE_IN_USE, error,
                       "port_in_use|UDP port %u is in use: stop the server or other program that "
                       "has it, or choose another port",
                       (unsigned)place->port);
    char text[ADDRESS_TEXT_SIZE];
    host_port_to_text(place, text);
    Error cause = *error;
    error_set(error,
              "cannot_listen|cannot listen at %s (choose one of this computer's own addresses, and "
              "a port above 1023)",
              text);
    error_append(error, ": ");
    error_join(error, &cause);
    return false;
}

// From the key and the address, so that no other listener gives away this one's tokens.
static void derive_reset_secret(Listener *listener, const KeyPair *identity) {
    char text[ADDRESS_TEXT_SIZE];
    address_to_text(&listener->wire.socket.address, text);
    struct hmac_sha256_ctx hmac;
    hmac_sha256_set_key(&hmac, KEY_SIZE, identity->secret);
    hmac_sha256_update(&hmac, strlen(text), (const uint8_t *)text);
    hmac_sha256_digest(&hmac, SECRET_SIZE, listener->directory.reset_secret);
}

Listener *listener_new(Host *host, const ListenOptions *options, Error *error) {
    Listener *listener = NEW(Listener);
    listener->host = host;
    if (!gate_init(&listener->gate, options->password, &host->limits, error) ||
        !bind_place(&listener->wire.socket, &options->place, error)) {
        free(listener);
        return NULL;
    }
    bytes_randomise(listener->retry_secret, SECRET_SIZE);
    derive_reset_secret(listener, &options->identity);
    return listener;
}

void listener_free(Listener *listener) {
    if (listener == NULL) return;
    for (size_t i = 0; i < listener->connections.count; i++) {
        connection_abort(listener->connections.items[i], reason_closed(), system_seconds());
        connection_free(listener->connections.items[i]);
    }
    ARRAY_FREE(listener->connections);
    map_free(&listener->directory.owners);
    wire_close(&listener->wire);
    free(listener);
}

const Socket *listener_socket(const Listener *listener) { return &listener->wire.socket; }

// No answer is larger than what it answers, so a forged sender gains nothing.
static void answer(Listener *listener, const Packet *asked, Packet *reply, ngtcp2_ssize size) {
    if (size <= 0 || (size_t)size >= asked->size) return;
    reply->route = asked->route;
    reply->size = (size_t)size;
    socket_send(&listener->wire.socket, reply);
}

// Tells a client that its connection is unknown here, as after a restart.
static void send_reset(Listener *listener, const Packet *packet, double now) {
    if (packet->size <= LEAST_RESET ||
        !bucket_take(&listener->resets, 1, RESETS_PER_SECOND, RESETS_PER_SECOND, now))
        return;
    ngtcp2_cid id;
    ngtcp2_cid_init(&id, packet->bytes + 1, QUIC_ID_SIZE);
    uint8_t token[NGTCP2_STATELESS_RESET_TOKENLEN], random[MOST_RESET];
    if (ngtcp2_crypto_generate_stateless_reset_token(token, listener->directory.reset_secret,
                                                     SECRET_SIZE, &id) != 0)
        return;
    size_t size = packet->size <= MOST_RESET ? packet->size - 1 : MOST_RESET;
    bytes_randomise(random, sizeof random);
    Packet reply;
    answer(listener, packet, &reply,
           ngtcp2_pkt_write_stateless_reset(reply.bytes, size, token, random, size - sizeof token));
}

// Asks the client to show that it gets packets at its address, and keeps nothing meanwhile.
static void send_retry(Listener *listener, const Packet *packet, const ngtcp2_pkt_hd *header,
                       double now) {
    ngtcp2_cid id = {.datalen = RETRY_ID_SIZE};
    bytes_randomise(id.data, id.datalen);
    ngtcp2_sockaddr_in6 remote = quic_address(&packet->route.remote);
    uint8_t token[NGTCP2_CRYPTO_MAX_RETRY_TOKENLEN];
    ngtcp2_ssize size = ngtcp2_crypto_generate_retry_token(
        token, listener->retry_secret, SECRET_SIZE, header->version, (ngtcp2_sockaddr *)&remote,
        sizeof remote, &id, &header->dcid, quic_time(now));
    if (size < 0) return;
    Packet reply;
    answer(listener, packet, &reply,
           ngtcp2_crypto_write_retry(reply.bytes, PACKET_MOST_BYTES, header->version, &header->scid,
                                     &id, &header->dcid, token, (size_t)size));
}

static bool check_token(Listener *listener, const Packet *packet, Hello *hello, double now) {
    ngtcp2_vec token = quic_token(&hello->header);
    ngtcp2_sockaddr_in6 remote = quic_address(&packet->route.remote);
    return ngtcp2_crypto_verify_retry_token(
               &hello->original_id, token.base, token.len, listener->retry_secret, SECRET_SIZE,
               hello->header.version, (ngtcp2_sockaddr *)&remote, sizeof remote,
               &hello->header.dcid, quic_time(listener->host->limits.handshake_timeout),
               quic_time(now)) == 0;
}

static void send_busy(Listener *listener, const Packet *packet, const ngtcp2_pkt_hd *header) {
    Packet reply;
    answer(listener, packet, &reply,
           ngtcp2_crypto_write_connection_close(reply.bytes, PACKET_MOST_BYTES, header->version,
                                                &header->scid, &header->dcid,
                                                NGTCP2_CONNECTION_REFUSED, NULL, 0));
}

typedef struct Census {
    int pending, pending_here; // connections that have not logged in; and those from one origin
    int leaving;
} Census;

static Census take_census(const Listener *listener, const NetAddress *address) {
    Census census = {0};
    for (size_t i = 0; i < listener->connections.count; i++) {
        const Connection *connection = listener->connections.items[i];
        census.leaving += connection->phase == PHASE_PARTING;
        if (connection->peer != 0 || connection->phase == PHASE_GONE) continue;
        census.pending++;
        census.pending_here += address_same_origin(&connection->address, address);
    }
    return census;
}

// One handshake at a time is spared the round trip of a Retry. So a forged address can hold one
// place at most.
static Connection *accept_hello(Listener *listener, const Packet *packet, double now) {
    Hello hello = {0};
    if (listener->stopping || ngtcp2_accept(&hello.header, packet->bytes, packet->size) != 0 ||
        hello.header.version != NGTCP2_PROTO_VER_V1)
        return NULL;
    // Our clients have no ids. One that had could retire them so as to crash ngtcp2 before 1.4.
    if (hello.header.scid.datalen > 0) return NULL;
    const NetLimits *limits = &listener->host->limits;
    const NetAddress *remote = &packet->route.remote;
    hello.retried = quic_token(&hello.header).len > 0;
    if (hello.retried && !check_token(listener, packet, &hello, now)) return NULL;
    Census census = take_census(listener, remote);
    if (!hello.retried &&
        (census.pending > 0 ||
         !bucket_take(&listener->unproved, 1, UNPROVED_PER_SECOND, UNPROVED_PER_SECOND, now))) {
        send_retry(listener, packet, &hello.header, now);
        return NULL;
    }
    if (census.pending >= limits->pending || census.pending_here >= limits->pending_per_address ||
        census.leaving >= limits->peers + limits->pending ||
        (hello.retried && !gate_take_handshake(&listener->gate, remote, now))) {
        send_busy(listener, packet, &hello.header);
        return NULL;
    }
    ConnectionOptions options = {listener->host,
                                 &listener->wire,
                                 packet->route,
                                 .hello = &hello,
                                 .directory = &listener->directory,
                                 .gate = &listener->gate};
    Connection *connection = connection_new(&options, now);
    if (connection != NULL) ARRAY_PUSH(listener->connections, connection);
    return connection;
}

static void route_packet(Listener *listener, const Packet *packet, double now) {
    ngtcp2_version_cid ids;
    if (packet->size == 0 ||
        ngtcp2_pkt_decode_version_cid(&ids, packet->bytes, packet->size, QUIC_ID_SIZE) != 0)
        return;
    Connection *connection =
        map_get(&listener->directory.owners, quic_id_key(ids.dcid, ids.dcidlen));
    if (connection == NULL && (packet->bytes[0] & QUIC_LONG_HEADER))
        connection = accept_hello(listener, packet, now);
    else if (connection == NULL)
        send_reset(listener, packet, now);
    if (connection != NULL) connection_receive(connection, packet, now);
}

double listener_update(Listener *listener, bool *is_crowded) {
    int count = PACKET_BATCH;
    for (int batch = 0; batch < MOST_BATCHES && count == PACKET_BATCH; batch++) {
        count = socket_receive(&listener->wire.socket, listener->packets);
        for (int i = 0; i < count; i++)
            route_packet(listener, &listener->packets[i], system_seconds());
    }
    *is_crowded = listener->connections.count > CROWD && count < PACKET_BATCH;
    double due = INFINITY, now = system_seconds();
    size_t kept = 0;
    for (size_t i = 0; i < listener->connections.count; i++) {
        Connection *connection = listener->connections.items[i];
        if (connection->due <= now) connection_update(connection, system_seconds());
        if (connection->phase == PHASE_GONE) {
            connection_free(connection);
            continue;
        }
        due = lesser(due, connection->due);
        listener->connections.items[kept++] = connection;
    }
    listener->connections.count = kept;
    return due;
}

bool listener_stop(Listener *listener, double now) {
    listener->stopping = true;
    bool done = true;
    for (size_t i = 0; i < listener->connections.count; i++) {
        Connection *connection = listener->connections.items[i];
        if (connection->phase <= PHASE_OPEN) connection_close(connection, reason_closed(), now);
        done = done && connection->phase != PHASE_PARTING;
    }
    return done;
}

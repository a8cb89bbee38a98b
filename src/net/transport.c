#include "net/transport.h"

// What a peer can make ngtcp2 and GnuTLS hold, before and after it has logged in.
enum { MOST_EARLY_MEMORY = 1 << 20, MOST_MEMORY = 4 << 20, MOST_HANDSHAKE_BYTES = 16 << 10 };
enum { FIRST_ID_SIZE = 16 };

static const double FIRST_ROUND_TRIP = 0.1, KEEP_ALIVE = 2, TIMER_SLACK = 0.005;

// Before each of ngtcp2's allocations.
typedef struct Counted {
    alignas(max_align_t) size_t size;
} Counted;

static void free_counted(void *memory, void *user) {
    if (memory == NULL) return;
    Counted *counted = (Counted *)memory - 1;
    ((Transport *)user)->memory -= counted->size;
    free(counted);
}

static void *resize_counted(void *memory, size_t size, void *user) {
    Transport *transport = user;
    Counted *counted = memory != NULL ? (Counted *)memory - 1 : NULL;
    transport->memory += size - (counted != NULL ? counted->size : 0);
    counted = memory_resize(counted, 1, sizeof *counted + size);
    counted->size = size;
    return counted + 1;
}

static void *allocate_counted(size_t size, void *user) { return resize_counted(NULL, size, user); }

static void *zeroed_counted(size_t count, size_t size, void *user) {
    return memset(allocate_counted(count * size, user), 0, count * size);
}

static void on_random(uint8_t *bytes, size_t size, const ngtcp2_rand_ctx *context) {
    (void)context;
    bytes_randomise(bytes, size);
}

static bool claim_id(Transport *transport, const ngtcp2_cid *id) {
    MapKey key = quic_id_key(id->data, id->datalen);
    if (map_get(&transport->directory->owners, key) != NULL) return false;
    map_put(&transport->directory->owners, key, transport->owner);
    ARRAY_PUSH(transport->ids, key);
    return true;
}

static int on_new_id(ngtcp2_conn *conn, ngtcp2_cid *id, uint8_t *token, size_t size, void *user) {
    (void)conn;
    Transport *transport = user;
    if (transport->directory == NULL) return NGTCP2_ERR_CALLBACK_FAILURE;
    id->datalen = size;
    do bytes_randomise(id->data, size);
    while (!claim_id(transport, id));
    return ngtcp2_crypto_generate_stateless_reset_token(token, transport->directory->reset_secret,
                                                        SECRET_SIZE, id);
}

static int on_id_removed(ngtcp2_conn *conn, const ngtcp2_cid *id, void *user) {
    (void)conn;
    Transport *transport = user;
    MapKey key = quic_id_key(id->data, id->datalen);
    for (size_t i = 0; i < transport->ids.count; i++) {
        if (memcmp(&transport->ids.items[i], &key, sizeof key) != 0) continue;
        map_remove(&transport->directory->owners, key);
        ARRAY_REMOVE(transport->ids, i);
        break;
    }
    return 0;
}

static int on_handshake_bytes(ngtcp2_conn *conn, ngtcp2_encryption_level level, uint64_t offset,
                              const uint8_t *bytes, size_t size, void *user) {
    Transport *transport = user;
    transport->handshake_bytes += size;
    // Neither side has anything to say in TLS afterwards.
    if (transport->handshake_bytes > MOST_HANDSHAKE_BYTES ||
        ngtcp2_conn_get_handshake_completed(conn))
        return NGTCP2_ERR_CALLBACK_FAILURE;
    return ngtcp2_crypto_recv_crypto_data_cb(conn, level, offset, bytes, size, user);
}

static int on_stream_bytes(ngtcp2_conn *conn, uint32_t flags, int64_t id, uint64_t offset,
                           const uint8_t *bytes, size_t size, void *user, void *stream_user) {
    (void)flags, (void)offset, (void)stream_user;
    Transport *transport = user;
    int stream = stream_of_id(id);
    if (stream >= NET_STREAMS) return ngtcp2_conn_extend_max_stream_offset(conn, id, size);
    if (stream == NET_BULK && transport->is_stranger) return NGTCP2_ERR_CALLBACK_FAILURE;
    inflow_add_bytes(&transport->inflow, (NetChannel)stream, bytes, size);
    return 0;
}

static int on_acknowledged(ngtcp2_conn *conn, int64_t id, uint64_t offset, uint64_t size,
                           void *user, void *stream_user) {
    (void)conn, (void)offset, (void)stream_user;
    Transport *transport = user;
    if (stream_of_id(id) < NET_STREAMS)
        send_stream_mark_acknowledged(&transport->outflow.streams[stream_of_id(id)], size);
    return 0;
}

static int on_datagram(ngtcp2_conn *conn, uint32_t flags, const uint8_t *bytes, size_t size,
                       void *user) {
    (void)conn, (void)flags;
    Transport *transport = user;
    if (!inflow_add_datagram(&transport->inflow, bytes, size, transport->now))
        transport->flooded = true;
    return 0;
}

// The first call is the only sign that ngtcp2 has gone on from the handshake.
static int on_id_status(ngtcp2_conn *conn, QuicIdStatus status, uint64_t number,
                        const ngtcp2_cid *id, const uint8_t *token, void *user) {
    (void)conn, (void)id, (void)token;
    if (status == NGTCP2_CONNECTION_ID_STATUS_TYPE_ACTIVATE && number == 0)
        ((Transport *)user)->is_established = true;
    return 0;
}

static int on_reset(ngtcp2_conn *conn, const ngtcp2_pkt_stateless_reset *reset, void *user) {
    (void)conn, (void)reset;
    ((Transport *)user)->was_reset = true;
    return 0;
}

static const ngtcp2_callbacks CALLBACKS = {
    .client_initial = ngtcp2_crypto_client_initial_cb,
    .recv_client_initial = ngtcp2_crypto_recv_client_initial_cb,
    .recv_retry = ngtcp2_crypto_recv_retry_cb,
    .encrypt = ngtcp2_crypto_encrypt_cb,
    .decrypt = ngtcp2_crypto_decrypt_cb,
    .hp_mask = ngtcp2_crypto_hp_mask_cb,
    .update_key = ngtcp2_crypto_update_key_cb,
    .delete_crypto_aead_ctx = ngtcp2_crypto_delete_crypto_aead_ctx_cb,
    .delete_crypto_cipher_ctx = ngtcp2_crypto_delete_crypto_cipher_ctx_cb,
    .get_path_challenge_data = ngtcp2_crypto_get_path_challenge_data_cb,
    .version_negotiation = ngtcp2_crypto_version_negotiation_cb,
    .rand = on_random,
    .get_new_connection_id = on_new_id,
    .remove_connection_id = on_id_removed,
    .dcid_status = on_id_status,
    .recv_crypto_data = on_handshake_bytes,
    .recv_stream_data = on_stream_bytes,
    .acked_stream_data_offset = on_acknowledged,
    .recv_datagram = on_datagram,
    .recv_stateless_reset = on_reset,
};

static void choose_settings(ngtcp2_settings *settings, ngtcp2_transport_params *params,
                            double idle_timeout, double now) {
    ngtcp2_settings_default(settings);
    settings->initial_ts = quic_time(now);
    settings->initial_rtt = quic_time(FIRST_ROUND_TRIP);
    settings->cc_algo = NGTCP2_CC_ALGO_BBR;   // the others take every loss for congestion
    settings->handshake_timeout = UINT64_MAX; // the connection has one that covers the login too
    settings->max_tx_udp_payload_size = PACKET_MOST_BYTES;
    settings->no_pmtud = 1;
    settings->ack_thresh = 1; // whatever leaves takes the acknowledgements along
    ngtcp2_transport_params_default(params);
    params->initial_max_streams_uni = STREAM_COUNT;
    params->initial_max_stream_data_uni = INFLOW_WINDOW;
    // The streams' own windows bound memory. A common one would let bulk hold up the others.
    params->initial_max_data = (uint64_t)1 << 60;
    params->max_datagram_frame_size = PACKET_MOST_BYTES;
    params->max_udp_payload_size = PACKET_MOST_BYTES;
    params->max_idle_timeout = quic_time(idle_timeout);
    // In whole milliseconds, rounded down: a delay that seems too long is not taken off the round
    // trip at all.
    params->ack_delay_exponent = 10;
    params->max_ack_delay = quic_time(ACK_HOLD + TIMER_SLACK);
}

static bool open_as_server(Transport *transport, const Hello *hello, const ngtcp2_path *path,
                           ngtcp2_settings *settings, ngtcp2_transport_params *params) {
    const ngtcp2_pkt_hd *header = &hello->header;
    ngtcp2_cid id;
    if (!claim_id(transport, &header->dcid) ||
        on_new_id(NULL, &id, params->stateless_reset_token, QUIC_ID_SIZE, transport) != 0)
        return false;
    params->stateless_reset_token_present = 1;
    quic_set_original_id(params, hello->retried ? &hello->original_id : &header->dcid);
    if (hello->retried) {
        quic_set_retry_token(settings, quic_token(header));
        params->retry_scid = header->dcid;
        params->retry_scid_present = 1;
    }
    return ngtcp2_conn_server_new(&transport->conn, &header->scid, &id, path, header->version,
                                  &CALLBACKS, settings, params, &transport->allocator,
                                  transport) == 0;
}

static bool open_as_client(Transport *transport, const ngtcp2_path *path,
                           const ngtcp2_settings *settings, const ngtcp2_transport_params *params) {
    ngtcp2_cid theirs = {.datalen = FIRST_ID_SIZE}, own = {0};
    bytes_randomise(theirs.data, theirs.datalen);
    return ngtcp2_conn_client_new(&transport->conn, &theirs, &own, path, NGTCP2_PROTO_VER_V1,
                                  &CALLBACKS, settings, params, &transport->allocator,
                                  transport) == 0;
}

bool transport_open(Transport *transport, const TransportOptions *options, double now) {
    transport->directory = options->directory;
    transport->owner = options->owner;
    transport->is_stranger = options->hello != NULL;
    transport->allocator =
        (ngtcp2_mem){transport, allocate_counted, free_counted, zeroed_counted, resize_counted};
    ngtcp2_settings settings;
    ngtcp2_transport_params params;
    choose_settings(&settings, &params, options->idle_timeout, now);
    ngtcp2_path_storage path;
    quic_path_init(&path, &options->route);
    bool ok = options->hello != NULL
                  ? open_as_server(transport, options->hello, &path.path, &settings, &params)
                  : open_as_client(transport, &path.path, &settings, &params);
    if (!ok) {
        transport->conn = NULL;
        return false;
    }
    ngtcp2_conn_set_keep_alive_timeout(transport->conn,
                                       quic_time(lesser(KEEP_ALIVE, options->idle_timeout / 6)));
    return tls_session_open(&transport->tls, options->identity, transport->conn, options->expected);
}

void transport_release(Transport *transport) {
    ngtcp2_conn_del(transport->conn);
    transport->conn = NULL;
    tls_session_close(&transport->tls);
    inflow_free(&transport->inflow);
    outflow_free(&transport->outflow);
}

void transport_close(Transport *transport) {
    transport_release(transport);
    for (size_t i = 0; i < transport->ids.count; i++)
        map_remove(&transport->directory->owners, transport->ids.items[i]);
    ARRAY_FREE(transport->ids);
}

// The size of the handshake's own packets, which come first in a datagram. A server has nothing
// else to say until the client has finished, and some of what it could say would crash ngtcp2.
static size_t handshake_part(const Packet *packet) {
    size_t at = 0;
    while (at < packet->size && (packet->bytes[at] & QUIC_LONG_HEADER)) {
        ngtcp2_pkt_hd header;
        ngtcp2_ssize size =
            ngtcp2_pkt_decode_hd_long(&header, packet->bytes + at, packet->size - at);
        if (size >= 0 && at == 0 && header.type == NGTCP2_PKT_RETRY) return packet->size;
        if (size < 0 || header.len > packet->size - at - (size_t)size) break;
        at += (size_t)size + header.len;
    }
    return at;
}

int transport_read(Transport *transport, const Packet *packet, double now) {
    ngtcp2_path_storage path;
    quic_path_init(&path, &packet->route);
    transport->now = now;
    bool is_early = !transport->is_established && !ngtcp2_conn_is_server(transport->conn);
    size_t size = is_early ? handshake_part(packet) : packet->size;
    if (size == 0) return 0;
    int result = ngtcp2_conn_read_pkt(transport->conn, &path.path, NULL, packet->bytes, size,
                                      quic_time(now));
    if (transport->memory > (transport->is_stranger ? MOST_EARLY_MEMORY : MOST_MEMORY))
        transport->flooded = true;
    return result;
}

void transport_give_credit(Transport *transport, double now, double *due) {
    int64_t peers_first = ngtcp2_conn_is_server(transport->conn) ? 2 : 3;
    for (int i = 0; i < NET_STREAMS; i++) {
        size_t credit = inflow_take_credit(&transport->inflow, (NetChannel)i, now, due);
        if (credit > 0)
            ngtcp2_conn_extend_max_stream_offset(transport->conn, peers_first + 4 * i, credit);
    }
}

#include "net/connection.h"

#include <math.h>

#include "base/system.h"
#include "net/frame.h"
#include "net/reasons.h"

enum { MOST_CLOSING_REASON = 900, CLOSING_REPEATS = 4, MOST_UNACKNOWLEDGED = 2000 };

static const double PARTING_SECONDS = 3, LINGER_SECONDS = 3, REPEAT_SECONDS = 0.05;
static const double PROMPT_SECONDS = 1;

static bool is_server(const Connection *connection) { return connection->login.gate != NULL; }

Connection *connection_new(const ConnectionOptions *options, double now) {
    Host *host = options->host;
    const Invitation *invitation = options->invitation;
    Connection *connection = NEW(Connection);
    connection->host = host;
    connection->wire = options->wire;
    connection->address = options->route.remote;
    connection->due = connection->last_heard = now;
    connection->deadline = now + host->limits.handshake_timeout;
    connection->login.gate = options->gate;
    connection->login.password = invitation != NULL ? invitation->password : NULL;
    connection->transport.inflow = (Inflow){.mailbox = host->mailbox, .limits = host->limits.peer};
    TransportOptions transport = {
        .identity = &host->identity,
        .route = options->route,
        .idle_timeout = host->limits.idle_timeout,
        .expected = invitation != NULL && invitation->has_key ? &invitation->key : NULL,
        .hello = options->hello,
        .directory = options->directory,
        .owner = connection};
    if (transport_open(&connection->transport, &transport, now)) return connection;
    connection_free(connection);
    return NULL;
}

void connection_free(Connection *connection) {
    if (connection == NULL) return;
    transport_close(&connection->transport);
    free(connection);
}

static void report(Connection *connection) {
    if (connection->phase != PHASE_OPEN) return;
    ngtcp2_conn_info info;
    ngtcp2_conn_get_conn_info(connection->transport.conn, &info);
    connection->stats.round_trip = (double)info.smoothed_rtt * 1e-9;
    size_t held = 0;
    for (int i = 0; i < NET_STREAMS; i++) {
        const SendStream *stream = &connection->transport.outflow.streams[i];
        connection->stats.unsent[i] = stream->unsent;
        held += stream->pieces.size - stream->acknowledged;
    }
    mailbox_report(connection->host->mailbox, connection->peer, &connection->stats, held);
}

static void send_packet(Connection *connection, const Packet *packet, double now) {
    wire_send(connection->wire, packet, now);
    connection->stats.sent += packet->size;
    connection->unacknowledged = 0;
}

static void send_note(Connection *connection, uint8_t kind, const void *note, size_t size) {
    Bytes frame = {0};
    frame_write_note(&frame, kind, note, size);
    send_stream_add(&connection->transport.outflow.streams[NET_EVENTS], frame.items, frame.count);
    ARRAY_FREE(frame);
}

static void report_refusal(const Connection *connection, const Error *reason) {
    NetEvent event = {NET_REFUSED, .address = connection->address, .reason = reason,
                      .by_peer = connection->by_peer};
    if (connection->host->reports_refusals)
        mailbox_post_refused(connection->host->mailbox, &event, system_seconds());
}

// Goes to a phase past PHASE_OPEN. The first reason stands, and the owner hears of it once.
static void end(Connection *connection, Phase phase, const Error *reason) {
    if (connection->phase <= PHASE_OPEN) connection->reason = *reason;
    if (connection->phase == PHASE_LOGIN) report_refusal(connection, reason);
    if (connection->phase == PHASE_OPEN) {
        report(connection);
        NetEvent event = {NET_CLOSED,          connection->peer, connection->transport.tls.peer,
                          connection->address, .reason = reason, .by_peer = connection->by_peer};
        mailbox_post_closed(connection->host->mailbox, &event);
    }
    connection->transport.inflow.peer = 0;
    connection->phase = phase;
    if (phase >= PHASE_CLOSED) transport_release(&connection->transport);
    if (phase == PHASE_GONE) connection->due = INFINITY;
}

static void repeat_closing(Connection *connection, double now) {
    send_packet(connection, &connection->closing, now);
    connection->last_repeat = now;
}

static void send_closing(Connection *connection, const ngtcp2_ccerr *close, const Error *reason,
                         double now) {
    ngtcp2_path_storage path;
    ngtcp2_path_storage_zero(&path);
    Packet *packet = &connection->closing;
    ngtcp2_ssize size =
        ngtcp2_conn_write_connection_close(connection->transport.conn, &path.path, NULL,
                                           packet->bytes, PACKET_MOST_BYTES, close, quic_time(now));
    end(connection, size > 0 ? PHASE_CLOSED : PHASE_GONE, reason);
    if (size <= 0) return;
    packet->size = (size_t)size;
    packet->route = route_of_quic(&path.path);
    repeat_closing(connection, now);
    connection->deadline = now + LINGER_SECONDS;
    // An address that has not answered yet may be forged, and is sent nothing unasked.
    connection->repeats = connection->peer != 0 && !connection->by_peer ? CLOSING_REPEATS : 0;
    connection->due = now + REPEAT_SECONDS;
}

void connection_abort(Connection *connection, Error reason, double now) {
    if (connection->phase >= PHASE_CLOSED) return;
    if (connection->phase == PHASE_PARTING) reason = connection->reason;
    Bytes words = {0};
    if (!connection->by_peer) reason_write(&reason, MOST_CLOSING_REASON, &words);
    ngtcp2_ccerr close;
    // Before 1.4, ngtcp2 may fail an assertion if a reason is given during the handshake.
    if (connection->transport.is_established)
        ngtcp2_ccerr_set_application_error(&close, 0, words.items, words.count);
    else
        ngtcp2_ccerr_set_transport_error(&close, NGTCP2_APPLICATION_ERROR, NULL, 0);
    send_closing(connection, &close, &reason, now);
    ARRAY_FREE(words);
}

// The reason travels on the stream, which is reliable, and the peer answers it by closing.
void connection_close(Connection *connection, Error reason, double now) {
    if (connection->phase == PHASE_HANDSHAKE) connection_abort(connection, reason, now);
    if (connection->phase > PHASE_OPEN) return;
    Bytes words = {0};
    reason_write(&reason, NOTE_MOST_BYTES - 1, &words);
    send_note(connection, NOTE_CLOSE, words.items, words.count);
    ARRAY_FREE(words);
    end(connection, PHASE_PARTING, &reason);
    connection->deadline = now + PARTING_SECONDS;
    connection->due = now;
}

static void admit(Connection *connection, const char *reply, double now) {
    Host *host = connection->host;
    Transport *transport = &connection->transport;
    connection->peer = mailbox_admit(host->mailbox, connection, &host->limits.peer,
                                     is_server(connection) ? host->limits.peers : 1,
                                     &transport->tls.peer, &connection->address);
    if (connection->peer == 0) {
        connection_close(connection, reason_server_full(), now);
        return;
    }
    if (is_server(connection)) send_note(connection, NOTE_LOGIN, reply, strlen(reply));
    transport->inflow.peer = connection->peer;
    transport->is_stranger = false;
    connection->phase = PHASE_OPEN;
    connection->deadline = INFINITY;
}

static void take_note(Connection *connection, Note note, double now) {
    if (note.kind == NOTE_CLOSE) {
        connection->by_peer = true;
        connection_abort(connection, reason_read(note.bytes, note.size), now);
        return;
    }
    if (note.kind != NOTE_LOGIN || connection->phase != PHASE_LOGIN) {
        connection_abort(connection, reason_bad_peer(), now);
        return;
    }
    char reply[SCRAM_TEXT_SIZE];
    Error refusal;
    switch (login_step(&connection->login, note.bytes, note.size, &connection->address, now, reply,
                       &refusal)) {
    case LOGIN_GOES_ON: send_note(connection, NOTE_LOGIN, reply, strlen(reply)); break;
    case LOGIN_DONE: admit(connection, reply, now); break;
    case LOGIN_REFUSED: connection_close(connection, refusal, now); break;
    }
    connection->due = now;
}

static void deliver(Connection *connection, bool is_last, double now) {
    while (connection->phase == PHASE_LOGIN || connection->phase == PHASE_OPEN) {
        Note note;
        Error fault;
        switch (inflow_advance(&connection->transport.inflow, is_last, now, &note, &fault)) {
        case INFLOW_DONE: return;
        case INFLOW_NOTE: take_note(connection, note, now); break;
        case INFLOW_FAULT: connection_abort(connection, fault, now); break;
        }
    }
}

static void begin_login(Connection *connection, double now) {
    Transport *transport = &connection->transport;
    connection->login.scram.bound = true;
    if (!tls_session_binding(&transport->tls, connection->login.scram.binding) ||
        !outflow_open(&transport->outflow, transport->conn)) {
        connection_abort(connection, reason_bad_peer(), now);
        return;
    }
    connection->phase = PHASE_LOGIN;
    if (is_server(connection)) return;
    char first[SCRAM_TEXT_SIZE];
    login_begin(&connection->login, first);
    send_note(connection, NOTE_LOGIN, first, strlen(first));
}

// The refusal of another protocol names the server's own, though nothing vouches for that.
static Error wrong_version(const Connection *connection, const ngtcp2_ccerr *close) {
    char theirs[PROTOCOL_SIZE] = "?";
    for (size_t i = 0; i < close->reasonlen && i + 1 < sizeof theirs; i++)
        theirs[i] =
            (char)(close->reason[i] > ' ' && close->reason[i] < 0x7f ? close->reason[i] : '?');
    return reason_wrong_version(theirs, connection->host->identity.protocol);
}

static void take_closing(Connection *connection, double now) {
    deliver(connection, true, now);
    if (connection->phase >= PHASE_CLOSED) return;
    ngtcp2_ccerr close = quic_peer_close(connection->transport.conn);
    Error reason = reason_bad_peer();
    if (connection->transport.was_reset) {
        reason = reason_link_lost();
    } else if (close.type == NGTCP2_CCERR_TYPE_APPLICATION) {
        reason = reason_read(close.reason, close.reasonlen);
        connection->by_peer = true;
    } else if (close.error_code == (NGTCP2_CRYPTO_ERROR | GNUTLS_A_NO_APPLICATION_PROTOCOL)) {
        reason = wrong_version(connection, &close);
    } else if (close.error_code == NGTCP2_CONNECTION_REFUSED) {
        reason = reason_server_busy();
    } else if (close.error_code == NGTCP2_APPLICATION_ERROR) {
        reason = reason_closed();
    }
    end(connection, PHASE_GONE, &reason);
}

static void refuse_handshake(Connection *connection, double now) {
    const char *protocol = connection->host->identity.protocol;
    Error reason = connection->transport.tls.wrong_key ? reason_wrong_key() : reason_bad_peer();
    uint8_t alert = ngtcp2_conn_get_tls_alert(connection->transport.conn);
    if (is_server(connection) && alert == GNUTLS_A_NO_APPLICATION_PROTOCOL) {
        reason = reason_other_version();
        report_refusal(connection, &reason);
    }
    ngtcp2_ccerr close;
    ngtcp2_ccerr_set_tls_alert(&close, alert, (const uint8_t *)protocol, strlen(protocol));
    send_closing(connection, &close, &reason, now);
}

static void fail(Connection *connection, int code, double now) {
    if (code == NGTCP2_ERR_DRAINING) {
        take_closing(connection, now);
    } else if (code == NGTCP2_ERR_CRYPTO) {
        refuse_handshake(connection, now);
    } else if (code == NGTCP2_ERR_IDLE_CLOSE || code == NGTCP2_ERR_DROP_CONN ||
               code == NGTCP2_ERR_RETRY) {
        deliver(connection, true, now);
        Error reason = reason_link_lost();
        end(connection, PHASE_GONE, &reason);
    } else {
        connection_abort(connection, reason_bad_peer(), now);
    }
}

// Anybody can send a packet with a connection's id. Only those from its address count against it.
static bool count_packet(Connection *connection, const Packet *packet, double now) {
    Transport *transport = &connection->transport;
    connection->address = address_of_quic(&ngtcp2_conn_get_path(transport->conn)->remote);
    if (!address_equal(&packet->route.remote, &connection->address)) return true;
    connection->stats.received += packet->size;
    connection->unacknowledged += packet->size;
    connection->last_heard = now;
    return inflow_count_packet(&transport->inflow, packet->size, now);
}

// An address that never logged in may be forged, and gets no more bytes than it sends.
static void answer_late_packet(Connection *connection, const Packet *packet, double now) {
    if (now - connection->last_repeat >= REPEAT_SECONDS &&
        address_equal(&packet->route.remote, &connection->address) &&
        (connection->peer != 0 || packet->size >= connection->closing.size))
        repeat_closing(connection, now);
}

// An acknowledgement usually waits for a packet that is leaving anyway. Now and then one goes at
// once, which shows the peer the least round trip.
static bool must_answer_now(Connection *connection, double now) {
    Transport *transport = &connection->transport;
    bool is_prompt = now >= connection->next_prompt;
    if (is_prompt) connection->next_prompt = now + PROMPT_SECONDS;
    return outflow_has_work(&transport->outflow, transport->conn) || is_prompt ||
           connection->phase != PHASE_OPEN || connection->unacknowledged >= MOST_UNACKNOWLEDGED;
}

void connection_receive(Connection *connection, const Packet *packet, double now) {
    if (connection->phase == PHASE_CLOSED) answer_late_packet(connection, packet, now);
    if (connection->phase >= PHASE_CLOSED) return;
    Transport *transport = &connection->transport;
    NetAddress before = connection->address;
    int code = transport_read(transport, packet, now);
    bool floods = !count_packet(connection, packet, now) || transport->flooded;
    if (connection->phase == PHASE_HANDSHAKE && (code == 0 || code == NGTCP2_ERR_DRAINING) &&
        ngtcp2_conn_get_handshake_completed(transport->conn))
        begin_login(connection, now);
    if (connection->phase >= PHASE_CLOSED) return;
    if (code != 0)
        fail(connection, code, now);
    else if (floods)
        connection_abort(connection, reason_flooding(), now);
    deliver(connection, false, now);
    // The peer has the reason, even if it is parting too and reads no more.
    if (connection->phase == PHASE_PARTING &&
        transport->outflow.streams[NET_EVENTS].pieces.size == 0)
        connection_abort(connection, connection->reason, now);
    if (connection->phase >= PHASE_CLOSED) return;
    bool urgent = must_answer_now(connection, now) || !address_equal(&before, &connection->address);
    connection->due = lesser(connection->due, urgent ? now : now + ACK_HOLD);
    report(connection);
}

void connection_take_parcel(Connection *connection, Parcel *parcel, double now) {
    Transport *transport = &connection->transport;
    transport->inflow.limits = parcel->limits;
    connection->due = now;
    if (parcel->overflowed) {
        connection_abort(connection, parcel->closing != NULL ? *parcel->closing : reason_too_slow(),
                         now);
        return;
    }
    for (int i = 0; i < NET_STREAMS; i++)
        send_stream_add(&transport->outflow.streams[i], parcel->streams[i].items,
                        parcel->streams[i].count);
    outflow_add_datagrams(&transport->outflow, &parcel->datagrams, now);
    if (parcel->closing != NULL) connection_close(connection, *parcel->closing, now);
    deliver(connection, false, now);
}

static void linger(Connection *connection, double now) {
    if (now >= connection->deadline) {
        end(connection, PHASE_GONE, &connection->reason);
        return;
    }
    if (connection->repeats > 0) {
        connection->repeats--;
        repeat_closing(connection, now);
    }
    connection->due = connection->repeats > 0 ? now + REPEAT_SECONDS : connection->deadline;
}

// Sends as much as pacing allows at once. 0 or an error of ngtcp2's.
static int send_burst(Connection *connection, double now) {
    Transport *transport = &connection->transport;
    size_t quantum = ngtcp2_conn_get_send_quantum(transport->conn);
    Packet packet;
    for (size_t sent = 0; sent < quantum; sent += packet.size) {
        ngtcp2_ssize size = outflow_write(&transport->outflow, transport->conn, &packet, now);
        if (size < 0) return (int)size;
        if (size == 0) break;
        send_packet(connection, &packet, now);
    }
    ngtcp2_conn_update_pkt_tx_time(transport->conn, quic_time(now));
    return 0;
}

void connection_update(Connection *connection, double now) {
    if (connection->phase == PHASE_CLOSED) linger(connection, now);
    if (connection->phase >= PHASE_CLOSED) return;
    if (now >= connection->deadline) {
        connection_abort(connection, reason_link_lost(), now);
        return;
    }
    ngtcp2_conn *conn = connection->transport.conn;
    double due = connection->deadline;
    transport_give_credit(&connection->transport, now, &due);
    int code = ngtcp2_conn_handle_expiry(conn, quic_time(now));
    if (code == 0) code = send_burst(connection, now);
    if (code != 0) {
        fail(connection, code, now);
        return;
    }
    // A timer that ngtcp2 leaves in the past must not make the thread spin.
    double expiry = greater((double)ngtcp2_conn_get_expiry(conn) * 1e-9 + 1e-6, now + 1e-4);
    connection->due = lesser(due, expiry);
    report(connection);
}

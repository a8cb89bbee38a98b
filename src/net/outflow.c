#include "net/outflow.h"

// More bulk in flight would only fill the routers' queues, in front of the datagrams.
enum { MOST_BULK_IN_FLIGHT = 128 << 10, MOST_VECTORS = 8 };

// This and one more packet cannot fill the smallest congestion window, which is two packets.
enum { MOST_WITHOUT_HEARTBEAT = 1000 };

static const double STALE_SECONDS = 0.1;

bool outflow_open(Outflow *outflow, ngtcp2_conn *conn) {
    for (int i = 0; i < STREAM_COUNT; i++)
        if (ngtcp2_conn_open_uni_stream(conn, &outflow->ids[i], NULL) != 0) return false;
    const ngtcp2_transport_params *theirs = ngtcp2_conn_get_remote_transport_params(conn);
    outflow->is_open = theirs != NULL && theirs->max_datagram_frame_size >= PACKET_MOST_BYTES;
    return outflow->is_open;
}

void outflow_free(Outflow *outflow) {
    for (int i = 0; i < NET_STREAMS; i++) queue_clear(&outflow->streams[i].pieces);
    queue_clear(&outflow->datagrams);
    *outflow = (Outflow){0};
}

void outflow_add_datagrams(Outflow *outflow, Queue *datagrams, double now) {
    for (Piece *piece = datagrams->first; piece != NULL; piece = piece->next) piece->time = now;
    queue_move(&outflow->datagrams, datagrams);
}

bool outflow_has_work(Outflow *outflow, ngtcp2_conn *conn) {
    size_t before = outflow->losses, unsent = 0;
    outflow->losses = 0;
    for (int i = 0; outflow->is_open && i < NET_STREAMS; i++) {
        outflow->losses += ngtcp2_conn_get_stream_loss_count(conn, outflow->ids[i]);
        unsent += outflow->streams[i].unsent;
    }
    return unsent > 0 || outflow->datagrams.first != NULL || outflow->losses != before;
}

// A packet that is being filled.
typedef struct Draft {
    Outflow *outflow;
    ngtcp2_conn *conn;
    Packet *packet;
    ngtcp2_path_storage path;
    ngtcp2_tstamp time;
    bool blocked[STREAM_COUNT], needs_heartbeat;
} Draft;

static ngtcp2_ssize write_vectors(Draft *draft, int stream, const ngtcp2_vec *vectors, size_t count,
                                  size_t *written) {
    ngtcp2_ssize taken = -1;
    ngtcp2_ssize result = ngtcp2_conn_writev_stream(
        draft->conn, &draft->path.path, NULL, draft->packet->bytes, PACKET_MOST_BYTES, &taken,
        NGTCP2_WRITE_STREAM_FLAG_MORE, draft->outflow->ids[stream], vectors, count, draft->time);
    *written = taken > 0 ? (size_t)taken : 0;
    if (result != NGTCP2_ERR_STREAM_DATA_BLOCKED && result != NGTCP2_ERR_STREAM_SHUT_WR &&
        result != NGTCP2_ERR_STREAM_NOT_FOUND)
        return result;
    draft->blocked[stream] = true;
    return NGTCP2_ERR_WRITE_MORE;
}

// ngtcp2 0.12 sets no probe timer for a packet of datagrams alone. Once a window of those was lost,
// nothing would ever be sent again; a byte of a stream in each packet that could fill it prevents
// that.
static ngtcp2_ssize write_heartbeat(Draft *draft) {
    static const uint8_t beat = 0;
    size_t written;
    ngtcp2_ssize result =
        write_vectors(draft, STREAM_HEARTBEAT, &(ngtcp2_vec){(uint8_t *)&beat, 1}, 1, &written);
    draft->needs_heartbeat = written == 0;
    return result;
}

static ngtcp2_ssize write_datagram(Draft *draft) {
    Piece *piece = draft->outflow->datagrams.first;
    ngtcp2_vec vector = {piece->bytes, piece->size};
    int accepted = 0;
    ngtcp2_ssize result = ngtcp2_conn_writev_datagram(
        draft->conn, &draft->path.path, NULL, draft->packet->bytes, PACKET_MOST_BYTES, &accepted,
        NGTCP2_WRITE_DATAGRAM_FLAG_MORE, 0, &vector, piece->size > 0, draft->time);
    if (accepted) free(queue_pop(&draft->outflow->datagrams));
    return result;
}

static ngtcp2_ssize write_next(Draft *draft) {
    Outflow *outflow = draft->outflow;
    if (outflow->datagrams.first != NULL && !draft->blocked[STREAM_HEARTBEAT])
        return draft->needs_heartbeat ? write_heartbeat(draft) : write_datagram(draft);
    for (int i = 0; i < NET_STREAMS; i++) {
        SendStream *stream = &outflow->streams[i];
        if (stream->unsent == 0 || draft->blocked[i]) continue;
        ngtcp2_vec vectors[MOST_VECTORS];
        size_t written, count = send_stream_peek(stream, vectors, MOST_VECTORS);
        ngtcp2_ssize result = write_vectors(draft, i, vectors, count, &written);
        send_stream_mark_sent(stream, written);
        return result;
    }
    return ngtcp2_conn_write_pkt(draft->conn, &draft->path.path, NULL, draft->packet->bytes,
                                 PACKET_MOST_BYTES, draft->time);
}

ngtcp2_ssize outflow_write(Outflow *outflow, ngtcp2_conn *conn, Packet *packet, double now) {
    Queue *datagrams = &outflow->datagrams;
    while (datagrams->first != NULL && now - datagrams->first->time > STALE_SECONDS)
        free(queue_pop(datagrams));
    Draft draft = {.outflow = outflow, .conn = conn, .packet = packet, .time = quic_time(now)};
    ngtcp2_path_storage_zero(&draft.path);
    ngtcp2_conn_info info;
    ngtcp2_conn_get_conn_info(conn, &info);
    draft.blocked[NET_BULK] = info.bytes_in_flight >= MOST_BULK_IN_FLIGHT;
    draft.needs_heartbeat = info.bytes_in_flight + datagrams->size > MOST_WITHOUT_HEARTBEAT;
    ngtcp2_ssize result;
    do result = write_next(&draft);
    while (result == NGTCP2_ERR_WRITE_MORE);
    if (result > 0) {
        packet->size = (size_t)result;
        packet->route = route_of_quic(&draft.path.path);
    }
    return result;
}

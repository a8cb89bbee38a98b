#include "net/inflow.h"

#include "net/frame.h"
#include "net/reasons.h"

enum { BURST_SECONDS = 5, KEPT_CAPACITY = 64 << 10 };

static const double CREDIT_INTERVAL = 0.02;

void inflow_free(Inflow *inflow) {
    for (int i = 0; i < NET_STREAMS; i++) {
        ARRAY_FREE(inflow->streams[i].bytes);
        inflow->streams[i] = (InStream){0};
    }
}

bool inflow_count_packet(Inflow *inflow, size_t size, double now) {
    double rate = 2 * inflow->limits.bytes_per_second;
    // A peer may always fill the room that it starts with.
    double burst = rate * BURST_SECONDS + NET_STREAMS * INFLOW_WINDOW;
    return bucket_take(&inflow->packet_bytes, (double)size, rate, burst, now);
}

static bool count_message(Inflow *inflow, double now) {
    double rate = inflow->limits.messages_per_second;
    return bucket_take(&inflow->messages, 1, rate, rate * BURST_SECONDS, now);
}

static bool post(Inflow *inflow, NetChannel channel, const uint8_t *bytes, size_t size,
                 size_t room) {
    NetEvent event = {NET_MESSAGE, inflow->peer, .channel = channel, .bytes = bytes, .size = size};
    return mailbox_post_message(inflow->mailbox, &event, room);
}

bool inflow_add_datagram(Inflow *inflow, const uint8_t *bytes, size_t size, double now) {
    if (!count_message(inflow, now)) return false;
    // They leave half of the queue to what cannot be lost.
    if (inflow->peer != 0 && size <= NET_MOST_DATAGRAM)
        post(inflow, NET_DATAGRAM, bytes, size, inflow->limits.queued_in / 2);
    return true;
}

void inflow_add_bytes(Inflow *inflow, NetChannel channel, const uint8_t *bytes, size_t size) {
    InStream *stream = &inflow->streams[channel];
    bytes_append(&stream->bytes, bytes, size);
    stream->unpaid += size;
}

static void drop_taken(InStream *stream) {
    Bytes *bytes = &stream->bytes;
    if (stream->taken == 0) return;
    bytes->count -= stream->taken;
    memmove(bytes->items, bytes->items + stream->taken, bytes->count);
    stream->taken = 0;
    if (bytes->count == 0 && bytes->capacity > KEPT_CAPACITY) ARRAY_FREE(*bytes);
}

// A peer that was made to wait is not flooding when it catches up.
static void set_blocked(Inflow *inflow, InStream *stream, bool blocked, double now) {
    if (blocked == stream->is_blocked) return;
    if (!blocked)
        inflow->messages.used -= (now - inflow->blocked_since) * inflow->limits.messages_per_second;
    inflow->blocked_since = now;
    stream->is_blocked = blocked;
}

static bool check_frame(const Inflow *inflow, NetChannel channel, Frame frame, Error *fault) {
    size_t limit = inflow->limits.message_size[channel];
    if (frame.is_note ? channel != NET_EVENTS || frame.size == 0 || frame.size > NOTE_MOST_BYTES
                      : inflow->peer == 0 || frame.size == SIZE_MAX)
        *fault = reason_bad_peer();
    else if (!frame.is_note && frame.size > limit)
        *fault = reason_too_large(frame.size, limit);
    else
        return true;
    return false;
}

static InflowResult advance_stream(Inflow *inflow, NetChannel channel, size_t room, double now,
                                   Note *note, Error *fault) {
    InStream *stream = &inflow->streams[channel];
    Frame frame;
    for (size_t left; (left = stream->bytes.count - stream->taken) > 0;) {
        const uint8_t *at = stream->bytes.items + stream->taken;
        if (!frame_read(at, left, &frame)) break;
        if (!check_frame(inflow, channel, frame, fault)) return INFLOW_FAULT;
        if (frame.size > left - frame.header) break;
        at += frame.header;
        if (frame.is_note) {
            stream->taken += frame.header + frame.size;
            *note = (Note){at[0], at + 1, frame.size - 1};
            return INFLOW_NOTE;
        }
        set_blocked(inflow, stream, !post(inflow, channel, at, frame.size, room), now);
        if (stream->is_blocked) break;
        stream->taken += frame.header + frame.size;
        if (!count_message(inflow, now)) {
            *fault = reason_flooding();
            return INFLOW_FAULT;
        }
    }
    drop_taken(stream);
    return INFLOW_DONE;
}

InflowResult inflow_advance(Inflow *inflow, bool is_last, double now, Note *note, Error *fault) {
    size_t room = is_last ? SIZE_MAX : inflow->limits.queued_in;
    InflowResult result = advance_stream(inflow, NET_EVENTS, room, now, note, fault);
    // Bulk may overtake the note that ends the login, and waits for it.
    if (result != INFLOW_DONE || inflow->peer == 0) return result;
    return advance_stream(inflow, NET_BULK, room, now, note, fault);
}

size_t inflow_take_credit(Inflow *inflow, NetChannel channel, double now, double *due) {
    InStream *stream = &inflow->streams[channel];
    if (stream->unpaid == 0 || stream->is_blocked || inflow->peer == 0) return 0;
    double rate = inflow->limits.bytes_per_second;
    double allowed = greater(bucket_left(&inflow->stream_bytes, rate, rate, now), 0);
    size_t credit = (size_t)lesser((double)stream->unpaid, allowed);
    inflow->stream_bytes.used += (double)credit;
    stream->unpaid -= credit;
    if (stream->unpaid > 0) *due = lesser(*due, now + CREDIT_INTERVAL);
    return credit;
}

#include "net/mailbox.h"

#include <assert.h>
#include <pthread.h>

#include "base/map.h"
#include "net/bucket.h"
#include "net/frame.h"

enum { REFUSALS_PER_SECOND = 1, MOST_REFUSALS = 10 };

typedef struct Slot {
    PeerId id;
    Parcel parcel; // its connection is NULL once that has ended
    PeerStats stats;
    size_t held, queued_in;
    size_t resume_at; // if not 0, the thread waits for `queued_in` to fall below it
    bool unflushed, ready, closing;
} Slot;

typedef ARRAY(PeerId) PeerIds;

struct Mailbox {
    pthread_mutex_t lock;
    Waker thread, owner;
    Map slots; // each lasts until its NET_CLOSED is polled
    PeerId last_id;
    int connected;
    PeerIds unflushed, ready;
    Queue events; // each a NetEvent, and then what it points to
    Piece *polled;
    Bucket refusals;
    int queued_refusals;
    bool waiting, stopping;
};

static MapKey key_of(PeerId peer) { return (MapKey){.x = (int32_t)peer}; }
static void lock(Mailbox *mailbox) { pthread_mutex_lock(&mailbox->lock); }
static void unlock(Mailbox *mailbox) { pthread_mutex_unlock(&mailbox->lock); }
static Slot *slot_of(Mailbox *mailbox, PeerId peer) {
    return map_get(&mailbox->slots, key_of(peer));
}

// NULL unless more may be asked of the peer.
static Slot *open_slot(Mailbox *mailbox, PeerId peer) {
    Slot *slot = slot_of(mailbox, peer);
    return slot != NULL && slot->parcel.connection != NULL && !slot->closing ? slot : NULL;
}

static void make_ready(Mailbox *mailbox, Slot *slot) {
    if (!slot->ready) ARRAY_PUSH(mailbox->ready, slot->id);
    slot->ready = true;
}

Mailbox *mailbox_new(Error *error) {
    Waker thread, owner;
    if (!waker_open(&thread, error)) return NULL;
    if (!waker_open(&owner, error)) {
        waker_close(thread);
        return NULL;
    }
    Mailbox *mailbox = NEW(Mailbox);
    mailbox->thread = thread;
    mailbox->owner = owner;
    pthread_mutex_init(&mailbox->lock, NULL);
    return mailbox;
}

void parcel_free(Parcel *parcel) {
    for (int i = 0; i < NET_STREAMS; i++) ARRAY_FREE(parcel->streams[i]);
    queue_clear(&parcel->datagrams);
    free(parcel->closing);
    parcel->closing = NULL;
}

void mailbox_free(Mailbox *mailbox) {
    MAP_EACH (Slot, slot, &mailbox->slots) {
        parcel_free(&slot->parcel);
        free(slot);
    }
    map_free(&mailbox->slots);
    ARRAY_FREE(mailbox->unflushed);
    ARRAY_FREE(mailbox->ready);
    queue_clear(&mailbox->events);
    free(mailbox->polled);
    waker_close(mailbox->thread);
    waker_close(mailbox->owner);
    pthread_mutex_destroy(&mailbox->lock);
    free(mailbox);
}

// Does the accounts for an event that has left the queue. False if it is not to be given out.
static bool settle(Mailbox *mailbox, const Piece *piece, const NetEvent *event) {
    Slot *slot = slot_of(mailbox, event->peer);
    mailbox->queued_refusals -= event->kind == NET_REFUSED;
    if (slot == NULL) return true;
    if (event->kind == NET_CLOSED) {
        map_remove(&mailbox->slots, key_of(slot->id));
        free(slot);
        return true;
    }
    if (event->kind != NET_MESSAGE) return true;
    slot->queued_in -= sizeof *piece + piece->size;
    if (slot->queued_in < slot->resume_at) {
        slot->resume_at = 0;
        make_ready(mailbox, slot);
        waker_wake(mailbox->thread);
    }
    return !slot->closing;
}

bool endpoint_poll(Endpoint *endpoint, NetEvent *event) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    do {
        free(mailbox->polled);
        mailbox->polled = queue_pop(&mailbox->events);
        if (mailbox->polled != NULL) memcpy(event, mailbox->polled->bytes, sizeof *event);
    } while (mailbox->polled != NULL && !settle(mailbox, mailbox->polled, event));
    unlock(mailbox);
    return mailbox->polled != NULL;
}

void endpoint_wait(Endpoint *endpoint, double seconds) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    bool empty = mailbox->waiting = mailbox->events.first == NULL;
    unlock(mailbox);
    if (!empty) return;
    waker_wait(mailbox->owner, NULL, 0, seconds);
    lock(mailbox);
    mailbox->waiting = false;
    unlock(mailbox);
}

void endpoint_wake(Endpoint *endpoint) { waker_wake(endpoint->mailbox->owner); }

void mailbox_notify(Mailbox *mailbox) {
    lock(mailbox);
    bool wake = mailbox->waiting && mailbox->events.first != NULL;
    if (wake) mailbox->waiting = false;
    unlock(mailbox);
    if (wake) waker_wake(mailbox->owner);
}

static void mark_unflushed(Mailbox *mailbox, Slot *slot) {
    if (!slot->unflushed) ARRAY_PUSH(mailbox->unflushed, slot->id);
    slot->unflushed = true;
}

void endpoint_send(Endpoint *endpoint, PeerId peer, NetChannel channel, const void *bytes,
                   size_t size) {
    bool fits = channel != NET_DATAGRAM || size <= NET_MOST_DATAGRAM;
    assert(fits);
    if (!fits) return;
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    Slot *slot = open_slot(mailbox, peer);
    if (slot != NULL) {
        Parcel *parcel = &slot->parcel;
        size_t queued = slot->held + parcel->streams[NET_EVENTS].count +
                        parcel->streams[NET_BULK].count + parcel->datagrams.size;
        if (parcel->overflowed || queued + size > parcel->limits.queued_out)
            parcel->overflowed = true;
        else if (channel == NET_DATAGRAM)
            queue_push(&parcel->datagrams, piece_new(bytes, size, 0));
        else
            frame_write(&parcel->streams[channel], bytes, size);
        mark_unflushed(mailbox, slot);
    }
    unlock(mailbox);
}

void endpoint_flush(Endpoint *endpoint) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    bool any = mailbox->unflushed.count > 0;
    for (size_t i = 0; i < mailbox->unflushed.count; i++) {
        Slot *slot = slot_of(mailbox, mailbox->unflushed.items[i]);
        if (slot == NULL) continue;
        slot->unflushed = false;
        make_ready(mailbox, slot);
    }
    mailbox->unflushed.count = 0;
    unlock(mailbox);
    if (any) waker_wake(mailbox->thread);
}

void endpoint_close(Endpoint *endpoint, PeerId peer, const Error *reason) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    Slot *slot = open_slot(mailbox, peer);
    if (slot != NULL) {
        slot->parcel.closing = memory_copy(reason, sizeof *reason);
        make_ready(mailbox, slot);
    }
    // Its connection may have ended with messages still to be polled.
    slot = slot_of(mailbox, peer);
    if (slot != NULL) slot->closing = true;
    unlock(mailbox);
    waker_wake(mailbox->thread);
}

void endpoint_set_limits(Endpoint *endpoint, PeerId peer, const PeerLimits *limits) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    Slot *slot = open_slot(mailbox, peer);
    if (slot != NULL) {
        slot->parcel.limits = *limits;
        make_ready(mailbox, slot);
    }
    unlock(mailbox);
    waker_wake(mailbox->thread);
}

PeerStats endpoint_stats(Endpoint *endpoint, PeerId peer) {
    Mailbox *mailbox = endpoint->mailbox;
    lock(mailbox);
    const Slot *slot = slot_of(mailbox, peer);
    PeerStats stats = {0};
    if (slot != NULL) {
        stats = slot->stats;
        for (int i = 0; i < NET_STREAMS; i++) stats.unsent[i] += slot->parcel.streams[i].count;
    }
    unlock(mailbox);
    return stats;
}

void mailbox_stop(Mailbox *mailbox) {
    lock(mailbox);
    mailbox->stopping = true;
    unlock(mailbox);
    waker_wake(mailbox->thread);
}

Waker mailbox_thread_waker(const Mailbox *mailbox) { return mailbox->thread; }

bool mailbox_is_stopping(Mailbox *mailbox) {
    lock(mailbox);
    bool stopping = mailbox->stopping;
    unlock(mailbox);
    return stopping;
}

static Piece *pack(NetEvent event) {
    size_t size = event.reason != NULL ? sizeof(Error) : event.size;
    Piece *piece = piece_new(NULL, sizeof event + size, 0);
    void *rest = piece->bytes + sizeof event;
    if (event.reason != NULL) {
        event.reason = memcpy(rest, event.reason, size);
    } else {
        if (size > 0) memcpy(rest, event.bytes, size);
        event.bytes = rest;
    }
    memcpy(piece->bytes, &event, sizeof event);
    return piece;
}

PeerId mailbox_admit(Mailbox *mailbox, void *connection, const PeerLimits *limits, int most,
                     const PublicKey *key, const NetAddress *address) {
    lock(mailbox);
    PeerId id = 0;
    // Those that have come and gone take room too, until the owner has heard of it.
    if (mailbox->connected < most && mailbox->slots.count < 2 * (size_t)most) {
        Slot *slot = NEW(Slot);
        slot->id = id = ++mailbox->last_id;
        slot->parcel = (Parcel){.connection = connection, .limits = *limits};
        map_put(&mailbox->slots, key_of(id), slot);
        mailbox->connected++;
        NetEvent event = {.kind = NET_CONNECTED, .peer = id, .key = *key, .address = *address};
        queue_push(&mailbox->events, pack(event));
    }
    unlock(mailbox);
    return id;
}

bool mailbox_post_message(Mailbox *mailbox, const NetEvent *event, size_t room) {
    lock(mailbox);
    Slot *slot = slot_of(mailbox, event->peer);
    bool fits = slot->queued_in < room;
    if (!fits) slot->resume_at = room / 2 + 1;
    unlock(mailbox);
    if (!fits) return false;
    Piece *piece = pack(*event);
    lock(mailbox);
    slot->queued_in += sizeof *piece + piece->size;
    queue_push(&mailbox->events, piece);
    unlock(mailbox);
    return true;
}

void mailbox_post_closed(Mailbox *mailbox, const NetEvent *event) {
    lock(mailbox);
    Slot *slot = slot_of(mailbox, event->peer);
    if (slot != NULL) {
        parcel_free(&slot->parcel);
        slot->parcel.connection = NULL;
        mailbox->connected--;
    }
    queue_push(&mailbox->events, pack(*event));
    unlock(mailbox);
}

void mailbox_post_refused(Mailbox *mailbox, const NetEvent *event, double now) {
    lock(mailbox);
    if (mailbox->queued_refusals < MOST_REFUSALS &&
        bucket_take(&mailbox->refusals, 1, REFUSALS_PER_SECOND, MOST_REFUSALS, now)) {
        mailbox->queued_refusals++;
        queue_push(&mailbox->events, pack(*event));
    }
    unlock(mailbox);
}

void mailbox_report(Mailbox *mailbox, PeerId peer, const PeerStats *stats, size_t held) {
    lock(mailbox);
    Slot *slot = slot_of(mailbox, peer);
    slot->stats = *stats;
    slot->held = held;
    unlock(mailbox);
}

bool mailbox_take(Mailbox *mailbox, Parcel *parcel) {
    lock(mailbox);
    Slot *slot = NULL;
    while (slot == NULL && mailbox->ready.count > 0) {
        slot = slot_of(mailbox, mailbox->ready.items[--mailbox->ready.count]);
        if (slot != NULL && slot->parcel.connection == NULL) slot = NULL;
    }
    if (slot != NULL) {
        *parcel = slot->parcel;
        slot->parcel = (Parcel){.connection = parcel->connection,
                                .limits = parcel->limits,
                                .overflowed = parcel->overflowed};
        slot->ready = false;
        for (int i = 0; i < NET_STREAMS; i++) {
            slot->stats.unsent[i] += parcel->streams[i].count;
            slot->held += parcel->streams[i].count;
        }
    }
    unlock(mailbox);
    return slot != NULL;
}

// All that passes between an endpoint's owner and its thread, under one lock that is never held
// for long.
#pragma once

#include "net/bytes.h"
#include "net/endpoint.h"
#include "net/queue.h"
#include "net/system_socket.h"

typedef struct Mailbox Mailbox;

Mailbox *mailbox_new(Error *error);
void mailbox_free(Mailbox *mailbox);

// Its owner's calls in net/endpoint.h go no further than the mailbox, and are defined with it.
struct Endpoint {
    Mailbox *mailbox;
    struct Pump *pump; // the thread, and what only that touches
};

// Tells the thread to end.
void mailbox_stop(Mailbox *mailbox);

// The rest is the thread's side. This is woken when there is something to take.
Waker mailbox_thread_waker(const Mailbox *mailbox);
bool mailbox_is_stopping(Mailbox *mailbox);

// Makes a peer and posts its NET_CONNECTED; 0 if there are `most` already.
PeerId mailbox_admit(Mailbox *mailbox, void *connection, const PeerLimits *limits, int most,
                     const PublicKey *key, const NetAddress *address);

// False, and nothing is posted, if `room` bytes or more wait to be polled from that peer. Its next
// parcel then comes when half of them have been.
bool mailbox_post_message(Mailbox *mailbox, const NetEvent *event, size_t room);

// After it the peer has no more parcels. It need not have been admitted.
void mailbox_post_closed(Mailbox *mailbox, const NetEvent *event);

// Unless there have been too many of late, or many are still to be polled.
void mailbox_post_refused(Mailbox *mailbox, const NetEvent *event, double now);

// `held` is the bytes that the thread has taken, and the peer has not acknowledged.
void mailbox_report(Mailbox *mailbox, PeerId peer, const PeerStats *stats, size_t held);

// Wakes the owner, if it waits and there are events.
void mailbox_notify(Mailbox *mailbox);

// What the owner has asked of one peer since the last.
typedef struct Parcel {
    void *connection;
    Bytes streams[NET_STREAMS];
    Queue datagrams;
    PeerLimits limits;
    bool overflowed; // more was sent than may be queued
    Error *closing;
} Parcel;

// False if there is none. The caller frees it.
bool mailbox_take(Mailbox *mailbox, Parcel *parcel);
void parcel_free(Parcel *parcel);

// One peer of a host, from its greeting to its leaving. Private to this module.
#pragma once

#include "hosting/host.h"
#include "net/endpoint.h"
#include "server/server.h"
#include "transfer/offer.h"

// What all peers share.
typedef struct Venue {
    Server *server;
    Endpoint *endpoint;
    Offer *offer;
    uint64_t fingerprint;
    HostOptions options;
    ARRAY(struct Peer *) peers;
} Venue;

typedef struct Peer {
    Venue *venue;
    PeerId id;
    PublicKey key;
    NetAddress address;
    bool is_closed; // nothing more is read or sent

    // Until it has joined.
    ARRAY(BlobHash) wanted;
    size_t blobs_sent, bytes_sent; // the second of the next blob
    double deadline;               // by which it must have got on

    Connection *connection; // NULL unless it has joined
    char name[PLAYER_NAME_SIZE];
    uint32_t sequence; // of the last request that was passed on
    Packet batch;
    bool may_send_models;
} Peer;

void venue_log(const Venue *venue, Notice line);

// Takes its player out, and has the network tell it why.
void peer_close(Peer *peer, Notice reason);

// Its player leaves, if it has one. `reason` is for the log.
void peer_leave(Peer *peer, const Error *reason);

// Sets `connection`, or fails.
bool peer_join(Peer *peer, const Greeting *hello, Error *error);

// Passes a batch of requests on. It is false if that is malformed.
bool peer_receive(Peer *peer, const NetEvent *event, Error *error);

// Keeps its ping and its limits up to date.
void peer_review(Peer *peer);

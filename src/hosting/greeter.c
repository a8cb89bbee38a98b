#include "hosting/greeter.h"

#include "base/system.h"

// Seconds in which a peer must say hello, or take a piece of a blob.
#define PATIENCE 30.0

// Bytes: of a piece, and that may wait to leave.
enum { PIECE_SIZE = 32 << 10, BULK_ROOM = 128 << 10 };

static void send_greeting(const Peer *peer, NetChannel channel, Greeting greeting) {
    Packet packet = greeting_encode(greeting);
    endpoint_send(peer->venue->endpoint, peer->id, channel, packet.items, packet.count);
    ARRAY_FREE(packet);
}

void greeter_begin(Peer *peer) {
    Blob manifest = offer_manifest(peer->venue->offer);
    peer->deadline = system_seconds() + PATIENCE;
    send_greeting(peer, NET_EVENTS,
                  (Greeting){GREETING_MANIFEST, manifest.bytes, manifest.size,
                             .fingerprint = peer->venue->fingerprint});
}

bool greeter_receive(Peer *peer, const NetEvent *event, Error *error) {
    _Static_assert((int)HASH_SIZE == (int)BLOB_HASH_SIZE, "greetings hold the hashes of blobs");
    Greeting greeting;
    if (!greeting_decode(&greeting, event->bytes, event->size, error)) return false;
    if (greeting.kind == GREETING_HELLO) return peer_join(peer, &greeting, error);
    bool ok = greeting.kind == GREETING_WANT;
    for (size_t at = 0; ok && at < greeting.size; at += HASH_SIZE) {
        BlobHash hash;
        Blob blob;
        memcpy(hash.bytes, greeting.bytes + at, HASH_SIZE);
        ok = offer_find(peer->venue->offer, &hash, &blob) &&
             peer->wanted.count < offer_blob_count(peer->venue->offer);
        if (ok) ARRAY_PUSH(peer->wanted, hash);
    }
    return ok || FAIL(error, "malformed_packet|what has arrived is malformed");
}

static void send_piece(Peer *peer) {
    const BlobHash *hash = &peer->wanted.items[peer->blobs_sent];
    Blob blob;
    offer_find(peer->venue->offer, hash, &blob);
    size_t size =
        blob.size - peer->bytes_sent < PIECE_SIZE ? blob.size - peer->bytes_sent : PIECE_SIZE;
    uint8_t piece[HASH_SIZE + PIECE_SIZE];
    memcpy(piece, hash->bytes, HASH_SIZE);
    memcpy(piece + HASH_SIZE, blob.bytes + peer->bytes_sent, size);
    send_greeting(peer, NET_BULK, (Greeting){GREETING_PIECE, piece, .size = HASH_SIZE + size});
    peer->bytes_sent = (peer->bytes_sent + size) % blob.size;
    peer->blobs_sent += peer->bytes_sent == 0;
    peer->deadline = system_seconds() + PATIENCE;
}

void greeter_go_on(Peer *peer) {
    while (peer->blobs_sent < peer->wanted.count &&
           endpoint_stats(peer->venue->endpoint, peer->id).unsent[NET_BULK] < BULK_ROOM)
        send_piece(peer);
    if (system_seconds() > peer->deadline)
        peer_close(peer, notice_of("join_too_slow|joining took too long"));
}

#include "support/relay.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/hash.h"
#include "net/bytes.h"
#include "net/system_socket.h"
#include "support/testing.h"

enum { MOST_SEEN = 1 << 16, COPIES = 4 };

struct Relay {
    Socket front, backs[2];
    Route client;
    Waker waker;
    pthread_t thread;
    pthread_mutex_t lock;
    Bytes seen;
    Random random;
    atomic_int mode, back;
    atomic_bool stopping;
    Packet packets[PACKET_BATCH];
};

static void pass(Relay *relay, const Socket *to, Packet *packet) {
    if (relay->mode == RELAY_DROPS || packet->size == 0) return;
    pthread_mutex_lock(&relay->lock);
    if (relay->seen.count < MOST_SEEN) bytes_append(&relay->seen, packet->bytes, packet->size);
    pthread_mutex_unlock(&relay->lock);
    packet->route = relay->client;
    socket_send(to, packet);
    for (int i = 0; relay->mode == RELAY_DAMAGES && i < COPIES; i++) {
        Packet copy = *packet;
        int reach = i == 0 && copy.size > 40 ? 40 : (int)copy.size;
        int at = random_int(&relay->random, 0, reach - 1);
        if (i < 2) copy.bytes[at] ^= (uint8_t)random_int(&relay->random, 1, 255);
        if (i == 2) copy.size = (size_t)at;
        socket_send(to, &copy);
    }
}

static void *run(void *argument) {
    Relay *relay = argument;
    while (!relay->stopping) {
        const Socket *back = &relay->backs[atomic_load(&relay->back)];
        waker_wait(relay->waker, (const Socket *[]){&relay->front, back}, 2, 10);
        int count = socket_receive(&relay->front, relay->packets);
        for (int i = 0; i < count; i++) {
            relay->client = relay->packets[i].route;
            pass(relay, back, &relay->packets[i]);
        }
        count = socket_receive(back, relay->packets);
        for (int i = 0; i < count; i++) pass(relay, &relay->front, &relay->packets[i]);
    }
    return NULL;
}

Relay *relay_start(const Endpoint *server, ConnectOptions *options) {
    Relay *relay = NEW(Relay);
    NetAddress target = endpoint_address(server), own = target;
    own.port = 0;
    Error error;
    assert_true(socket_bind(&relay->front, &own, &error) &&
                socket_connect(&relay->backs[0], &target, &error) &&
                socket_connect(&relay->backs[1], &target, &error) &&
                waker_open(&relay->waker, &error));
    options->server.places[0] = address_to_host_port(&relay->front.address);
    pthread_mutex_init(&relay->lock, NULL);
    assert_int_equal(pthread_create(&relay->thread, NULL, run, relay), 0);
    return relay;
}

void relay_stop(Relay *relay) {
    relay->stopping = true;
    waker_wake(relay->waker);
    pthread_join(relay->thread, NULL);
    pthread_mutex_destroy(&relay->lock);
    waker_close(relay->waker);
    socket_close(&relay->front);
    for (int i = 0; i < 2; i++) socket_close(&relay->backs[i]);
    ARRAY_FREE(relay->seen);
    free(relay);
}

void relay_set_mode(Relay *relay, RelayMode mode) { relay->mode = mode; }

void relay_move(Relay *relay) {
    relay->back = 1;
    waker_wake(relay->waker);
}

bool relay_saw(Relay *relay, const void *bytes, size_t size) {
    pthread_mutex_lock(&relay->lock);
    bool seen = memmem(relay->seen.items, relay->seen.count, bytes, size) != NULL;
    pthread_mutex_unlock(&relay->lock);
    return seen;
}

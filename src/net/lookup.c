#include "net/lookup.h"

#include <pthread.h>
#include <stdatomic.h>

struct Lookup {
    HostPort place;
    Addresses addresses;
    atomic_int holders; // its thread lets go when it has finished
};

void lookup_free(Lookup *lookup) {
    if (lookup == NULL || atomic_fetch_sub(&lookup->holders, 1) > 1) return;
    ARRAY_FREE(lookup->addresses);
    free(lookup);
}

static void *look_up(void *argument) {
    Lookup *lookup = argument;
    system_resolve(&lookup->place, &lookup->addresses);
    lookup_free(lookup);
    return NULL;
}

Lookup *lookup_start(const HostPort *place) {
    Lookup *lookup = NEW(Lookup);
    lookup->place = *place;
    atomic_init(&lookup->holders, 1);
    NetAddress address;
    if (system_read_ip(place->host, &address)) {
        address.port = place->port;
        ARRAY_PUSH(lookup->addresses, address);
        return lookup;
    }
    atomic_store(&lookup->holders, 2);
    pthread_t thread;
    if (pthread_create(&thread, NULL, look_up, lookup) == 0)
        pthread_detach(thread);
    else
        atomic_store(&lookup->holders, 1);
    return lookup;
}

const Addresses *lookup_result(Lookup *lookup) {
    return atomic_load(&lookup->holders) == 1 ? &lookup->addresses : NULL;
}

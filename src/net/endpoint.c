#include "net/endpoint.h"

#include <math.h>
#include <pthread.h>

#include "base/system.h"
#include "net/connector.h"
#include "net/listener.h"

static const double STOP_SECONDS = 1, BATCH_SECONDS = 0.002;

// It has a listener or a connector.
typedef struct Pump {
    Host host;
    Listener *listener;
    Connector *connector;
    pthread_t thread;
} Pump;

static void take_parcels(Pump *pump) {
    for (Parcel parcel; mailbox_take(pump->host.mailbox, &parcel); parcel_free(&parcel))
        connection_take_parcel(parcel.connection, &parcel, system_seconds());
}

static bool stop(Pump *pump) {
    return pump->listener != NULL ? listener_stop(pump->listener, system_seconds())
                                  : connector_stop(pump->connector, system_seconds());
}

static void sleep_until(Pump *pump, double due, bool is_crowded) {
    Waker waker = mailbox_thread_waker(pump->host.mailbox);
    const Socket *sockets[WAIT_MOST_SOCKETS];
    int count = 1;
    if (pump->listener != NULL)
        sockets[0] = listener_socket(pump->listener);
    else
        count = connector_sockets(pump->connector, sockets);
    // In a crowd, packets and timers gather for a moment. Only a flush cuts that short.
    if (is_crowded && waker_wait(waker, NULL, 0, BATCH_SECONDS)) return;
    waker_wait(waker, sockets, count, due - system_seconds());
}

static void *run(void *argument) {
    Pump *pump = argument;
    Mailbox *mailbox = pump->host.mailbox;
    for (double end = INFINITY; system_seconds() < end;) {
        bool stopping = mailbox_is_stopping(mailbox), is_crowded = false;
        take_parcels(pump);
        if (stopping && end == INFINITY) {
            end = system_seconds() + STOP_SECONDS;
            if (stop(pump)) break;
        }
        double due = pump->listener != NULL ? listener_update(pump->listener, &is_crowded)
                                            : connector_update(pump->connector);
        mailbox_notify(mailbox);
        if (stopping && stop(pump)) break;
        sleep_until(pump, lesser(due, end), is_crowded);
    }
    return NULL;
}

static void release(Pump *pump) {
    listener_free(pump->listener);
    connector_free(pump->connector);
    tls_identity_close(&pump->host.identity);
    if (pump->host.mailbox != NULL) mailbox_free(pump->host.mailbox);
    free(pump);
}

static Pump *pump_new(const KeyPair *identity, const char *protocol, NetLimits limits,
                      Error *error) {
    Pump *pump = NEW(Pump);
    pump->host.limits = limits;
    pump->host.mailbox = mailbox_new(error);
    if (pump->host.mailbox != NULL &&
        tls_identity_open(&pump->host.identity, identity, protocol, error))
        return pump;
    release(pump);
    return NULL;
}

static Endpoint *start(Pump *pump, Error *error) {
    int result = pthread_create(&pump->thread, NULL, run, pump);
    if (result == 0) return memory_copy(&(Endpoint){pump->host.mailbox, pump}, sizeof(Endpoint));
    error_set_errno(error, result);
    release(pump);
    return NULL;
}

Endpoint *endpoint_listen(const ListenOptions *options, Error *error) {
    NetLimits limits = options->limits != NULL ? *options->limits : net_listener_limits();
    Pump *pump = pump_new(&options->identity, options->protocol, limits, error);
    if (pump == NULL) return NULL;
    pump->host.reports_refusals = options->reports_refusals;
    pump->listener = listener_new(&pump->host, options, error);
    if (pump->listener != NULL) return start(pump, error);
    release(pump);
    return NULL;
}

Endpoint *endpoint_connect(const ConnectOptions *options, Error *error) {
    NetLimits limits = options->limits != NULL ? *options->limits : net_client_limits();
    Pump *pump = pump_new(&options->identity, options->protocol, limits, error);
    if (pump == NULL) return NULL;
    pump->connector = connector_new(&pump->host, options);
    return start(pump, error);
}

void endpoint_free(Endpoint *endpoint) {
    if (endpoint == NULL) return;
    endpoint_flush(endpoint);
    mailbox_stop(endpoint->mailbox);
    pthread_join(endpoint->pump->thread, NULL);
    release(endpoint->pump);
    free(endpoint);
}

NetAddress endpoint_address(const Endpoint *endpoint) {
    return listener_socket(endpoint->pump->listener)->address;
}

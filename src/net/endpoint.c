#include "net/endpoint.h"

#include <assert.h>
#include <math.h>
#include <pthread.h>

#include "base/system.h"
#include "net/connector.h"
#include "net/listener.h"

static const double STOP_SECONDS = 1, BATCH_SECONDS = 0.002;

// It has a listener or a connector.
struct Endpoint {
    Host host;
    Listener *listener;
    Connector *connector;
    pthread_t thread;
};

static void take_parcels(Endpoint *endpoint) {
    for (Parcel parcel; mailbox_take(endpoint->host.mailbox, &parcel); parcel_free(&parcel))
        connection_take_parcel(parcel.connection, &parcel, system_seconds());
}

static bool stop(Endpoint *endpoint) {
    return endpoint->listener != NULL ? listener_stop(endpoint->listener, system_seconds())
                                      : connector_stop(endpoint->connector, system_seconds());
}

static void sleep_until(Endpoint *endpoint, double due, bool is_crowded) {
    Waker waker = mailbox_thread_waker(endpoint->host.mailbox);
    const Socket *sockets[WAIT_MOST_SOCKETS];
    int count = 1;
    if (endpoint->listener != NULL)
        sockets[0] = listener_socket(endpoint->listener);
    else
        count = connector_sockets(endpoint->connector, sockets);
    // In a crowd, packets and timers gather for a moment. Only a flush cuts that short.
    if (is_crowded && waker_wait(waker, NULL, 0, BATCH_SECONDS)) return;
    waker_wait(waker, sockets, count, due - system_seconds());
}

static void *run(void *argument) {
    Endpoint *endpoint = argument;
    Mailbox *mailbox = endpoint->host.mailbox;
    for (double end = INFINITY; system_seconds() < end;) {
        bool stopping = mailbox_is_stopping(mailbox), is_crowded = false;
        take_parcels(endpoint);
        if (stopping && end == INFINITY) {
            end = system_seconds() + STOP_SECONDS;
            if (stop(endpoint)) break;
        }
        double due = endpoint->listener != NULL ? listener_update(endpoint->listener, &is_crowded)
                                                : connector_update(endpoint->connector);
        mailbox_notify(mailbox);
        if (stopping && stop(endpoint)) break;
        sleep_until(endpoint, lesser(due, end), is_crowded);
    }
    return NULL;
}

static void release(Endpoint *endpoint) {
    listener_free(endpoint->listener);
    connector_free(endpoint->connector);
    tls_identity_close(&endpoint->host.identity);
    if (endpoint->host.mailbox != NULL) mailbox_free(endpoint->host.mailbox);
    free(endpoint);
}

static Endpoint *endpoint_new(const KeyPair *identity, const char *protocol, NetLimits limits,
                              Error *error) {
    Endpoint *endpoint = NEW(Endpoint);
    endpoint->host.limits = limits;
    endpoint->host.mailbox = mailbox_new(error);
    if (endpoint->host.mailbox != NULL &&
        tls_identity_open(&endpoint->host.identity, identity, protocol, error))
        return endpoint;
    release(endpoint);
    return NULL;
}

static Endpoint *start(Endpoint *endpoint, Error *error) {
    int result = pthread_create(&endpoint->thread, NULL, run, endpoint);
    if (result == 0) return endpoint;
    error_set_errno(error, result);
    release(endpoint);
    return NULL;
}

Endpoint *endpoint_listen(const ListenOptions *options, Error *error) {
    NetLimits limits = options->limits != NULL ? *options->limits : net_listener_limits();
    Endpoint *endpoint = endpoint_new(&options->identity, options->protocol, limits, error);
    if (endpoint == NULL) return NULL;
    endpoint->host.reports_refusals = options->reports_refusals;
    endpoint->listener = listener_new(&endpoint->host, options, error);
    if (endpoint->listener != NULL) return start(endpoint, error);
    release(endpoint);
    return NULL;
}

Endpoint *endpoint_connect(const ConnectOptions *options, Error *error) {
    NetLimits limits = options->limits != NULL ? *options->limits : net_client_limits();
    Endpoint *endpoint = endpoint_new(&options->identity, options->protocol, limits, error);
    if (endpoint == NULL) return NULL;
    endpoint->connector = connector_new(&endpoint->host, options);
    return start(endpoint, error);
}

void endpoint_free(Endpoint *endpoint) {
    if (endpoint == NULL) return;
    mailbox_stop(endpoint->host.mailbox);
    pthread_join(endpoint->thread, NULL);
    release(endpoint);
}

NetAddress endpoint_address(const Endpoint *endpoint) {
    return listener_socket(endpoint->listener)->address;
}

bool endpoint_poll(Endpoint *endpoint, NetEvent *event) {
    return mailbox_poll(endpoint->host.mailbox, event);
}

void endpoint_wait(Endpoint *endpoint, double seconds) {
    mailbox_wait(endpoint->host.mailbox, seconds);
}

void endpoint_wake(Endpoint *endpoint) { mailbox_wake(endpoint->host.mailbox); }

void endpoint_send(Endpoint *endpoint, PeerId peer, NetChannel channel, const void *bytes,
                   size_t size) {
    bool fits = channel != NET_DATAGRAM || size <= NET_MOST_DATAGRAM;
    assert(fits);
    if (fits) mailbox_send(endpoint->host.mailbox, peer, channel, bytes, size);
}

void endpoint_flush(Endpoint *endpoint) { mailbox_flush(endpoint->host.mailbox); }

void endpoint_close(Endpoint *endpoint, PeerId peer, const Error *reason) {
    mailbox_close(endpoint->host.mailbox, peer, reason);
}

void endpoint_set_limits(Endpoint *endpoint, PeerId peer, const PeerLimits *limits) {
    mailbox_set_limits(endpoint->host.mailbox, peer, limits);
}

PeerStats endpoint_stats(Endpoint *endpoint, PeerId peer) {
    return mailbox_stats(endpoint->host.mailbox, peer);
}

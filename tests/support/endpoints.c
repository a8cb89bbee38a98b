#include "support/endpoints.h"

#include "base/system.h"
#include "support/testing.h"

enum { PATIENCE = 60 };

ListenOptions test_listen_options(void) {
    return (ListenOptions){
        .place = {"127.0.0.1", 0}, .identity = key_pair_make(), .protocol = TEST_PROTOCOL};
}

Endpoint *test_listen(const ListenOptions *options) {
    Error error;
    Endpoint *endpoint = endpoint_listen(options, &error);
    if (endpoint == NULL) fail_msg("%s", error.message);
    return endpoint;
}

ConnectOptions test_connect_options(const Endpoint *server, const ListenOptions *listening) {
    NetAddress address = endpoint_address(server);
    return (ConnectOptions){.server = invitation_make(&address, &listening->identity.key),
                            .identity = key_pair_make(),
                            .protocol = TEST_PROTOCOL};
}

Endpoint *test_connect(const ConnectOptions *options) {
    Error error;
    Endpoint *endpoint = endpoint_connect(options, &error);
    if (endpoint == NULL) fail_msg("%s", error.message);
    return endpoint;
}

NetEvent next_event(Endpoint *endpoint) {
    NetEvent event;
    for (double end = system_seconds() + PATIENCE; !endpoint_poll(endpoint, &event);) {
        if (system_seconds() > end) fail_msg("no event came");
        endpoint_wait(endpoint, PATIENCE);
    }
    return event;
}

static NetEvent expect_kind(Endpoint *endpoint, NetEventKind kind) {
    NetEvent event = next_event(endpoint);
    if (event.kind == NET_CLOSED) fail_msg("closed: %s", event.reason->message);
    assert_int_equal(event.kind, kind);
    return event;
}

NetEvent expect_connected(Endpoint *endpoint) { return expect_kind(endpoint, NET_CONNECTED); }

NetEvent expect_message(Endpoint *endpoint, NetChannel channel, const void *bytes, size_t size) {
    NetEvent event = expect_kind(endpoint, NET_MESSAGE);
    assert_int_equal(event.channel, channel);
    assert_int_equal(event.size, size);
    assert_memory_equal(event.bytes, bytes, size);
    return event;
}

NetEvent expect_closed(Endpoint *endpoint, const char *code) {
    NetEvent event;
    do event = next_event(endpoint);
    while (event.kind == NET_MESSAGE);
    assert_int_equal(event.kind, NET_CLOSED);
    assert_string_equal(event.reason->code, code);
    return event;
}

void expect_refusal(const ConnectOptions *options, const char *code) {
    Endpoint *client = test_connect(options);
    expect_closed(client, code);
    endpoint_free(client);
}

Ends test_join(Endpoint *server, const ConnectOptions *options) {
    Ends ends = {server, test_connect(options), 0};
    assert_int_equal(expect_connected(ends.client).peer, NET_SERVER);
    NetEvent event = expect_connected(server);
    assert_true(key_equal(&event.key, &options->identity.key));
    ends.peer = event.peer;
    return ends;
}

Ends test_ends(const NetLimits *server, const NetLimits *client, double lag_ms,
               double loss_percent) {
    // Under heavy loss a handshake is now and then unlucky for long.
    NetLimits patient[2] = {net_listener_limits(), net_client_limits()};
    patient[0].handshake_timeout = patient[1].handshake_timeout = PATIENCE;
    patient[0].idle_timeout = patient[1].idle_timeout = PATIENCE;
    ListenOptions listening = test_listen_options();
    listening.limits = server != NULL ? server : &patient[0];
    Endpoint *endpoint = test_listen(&listening);
    ConnectOptions options = test_connect_options(endpoint, &listening);
    options.limits = client != NULL ? client : &patient[1];
    options.lag_ms = lag_ms;
    options.loss_percent = loss_percent;
    return test_join(endpoint, &options);
}

void ends_free(Ends ends) {
    endpoint_free(ends.client);
    endpoint_free(ends.server);
}

void expect_alive(Ends ends) {
    endpoint_send(ends.client, NET_SERVER, NET_EVENTS, "ping", 4);
    endpoint_flush(ends.client);
    assert_int_equal(expect_message(ends.server, NET_EVENTS, "ping", 4).peer, ends.peer);
    endpoint_send(ends.server, ends.peer, NET_EVENTS, "pong", 4);
    endpoint_flush(ends.server);
    expect_message(ends.client, NET_EVENTS, "pong", 4);
}

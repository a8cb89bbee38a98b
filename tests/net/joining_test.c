// Who is let in, and what the others are told.
#include <stdio.h>

#include "base/system.h"
#include "net/known_servers.h"
#include "net/system_socket.h"
#include "support/endpoints.h"
#include "support/relay.h"
#include "support/testing.h"

static void set_password(ConnectOptions *options, const char *password) {
    snprintf(options->server.password, PASSWORD_SIZE, "%s", password);
}

// A port on loopback that takes packets and answers none.
static HostPort open_silent(Socket *socket) {
    NetAddress address = address_of_ipv4((uint8_t[]){127, 0, 0, 1}, 0);
    assert_true(socket_bind(socket, &address, &(Error){0}));
    return address_to_host_port(&socket->address);
}

static void passwords_are_told_apart(void **state) {
    (void)state;
    NetLimits limits = net_listener_limits();
    limits.password_tries = 2;
    ListenOptions listening = test_listen_options();
    listening.password = "caf\u00e9 noir";
    listening.limits = &limits;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    for (int i = 0; i < 3; i++) expect_refusal(&options, "password_needed");
    set_password(&options, "cafe noir");
    expect_refusal(&options, "wrong_password");
    set_password(&options, "cafe\u0301 noir");
    Ends ends = test_join(server, &options);
    set_password(&options, "x");
    expect_refusal(&options, "wrong_password");
    set_password(&options, listening.password);
    expect_refusal(&options, "too_many_tries");
    expect_alive(ends); // and the server has reported nobody else
    ends_free(ends);
}

static void an_open_server_ignores_a_password(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    set_password(&options, "needless");
    Ends ends = test_join(server, &options);
    expect_alive(ends);
    ends_free(ends);
}

static void nothing_travels_in_the_clear(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    listening.password = "open sesame";
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    set_password(&options, listening.password);
    Relay *relay = relay_start(server, &options);
    Ends ends = test_join(server, &options);
    expect_alive(ends);
    assert_true(relay_saw(relay, "\0\0\0\1", 4)); // QUIC's version
    assert_false(relay_saw(relay, "sesame", 6) || relay_saw(relay, "tls-exporter", 12) ||
                 relay_saw(relay, "ping", 4) || relay_saw(relay, &options.identity.key, KEY_SIZE));
    ends_free(ends);
    relay_stop(relay);
}

static void a_changed_key_is_refused_until_agreed(void **state) {
    (void)state;
    const char *path = test_path("data/known_servers");
    NetLimits limits = net_listener_limits();
    limits.password_tries = 1;
    ListenOptions listening = test_listen_options();
    listening.password = "right";
    listening.limits = &limits;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    const HostPort *place = &options.server.places[0];
    Error error;
    PublicKey old = key_pair_make().key;
    assert_true(known_servers_remember(path, place, &old, &error));
    options.server.has_key = false;
    assert_true(known_servers_fill(path, &options.server, &error));
    set_password(&options, "wrong");
    Endpoint *client = test_connect(&options);
    NetEvent refusal = expect_closed(client, "wrong_key");
    assert_true(key_equal(&refusal.key, &listening.identity.key));
    assert_true(known_servers_remember(path, place, &refusal.key, &error));
    endpoint_free(client);

    // Had the server seen that proof, the one try would be used up.
    set_password(&options, "right");
    options.server.has_key = false;
    assert_true(known_servers_fill(path, &options.server, &error) && options.server.has_key);
    ends_free(test_join(server, &options));
}

static void a_bare_address_learns_the_key(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    options.server.has_key = false;
    Endpoint *client = test_connect(&options);
    NetEvent event = expect_connected(client);
    NetAddress address = endpoint_address(server);
    assert_true(key_equal(&event.key, &listening.identity.key));
    assert_true(address_equal(&event.address, &address));
    ends_free((Ends){server, client, 0});
}

static void a_key_is_no_use_without_its_secret(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    options.identity.key = key_pair_make().key;
    expect_refusal(&options, "bad_peer");
    assert_false(endpoint_poll(server, &(NetEvent){0}));
    endpoint_free(server);

    listening.identity.key = key_pair_make().key;
    server = test_listen(&listening);
    options = test_connect_options(server, &listening);
    expect_refusal(&options, "bad_peer");
    endpoint_free(server);
}

static void another_version_is_refused_in_words(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    options.protocol = "test/2";
    Endpoint *client = test_connect(&options);
    assert_string_equal(expect_closed(client, "wrong_version").reason->message,
                        "the server speaks test/1, and this game speaks test/2: update the older "
                        "of the two");
    endpoint_free(client);
    options.protocol = TEST_PROTOCOL;
    ends_free(test_join(server, &options));
}

static void refusals_are_reported_within_bounds(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    listening.password = "secret";
    listening.reports_refusals = true;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    options.protocol = "test/2";
    expect_refusal(&options, "wrong_version");
    options.protocol = TEST_PROTOCOL;
    for (int i = 0; i < 15; i++) expect_refusal(&options, "password_needed");
    int count = 0;
    for (NetEvent event; endpoint_poll(server, &event); count++) {
        assert_true(event.kind == NET_REFUSED && address_is_loopback(&event.address));
        assert_string_equal(event.reason->code, count == 0 ? "peer_version" : "password_needed");
    }
    assert_int_equal(count, 10);
    endpoint_free(server);
}

static void a_full_server_has_room_once_somebody_leaves(void **state) {
    (void)state;
    NetLimits limits = net_listener_limits();
    limits.peers = 1;
    ListenOptions listening = test_listen_options();
    listening.limits = &limits;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    Ends first = test_join(server, &options);
    expect_refusal(&options, "server_full");
    expect_alive(first);
    endpoint_free(first.client);
    expect_closed(server, "connection_closed");
    Ends second = test_join(server, &options);
    assert_int_not_equal(first.peer, second.peer);
    ends_free(second);
}

// Leaves a handshake under way, by showing the server only the first packet of one.
static void begin_handshake(const Endpoint *server, ConnectOptions options) {
    Socket silent, forward;
    options.server.places[0] = open_silent(&silent);
    Endpoint *client = test_connect(&options);
    Packet *packets = NEW_ARRAY(Packet, PACKET_BATCH);
    while (socket_receive(&silent, packets) <= 0) system_sleep(0.001);
    NetAddress address = endpoint_address(server);
    assert_true(socket_connect(&forward, &address, &(Error){0}));
    socket_send(&forward, &packets[0]);
    while (socket_receive(&forward, packets) <= 0) system_sleep(0.001);
    endpoint_free(client);
    socket_close(&silent);
    socket_close(&forward);
    free(packets);
}

static void handshakes_under_way_are_limited(void **state) {
    (void)state;
    for (int kind = 0; kind < 3; kind++) {
        NetLimits limits = net_listener_limits();
        limits.handshake_timeout = limits.idle_timeout = 100;
        limits.pending = kind == 0 ? 1 : 2;
        limits.pending_per_address = kind == 1 ? 1 : 2;
        ListenOptions listening = test_listen_options();
        listening.limits = &limits;
        Endpoint *server = test_listen(&listening);
        ConnectOptions options = test_connect_options(server, &listening);
        // All but the first are sent a Retry, do not answer it, and so take no place.
        for (int i = 0; i < 5; i++) begin_handshake(server, options);
        if (kind < 2)
            expect_refusal(&options, "server_busy");
        else
            endpoint_free(test_join(server, &options).client);
        endpoint_free(server);
    }
}

static void the_address_with_the_right_key_is_found(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options(), other = test_listen_options();
    Endpoint *server = test_listen(&listening), *stranger = test_listen(&other);
    ConnectOptions options = test_connect_options(server, &listening);
    Socket silent;
    options.server.places[2] = options.server.places[3] = options.server.places[0];
    options.server.places[0] = open_silent(&silent);
    options.server.places[1] = test_connect_options(stranger, &other).server.places[0];
    options.server.count = 4;
    options.lag_ms = 120;
    Ends ends = test_join(server, &options);
    expect_alive(ends);
    assert_false(endpoint_poll(stranger, &(NetEvent){0}));
    ends_free(ends);
    endpoint_free(stranger);
    socket_close(&silent);
}

static void silence_is_reported_and_can_be_cancelled(void **state) {
    (void)state;
    Socket silent;
    NetLimits limits = net_client_limits();
    limits.handshake_timeout = 0.3;
    ConnectOptions options = {.server = {.places = {open_silent(&silent)}, .count = 1},
                              .identity = key_pair_make(),
                              .protocol = TEST_PROTOCOL,
                              .limits = &limits};
    Endpoint *client = test_connect(&options);
    assert_non_null(strstr(expect_closed(client, "no_answer").reason->message, "127.0.0.1:"));
    endpoint_free(client);
    limits.handshake_timeout = 1e5;
    endpoint_free(test_connect(&options));
    socket_close(&silent);
}

static void a_port_in_use_is_named(void **state) {
    (void)state;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    listening.place.port = endpoint_address(server).port;
    Error error;
    assert_null(endpoint_listen(&listening, &error));
    assert_string_equal(error.code, "port_in_use");
    assert_int_equal(error.cause, CAUSE_IN_USE);
    listening.password = "bell\a";
    assert_null(endpoint_listen(&listening, &error));
    assert_string_equal(error.code, "bad_password");
    endpoint_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passwords_are_told_apart),
        cmocka_unit_test(an_open_server_ignores_a_password),
        cmocka_unit_test(nothing_travels_in_the_clear),
        cmocka_unit_test(a_changed_key_is_refused_until_agreed),
        cmocka_unit_test(a_bare_address_learns_the_key),
        cmocka_unit_test(a_key_is_no_use_without_its_secret),
        cmocka_unit_test(another_version_is_refused_in_words),
        cmocka_unit_test(refusals_are_reported_within_bounds),
        cmocka_unit_test(a_full_server_has_room_once_somebody_leaves),
        cmocka_unit_test(handshakes_under_way_are_limited),
        cmocka_unit_test(the_address_with_the_right_key_is_found),
        cmocka_unit_test(silence_is_reported_and_can_be_cancelled),
        cmocka_unit_test(a_port_in_use_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

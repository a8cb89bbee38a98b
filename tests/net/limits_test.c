// A peer past its limits is dropped with a reason, or made to wait, and nobody else notices.
#include "base/memory.h"
#include "base/system.h"
#include "support/endpoints.h"
#include "support/testing.h"

enum { BLOCK = 32 << 10 };

static const uint8_t ZEROS[BLOCK];

typedef struct Scene {
    Ends culprit, bystander;
} Scene;

static Scene set_scene(PeerLimits server_limits, PeerLimits client_limits) {
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    Scene scene = {.bystander = test_join(server, &options)};
    NetLimits limits = net_client_limits();
    limits.peer = client_limits;
    options.limits = &limits;
    scene.culprit = test_join(server, &options);
    endpoint_set_limits(server, scene.culprit.peer, &server_limits);
    expect_alive(scene.culprit);
    return scene;
}

static void end_scene(Scene scene) {
    expect_alive(scene.bystander);
    endpoint_free(scene.culprit.client);
    ends_free(scene.bystander);
}

static void expect_dropped(Scene scene, const char *code) {
    assert_int_equal(expect_closed(scene.culprit.server, code).peer, scene.culprit.peer);
    expect_closed(scene.culprit.client, code);
    end_scene(scene);
}

static void send_now(Endpoint *from, PeerId to, NetChannel channel, size_t size, int count) {
    for (int i = 0; i < count; i++) endpoint_send(from, to, channel, ZEROS, size);
    endpoint_flush(from);
}

static void each_channel_has_its_largest_message(void **state) {
    (void)state;
    PeerLimits limits = net_listener_limits().peer;
    limits.message_size[NET_EVENTS] = 100;
    limits.message_size[NET_BULK] = 5000;
    for (NetChannel channel = NET_EVENTS; channel <= NET_BULK; channel++) {
        size_t size = limits.message_size[channel];
        Scene scene = set_scene(limits, net_client_limits().peer);
        send_now(scene.culprit.client, NET_SERVER, channel, size, 1);
        expect_message(scene.culprit.server, channel, ZEROS, size);
        send_now(scene.culprit.client, NET_SERVER, channel, size + 1, 1);
        expect_dropped(scene, "message_too_large");

        scene = set_scene(net_listener_limits().peer, limits);
        send_now(scene.culprit.server, scene.culprit.peer, channel, size + 1, 1);
        expect_dropped(scene, "message_too_large");
    }
}

static void too_many_messages_are_a_flood(void **state) {
    (void)state;
    PeerLimits limits = net_listener_limits().peer;
    limits.messages_per_second = 10;
    for (NetChannel channel = NET_EVENTS; channel <= NET_DATAGRAM; channel++) {
        Scene scene = set_scene(limits, net_client_limits().peer);
        send_now(scene.culprit.client, NET_SERVER, channel, 1, 40);
        for (int i = 0; i < 40; i++) expect_message(scene.culprit.server, channel, ZEROS, 1);
        send_now(scene.culprit.client, NET_SERVER, channel, 1, 200);
        expect_dropped(scene, "flooding");
    }
}

static void too_many_bytes_are_a_flood(void **state) {
    (void)state;
    PeerLimits limits = net_listener_limits().peer;
    limits.bytes_per_second = 1000;
    Scene scene = set_scene(limits, net_client_limits().peer);
    NetEvent event = {0};
    int count = 0;
    while (event.kind != NET_CLOSED && count < 3000) {
        send_now(scene.culprit.client, NET_SERVER, NET_DATAGRAM, 1000, 10);
        endpoint_wait(scene.culprit.server, 0.01);
        while (endpoint_poll(scene.culprit.server, &event) && event.kind != NET_CLOSED) count++;
    }
    assert_int_equal(event.kind, NET_CLOSED);
    expect_closed(scene.culprit.client, "flooding");
    end_scene(scene);
}

static void reliable_bytes_are_slowed_to_the_rate(void **state) {
    (void)state;
    enum { COUNT = 64 };
    Scene scene = set_scene(net_listener_limits().peer, net_client_limits().peer);
    double start = system_seconds();
    send_now(scene.culprit.client, NET_SERVER, NET_BULK, BLOCK, COUNT);
    for (int i = 0; i < COUNT; i++) expect_message(scene.culprit.server, NET_BULK, ZEROS, BLOCK);
    // Of the 2 MiB, a window and a second's worth came at once.
    assert_true(system_seconds() - start > 0.4);
    end_scene(scene);
}

static void a_client_that_does_not_poll_holds_little_and_loses_nothing(void **state) {
    (void)state;
    enum { COUNT = 128 };
    PeerLimits limits = net_client_limits().peer;
    limits.queued_in = 100000;
    Scene scene = set_scene(net_listener_limits().peer, limits);
    Ends ends = scene.culprit;
    send_now(ends.server, ends.peer, NET_BULK, BLOCK, COUNT);
    while (endpoint_stats(ends.client, NET_SERVER).received < 500000) system_sleep(0.01);
    system_sleep(0.3);
    assert_true(endpoint_stats(ends.client, NET_SERVER).received < 800000);
    assert_true(endpoint_stats(ends.server, ends.peer).unsent[NET_BULK] > COUNT * BLOCK - 800000);
    expect_alive(scene.bystander);
    for (int i = 0; i < COUNT; i++) expect_message(ends.client, NET_BULK, ZEROS, BLOCK);
    expect_alive(ends);
    end_scene(scene);
}

static void a_peer_that_does_not_keep_up_is_dropped(void **state) {
    (void)state;
    PeerLimits server = net_listener_limits().peer, client = net_client_limits().peer;
    server.queued_out = 20 * BLOCK;
    client.queued_in = BLOCK;
    Scene scene = set_scene(server, client);
    for (int i = 0; i < 60; i++) {
        send_now(scene.culprit.server, scene.culprit.peer, NET_EVENTS, BLOCK, 1);
        system_sleep(0.002);
    }
    expect_dropped(scene, "too_slow");
}

static void a_crowd_joins_at_once(void **state) {
    (void)state;
    enum { COUNT = 40 };
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening), *clients[COUNT];
    ConnectOptions options = test_connect_options(server, &listening);
    options.lag_ms = 30;
    for (int i = 0; i < COUNT; i++) clients[i] = test_connect(&options);
    for (int i = 0; i < COUNT; i++)
        endpoint_send(server, expect_connected(server).peer, NET_EVENTS, "hello", 5);
    endpoint_flush(server);
    for (int i = 0; i < COUNT; i++) {
        expect_connected(clients[i]);
        expect_message(clients[i], NET_EVENTS, "hello", 5);
    }
    endpoint_free(server);
    for (int i = 0; i < COUNT; i++) {
        expect_closed(clients[i], "connection_closed");
        endpoint_free(clients[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_channel_has_its_largest_message),
        cmocka_unit_test(too_many_messages_are_a_flood),
        cmocka_unit_test(too_many_bytes_are_a_flood),
        cmocka_unit_test(reliable_bytes_are_slowed_to_the_rate),
        cmocka_unit_test(a_client_that_does_not_poll_holds_little_and_loses_nothing),
        cmocka_unit_test(a_peer_that_does_not_keep_up_is_dropped),
        cmocka_unit_test(a_crowd_joins_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

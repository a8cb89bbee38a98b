// Links that go dark, damage packets or move; stray packets; and what a quiet link costs.
#include "base/hash.h"
#include "base/system.h"
#include "net/system_socket.h"
#include "support/endpoints.h"
#include "support/relay.h"
#include "support/testing.h"

static Ends join_by_relay(const NetLimits *limits, RelayMode mode, Relay **relay) {
    ListenOptions listening = test_listen_options();
    listening.limits = limits;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    *relay = relay_start(server, &options);
    relay_set_mode(*relay, mode);
    return test_join(server, &options);
}

static void send_datagrams(Endpoint *from, PeerId to, int count) {
    uint8_t bytes[1000] = {0};
    for (int i = 0; i < count; i++) endpoint_send(from, to, NET_DATAGRAM, bytes, sizeof bytes);
    endpoint_flush(from);
}

// Without the heartbeat, ngtcp2 0.12 never sends again.
static void a_lost_window_of_datagrams_stalls_nothing(void **state) {
    (void)state;
    Relay *relay;
    Ends ends = join_by_relay(NULL, RELAY_PASSES, &relay);
    expect_alive(ends);
    system_sleep(0.2);
    relay_set_mode(relay, RELAY_DROPS);
    for (int i = 0; i < 30; i++) {
        endpoint_send(ends.server, ends.peer, NET_DATAGRAM, "too small for a heartbeat", 25);
        endpoint_flush(ends.server);
        system_sleep(0.001);
    }
    send_datagrams(ends.server, ends.peer, 500);
    system_sleep(0.3);
    relay_set_mode(relay, RELAY_PASSES);
    endpoint_send(ends.server, ends.peer, NET_EVENTS, "again", 5);
    endpoint_flush(ends.server);
    // The datagrams that could not leave have gone stale, and do not come first.
    expect_message(ends.client, NET_EVENTS, "again", 5);
    ends_free(ends);
    relay_stop(relay);
}

static void simulated_loss_takes_its_share_both_ways(void **state) {
    (void)state;
    enum { COUNT = 300 };
    Ends ends = test_ends(NULL, NULL, 0, 15);
    Endpoint *from[2] = {ends.client, ends.server};
    int got[2] = {0};
    for (int i = 0; i < COUNT; i++) {
        for (int side = 0; side < 2; side++)
            send_datagrams(from[side], side == 0 ? NET_SERVER : ends.peer, 1);
        system_sleep(0.004);
        for (int side = 0; side < 2; side++)
            for (NetEvent event; endpoint_poll(from[side], &event);) got[side]++;
    }
    for (int side = 0; side < 2; side++) assert_in_range(got[side], COUNT / 10, COUNT * 0.96);
    ends_free(ends);
}

static void damaged_packets_change_nothing(void **state) {
    (void)state;
    Relay *relay;
    Ends ends = join_by_relay(NULL, RELAY_DAMAGES, &relay);
    for (int i = 0; i < 200; i++) expect_alive(ends);
    ends_free(ends);
    relay_stop(relay);
}

static Packet make_stray(Random *random) {
    Packet packet = {.size = (size_t)random_int(random, 0, random_unit(random) < 0.5 ? 60 : 1200)};
    for (size_t i = 0; i < PACKET_MOST_BYTES; i++) packet.bytes[i] = (uint8_t)random_next(random);
    if (random_unit(random) < 0.5) return packet;
    // A first packet's header, with an id of 8 bytes and perhaps a token, before noise.
    uint8_t token = random_unit(random) < 0.5 ? 0 : 60;
    memcpy(packet.bytes, (uint8_t[]){0xc0, 0, 0, 0, 1, 8}, 6);
    memcpy(packet.bytes + 14, (uint8_t[]){0, token}, 2);
    memcpy(packet.bytes + 16 + token, (uint8_t[]){0x44, 0}, 2);
    packet.size = PACKET_MOST_BYTES;
    return packet;
}

static void stray_packets_get_less_back_and_disturb_nobody(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 0, 0);
    NetAddress address = endpoint_address(ends.server);
    Socket socket;
    assert_true(socket_connect(&socket, &address, &(Error){0}));
    Packet *replies = NEW_ARRAY(Packet, PACKET_BATCH);
    Random random = {3};
    int answered = 0;
    for (int i = 0; i < 1500; i++) {
        Packet stray = make_stray(&random);
        socket_send(&socket, &stray);
        expect_alive(ends); // by which the server has dealt with it
        int count = socket_receive(&socket, replies);
        assert_in_range(count, 0, 1);
        if (count == 1) assert_true(replies[0].size < stray.size);
        answered += count;
    }
    assert_true(answered > 0);
    free(replies);
    socket_close(&socket);
    ends_free(ends);
}

static void a_client_may_change_its_port(void **state) {
    (void)state;
    Relay *relay;
    Ends ends = join_by_relay(NULL, RELAY_PASSES, &relay);
    expect_alive(ends);
    relay_move(relay);
    for (int i = 0; i < 5; i++) expect_alive(ends);
    ends_free(ends);
    relay_stop(relay);
}

static void silence_ends_the_link_on_both_sides(void **state) {
    (void)state;
    NetLimits limits = net_listener_limits();
    limits.idle_timeout = 1;
    Relay *relay;
    Ends ends = join_by_relay(&limits, RELAY_PASSES, &relay);
    relay_set_mode(relay, RELAY_DROPS);
    assert_false(expect_closed(ends.client, "link_lost").by_peer);
    assert_int_equal(expect_closed(ends.server, "link_lost").peer, ends.peer);
    ends_free(ends);
    relay_stop(relay);
}

static void a_restarted_server_tells_its_old_clients(void **state) {
    (void)state;
    NetLimits patient = net_listener_limits();
    patient.idle_timeout = 1000;
    ListenOptions listening = test_listen_options();
    listening.limits = &patient;
    Endpoint *server = test_listen(&listening);
    ConnectOptions options = test_connect_options(server, &listening);
    options.limits = &patient;
    Relay *relay = relay_start(server, &options);
    Ends ends = test_join(server, &options);
    expect_alive(ends);
    relay_set_mode(relay, RELAY_DROPS);
    listening.place.port = endpoint_address(server).port;
    endpoint_free(server);
    system_sleep(0.05);
    ends.server = test_listen(&listening);
    relay_set_mode(relay, RELAY_PASSES);
    send_datagrams(ends.client, NET_SERVER, 1);
    expect_closed(ends.client, "link_lost");
    ends_free(ends);
    relay_stop(relay);
}

static void a_small_message_costs_few_bytes(void **state) {
    (void)state;
    enum { COUNT = 60, SIZE = 16 };
    Ends ends = test_ends(NULL, NULL, 0, 0);
    expect_alive(ends);
    PeerStats before = endpoint_stats(ends.server, ends.peer);
    uint8_t bytes[SIZE] = {0};
    double start = system_seconds();
    for (int i = 0; i < COUNT; i++) {
        endpoint_send(ends.client, NET_SERVER, NET_DATAGRAM, bytes, SIZE);
        endpoint_flush(ends.client);
        expect_message(ends.server, NET_DATAGRAM, bytes, SIZE);
        system_sleep(0.005);
    }
    PeerStats after = endpoint_stats(ends.server, ends.peer);
    assert_in_range(after.received - before.received, COUNT * SIZE, COUNT * (SIZE + 45));
    // Acknowledgements go by the clock, and not one for each packet.
    assert_in_range(after.sent - before.sent, 0, 200 + 600 * (system_seconds() - start));
    ends_free(ends);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_window_of_datagrams_stalls_nothing),
        cmocka_unit_test(simulated_loss_takes_its_share_both_ways),
        cmocka_unit_test(damaged_packets_change_nothing),
        cmocka_unit_test(stray_packets_get_less_back_and_disturb_nobody),
        cmocka_unit_test(a_client_may_change_its_port),
        cmocka_unit_test(silence_ends_the_link_on_both_sides),
        cmocka_unit_test(a_restarted_server_tells_its_old_clients),
        cmocka_unit_test(a_small_message_costs_few_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

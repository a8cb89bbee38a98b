// Messages and datagrams between two endpoints, on good links and bad.
#include <pthread.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/system.h"
#include "support/endpoints.h"
#include "support/testing.h"

enum { LARGEST = 60000 };

// The message of a channel that has this number.
static size_t make_message(NetChannel channel, int number, uint8_t bytes[LARGEST]) {
    Random random = {(uint64_t)number * 2 + channel};
    size_t size = (size_t)random_int(&random, 0, number % 16 == 5 ? LARGEST : 200);
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)random_next(&random);
    return size;
}

static void send_many(Endpoint *from, PeerId to, int count) {
    uint8_t bytes[LARGEST];
    for (int i = 0; i < count; i++) {
        for (NetChannel channel = NET_EVENTS; channel <= NET_BULK; channel++)
            endpoint_send(from, to, channel, bytes, make_message(channel, i, bytes));
        if (i % 7 == 0) endpoint_flush(from);
    }
    endpoint_flush(from);
}

static void expect_many(Endpoint *endpoint, int count) {
    uint8_t bytes[LARGEST];
    for (int got[NET_STREAMS] = {0}; got[NET_EVENTS] < count || got[NET_BULK] < count;) {
        NetEvent event = next_event(endpoint);
        assert_int_equal(event.kind, NET_MESSAGE);
        assert_int_equal(event.size, make_message(event.channel, got[event.channel]++, bytes));
        assert_memory_equal(event.bytes, bytes, event.size);
    }
}

static void exchange_many(double lag_ms, double loss_percent, int count) {
    Ends ends = test_ends(NULL, NULL, lag_ms, loss_percent);
    send_many(ends.server, ends.peer, count);
    send_many(ends.client, NET_SERVER, count);
    expect_many(ends.client, count);
    expect_many(ends.server, count);
    ends_free(ends);
}

// More than a window's worth, so the windows must be extended.
static void messages_arrive_whole_and_in_order(void **state) {
    (void)state;
    exchange_many(0, 0, 400);
}

static void messages_survive_lag_and_loss(void **state) {
    (void)state;
    exchange_many(20, 15, 50);
}

static void datagrams_of_every_size_arrive(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 0, 0);
    uint8_t bytes[NET_MOST_DATAGRAM];
    for (size_t size = 0; size <= NET_MOST_DATAGRAM; size += 157) {
        memset(bytes, (int)size, size);
        endpoint_send(ends.client, NET_SERVER, NET_DATAGRAM, bytes, size);
        endpoint_flush(ends.client);
        expect_message(ends.server, NET_DATAGRAM, bytes, size);
        endpoint_send(ends.server, ends.peer, NET_DATAGRAM, bytes, size);
        endpoint_flush(ends.server);
        expect_message(ends.client, NET_DATAGRAM, bytes, size);
    }
    ends_free(ends);
}

static void a_flush_shares_a_packet_with_datagrams_first(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 0, 0);
    expect_alive(ends);
    uint64_t before = endpoint_stats(ends.client, NET_SERVER).received;
    for (int i = 0; i < 20; i++) {
        endpoint_send(ends.server, ends.peer, NET_BULK, "b", 1);
        endpoint_send(ends.server, ends.peer, NET_EVENTS, "e", 1);
        endpoint_send(ends.server, ends.peer, NET_DATAGRAM, "d", 1);
    }
    assert_int_equal(endpoint_stats(ends.server, ends.peer).unsent[NET_BULK], 40);
    endpoint_flush(ends.server);
    for (int i = 0; i < 20; i++) expect_message(ends.client, NET_DATAGRAM, "d", 1);
    for (int i = 0; i < 20; i++) expect_message(ends.client, NET_EVENTS, "e", 1);
    for (int i = 0; i < 20; i++) expect_message(ends.client, NET_BULK, "b", 1);
    expect_alive(ends);
    assert_in_range(endpoint_stats(ends.client, NET_SERVER).received - before, 140, 500);
    assert_int_equal(endpoint_stats(ends.server, ends.peer).unsent[NET_BULK], 0);
    ends_free(ends);
}

static void events_overtake_bulk(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 10, 0);
    enum { SIZE = 1 << 20 };
    uint8_t *bytes = NEW_ARRAY(uint8_t, SIZE);
    endpoint_send(ends.server, ends.peer, NET_BULK, bytes, SIZE);
    endpoint_send(ends.server, ends.peer, NET_EVENTS, "first", 5);
    endpoint_flush(ends.server);
    expect_message(ends.client, NET_EVENTS, "first", 5);
    expect_message(ends.client, NET_BULK, bytes, SIZE);
    PeerStats stats = endpoint_stats(ends.client, NET_SERVER);
    assert_in_range(stats.received, SIZE, SIZE * 1.2);
    assert_true(stats.round_trip >= 0.009);
    free(bytes);
    ends_free(ends);
}

static void a_busy_owner_keeps_its_connections(void **state) {
    (void)state;
    NetLimits limits = net_listener_limits();
    limits.idle_timeout = 1;
    Ends ends = test_ends(&limits, &limits, 0, 0);
    system_sleep(2.5);
    expect_alive(ends);
    ends_free(ends);
}

static void the_reason_for_closing_arrives_after_the_events(void **state) {
    (void)state;
    for (int loss = 0; loss <= 20; loss += 10) {
        Ends ends = test_ends(NULL, NULL, 0, loss);
        expect_alive(ends);
        Error reason = notice_of("kicked|%s sent you away", "Женя");
        endpoint_send(ends.server, ends.peer, NET_EVENTS, "bye", 3);
        endpoint_close(ends.server, ends.peer, &reason);
        endpoint_send(ends.server, ends.peer, NET_EVENTS, "late", 4);
        assert_false(expect_closed(ends.server, "kicked").by_peer);
        expect_message(ends.client, NET_EVENTS, "bye", 3);
        NetEvent event = next_event(ends.client);
        assert_true(event.kind == NET_CLOSED && event.by_peer);
        assert_string_equal(event.reason->message, reason.message);
        assert_int_equal(event.reason->parts_size, reason.parts_size);
        assert_int_equal(endpoint_stats(ends.server, ends.peer).sent, 0);
        assert_false(endpoint_poll(ends.server, &event) || endpoint_poll(ends.client, &event));
        ends_free(ends);
    }
}

static void freeing_tells_the_other_end(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 40, 0);
    endpoint_send(ends.client, NET_SERVER, NET_EVENTS, "last", 4);
    endpoint_free(ends.client);
    expect_message(ends.server, NET_EVENTS, "last", 4);
    assert_true(expect_closed(ends.server, "connection_closed").by_peer);
    endpoint_free(ends.server);

    ends = test_ends(NULL, NULL, 40, 0);
    endpoint_free(ends.server);
    assert_true(expect_closed(ends.client, "connection_closed").by_peer);
    endpoint_free(ends.client);
}

static void both_may_close_at_once(void **state) {
    (void)state;
    Ends ends = test_ends(NULL, NULL, 40, 0);
    Error reason = notice_of("done|done");
    endpoint_close(ends.client, NET_SERVER, &reason);
    endpoint_close(ends.server, ends.peer, &reason);
    expect_closed(ends.client, "done");
    expect_closed(ends.server, "done");
    system_sleep(0.1);
    NetEvent event;
    assert_false(endpoint_poll(ends.server, &event) || endpoint_poll(ends.client, &event));
    ends_free(ends);
}

static void *wake(void *endpoint) {
    endpoint_wake(endpoint);
    return NULL;
}

static void a_wait_can_be_ended_by_another_thread(void **state) {
    (void)state;
    ListenOptions options = test_listen_options();
    Endpoint *server = test_listen(&options);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, wake, server), 0);
    endpoint_wait(server, 1e5);
    pthread_join(thread, NULL);
    double start = system_seconds();
    endpoint_wait(server, 0.02);
    assert_true(system_seconds() - start >= 0.019); // the wake was used up
    endpoint_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_whole_and_in_order),
        cmocka_unit_test(messages_survive_lag_and_loss),
        cmocka_unit_test(datagrams_of_every_size_arrive),
        cmocka_unit_test(a_flush_shares_a_packet_with_datagrams_first),
        cmocka_unit_test(events_overtake_bulk),
        cmocka_unit_test(a_busy_owner_keeps_its_connections),
        cmocka_unit_test(the_reason_for_closing_arrives_after_the_events),
        cmocka_unit_test(freeing_tells_the_other_end),
        cmocka_unit_test(both_may_close_at_once),
        cmocka_unit_test(a_wait_can_be_ended_by_another_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

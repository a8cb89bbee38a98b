// What would reach beyond loopback: default addresses, names and announcements. The program runs
// itself again in a network namespace of its own, and skips these if it cannot have one.
#include <stdio.h>
#include <unistd.h>

#include "base/system.h"
#include "net/discovery.h"
#include "net/system_socket.h"
#include "support/endpoints.h"
#include "support/testing.h"

#define ADD_LINK "ip link add name near type veth peer name far"

static const char SET_UP[] = "ip link set lo up && " ADD_LINK " && "
                             "ip link set near addrgenmode none && "
                             "ip link set far addrgenmode none && "
                             "ip address add 10.9.0.1/24 dev near && "
                             "ip address add 2001:db8::1/64 dev near nodad && "
                             "ip address add 2001:db8::2/64 dev near nodad && "
                             "ip address add fe80::1/64 dev near nodad && "
                             "ip link set far up && ip link set near up";

static ListenOptions listen_options(const char *text) {
    ListenOptions options = test_listen_options();
    assert_true(host_port_from_text(text, true, &options.place, &(Error){0}));
    return options;
}

static ConnectOptions connect_options(const char *text) {
    ConnectOptions options = {.identity = key_pair_make(), .protocol = TEST_PROTOCOL};
    assert_true(invitation_from_text(text, &options.server, &(Error){0}));
    return options;
}

static void visit(Endpoint *server, const ConnectOptions *options) {
    Ends ends = test_join(server, options);
    expect_alive(ends);
    endpoint_free(ends.client);
    expect_closed(server, "connection_closed");
}

static void one_listener_serves_every_address(void **state) {
    (void)state;
    ListenOptions listening = listen_options(":46646");
    Endpoint *server = test_listen(&listening);
    const char *places[] = {"127.0.0.1",   "127.0.0.9",   "[::1]",        "10.9.0.1",
                            "2001:db8::1", "2001:db8::2", "fe80::1%near", "localhost"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        ConnectOptions options = connect_options(places[i]);
        visit(server, &options);
    }
    ConnectOptions options = test_connect_options(server, &listening);
    assert_int_equal(options.server.count, 2);
    assert_memory_equal(options.server.places[0].host, "2001:db8::", 10);
    assert_string_equal(options.server.places[1].host, "10.9.0.1");
    visit(server, &options);
    endpoint_free(server);

    listening = listen_options("0.0.0.0");
    server = test_listen(&listening);
    options = connect_options("127.0.0.9");
    visit(server, &options);
    assert_int_equal(test_connect_options(server, &listening).server.count, 1);
    endpoint_free(server);
}

static void wrong_addresses_are_explained(void **state) {
    (void)state;
    ConnectOptions options = connect_options("nowhere.invalid");
    expect_refusal(&options, "unknown_host");
    endpoint_free(test_connect(&options));
    NetLimits patient = net_client_limits();
    patient.handshake_timeout = 1000;
    const char *dead[] = {"127.0.0.1", "192.0.2.1"};
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        options = connect_options(dead[i]);
        options.limits = &patient;
        expect_refusal(&options, "no_answer");
    }
    Error error;
    ListenOptions listening = listen_options("192.0.2.1");
    assert_null(endpoint_listen(&listening, &error));
    assert_string_equal(error.code, "cannot_listen");
    listening = listen_options("nowhere.invalid");
    assert_null(endpoint_listen(&listening, &error));
    assert_string_equal(error.code, "unknown_host");
}

static const AnnouncedServer *wait_for_list(Browser *browser, size_t expected) {
    for (int i = 0; i < 3000; i++) {
        size_t count;
        const AnnouncedServer *servers = browser_list(browser, &count);
        if (count == expected) return servers;
        system_sleep(0.01);
    }
    fail_msg("the list never had %zu servers", expected);
    return NULL;
}

static void announced_servers_are_listed_until_they_stop(void **state) {
    (void)state;
    const char *places[] = {"127.0.0.1:0", ":0", "[2001:db8::1]:0"};
    const char *heard_at[] = {NULL, "10.9.0.1", "2001:db8::1"};
    Error error;
    Browser *browsers[2] = {browser_new(&error), browser_new(&error)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        ListenOptions listening = listen_options(places[i]);
        Endpoint *server = test_listen(&listening);
        NetAddress address = endpoint_address(server);
        Announcer *announcer = announcer_new(&address, &listening.identity.key);
        announcer_update(announcer, places[i], strlen(places[i]));
        announcer_free(announcer);
        for (int b = 0; b < 2 && i > 0; b++) {
            const AnnouncedServer *found = &wait_for_list(browsers[b], i)[i - 1];
            assert_int_equal(found->size, strlen(places[i]));
            assert_memory_equal(found->payload, places[i], found->size);
            ConnectOptions options = {invitation_make(&found->address, &found->key),
                                      key_pair_make(), .protocol = TEST_PROTOCOL};
            assert_string_equal(options.server.places[0].host, heard_at[i]);
            visit(server, &options);
        }
        endpoint_free(server);
    }
    for (int b = 0; b < 2; b++) {
        wait_for_list(browsers[b], 0);
        browser_free(browsers[b]);
    }
}

static size_t count_addresses(void) {
    Interfaces interfaces = system_interfaces();
    free(interfaces.items);
    return interfaces.count;
}

int main(int argc, char **argv) {
    if (argc == 1 && system("unshare -rn " ADD_LINK) == 0)
        execlp("unshare", "unshare", "-rn", argv[0], "inside", (char *)NULL);
    // A new namespace has no address at all.
    if (argc == 1 || count_addresses() > 0 || system(SET_UP) != 0) {
        puts("skipped: no network namespace with IPv4 and IPv6 can be had");
        return 0;
    }
    for (int i = 0; i < 500 && count_addresses() < 6; i++) system_sleep(0.01);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_listener_serves_every_address),
        cmocka_unit_test(wrong_addresses_are_explained),
        cmocka_unit_test(announced_servers_are_listed_until_they_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

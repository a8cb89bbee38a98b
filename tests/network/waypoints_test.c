// A joined player gets their own waypoints, also on coming back, and nobody else's.
#include "support/test_host.h"

static void waypoints_reach_their_owner_alone(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    JoinOptions options = test_host_options(host, "bob");
    Console bob = test_host_join(host, &options);
    options = test_host_options(host, "ann");
    Console ann = test_host_join(host, &options);
    Client *client = session_client(ann.session);
    client_add_waypoint(client, "营地", (Site){HOME, {{5, 1, -7}}});
    client_add_waypoint(client, "nowhere", (Site){HOME, {{0, 40000, 0}}});
    joined_say(&ann, "waypoint add here;wait 3");
    assert_int_equal(client_waypoints(client)->count, 2);
    session_close(ann.session);

    joined_say(&bob, "wait 30");
    assert_int_equal(client_waypoints(session_client(bob.session))->count, 0);
    ann = test_host_join(host, &options);
    const Waypoints *waypoints = client_waypoints(session_client(ann.session));
    assert_int_equal(waypoints->count, 2);
    assert_string_equal(waypoints->items[0].name, "营地");
    assert_true(cell_equal(waypoints->items[0].site.cell, cell_at(5, 1, -7)));
    session_close(ann.session);
    session_close(bob.session);
    test_host_destroy(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(waypoints_reach_their_owner_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

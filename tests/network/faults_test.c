// The ways in which games with several players break, each tried over a real link on loopback.
#include "base/system.h"
#include "support/test_host.h"

static Console join(TestHost *host, const char *name, double lag_ms, double loss_percent) {
    JoinOptions options = test_host_options(host, name);
    options.lag_ms = lag_ms;
    options.loss_percent = loss_percent;
    return test_host_join(host, &options);
}

static int count_of(json_t *reply, const char *item) {
    return (int)json_integer_value(json_object_get(json_object_get(reply, "items"), item));
}

static void two_who_take_one_stack_at_once_get_it_once(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    Console players[] = {join(host, "ann", 60, 0), join(host, "bob", 60, 0)};
    test_host_say(host, "set 2 0 0 chest;as ann give diamond 7;as ann look 2 -1.2 0;"
                        "as bob look 2 -1.2 0;as ann store diamond;as ann place;as bob place");
    for (int i = 0; i < 2; i++) client_catch_up(session_client(players[i].session));
    for (int i = 0; i < 2; i++) {
        Client *client = session_client(players[i].session);
        assert_true(
            client_act(client, (Act){ACT_SORT, .sort = {SORT_SEND, SLOT_CONTAINER}}, &(Error){0}));
        assert_int_equal(client_player(client)->inventory.slots[0].count, 7);
    }
    for (int i = 0; i < 2; i++) session_exchange(players[i].session);
    int total = 0;
    for (int i = 0; i < 2; i++) {
        int count = count_of(joined_say(&players[i], "inventory"), "base:diamond");
        assert_int_equal(
            client_player(session_client(players[i].session))->inventory.slots[0].count, count);
        total += count;
    }
    assert_int_equal(total, 7);
    // Now it lies where both stand.
    test_host_say(host, "as ann give coal 5;as ann select coal;as ann look 0 -1 0;as ann throw 5");
    for (int tick = 0; tick < 120; tick++, system_sleep(TICK)) {
        for (int i = 0; i < 2; i++) session_tick(players[i].session, &(Command){0});
    }
    total = count_of(joined_say(&players[0], "inventory"), "base:coal");
    assert_int_equal(total + count_of(joined_say(&players[1], "inventory"), "base:coal"), 5);
    for (int i = 0; i < 2; i++) session_close(players[i].session);
    test_host_destroy(host);
}

static void joining_twice_leaves_one_player_and_one_backpack(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_SURVIVAL, 1);
    Console first = join(host, "ann", 0, 0);
    test_host_say(host, "as ann give diamond 7");
    Console second = join(host, "ann", 0, 0);
    json_t *reply = console_execute(&first, "throw 7");
    assert_fields(reply, "'ok':false, 'code':'replaced'");
    json_decref(reply);
    assert_false(joining_may_retry(session_ending(first.session)));
    assert_int_equal(count_of(joined_say(&second, "inventory"), "base:diamond"), 7);
    assert_fields(joined_say(&second, "drops"), "'drops':[]");
    session_close(first.session);
    session_close(second.session);
    test_host_destroy(host);
}

// The client has not yet heard that its player has been made a visitor.
static void a_refused_dig_is_corrected_and_lets_nobody_through_the_wall(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_CREATIVE, 0);
    Console ann = join(host, "ann", 300, 0);
    Client *client = session_client(ann.session);
    test_host_say(host, "fill 1 0 -3 1 3 3 bricks;as ann look 1 -0.5 0");
    joined_say(&ann, "count 1 0 -3 1 3 3");
    client_load_surroundings(client);
    test_host_say(host, "role ann visitor");
    for (int i = 0; i < 50; i++)
        client_move(client, &(Command){.held = HOLD(DIG) | HOLD(FORWARD) | HOLD(CRAWL)});
    assert_true(client_player(client)->motion.pose.soles.x > 1);
    assert_true(json_real_value(json_array_get(
                    json_object_get(joined_say(&ann, "status"), "position"), 0)) < 0.71);
    assert_true(client_player(client)->motion.pose.soles.x < 0.71);
    assert_fields(joined_say(&ann, "count 1 0 -3 1 3 3"), "'blocks':{'base:bricks':28}");
    assert_true(session_link_stats(ann.session).corrections > 0);
    session_close(ann.session);
    test_host_destroy(host);
}

static void lag_and_loss_alone_cause_no_correction(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_CREATIVE, 0);
    Console ann = join(host, "ann", 200, 5);
    joined_say(&ann, "select planks;look 1 -0.6 0;hold back jump place;wait 180;release;net");
    assert_int_equal(session_link_stats(ann.session).corrections, 0);
    assert_true(client_player(session_client(ann.session))->motion.pose.soles.x < -5);
    json_t *theirs = json_incref(test_host_say(host, "count -40 -1 -9 9 9 9"));
    assert_non_null(json_object_get(json_object_get(theirs, "blocks"), "base:planks"));
    assert_true(json_equal(theirs, joined_say(&ann, "count -40 -1 -9 9 9 9")));
    json_decref(theirs);
    session_close(ann.session);
    test_host_destroy(host);
}

static void send_raw(Endpoint *endpoint, Request request, int count) {
    Packet batch = {0};
    for (int i = 0; i < count; i++, request.sequence++) batch_add(&batch, request_encode(&request));
    endpoint_send(endpoint, NET_SERVER, NET_EVENTS, batch.items, batch.count);
    endpoint_flush(endpoint);
    ARRAY_FREE(batch);
}

static void one_who_floods_or_lies_is_dropped_and_the_others_play_on(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_CREATIVE, 0);
    Console ann = join(host, "ann", 0, 0);
    Clipboard *model = clipboard_create();
    const struct {
        Request request;
        int count;
        const char *code;
    } cases[] = {
        {{REQUEST_ACT, 2, 1, {ACT_MOVE}}, 2000, "too_many_requests"},
        {{REQUEST_LINE, 2, 1, .text = "recipes"}, 2000, "too_many_requests"},
        {{REQUEST_ACT, 2, 1, {ACT_SORT, .sort = {SORT_CONJURE, .item = 60000}}},
         1,
         "malformed_packet"},
        {{REQUEST_CHUNK, 2, .body = 9}, 1, "malformed_packet"},
        {{REQUEST_LINE, 2, 1, .text = "import - 0 0 0", .model = model}, 1, "malformed_packet"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Endpoint *raw = test_host_join_raw(host, "mal", NULL);
        send_raw(raw, cases[i].request, cases[i].count);
        Error reason = raw_await_closing(raw);
        assert_string_equal(reason.code, cases[i].code);
        joined_say(&ann, "wait 2");
    }
    clipboard_release(model);
    assert_fields(json_array_get(json_object_get(joined_say(&ann, "players"), "players"), 2),
                  "'name':'mal', 'online':false");
    session_close(ann.session);
    test_host_destroy(host);
}

static void one_who_is_silent_still_falls(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    Endpoint *raw = test_host_join_raw(host, "mute", NULL);
    test_host_say(host, "as mute tp 0.5 2 0.5;as mute fly off");
    while (!json_is_true(json_object_get(test_host_say(host, "as mute status"), "on_ground")))
        system_sleep(0.1);
    assert_fields(test_host_say(host, "as mute status"), "'position':[0.5,0.0,0.5]");
    endpoint_free(raw);
    test_host_destroy(host);
}

static void another_version_is_refused_in_words(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_CREATIVE, 0);
    Error reason = raw_await_closing(test_host_join_raw(host, "new", "sixfold/99"));
    assert_string_equal(reason.code, "wrong_version");
    assert_non_null(strstr(reason.message, "sixfold/99"));
    session_close(join(host, "ann", 0, 0).session);
    test_host_destroy(host);
}

static void the_console_digs_no_faster_than_a_hand_and_floods_no_chat(void **unused) {
    (void)unused;
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    Console ann = join(host, "ann", 0, 0);
    test_host_say(host, "fill 1 1 0 3 1 0 dirt");
    int64_t start =
        json_integer_value(json_object_get(joined_say(&ann, "look 1 0 0;status"), "tick"));
    int64_t end = json_integer_value(json_object_get(joined_say(&ann, "dig;dig;status"), "tick"));
    const Client *client = session_client(ann.session);
    const Block *dirt = content_block(test_content(), test_state("dirt"));
    assert_true(end - start >=
                2 * (int64_t)player_dig_ticks(client_player(client), test_content(), dirt));
    bool refused = false;
    for (int i = 0; i < 1000 && !refused; i++) {
        json_t *reply = console_execute(&ann, "say it's \"odd # \x1b[2J");
        refused = !reply_is_ok(reply, &(Error){0});
        json_decref(reply);
    }
    assert_true(refused);
    assert_fields(json_array_get(json_object_get(test_host_say(host, "chat"), "messages"), 0),
                  "'from':'ann'");
    assert_string_equal(client_chat(client)->lines.items[0].text, "it's \"odd # \x1b[2J");
    session_close(ann.session);
    test_host_destroy(host);
}

static void players_hurt_each_other_only_when_that_is_on(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    static const char *const lines[] = {
        "fill -9 -1 -9 9 -1 9 stone", "tp 0.5 0 0.5", "join bob", "as bob tp 2.5 0 0.5",
        "as bob mode survival",       "look 1 0 0",   "hold dig", "wait 60"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) sitting_say(sitting, "%s", lines[i]);
    assert_fields(sitting_say(sitting, "as bob status"), "'health':20");
    sitting_say(sitting, "pvp on");
    sitting_say(sitting, "wait 60");
    assert_fields(sitting_say(sitting, "as bob status"), "'health':18");
    sitting_say(sitting, "set 1 1 0 core");
    sitting_say(sitting, "wait 60");
    assert_fields(sitting_say(sitting, "as bob status"), "'health':18");
    sitting_reopen(sitting);
    assert_true(client_state(sitting->client)->pvp);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_who_take_one_stack_at_once_get_it_once),
        cmocka_unit_test(joining_twice_leaves_one_player_and_one_backpack),
        cmocka_unit_test(a_refused_dig_is_corrected_and_lets_nobody_through_the_wall),
        cmocka_unit_test(lag_and_loss_alone_cause_no_correction),
        cmocka_unit_test(one_who_floods_or_lies_is_dropped_and_the_others_play_on),
        cmocka_unit_test(one_who_is_silent_still_falls),
        cmocka_unit_test(another_version_is_refused_in_words),
        cmocka_unit_test(the_console_digs_no_faster_than_a_hand_and_floods_no_chat),
        cmocka_unit_test(players_hurt_each_other_only_when_that_is_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What a mod shows and plays reaches the joined players whom it is for, and no others.
#include "support/display_mod.h"
#include "support/test_host.h"

static uint64_t effects_of(Console *console) {
    joined_say(console, "wait 3");
    return client_effects(session_client(console->session))->count;
}

static void forms_lines_and_effects_find_their_players(void **unused) {
    (void)unused;
    test_add_mod("shows", DISPLAY_MOD);
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    JoinOptions options = test_host_options(host, "ann");
    Console ann = test_host_join(host, &options);
    options = test_host_options(host, "bob");
    Console bob = test_host_join(host, &options);
    Client *client = session_client(ann.session);
    assert_true(client_start_drawing(client, &(Error){0}) &&
                client_start_drawing(session_client(bob.session), &(Error){0}));
    joined_say(&bob, "wait 1");

    joined_say(&ann, "ask;wait 3");
    assert_fields(joined_say(&bob, "screen"), "'form':null");
    static FormAnswer answer;
    form_answer_init(&answer, client_form(client));
    answer.button = 3;
    snprintf(answer.values[1].text, FORM_TEXT_SIZE, "饺子");
    client_answer(client, &answer);
    joined_say(&ann, "mood loop_lava;wait 3");
    assert_string_equal(client_display(client)->lines[0], "send 饺子 false");
    assert_string_equal(client_display(client)->ambience, "base:loop_lava");

    joined_say(&ann, "knock 1 0 0;sparks 1 0 0;whisper;knock 5000 0 0");
    assert_int_equal(effects_of(&ann), 3);
    assert_int_equal(effects_of(&bob), 2);
    assert_int_equal(client_display(session_client(bob.session))->line_count, 0);
    session_close(ann.session);
    session_close(bob.session);
    test_host_destroy(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_lines_and_effects_find_their_players)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

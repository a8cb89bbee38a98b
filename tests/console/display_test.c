// Forms, lines, sounds and particles that a mod asks for.
#include "support/display_mod.h"
#include "support/messages.h"
#include "support/player_console.h"

// Each is a command that fails.
static const struct {
    const char *call, *cause;
} MISTAKES[] = {
    {"sixfold.show_form(p, { titel = 'x' })", "not 'titel'"},
    {"sixfold.show_form(p, { { label = 'x' } })", "needs one of"},
    {"sixfold.show_form(p, { { slots = 1 } })", "needs a container"},
    {"sixfold.show_form(p, { container = { x = 900, y = 0, z = 0 } })", "reach"},
    {"sixfold.show_form(p, { { text = ('x'):rep(256) } })", "255 bytes"},
    {"local f = {} for i = 1, 65 do f[i] = { text = i } end sixfold.show_form(p, f)",
     "64 elements"},
    {"sixfold.play_sound('nothing')", "no sound 'nothing'"},
    {"sixfold.play_sound('wood_dig', { pitch = 0 / 0 })", "pitch must be"},
    {"sixfold.particles { x = 0, y = 0 }", "z must be"},
    {"sixfold.particles { x = 0, y = 0, z = 0, count = 257 }", "count must be"},
};

static int add_mods(void **unused) {
    (void)unused;
    test_add_mod("shows", DISPLAY_MOD);
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char name[16];
        char source[400];
        snprintf(name, sizeof name, "wrong%zu", i);
        snprintf(source, sizeof source,
                 "sixfold.command { name = '%s', summary = 'x', run = function() local p = "
                 "sixfold.player() %s end }",
                 name, MISTAKES[i].call);
        test_add_mod(name, source);
    }
    return 0;
}

static void a_form_is_answered_once_or_dismissed(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_refuse(sitting, "answer", "no form is open");
    sitting_say(sitting, "ask");
    assert_string_equal(client_form(sitting->client)->elements[1].value, "soup");
    sitting_refuse(sitting, "answer dish", "has no 'dish'");
    sitting_refuse(sitting, "answer send hot maybe", "hot");
    sitting_say(sitting, "answer send dish \"борщ %%s\" hot on");
    assert_fields(sitting_say(sitting, "screen"), "'form':null, 'lines':['send борщ %s true']");
    assert_null(client_form(sitting->client));
    sitting_say(sitting, "ask");
    sitting_say(sitting, "answer");
    assert_string_equal(client_display(sitting->client)->lines[0], "nil soup false");
    sitting_say(sitting, "ask");
    sitting_say(sitting, "withdraw");
    sitting_say(sitting, "join ann");
    sitting_say(sitting, "leave ann");
    sitting_say(sitting, "tell ann");
    assert_null(client_form(sitting->client));
    sitting_destroy(sitting);
}

static void a_late_or_forged_answer_reaches_no_mod(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    static FormAnswer answer;
    sitting_say(sitting, "ask");
    form_answer_init(&answer, client_form(sitting->client));
    answer.button = 3;
    sitting_say(sitting, "ask");
    client_answer(sitting->client, &answer);
    assert_fields(sitting_say(sitting, "screen"), "'lines':[]");
    for (int fault = 0; fault < 2; fault++) {
        sitting_say(sitting, "ask");
        form_answer_init(&answer, client_form(sitting->client));
        answer.button = fault == 0 ? 1 : 3;
        if (fault == 1) snprintf(answer.values[1].text, FORM_TEXT_SIZE, "a\nb");
        client_answer(sitting->client, &answer);
        assert_fields(sitting_say(sitting, "screen"), "'lines':[]");
        assert_non_null(client_form(sitting->client));
    }
    sitting_destroy(sitting);
}

static void a_form_with_slots_opens_its_container_until_it_closes(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_say(sitting, "tp 0.5 0 0.5");
    sitting_say(sitting, "set 2 0 0 chest");
    sitting_say(sitting, "crate 2 0 0");
    assert_non_null(client_container(sitting->client));
    assert_int_equal(client_form(sitting->client)->elements[0].first, 2);
    sitting_say(sitting, "answer");
    assert_null(client_container(sitting->client));
    sitting_destroy(sitting);
}

static void lines_are_replaced_by_key_and_run_out(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_say(sitting, "note a one");
    sitting_say(sitting, "note b two 1");
    sitting_say(sitting, "note a three");
    assert_fields(sitting_say(sitting, "screen"), "'lines':['three', 'two']");
    sitting_say(sitting, "wait 61");
    assert_int_equal(client_display(sitting->client)->line_count, 1);
    sitting_say(sitting, "note a");
    for (int i = 0; i <= MOST_SCREEN_LINES; i++)
        assert_fields(sitting_say(sitting, "note %d x", i),
                      i < MOST_SCREEN_LINES ? "'result':1" : "'result':0");
    sitting_destroy(sitting);
}

static void each_mistake_is_named(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char line[16];
        snprintf(line, sizeof line, "wrong%zu", i);
        sitting_refuse(sitting, line, MISTAKES[i].cause);
        assert_null(client_form(sitting->client));
    }
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_is_answered_once_or_dismissed),
        cmocka_unit_test(a_late_or_forged_answer_reaches_no_mod),
        cmocka_unit_test(a_form_with_slots_opens_its_container_until_it_closes),
        cmocka_unit_test(lines_are_replaced_by_key_and_run_out),
        cmocka_unit_test(each_mistake_is_named),
    };
    return cmocka_run_group_tests(tests, add_mods, NULL);
}

#include "base/assets.h"
#include "base/hash.h"
#include "base/jobs.h"
#include "base/map.h"
#include "base/parse.h"
#include "base/terminal.h"
#include "base/text.h"
#include "support/messages.h"

static void a_map_agrees_with_an_array(void **unused) {
    (void)unused;
    enum { KEYS = 625 };
    static char values[64];
    void *expected[KEYS] = {0};
    size_t count = 0;
    Map map = {0};
    Random random = {1};
    for (int step = 0; step < 200000; step++) {
        int n = random_int(&random, 0, KEYS - 1);
        MapKey key = {n % 5 - 2, (n / 5 % 5 - 2) * 1000000000, n / 25 % 5 - 2, n / 125};
        assert_ptr_equal(map_get(&map, key), expected[n]);
        // It fills and empties by turns.
        bool adds = random_int(&random, 0, 9) < (step / 5000 % 2 == 0 ? 8 : 1);
        count = count + adds - (expected[n] != NULL);
        expected[n] = adds ? &values[step % 64] : NULL;
        if (adds) map_put(&map, key, expected[n]);
        if (!adds) map_remove(&map, key);
        assert_int_equal(map.count, count);
        if (step % 1000 != 0) continue;
        size_t visited = 0;
        MAP_EACH (char, value, &map) {
            visited++;
        }
        assert_int_equal(visited, count);
    }
    map_free(&map);
}

typedef struct CountedJob {
    Job job;
    int runs, returns, worker;
} CountedJob;

static void count_run(Job *job, int worker) {
    ((CountedJob *)job)->runs++;
    ((CountedJob *)job)->worker = worker;
}

static void every_job_runs_once_and_comes_back_once(void **unused) {
    (void)unused;
    enum { JOBS = 2000 };
    for (int threads = 0; threads <= 6; threads += 2) {
        CountedJob *jobs = NEW_ARRAY(CountedJob, JOBS);
        JobPool *pool = job_pool_create(threads);
        int taken = 0;
        for (int i = 0; i < JOBS; i++) {
            jobs[i].job.run = count_run;
            job_pool_submit(pool, &jobs[i].job);
            assert_int_equal(job_pool_outstanding(pool), i + 1 - taken);
            Job *done = i % 3 == 0 ? job_pool_take(pool, i % 2 == 0) : NULL;
            if (done == NULL) continue;
            ((CountedJob *)done)->returns++;
            taken++;
        }
        for (Job *done; (done = job_pool_take(pool, true)) != NULL;)
            ((CountedJob *)done)->returns++;
        job_pool_destroy(pool);
        for (int i = 0; i < JOBS; i++) {
            assert_true(jobs[i].runs == 1 && jobs[i].returns == 1);
            assert_in_range(jobs[i].worker, 0, threads);
        }
        free(jobs);
    }
}

static void numbers_are_read_whole_or_refused_with_the_cause(void **unused) {
    (void)unused;
    static const char *const not_integers[][2] = {{"", "whole number"},
                                                  {"1.5", "whole number"},
                                                  {"7x", "not '7x'"},
                                                  {"11", "from -10 to 10"},
                                                  {"4294967297", "from -10 to 10"},
                                                  {"-99999999999999999999", "from -10 to 10"}};
    static const char *const not_doubles[][2] = {{"", "finite"},         {"nan", "finite"},
                                                 {"-inf", "finite"},     {"1e999", "finite"},
                                                 {"1.5m", "not '1.5m'"}, {"1,5", "not a comma"}};
    Error error;
    int whole = 0;
    double real = 0;
    assert_true(parse_int("-10", "depth", -10, 10, &whole, &error));
    assert_true(parse_double("-1.25e2", "depth", &real, &error));
    for (size_t i = 0; i < COUNT_OF(not_integers); i++) {
        assert_false(parse_int(not_integers[i][0], "depth", -10, 10, &whole, &error));
        assert_says(error, not_integers[i][1]);
        assert_false(parse_double(not_doubles[i][0], "depth", &real, &error));
        assert_says(error, not_doubles[i][1]);
    }
    assert_true(whole == -10 && real == -125);
}

static void a_choice_ignores_case_and_lists_the_names(void **unused) {
    (void)unused;
    static const char *const names[] = {"red", "green", "blue"};
    Error error;
    int choice = 0;
    assert_true(parse_choice("GREEN", "hue", names, 3, &choice, &error));
    assert_int_equal(choice, 1);
    assert_false(parse_choice("gree", "hue", names, 3, &choice, &error));
    error_prefix(&error, "line %d", 3);
    assert_string_equal(error.message, "line 3: hue must be red, green or blue, not 'gree'");
}

static void appending_cuts_what_does_not_fit(void **unused) {
    (void)unused;
    char text[6] = "ab";
    text_append(text, sizeof text, "%d", 12345);
    text_append(text, sizeof text, "more");
    assert_string_equal(text, "ab123");
}

static void utf8_is_decoded_and_mended(void **unused) {
    (void)unused;
    static const uint32_t characters[] = {'a', 0x44f, 0x4e16, 0x1f30d, 0};
    const char *at = "aя世🌍";
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        assert_int_equal(text_next_character(&at), characters[i]);
    assert_int_equal(text_fitting_length("aя世", 5), 3);
    assert_int_equal(text_fitting_length("aя世", 9), 6);
    assert_int_equal(text_character_before("aя世", 6), 3);
    // Whole, a real U+FFFD, cut short, stray, overlong, a surrogate, and past the last character.
    static const char *const cases[][2] = {{"я世", "я世"},
                                           {"\xef\xbf\xbd", "\xef\xbf\xbd"},
                                           {"a\xe4\xb8", "a??"},
                                           {"\x80z\xff", "?z?"},
                                           {"\xc0\xaf", "??"},
                                           {"\xed\xa0\x80", "???"},
                                           {"\xf4\x90\x80\x80", "????"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = memory_copy_text(cases[i][0]);
        assert_int_equal(text_mend_utf8(text), i < 2);
        assert_string_equal(text, cases[i][1]);
        free(text);
    }
}

static void letter_case_is_ignored_in_any_script(void **unused) {
    (void)unused;
    assert_true(text_same("Дом-É", "дОМ-é"));
    assert_false(text_same("a\xfe", "a\xff") || text_same("[", "{") || text_same("a", "ab"));
    assert_true(text_mentions("Зелёная шерсть", "ЗЕЛЕН") && text_mentions("Straße", "STRASS") &&
                text_mentions("Ґанок Żelazo", "ґанок żel") && text_mentions("石砖", "砖"));
    assert_false(text_mentions("3 × 3", "÷") || text_mentions("stone", "stones"));
    char word[] = "ёж";
    text_capitalise(word);
    assert_string_equal(word, "Ёж");
}

static void what_a_terminal_would_obey_is_escaped(void **unused) {
    (void)unused;
    char *line = terminal_escape("a\n\r\t\033[2J\x7f\xc2\x9b\x9b\u2028\u200f я世🌍\\");
    assert_string_equal(line, "a\\n\\r\\t\\u001b[2J\\u007f\\u009b\\x9b\\u2028\\u200f я世🌍\\");
    free(line);
}

static void every_asset_is_found_by_its_path(void **unused) {
    (void)unused;
    for (size_t i = 0; i < ASSET_COUNT; i++)
        assert_ptr_equal(asset_find(ASSETS[i].path), &ASSETS[i]);
    assert_null(asset_find("packs/base"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_an_array),
        cmocka_unit_test(every_job_runs_once_and_comes_back_once),
        cmocka_unit_test(numbers_are_read_whole_or_refused_with_the_cause),
        cmocka_unit_test(a_choice_ignores_case_and_lists_the_names),
        cmocka_unit_test(appending_cuts_what_does_not_fit),
        cmocka_unit_test(utf8_is_decoded_and_mended),
        cmocka_unit_test(letter_case_is_ignored_in_any_script),
        cmocka_unit_test(what_a_terminal_would_obey_is_escaped),
        cmocka_unit_test(every_asset_is_found_by_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

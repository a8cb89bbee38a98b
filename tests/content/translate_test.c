// Errors in the player's language, with the game's own catalogues.
#include "base/assets.h"
#include "base/error_json.h"
#include "base/parse.h"
#include "content/state_text.h"
#include "content/translate.h"
#include "support/testing.h"

static int read_catalogues(void **state) {
    json_t *game = NULL;
    translations_add(&game, "ru", asset_find("locale/ru.po")->bytes);
    translations_add(&game, "zh_CN", asset_find("locale/zh_CN.po")->bytes);
    *state = game;
    return 0;
}

static int free_catalogues(void **state) {
    json_decref(*state);
    return 0;
}

// As a client gets it.
static void assert_reads(void **state, Error sent, const char *language, const char *expected) {
    json_t *json = error_to_json(&sent);
    Error received;
    assert_true(error_from_json(json, &received));
    json_decref(json);
    char text[ERROR_MESSAGE_SIZE];
    error_translate(&received, (Catalogue){language, *state, NULL}, test_content(), text,
                    sizeof text);
    assert_string_equal(text, expected);
}

static void each_part_is_translated_and_input_is_not(void **state) {
    Error error;
    errno = ENOENT;
    assert_false(FAIL_ERRNO(&error, "cannot_open|cannot open %s", "/a: the disk is full/%s"));
    error_prefix(&error, "%s", "Stone");
    assert_reads(state, error, "ru",
                 "Stone: не удаётся открыть /a: the disk is full/%s: нет такого файла или папки");
    assert_reads(state, error, "en", error.message);
    assert_false(parse_int("12", "N", 1, 9, &(int){0}, &error));
    assert_reads(state, error, "zh_CN", "N 必须在 1 到 9 之间，而不是 12");
}

static void the_code_finds_the_words(void **state) {
    assert_reads(state, notice_of("disk_full|reworded"), "ru", "диск заполнен");
    assert_reads(state, notice_of("from_a_later_version|the disk is full"), "ru",
                 "the disk is full");
    assert_reads(state, notice_of("cannot_open|cannot open it"), "zh_CN", "无法打开 ");
}

static void blocks_and_bodies_get_their_titles(void **state) {
    Error error;
    assert_false(state_from_text(test_content(), "jetpack", &(StateChoice){0}, &error));
    assert_string_equal(error.message, "base:jetpack cannot be placed");
    assert_reads(state, error, "en", "Jetpack cannot be placed");
    assert_reads(state, error, "ru", "«Ракетный ранец» нельзя поставить");
    assert_reads(state, error, "zh_CN", "喷气背包无法放置");
    assert_reads(state, notice_of("x|%s{body}, %s{body}, %s{block}", "moon", "tavi", "gone:block"),
                 "ru", "Луна, Tavi, gone:block");
    assert_reads(state,
                 notice_of("still_needs|%s{block} still needs %d %s{block}", "base:furnace", 8,
                           "base:stone"),
                 "zh_CN", "熔炉还需要石头 × 8");
}

static void the_first_number_chooses_the_form(void **state) {
    static const struct {
        double count;
        const char *word;
    } forms[] = {{0, "клеток"},   {1, "клетка"},         {2, "клетки"},  {5, "клеток"},
                 {11, "клеток"},  {14, "клеток"},        {21, "клетка"}, {104, "клетки"},
                 {111, "клеток"}, {8000000001, "клетка"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Notice notice =
            notice_of("box_cells|the box holds %.0f cells; the limit is %d", forms[i].count, 1);
        char expected[100];
        snprintf(expected, sizeof expected, "в области %.0f %s; предел — 1", forms[i].count,
                 forms[i].word);
        assert_reads(state, notice, "ru", expected);
        snprintf(expected, sizeof expected, "该范围有 %.0f 格；上限为 1", forms[i].count);
        assert_reads(state, notice, "zh_CN", expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_part_is_translated_and_input_is_not),
                                       cmocka_unit_test(the_code_finds_the_words),
                                       cmocka_unit_test(blocks_and_bodies_get_their_titles),
                                       cmocka_unit_test(the_first_number_chooses_the_form)};
    return cmocka_run_group_tests(tests, read_catalogues, free_catalogues);
}

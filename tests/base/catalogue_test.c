// Reading .po files, and choosing plural forms.
#include "base/catalogue.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/plural.h"
#include "support/testing.h"

static const char PO[] = "# A comment with \"quotes\".\r\n"
                         "msgid \"\"\r\n"
                         "msgstr \"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : \"\r\n"
                         "  \"n==2 ? 1 : 2);\\n\"\r\n"
                         "msgid \"two \"\n\"lines\"\nmsgstr \"\"\n\"a\\n\"\n\"\\\"b\\\\\"\n\n"
                         "#, c-format\nmsgid \"%d cat\"\nmsgid_plural \"%d cats\"\n"
                         "msgstr[0] \"%d one\"\nmsgstr[1] \"%d two\"\nmsgstr[2] \"%d many\"\n\n"
                         "#, fuzzy\nmsgid \"guess\"\nmsgstr \"wrong\"\n\n"
                         "#, fuzzy\n#~ msgid \"old\"\n#~ msgstr \"gone\"\n\n"
                         "msgctxt \"full\"\nmsgid \"it is full\"\nmsgstr \"coded\"\n\n"
                         "msgid \"empty\"\nmsgstr \"\"\n\n"
                         "msgid \"last\"\nmsgstr \"end\"";

static void entries_are_read_as_gettext_writes_them(void **state) {
    (void)state;
    Catalogue catalogue = {.language = "xx"};
    translations_add(&catalogue.game, "xx", PO);
    assert_string_equal(catalogue_translate(catalogue, "two lines"), "a\n\"b\\");
    assert_string_equal(catalogue_translate(catalogue, "last"), "end");
    static const char *const lacking[] = {"", "guess", "old", "empty", "full", "it is full"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        assert_ptr_equal(catalogue_translate(catalogue, lacking[i]), lacking[i]);
    assert_string_equal(catalogue_message(catalogue, "full", 5), "coded");
    assert_null(catalogue_message(catalogue, "last", 1));
    static const char *const cats[] = {"%d many", "%d one", "%d two", "%d many"};
    for (size_t i = 0; i < COUNT_OF(cats); i++) {
        assert_string_equal(catalogue_plural(catalogue, "%d cat", "%d cats", i), cats[i]);
        assert_string_equal(catalogue_plural((Catalogue){0}, "cat", "cats", i),
                            i == 1 ? "cat" : "cats");
    }
    json_decref(catalogue.game);
}

static void a_mod_adds_texts_but_replaces_none_and_no_format(void **state) {
    (void)state;
    Catalogue catalogue = {.language = "xx"};
    translations_add(&catalogue.game, "xx", PO);
    translations_add(&catalogue.mods, "xx", "msgid \"last\"\nmsgstr \"mine\"\n");
    translations_add(&catalogue.mods, "xx", "msgid \"Candy\"\nmsgstr \"sweet\"\n");
    translations_add(&catalogue.mods, "xx", "msgid \"%d m\"\nmsgstr \"%n\"\n");
    translations_add(&catalogue.mods, "yy", "msgid \"Mint\"\nmsgstr \"other\"\n");
    assert_string_equal(catalogue_translate(catalogue, "Candy"), "sweet");
    assert_string_equal(catalogue_translate(catalogue, "last"), "end");
    assert_string_equal(catalogue_translate(catalogue, "%d m"), "%d m");
    assert_string_equal(catalogue_translate(catalogue, "Mint"), "Mint");
    json_decref(catalogue.game);
    json_decref(catalogue.mods);
}

static void a_damaged_file_spoils_no_other(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        char *po = memory_copy_text(PO);
        for (uint64_t i = 0; i < 6; i++) {
            uint64_t random = hash_mix(seed * 8 + i);
            po[random % (sizeof PO - 1)] = "\"\\\n[9#(\xff"[(random >> 32) % 9];
        }
        Catalogue catalogue = {.language = "xx"};
        translations_add(&catalogue.game, "xx", po);
        translations_add(&catalogue.game, "xx", "msgid \"a\"\nmsgstr \"b\"");
        assert_true(catalogue_plural(catalogue, "%d cat", "%d cats", seed % 4)[0] != '\0');
        assert_string_equal(catalogue_translate(catalogue, "a"), "b");
        json_decref(catalogue.game);
        free(po);
    }
}

static void rules_mean_what_they_mean_in_c(void **state) {
    (void)state;
#define CHECK(rule) assert_int_equal(plural_form(#rule ";", n), (rule))
    for (uint64_t n = 0; n < 250; n++) {
        CHECK(0);
        CHECK(n != 1);
        CHECK(n > 1);
        CHECK(n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2);
        CHECK(!(n % 3) + 2 * (n / 7) + 300 - n - 1);
    }
#undef CHECK
    char deep[2000] = "";
    memset(deep, '(', sizeof deep - 1);
    const char *const wrong[] = {"", "n +", "(n", "n ? 1", "n n", "x", "1 / 0", "n % 0", deep};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) assert_int_equal(plural_form(wrong[i], 5), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_read_as_gettext_writes_them),
        cmocka_unit_test(a_mod_adds_texts_but_replaces_none_and_no_format),
        cmocka_unit_test(a_damaged_file_spoils_no_other),
        cmocka_unit_test(rules_mean_what_they_mean_in_c)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

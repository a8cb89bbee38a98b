#include "terrain/versions.h"

#include "base/hash.h"
#include "support/testing.h"

static void expect_tables(json_t *json, int version, const char *text) {
    json_t *expected = json_loads(text, 0, NULL);
    json_t *own = terrain_for_version(json, version);
    json_t *again = terrain_for_version(own, version);
    assert_true(json_equal(own, expected) && json_equal(again, expected));
    json_decref(again);
    json_decref(own);
    json_decref(expected);
}

static void each_version_gets_its_own(void **unused) {
    (void)unused;
    json_t *json =
        json_loads("{\"ores\": [{\"n\": 1}, {\"n\": 2, \"from_generator\": 2}, {\"n\": 3, "
                   "\"to_generator\": 1}],"
                   " \"land\": {\"flood\": 0, \"rivers\": 1}, \"roles\": [1, 2],"
                   " \"generator_2\": {\"land\": {\"flood\": 1}, \"roles\": [3], \"air\": 0}}",
                   0, NULL);
    assert_true(terrain_check_versions(json, &(Error){0}));
    expect_tables(json, 2,
                  "{\"ores\": [{\"n\": 1}, {\"n\": 2}], \"land\": {\"flood\": 1, \"rivers\": 1},"
                  " \"roles\": [3], \"air\": 0}");
    expect_tables(json, 1,
                  "{\"ores\": [{\"n\": 1}, {\"n\": 3}], \"land\": {\"flood\": 0, \"rivers\": 1},"
                  " \"roles\": [1, 2]}");
    json_object_set_new(json_object_get(json, "land"), "from_generator", json_string("two"));
    assert_false(terrain_check_versions(json, &(Error){0}));
    json_decref(json);
}

// Whatever is added to the base pack's tables must say that it is for a later generator.
static void generator_1_is_given_what_it_was_released_with(void **unused) {
    (void)unused;
    char *text = json_dumps(test_terrain(1), JSON_COMPACT | JSON_SORT_KEYS);
    assert_int_equal(hash_text(text), 0xa21bdbbcb6b11832U);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_version_gets_its_own),
        cmocka_unit_test(generator_1_is_given_what_it_was_released_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

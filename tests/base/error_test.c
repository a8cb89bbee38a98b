// Errors: their English, their parts, and their way through JSON.
#include <string.h>

#include "base/error_json.h"
#include "base/hash.h"
#include "base/memory.h"
#include "support/testing.h"

static void the_english_is_what_printf_makes(void **state) {
    (void)state;
    Error error;
#define CHECK(...)                                                                                 \
    do {                                                                                           \
        char printed[ERROR_MESSAGE_SIZE];                                                          \
        snprintf(printed, sizeof printed, __VA_ARGS__);                                            \
        error_set(&error, "some_code|" __VA_ARGS__);                                               \
        assert_string_equal(error.message, printed);                                               \
        assert_string_equal(error.code, "some_code");                                              \
    } while (0)
    CHECK("no arguments, 100%% | sure");
    CHECK("%d %u %zu %ld %lld", -7, 4000000000U, SIZE_MAX, -9L, (long long)INT64_MIN);
    CHECK("%g %.0f %.2f %.*f %f", 4.5, 1e15, 0.125, 1, 2.25, 1.0);
    CHECK("'%.3s' %.*s %s%s", "abcdef", 2, "xyz", "%s%n", "");
#undef CHECK
    error_set(&error, "x|%s{block} by %s{body}: %s{text}{}", "base:stone", "moon", "why");
    assert_string_equal(error.message, "base:stone by moon: why{}");
    error_set(&error, "Not a code|%04x", 255U);
    assert_string_equal(error.message, "Not a code|00ff");
    assert_string_equal(error.code, "other");
}

static void a_context_keeps_the_code_and_the_cause(void **state) {
    (void)state;
    Error error;
    assert_false(FAIL_AS(CAUSE_DISK, &error, "disk_full|the disk is full"));
    error_prefix(&error, "cannot_save|cannot save %s", "a\xff");
    error_append(&error, "again|; that is: %s", error.message);
    assert_string_equal(error.message, "cannot save a?: the disk is full; "
                                       "that is: cannot save a?: the disk is full");
    assert_string_equal(error.code, "disk_full");
    assert_int_equal(error.cause, CAUSE_DISK);
    assert_true(error_has_part(&error, "cannot_save"));
    assert_false(error_has_part(&error, "cannot"));
}

static void errno_is_worded_as_the_system_words_it(void **state) {
    (void)state;
    for (int number = 1; number < 130; number++) {
        Error error;
        assert_false(error_set_errno(&error, number));
        assert_string_equal(error.message, strerror(number));
    }
}

static void assert_survives_json(const Error *error) {
    json_t *json = error_to_json(error);
    char *bytes = json_dumps(json, JSON_COMPACT);
    json_t *received = json_loads(bytes, 0, NULL);
    Error copy;
    assert_true(error_from_json(received, &copy));
    assert_string_equal(copy.message, error->message);
    assert_string_equal(copy.code, error->code);
    assert_int_equal(copy.cause, error->cause);
    assert_int_equal(copy.parts_size, error->parts_size);
    assert_memory_equal(copy.parts, error->parts, error->parts_size);
    json_decref(received);
    free(bytes);
    json_decref(json);
}

// Two-byte characters, so that every other cut falls inside one.
static void messages_of_any_length_are_cut_and_survive_json(void **state) {
    (void)state;
    assert_survives_json(&(Error){0});
    char path[1400] = "";
    for (size_t length = 0; length + 2 < sizeof path; length += 2) {
        Error error;
        (void)FAIL_AS(CAUSE_DAMAGED, &error, "x|%s{block} and %d %s", "base:stone", 3, path);
        error_prefix(&error, "y|cannot open %s", path + length / 4 * 2);
        char whole[4096];
        snprintf(whole, sizeof whole, "cannot open %s: base:stone and 3 %s", path + length / 4 * 2,
                 path);
        size_t kept = strnlen(whole, ERROR_MESSAGE_SIZE - 1);
        assert_int_equal(strlen(error.message), kept);
        assert_memory_equal(error.message, whole, kept - 1);
        assert_string_equal(error.code, "x");
        assert_survives_json(&error);
        memcpy(path + length, "ж", 2);
    }
}

static bool reads(const char *text, Error *error) {
    json_t *json = json_loads(text, JSON_DECODE_ANY, NULL);
    assert_non_null(json);
    bool ok = error_from_json(json, error);
    json_decref(json);
    return ok;
}

static void json_that_is_no_message_is_refused(void **state) {
    (void)state;
#define WITH(parts) "{\"code\":\"a\",\"cause\":0,\"parts\":[" parts "]}"
    static const char *const wrong[] = {
        "3",
        "{}",
        "{\"code\":\"A b\",\"cause\":0,\"parts\":[]}",
        "{\"code\":\"a\",\"cause\":6,\"parts\":[]}",
        "{\"code\":\"a\",\"cause\":-1,\"parts\":[]}",
        "{\"code\":\"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\",\"cause\":0,\"parts\":[]}",
        WITH("[\"a\"]"),
        WITH("[\"a\",\"%s\"]"),
        WITH("[\"a\",\"%s\",1]"),
        WITH("[\"a\",\"text\",\"extra\"]"),
        WITH("[\"a\",\"%n\",\"1\"]"),
        WITH("[\"a\",\"%2$s\",\"1\"]"),
        WITH("[\"a\",\"100%\"]"),
        WITH("[\"a\",\"%d%d%d%d%d%d%d%d%d\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"]")};
    Error error;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(reads(wrong[i], &error));
        assert_string_equal(error.code, "bad_message");
    }
    assert_false(error_from_json(NULL, &error));
    assert_true(reads(WITH("[\"a\",\"%d, %s\",\"%s\",\"%n\"]"), &error));
    assert_string_equal(error.message, "%s, %n");
#undef WITH
}

static void any_template_is_filled_within_its_room(void **state) {
    (void)state;
    static const char letters[] = "%%%%sdlz.*$0129{}n";
    for (uint64_t seed = 0; seed < 20000; seed++) {
        char template[12] = "";
        for (size_t i = 0; i + 1 < sizeof template; i++)
            template[i] = letters[hash_mix(seed * 16 + i) % (sizeof letters - 1)];
        char text[9] = "";
        template_fill(template, (const char *[]){"one", "second"}, 2, text, sizeof text);
        assert_non_null(memchr(text, '\0', sizeof text));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_english_is_what_printf_makes),
        cmocka_unit_test(a_context_keeps_the_code_and_the_cause),
        cmocka_unit_test(errno_is_worded_as_the_system_words_it),
        cmocka_unit_test(messages_of_any_length_are_cut_and_survive_json),
        cmocka_unit_test(json_that_is_no_message_is_refused),
        cmocka_unit_test(any_template_is_filled_within_its_room)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

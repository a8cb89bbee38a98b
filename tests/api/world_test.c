#include <sixfold/world.h>

#include "support/messages.h"
#include "support/testing.h"

static void a_world_is_edited_ticked_and_found_again(void **unused) {
    (void)unused;
    const char *path = test_path("api.sixfold");
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    six_error error;
    six_world_recipe recipe = {sizeof recipe, "planet", "empty", .size = 65};
    assert_false(six_world_create(path, &recipe, &error));
    assert_says(error, "multiple of 64");
    recipe.size = 64;
    assert_true(six_world_create(path, &recipe, &error));
    assert_false(six_world_create(path, NULL, NULL));

    six_world *world = six_world_open(path, NULL, &error);
    assert_null(six_world_open(path, NULL, &error));
    assert_int_equal(error.code, SIX_ERROR_IN_USE);
    assert_false(six_world_set(world, 0, 0, 0, NULL, &error));
    assert_int_equal(error.code, SIX_ERROR_OTHER);
    assert_true(six_world_set(world, -20, 1, 2, "stairs[facing=+z]", &error) &&
                six_world_set(world, -25, 1, 2, "sand", &error) &&
                six_world_tick(world, 90, &error));
    assert_false(six_world_set(world, 0, 0, 0, "stoen", &error));
    assert_says(error, "did you mean");
    assert_false(six_world_tick(world, -1, &error));
    assert_null(six_world_command(world, "screenshot a.png", &error));
    assert_string_equal(six_world_command(world, "# nothing", &error), "");
    assert_string_equal(six_world_command(world, "wait 1", &error), "{\"ok\":true,\"tick\":91}");
    assert_true(six_world_close(world, &error));

    world = six_world_open(
        path, &(six_world_options){sizeof(six_world_options), 1, SIX_WORLD_READ_ONLY}, &error);
    uint16_t cells[3][2][20];
    assert_true(
        six_world_read(world, (int32_t[]){-39, 0, 0}, (int32_t[]){20, 2, 3}, **cells, &error));
    assert_string_equal(six_world_block_name(world, cells[2][1][19]),
                        "base:stairs[facing=+z,up=-x]");
    assert_string_equal(six_world_block_name(world, cells[2][1][18]), "base:sand");
    assert_int_equal(cells[2][1][0], 0);
    assert_null(six_world_block_name(world, UINT16_MAX));
    assert_false(
        six_world_read(world, (int32_t[]){INT32_MAX, 0, 0}, (int32_t[]){9, 1, 1}, **cells, &error));
    assert_false(
        six_world_read(world, (int32_t[]){0, 0, 0}, (int32_t[]){9999, 9999, 9}, **cells, &error));
    assert_false(six_world_save(world, &error));
    assert_int_equal(error.code, SIX_ERROR_READ_ONLY);
    assert_true(six_world_close(world, &error));
}

static void the_headers_match_the_library(void **unused) {
    (void)unused;
    char version[32];
    int length = snprintf(version, sizeof version, "%d.%d.", SIX_VERSION_MAJOR, SIX_VERSION_MINOR);
    assert_memory_equal(six_version(), version, length);
    assert_int_equal(sizeof(six_error), 1024);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_world_is_edited_ticked_and_found_again),
                                       cmocka_unit_test(the_headers_match_the_library)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

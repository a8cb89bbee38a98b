// What has been acknowledged reaches the file while the world's thread is stuck. In each test that
// thread itself waits for it, in the middle of something else.
#include <fcntl.h>
#include <sixfold/world.h>

#include "base/system.h"
#include "support/player_console.h"

static const Cell MARK = {{1, 250, 0}};

// A copy of the file alone, if it has the mark yet.
static World *copy_with_mark(const char *path) {
    const char *copy = test_path("copy.sixfold");
    size_t size = 0;
    Error error;
    char *bytes = system_read_file(path, 1 << 28, &size, &error);
    test_write_file(copy, bytes, size);
    free(bytes);
    World *world = lone_open(copy, true, &error);
    if (world == NULL) fail_msg("%s", error.message);
    if (world != NULL && volume_get(lone_volume(world), MARK) == test_state("bricks")) return world;
    world_close(world);
    return NULL;
}

// Fails unless the mark is the only edit that is saved.
static void wait_for_mark(const char *path) {
    World *world = NULL;
    for (int tries = 0; world == NULL; tries++) {
        assert_true(tries < 60);
        system_sleep(0.75);
        world = copy_with_mark(path);
    }
    assert_int_equal(storage_chunk_count(world->storage), 1);
    assert_int_equal(volume_get(lone_volume(world), cell_step(MARK, PLUS_X)), STATE_AIR);
    world_close(world);
}

typedef struct Stall {
    Sitting *sitting;
    bool done;
} Stall;

static void stall_once(Stall *stall) {
    if (!stall->done) wait_for_mark(stall->sitting->path);
    stall->done = true;
}

static Sitting *marked_sitting(void) {
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    session_load_surroundings(sitting->session);
    sitting_say(sitting, "save");
    sitting_say(sitting, "set 1 250 0 bricks");
    return sitting;
}

static bool stall_in_edit(void *stall, double share) {
    if (share < 0.6) return true;
    stall_once(stall);
    return false;
}

static void it_is_saved_under_a_long_edit_and_none_of_that_is(void **unused) {
    (void)unused;
    Stall stall = {marked_sitting()};
    stall.sitting->console.host = (ConsoleHost){.context = &stall, .progress = stall_in_edit};
    sitting_refuse(stall.sitting, "replace 0 250 0 9 250 300 air stone", "cancelled");
    assert_true(stall.done);
    sitting_destroy(stall.sitting);
}

static void stall_in_script(void *stall, World *world, const ScriptEvent *happening) {
    if (happening->kind != SCRIPT_EVENT_TICK) return;
    volume_set(lone_volume(world), cell_step(MARK, PLUS_X), test_state("stone"));
    stall_once(stall);
}

static void it_is_saved_under_a_long_tick(void **unused) {
    (void)unused;
    Stall stall = {marked_sitting()};
    Scripts *scripts = (Scripts *)&test_content()->scripts;
    Scripts before = *scripts;
    scripts->context = &stall;
    scripts->hear = stall_in_script;
    sitting_say(stall.sitting, "wait 1");
    *scripts = before;
    assert_true(stall.done);
    sitting_destroy(stall.sitting);
}

static void it_is_saved_while_a_program_sleeps_and_reading_drops_no_lock(void **unused) {
    (void)unused;
    const char *path = test_path("api.sixfold");
    six_world_recipe recipe = {sizeof recipe, "flat", "empty", .flags = SIX_WORLD_NO_MODS};
    six_world_options options = {sizeof options, 1, SIX_WORLD_NO_MODS};
    assert_true(six_world_create(path, &recipe, NULL));
    six_world *world = six_world_open(path, &options, NULL);
    assert_true(six_world_set(world, 1, 250, 0, "dirt", NULL) && six_world_save(world, NULL) &&
                six_world_set(world, 1, 250, 0, "bricks", NULL));
    wait_for_mark(path);

    // The file has been opened and closed several times by now.
    FILE *file = fopen(path, "rb");
    struct flock lock = {.l_type = F_RDLCK};
    assert_int_equal(fcntl(fileno(file), F_GETLK, &lock), 0);
    assert_int_equal(lock.l_type, F_WRLCK);
    fclose(file);
    assert_null(six_world_open(path, &options, NULL));
    assert_true(six_world_close(world, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_saved_under_a_long_edit_and_none_of_that_is),
        cmocka_unit_test(it_is_saved_under_a_long_tick),
        cmocka_unit_test(it_is_saved_while_a_program_sleeps_and_reading_drops_no_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

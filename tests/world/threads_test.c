// Streaming, editing, saving and backing up, all at once. `scripts/stress threads` runs it under
// ThreadSanitizer.
#include "store/backups.h"
#include "support/player_console.h"

static size_t count_backups(const char *path) {
    Names paths = {0};
    assert_true(backups_list(path, &paths, &(Error){0}));
    size_t count = paths.count;
    names_free(&paths);
    return count;
}

static void a_frame(World *world, int frame, Random *random) {
    // Out and back, so that chunks are dropped and read again while others are written.
    Vec3 at = vec3_add(world_start(world).soles, vec3_of(4 * abs(frame % 120 - 60), 6, 0));
    world_teleport(world, HOME, at);
    world_stream(world, 0.002);
    if (!volume_has(world_volume(world), player_surroundings(world_player(world)))) return;
    static const char *const blocks[] = {"air", "torch", "water", "sand", "glass"};
    Cell cell =
        cell_add(cell_of(at), cell_at(random_int(random, -9, 9), random_int(random, -9, -2), 0));
    volume_set(world_volume(world), cell, test_state(blocks[frame % COUNT_OF(blocks)]));
    world_follow_changes(world);
    world_tick(world, &(Command){0});
    world_save_soon(world);
    world_autosave(world, 0);
}

static void all_threads_work_together(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_NATURAL, 3);
    World *world = sitting->world;
    world_set_horizon(world, HORIZON_NEAREST);
    sitting_say(sitting, "fill ~-40 ~9 ~-40 ~40 ~9 ~40 glass");
    sitting_say(sitting, "save");
    world_back_up_soon(world);
    Random random = {1};
    for (int frame = 0; frame < 360 || count_backups(sitting->path) == 0; frame++) {
        a_frame(world, frame, &random);
        if (frame % 6 == 0) world_load_surroundings(world);
    }
    assert_fields(sitting_say(sitting, "verify"), "'mismatches':0");
    assert_null(world_trouble(world));
    assert_null(world_take_news(world));
    char *before = sitting_reply_text(sitting, "hash ~-250 ~-12 ~-2 ~250 ~9 ~2");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    sitting_open(sitting);
    char *after = sitting_reply_text(sitting, "hash ~-250 ~-12 ~-2 ~250 ~9 ~2");
    assert_string_equal(before, after);
    assert_true(world_stored_chunks(sitting->world) > 16);
    assert_int_equal(count_backups(sitting->path), 1);
    free(before);
    free(after);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_threads_work_together)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

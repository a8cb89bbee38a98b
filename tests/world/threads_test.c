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

static void a_frame(Sitting *sitting, int frame, Random *random) {
    World *world = sitting->world;
    // Out and back, so that chunks are dropped and read again while others are written.
    Vec3 at =
        vec3_add(universe_start(world->universe).soles, vec3_of(4 * abs(frame % 120 - 60), 6, 0));
    world_teleport(world, lone_player(world), HOME, at);
    sitting_sync(sitting);
    world_prepare_surroundings(world, sitting->player);
    scenery_stream(client_scenery(sitting->client), 0.002);
    if (!volume_has(lone_volume(world), player_surroundings(lone_player(world)))) return;
    static const char *const blocks[] = {"air", "torch", "water", "sand", "glass"};
    Cell cell =
        cell_add(cell_of(at), cell_at(random_int(random, -9, 9), random_int(random, -9, -2), 0));
    volume_set(lone_volume(world), cell, test_state(blocks[frame % COUNT_OF(blocks)]));
    world_follow_changes(world);
    if (frame % 40 == 0) world_trim(world);
    session_tick(sitting->session, &(Command){0});
    storage_save_soon(world->storage);
    storage_autosave(world->storage, 0);
}

static void all_threads_work_together(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_NATURAL, 3);
    sitting->interactive = true;
    sitting_reopen(sitting);
    World *world = sitting->world;
    client_set_horizon(sitting->client, HORIZON_NEAREST);
    sitting_say(sitting, "fill ~-40 ~9 ~-40 ~40 ~9 ~40 glass");
    sitting_say(sitting, "save");
    storage_back_up_soon(world->storage);
    Random random = {1};
    for (int frame = 0; frame < 360 || count_backups(sitting->path) == 0; frame++) {
        a_frame(sitting, frame, &random);
        if (frame % 6 == 0) session_load_surroundings(sitting->session);
    }
    assert_fields(sitting_say(sitting, "verify"), "'mismatches':0");
    assert_null(lone_trouble(world));
    assert_null(sitting_notice(sitting));
    char *before = sitting_reply_text(sitting, "hash ~-250 ~-12 ~-2 ~250 ~9 ~2");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    sitting_open(sitting);
    char *after = sitting_reply_text(sitting, "hash ~-250 ~-12 ~-2 ~250 ~9 ~2");
    assert_string_equal(before, after);
    assert_true(storage_chunk_count(sitting->world->storage) > 16);
    assert_int_equal(count_backups(sitting->path), 1);
    free(before);
    free(after);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_threads_work_together)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

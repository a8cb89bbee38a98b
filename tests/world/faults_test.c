// Saves against failing disks, power cuts and kills. Play goes in rounds, each of which changes
// blocks in several chunks, a chest, the backpack and the player's place, and is then saved.
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "store/store.h"
#include "support/faulty_disk.h"
#include "support/player_console.h"

static const Box WALL = {{{-2, -2, -2}}, {{1, 1, 1}}};
static const Site CHEST = {HOME, {{20, 20, 20}}};

static State colour_of(int round) {
    return block_state(content_block(test_content(), test_state("paint")), STANCE_NATURAL,
                       round % 4096);
}

static void play_round(World *world, int round) {
    Volume *volume = lone_volume(world);
    EACH_CELL (cell, WALL) {
        volume_set(volume, cell, colour_of(round));
    }
    volume_set(volume, CHEST.cell, test_state("chest"));
    world_follow_changes(world);
    Slot stack = {test_state("stone"), 1 + round % 900};
    grid_open_container(sim_grid(&world->sim, HOME), CHEST.cell)->slots[0] = stack;
    lone_player(world)->inventory.slots[0] = stack;
    world_teleport(world, lone_player(world), HOME, vec3_of(round % 16, 25, 0));
    world->sim.tick = round;
}

// Fails unless all of the world is from one round.
static int round_of(World *world) {
    int round = (int)world->sim.tick;
    Volume *volume = lone_volume(world);
    EACH_CELL (cell, WALL) {
        assert_int_equal(volume_get(volume, cell), colour_of(round));
    }
    assert_int_equal(grid_open_container(sim_grid(&world->sim, HOME), CHEST.cell)->slots[0].count,
                     1 + round % 900);
    assert_int_equal(lone_player(world)->inventory.slots[0].count, 1 + round % 900);
    assert_true(lone_player(world)->motion.pose.soles.x == round % 16);
    return round;
}

static void refuse_fault(void *context, const Notice *fault) {
    (void)context;
    fail_msg("%s", fault->message);
}

static World *open_world(const char *path) {
    Error error;
    World *world = lone_open(path, false, &error);
    if (world == NULL) fail_msg("%s", error.message);
    return world;
}

static int round_in(const char *path) {
    Error error;
    Report refusal = {refuse_fault, NULL};
    if (!salvage_inspect(path, refusal, refusal, &error)) fail_msg("%s", error.message);
    World *world = open_world(path);
    int round = round_of(world);
    world_close(world);
    return round;
}

// In a copy of the file without its log.
static int round_alone(const char *path) {
    const char *alone = test_path("alone.sixfold");
    size_t size = 0;
    char *bytes = system_read_file(path, 1 << 28, &size, &(Error){0});
    test_write_file(alone, bytes, size);
    free(bytes);
    Error error;
    Store *store = store_open(alone, test_content(), true, &error);
    json_t *play = store != NULL ? store_read_document(store, "play", &error) : NULL;
    if (play == NULL) fail_msg("%s", error.message);
    int round = (int)json_integer_value(json_object_get(play, "tick"));
    json_decref(play);
    Chunk *chunk = store_read_chunk(store, (ChunkAddress){HOME, chunk_place(WALL.low)}, &error);
    assert_true(chunk != NULL && chunk_get(chunk, chunk_index(WALL.low)) == colour_of(round));
    chunk_release(chunk);
    store_close(store);
    return round;
}

static bool save(World *world) { return storage_save(world->storage, (Progress){0}, &(Error){0}); }

// A closed world at round 0.
static const char *new_world(void) {
    Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 1);
    const char *path = sitting->path;
    play_round(sitting->world, 0);
    assert_true(save(sitting->world));
    sitting_destroy(sitting);
    return path;
}

typedef struct Cuts {
    const char *path;
    int saved, count;
    Random luck;
} Cuts;

static void assert_survives_cut(Cuts *cuts, Random *luck) {
    faulty_disk_cut_power(cuts->path, luck);
    assert_in_range(round_alone(cuts->path), cuts->saved, cuts->saved + 1);
    int round = round_in(cuts->path);
    assert_in_range(round, cuts->saved, cuts->saved + 1);
    cuts->count++;
}

static void cut_power(void *context, bool is_sync) {
    Cuts *cuts = context;
    if (is_sync) assert_survives_cut(cuts, NULL);
    for (int i = 0; i < (is_sync ? 4 : 1); i++) assert_survives_cut(cuts, &cuts->luck);
}

static void a_power_cut_at_any_write_leaves_the_old_save_or_the_new(void **unused) {
    (void)unused;
    const char *path = new_world();
    Cuts cuts = {test_path("cut.sixfold"), 0, 0, {1}};
    FaultyDisk *disk = faulty_disk_mount(path);
    *disk = (FaultyDisk){.before = cut_power, .context = &cuts};
    for (int stay = 0; stay < 2; stay++) {
        World *world = open_world(path);
        // The second time, saves pile up in the file's doublewrite buffer while a copy seems to be
        // under way.
        FILE *copier = stay == 1 ? fopen(path, "rb") : NULL;
        for (int i = 0; i < 2; i++, cuts.saved++) {
            play_round(world, cuts.saved + 1);
            assert_true(save(world));
            faulty_disk_cut_power(cuts.path, NULL);
            assert_int_equal(round_alone(cuts.path), cuts.saved + 1);
            assert_int_equal(round_in(cuts.path), cuts.saved + 1);
        }
        if (copier != NULL) fclose(copier);
        world_close(world);
    }
    print_message("%d cuts at %d operations\n", cuts.count, disk->operations);
    assert_true(disk->operations > 50);
    faulty_disk_unmount();
}

// Opens, saves and closes while operations fail from `first` on. False if none was reached.
static bool survive_failure(const char *path, int first, bool lasting, int *refusals) {
    const char *after = test_path("after.sixfold");
    int old = round_in(path);
    FaultyDisk *disk = faulty_disk_mount(path);
    *disk = (FaultyDisk){.fail_from = first,
                         .fail_to = lasting ? INT32_MAX : first,
                         .failure = first % 2 == 0 ? ENOSPC : EIO};
    World *world = lone_open(path, false, &(Error){0});
    bool saved = false;
    if (world != NULL) {
        play_round(world, old + 1);
        saved = save(world);
        assert_int_equal(lone_trouble(world) == NULL, saved);
        faulty_disk_cut_power(after, NULL);
        assert_in_range(round_alone(after), old + saved, old + 1);
        assert_in_range(round_in(after), old + saved, old + 1);
        assert_int_equal(round_of(world), old + 1);
        *refusals += !saved;
    }
    if (world != NULL && !saved && first % 3 != 0) {
        disk->fail_to = 0;
        assert_true(saved = save(world));
        assert_null(lone_trouble(world));
    }
    world_close(world);
    bool reached = disk->operations >= first;
    faulty_disk_unmount();
    assert_in_range(round_in(path), old + saved, old + 1);
    return reached;
}

static void any_write_or_sync_may_fail_and_saving_resumes(void **unused) {
    (void)unused;
    const char *path = new_world();
    for (int lasting = 0; lasting < 2; lasting++) {
        int first = 1;
        int refusals = 0;
        while (survive_failure(path, first, lasting, &refusals)) first++;
        print_message("%d operations failed in turn, and %d saves with them\n", first - 1,
                      refusals);
        assert_true(first > 20 && refusals > 10);
    }
}

static void play_until_killed(const char *path, int told) {
    World *world = open_world(path);
    for (int round = round_of(world) + 1;; round++) {
        play_round(world, round);
        if (!save(world) || write(told, &round, sizeof round) != sizeof round) _exit(1);
        if (round % 7 != 0) continue;
        world_close(world);
        world = open_world(path);
    }
}

static void two_hundred_kills_lose_no_save_that_was_confirmed(void **unused) {
    (void)unused;
    const char *path = new_world();
    Random random = {system_random()};
    int round = 0;
    for (int kills = 0; kills < 200; kills++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0) play_until_killed(path, ends[1]);
        close(ends[1]);
        // Most get as far as saving first.
        if (kills % 4 != 0) assert_int_equal(read(ends[0], &round, sizeof round), sizeof round);
        system_sleep(0.02 * random_unit(&random));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        while (read(ends[0], &round, sizeof round) > 0) {}
        close(ends[0]);
        if (kills % 4 == 1) assert_in_range(round_alone(path), round, round + 1);
        int found = round_in(path);
        assert_in_range(found, round, round + 1);
        round = found;
    }
}

static void a_world_whose_disk_is_full_or_gone_is_saved_elsewhere(void **unused) {
    (void)unused;
    for (int gone = 0; gone < 2; gone++) {
        const char *path = new_world();
        const char *refuge = test_path(gone ? "gone.sixfold" : "full.sixfold");
        FaultyDisk *disk = faulty_disk_mount(path);
        World *world = open_world(path);
        assert_int_equal(round_of(world), 0);
        *disk = (FaultyDisk){.fail_to = INT32_MAX, .failure = ENOSPC, .is_gone = gone};
        play_round(world, 1);
        Error error;
        assert_false(storage_save_to_leave(world->storage, (Progress){0}, &error));
        assert_non_null(strstr(error.message, "the disk is full"));
        Notice warning;
        assert_false(storage_save_elsewhere(world->storage, path, (Progress){0}, &warning, &error));
        if (!storage_save_elsewhere(world->storage, refuge, (Progress){0}, &warning, &error))
            fail_msg("%s", error.message);
        assert_int_equal(warning.message[0] != '\0', gone);
        world_close(world);
        faulty_disk_unmount();
        assert_int_equal(round_in(refuge), 1);
        assert_int_equal(round_in(path), 0);
    }
}

typedef struct Gate {
    atomic_bool reached, open;
} Gate;

static void wait_at_gate(void *context, bool is_sync) {
    Gate *gate = context;
    if (is_sync) gate->reached = true;
    while (is_sync && !gate->open) system_sleep(0.001);
}

// If anything waited for the save, this would never end.
static void play_and_loading_go_on_while_a_save_hangs(void **unused) {
    (void)unused;
    const char *path = new_world();
    FaultyDisk *disk = faulty_disk_mount(path);
    World *world = open_world(path);
    Gate gate = {0};
    *disk = (FaultyDisk){.before = wait_at_gate, .context = &gate};
    world->sim.peaceful = true;
    storage_save_soon(world->storage);
    storage_autosave(world->storage, 0);
    while (!gate.reached) system_sleep(0.001);
    assert_null(volume_find(lone_volume(world), cell_at(-1, -1, -1)));
    assert_int_equal(round_of(world), 0);
    play_round(world, 1);
    storage_autosave(world->storage, 0);
    world_load_surroundings(world, lone_player(world));
    gate.open = true;
    assert_true(save(world));
    int operations = disk->operations;
    assert_true(save(world));
    assert_int_equal(disk->operations, operations);
    world_close(world);
    faulty_disk_unmount();
    assert_int_equal(round_in(path), 1);
}

static void a_power_cut_during_recovery_loses_nothing(void **unused) {
    (void)unused;
    const char *path = new_world();
    const char *crashed = test_path("crashed.sixfold");
    faulty_disk_mount(path);
    World *world = open_world(path);
    FILE *copier = fopen(path, "rb");
    for (int round = 1; round <= 2; round++) {
        play_round(world, round);
        assert_true(save(world));
    }
    faulty_disk_cut_power(crashed, NULL);
    fclose(copier);
    world_close(world);
    faulty_disk_unmount();

    Cuts cuts = {test_path("cut.sixfold"), 2, 0, {2}};
    FaultyDisk *disk = faulty_disk_mount(crashed);
    *disk = (FaultyDisk){.before = cut_power, .context = &cuts};
    world_close(open_world(crashed));
    faulty_disk_unmount();
    assert_true(cuts.count > 10);
}

static void a_slow_copy_of_the_file_alone_is_sound(void **unused) {
    (void)unused;
    const char *path = new_world();
    const char *copy = test_path("slow.sixfold");
    World *world = open_world(path);
    FILE *from = fopen(path, "rb");
    setbuf(from, NULL);
    ARRAY(char) bytes = {0};
    int round = 0;
    // The world grows meanwhile, over the place where its doublewrite buffer began.
    for (size_t count = 1; count > 0; bytes.count += count) {
        ARRAY_RESERVE(bytes, 5000);
        count = fread(bytes.items + bytes.count, 1, 5000, from);
        if (round == 12) continue;
        Random random = {round};
        for (int i = 0; i < 400; i++) {
            Cell cell = cell_at(random_int(&random, -30, 30), -20, random_int(&random, -30, 30));
            volume_set(lone_volume(world), cell, colour_of(random_int(&random, 0, 4095)));
        }
        play_round(world, ++round);
        assert_true(save(world));
    }
    fclose(from);
    test_write_file(copy, bytes.items, bytes.count);
    ARRAY_FREE(bytes);
    assert_int_equal(round_in(copy), 12);
    play_round(world, 13);
    assert_true(save(world));
    assert_int_equal(round_alone(path), 13);
    world_close(world);
    assert_int_equal(round_in(path), 13);
}

typedef struct Wait {
    Gate gate;
    int reports;
} Wait;

static bool open_gate_later(void *context, double share) {
    (void)share;
    Wait *wait = context;
    if (wait->gate.reached && ++wait->reports == 3) wait->gate.open = true;
    return false;
}

// Chunks of stripes, which look like hard work and are not.
static void lay_stripes(World *world, int count) {
    State states[CHUNK_CELLS];
    for (int i = 0; i < CHUNK_CELLS; i++) states[i] = colour_of(i / CHUNK_SIDE % 2);
    Volume *volume = lone_volume(world);
    volume_put_chunk(volume, cell_at(0, 9, 0), states);
    for (int i = 1; i < count; i++) {
        Resident *resident = volume_insert(
            volume, cell_at(i, 9, 0), chunk_retain(volume_find(volume, cell_at(0, 9, 0))->chunk));
        resident->revision = ++volume->revision;
    }
}

// The disk takes no save until the reply has been seen to wait for it.
static void a_reply_waits_once_the_disk_falls_behind(void **unused) {
    (void)unused;
    for (int huge = 0; huge < 2; huge++) {
        Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
        Wait wait = {0};
        *faulty_disk_mount(sitting->path) =
            (FaultyDisk){.before = wait_at_gate, .context = &wait.gate};
        sitting->console.host = (ConsoleHost){.context = &wait, .saving = open_gate_later};
        if (huge) lay_stripes(sitting->world, 1000);
        for (int edits = 0; !wait.gate.open; edits++, system_sleep(0.1)) {
            assert_true(edits < (huge ? 1 : 100));
            sitting_say(sitting, "set %d 0 0 bricks", edits);
        }
        const char *after = test_path("after.sixfold");
        faulty_disk_cut_power(after, NULL);
        sitting_destroy(sitting);
        faulty_disk_unmount();
        World *world = open_world(after);
        assert_true(storage_chunk_count(world->storage) >= (huge ? 1001 : 1));
        world_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_cut_at_any_write_leaves_the_old_save_or_the_new),
        cmocka_unit_test(any_write_or_sync_may_fail_and_saving_resumes),
        cmocka_unit_test(two_hundred_kills_lose_no_save_that_was_confirmed),
        cmocka_unit_test(a_world_whose_disk_is_full_or_gone_is_saved_elsewhere),
        cmocka_unit_test(play_and_loading_go_on_while_a_save_hangs),
        cmocka_unit_test(a_power_cut_during_recovery_loses_nothing),
        cmocka_unit_test(a_slow_copy_of_the_file_alone_is_sound),
        cmocka_unit_test(a_reply_waits_once_the_disk_falls_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Saves against failing disks, power cuts and kills. Play goes in rounds, each of which changes
// blocks in several chunks, a chest, the backpack and the player's place, and is then saved.
#include <signal.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "store/shelf.h"
#include "support/faulty_disk.h"
#include "support/player_console.h"

static const Box WALL = {{{-2, -2, -2}}, {{1, 1, 1}}};
static const Site CHEST = {HOME, {{20, 20, 20}}};

static State colour_of(int round) {
    return block_state(content_block(test_content(), test_state("paint")), STANCE_NATURAL,
                       round % 4096);
}

static void play_round(World *world, int round) {
    Volume *volume = world_volume(world);
    EACH_CELL (cell, WALL) {
        volume_set(volume, cell, colour_of(round));
    }
    volume_set(volume, CHEST.cell, test_state("chest"));
    world_follow_changes(world);
    Slot stack = {test_state("stone"), 1 + round % 900};
    container_at(&world_sim(world)->things, CHEST, volume)->slots[0] = stack;
    world_player(world)->inventory.slots[0] = stack;
    world_teleport(world, HOME, vec3_of(round % 16, 25, 0));
    world_sim(world)->tick = round;
}

// Fails unless all of the world is from one round.
static int round_of(World *world) {
    int round = (int)world_sim(world)->tick;
    Volume *volume = world_volume(world);
    EACH_CELL (cell, WALL) {
        assert_int_equal(volume_get(volume, cell), colour_of(round));
    }
    assert_int_equal(container_at(&world_sim(world)->things, CHEST, volume)->slots[0].count,
                     1 + round % 900);
    assert_int_equal(world_player(world)->inventory.slots[0].count, 1 + round % 900);
    assert_true(world_player(world)->motion.pose.soles.x == round % 16);
    return round;
}

static void refuse_fault(void *context, const char *fault) {
    (void)context;
    fail_msg("%s", fault);
}

static World *open_world(const char *path) {
    Error error;
    World *world = world_open(path, test_content(), (Opening){.threads = 1}, &error);
    if (world == NULL) fail_msg("%s", error.message);
    return world;
}

static int round_in(const char *path) {
    Error error;
    if (!salvage_inspect(path, (Report){refuse_fault, NULL}, &error)) fail_msg("%s", error.message);
    World *world = open_world(path);
    int round = round_of(world);
    world_close(world);
    return round;
}

static bool save(World *world) { return world_save(world, &(Error){0}); }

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
        for (int i = 0; i < 2; i++, cuts.saved++) {
            play_round(world, cuts.saved + 1);
            assert_true(save(world));
            faulty_disk_cut_power(cuts.path, NULL);
            assert_int_equal(round_in(cuts.path), cuts.saved + 1);
        }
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
                         .failure = first % 2 == 0 ? SQLITE_FULL : SQLITE_IOERR};
    World *world = world_open(path, test_content(), (Opening){.threads = 1}, &(Error){0});
    bool saved = false;
    if (world != NULL) {
        play_round(world, old + 1);
        saved = save(world);
        faulty_disk_cut_power(after, NULL);
        assert_in_range(round_in(after), old + saved, old + 1);
        assert_int_equal(world_trouble(world) == NULL, saved);
        assert_int_equal(round_of(world), old + 1);
        *refusals += !saved;
    }
    if (world != NULL && !saved && first % 3 != 0) {
        disk->fail_to = 0;
        assert_true(saved = save(world));
        assert_null(world_trouble(world));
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
        *disk = (FaultyDisk){.fail_to = INT32_MAX, .failure = SQLITE_FULL, .is_gone = gone};
        play_round(world, 1);
        Error error;
        assert_false(world_save_to_leave(world, &error));
        assert_non_null(strstr(error.message, "the disk is full"));
        const char *warning = NULL;
        assert_false(world_save_elsewhere(world, path, &warning, &error));
        if (!world_save_elsewhere(world, refuge, &warning, &error)) fail_msg("%s", error.message);
        assert_int_equal(warning != NULL, gone);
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
    world_sim(world)->peaceful = true;
    world_autosave(world, 0);
    while (!gate.reached) system_sleep(0.001);
    assert_null(volume_find(world_volume(world), cell_at(-1, -1, -1)));
    assert_int_equal(round_of(world), 0);
    play_round(world, 1);
    world_autosave(world, 0);
    world_stream(world, 0);
    gate.open = true;
    assert_true(save(world));
    int operations = disk->operations;
    assert_true(save(world));
    assert_int_equal(disk->operations, operations);
    world_close(world);
    faulty_disk_unmount();
    assert_int_equal(round_in(path), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_cut_at_any_write_leaves_the_old_save_or_the_new),
        cmocka_unit_test(any_write_or_sync_may_fail_and_saving_resumes),
        cmocka_unit_test(two_hundred_kills_lose_no_save_that_was_confirmed),
        cmocka_unit_test(a_world_whose_disk_is_full_or_gone_is_saved_elsewhere),
        cmocka_unit_test(play_and_loading_go_on_while_a_save_hangs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Bringing a world of release 1.0.0 up to date, also against failing disks, power cuts and kills.
#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "store/backups.h"
#include "store/salvage.h"
#include "support/faulty_disk.h"
#include "support/saved_sim.h"
#include "support/testing.h"

static const char FIXTURE[] = FIXTURES "/busy.sixfold";

static const char *old_world(void) {
    const char *path = test_path("old.sixfold");
    world_files_delete(path, &(Error){0});
    size_t size = 0;
    char *bytes = system_read_file(FIXTURE, 1 << 20, &size, &(Error){0});
    test_write_file(path, bytes, size);
    free(bytes);
    return path;
}

static void the_player_containers_drops_timers_and_updates_come_through(void **unused) {
    (void)unused;
    SavedSim *saved = saved_sim_open(old_world(), false);
    Sim *sim = &saved->sim;
    assert_true(sim->tick == 112 && sim->mode == MODE_SURVIVAL && !sim->cheats);
    const Player *player = sim_find_player(sim, FIRST_PLAYER_NAME);
    assert_true(sim->players.count == 1 && player->role == ROLE_ADMIN && player->has_bed);
    assert_true(player->mode == MODE_SURVIVAL && player->inventory.slots[0].count == 1);
    Grid *grid = sim_grid(sim, HOME);
    assert_int_equal(containers_find(&grid->containers, cell_at(2, 40, 0))->slots[1].life, 400);
    assert_int_equal(containers_find(&grid->containers, cell_at(0, 40, 2))->heat, 2768);
    const Entity *drop = entities_find(&sim->entities, 1);
    assert_true(sim->entities.last_id == 1 && drop->resting && drop->drop.stack.count == 3);
    assert_true(drop->position.z == -1.8963088989257812);
    assert_true(grid->timers.count == 20 && grid->updates.count == 9);
    // Each is in the row that a save would put it in.
    assert_int_equal(saved_sim_save(saved), 0);
    ScheduleEntry last;
    while (schedule_take_due(&grid->timers, INT64_MAX, &last)) {}
    assert_true(last.due == 7300 && cell_equal(last.cell, cell_at(-42, 0, 0)));
    saved_sim_close(saved);
}

static void refuse_fault(void *context, const Notice *fault) {
    (void)context;
    fail_msg("%s", fault->message);
}

// Opening it finishes whatever was cut short.
static void assert_is_whole(const char *path, json_t *expected) {
    Error error;
    Report refusal = {refuse_fault, NULL};
    if (!salvage_inspect(path, refusal, refusal, &error)) fail_msg("%s", error.message);
    SavedSim *saved = saved_sim_open(path, false);
    assert_non_null(saved);
    saved_sim_close(saved);
    json_t *found = saved_sim_read(path);
    assert_true(json_equal(found, expected));
    json_decref(found);
    backups_remove(path);
}

typedef struct Cuts {
    json_t *expected;
    Random luck;
} Cuts;

static void cut_power(void *context, bool is_sync) {
    Cuts *cuts = context;
    const char *path = test_path("cut.sixfold");
    for (int i = 0; i < (is_sync ? 4 : 1); i++) {
        faulty_disk_cut_power(path, i < 3 ? &cuts->luck : NULL);
        assert_is_whole(path, cuts->expected);
    }
}

static void a_power_cut_at_any_write_loses_nothing(void **expected) {
    const char *path = old_world();
    FaultyDisk *disk = faulty_disk_mount(path);
    *disk = (FaultyDisk){.before = cut_power, .context = &(Cuts){*expected, {1}}};
    saved_sim_close(saved_sim_open(path, false));
    print_message("cuts at %d operations\n", disk->operations);
    assert_true(disk->operations > 20);
    faulty_disk_unmount();
}

static void any_write_or_sync_may_fail(void **expected) {
    int refusals = 0;
    for (int first = 1, reached = 1; reached; first++) {
        const char *path = old_world();
        FaultyDisk *disk = faulty_disk_mount(path);
        *disk = (FaultyDisk){.fail_from = first,
                             .fail_to = first % 3 == 0 ? first : INT32_MAX,
                             .failure = first % 2 == 0 ? ENOSPC : EIO};
        SavedSim *saved = saved_sim_open(path, false);
        refusals += saved == NULL;
        saved_sim_close(saved);
        reached = disk->operations >= first;
        faulty_disk_unmount();
        assert_is_whole(path, *expected);
    }
    assert_true(refusals > 20);
}

static void die_in_time(void *operations_left, bool is_sync) {
    (void)is_sync;
    if (--*(int *)operations_left == 0) raise(SIGKILL);
}

static void a_kill_at_any_write_loses_nothing(void **expected) {
    int kills = 0;
    for (int status = 1; status != 0; kills++) {
        const char *path = old_world();
        pid_t child = fork();
        if (child == 0) {
            *faulty_disk_mount(path) =
                (FaultyDisk){.before = die_in_time, .context = &(int){kills + 1}};
            _exit(saved_sim_open(path, false) == NULL);
        }
        waitpid(child, &status, 0);
        assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
        assert_is_whole(path, *expected);
    }
    assert_true(kills > 20);
}

static int read_fixture(void **expected) {
    *expected = saved_sim_read(old_world());
    return 0;
}

static int release(void **expected) {
    json_decref(*expected);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_containers_drops_timers_and_updates_come_through),
        cmocka_unit_test(a_power_cut_at_any_write_loses_nothing),
        cmocka_unit_test(any_write_or_sync_may_fail),
        cmocka_unit_test(a_kill_at_any_write_loses_nothing),
    };
    return cmocka_run_group_tests(tests, read_fixture, release);
}

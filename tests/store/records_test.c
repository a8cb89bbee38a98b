// The rows of players, containers, entities and timers: what a save costs, and what damage costs.
#include "base/system.h"
#include "base/text.h"
#include "sim/movement/movement.h"
#include "store/salvage.h"
#include "support/faulty_disk.h"
#include "support/saved_sim.h"
#include "support/scenery.h"
#include "support/sim_json.h"

static SavedSim *create(const char *name) {
    saved_sim_create(test_path(name));
    return saved_sim_open(test_path(name), false);
}

static Grid *grid_of(SavedSim *saved) { return sim_grid(&saved->sim, HOME); }

static Player *add_player(SavedSim *saved, int number) {
    Player player = {.mode = MODE_SURVIVAL, .motion.pose.aim = {vec3_of(0, 0, 1), 1}};
    snprintf(player.name, sizeof player.name, "игрок%d", number);
    movement_teleport(&player.motion, saved->volume, vec3_of(number, 0, 0));
    return sim_add_player(&saved->sim, &player);
}

static void add_chest(SavedSim *saved, Cell cell, int stacks) {
    Container chest = {.site = {HOME, cell}, .block = test_state("chest")};
    for (int i = 0; i < stacks; i++) chest.slots[i] = (Slot){test_state("coal_ore"), 77};
    containers_add(&grid_of(saved)->containers, &chest, test_content());
}

static Entity *add_drop(SavedSim *saved, Cell cell) {
    return entities_add(&saved->sim.entities, (Entity){.position = cell_centre(cell),
                                                       .drop.stack = {test_state("dirt"), 77}});
}

static void change_something(SavedSim *saved, Random *random) {
    Sim *sim = &saved->sim;
    Cell cell = random_cell(random, (Box){{{-34, -1, -2}}, {{34, 0, 1}}});
    Schedule *schedule =
        random_unit(random) < 0.5 ? &grid_of(saved)->timers : &grid_of(saved)->updates;
    Entity *entity = entities_find(&sim->entities, sim->entities.last_id - random_next(random) % 4);
    int count = random_int(random, 1, CHEST_SLOTS);
    int choice = random_int(random, 0, 9);
    if (choice == 0) add_chest(saved, cell_at(cell.x / 8, 0, 0), count);
    if (choice == 1) containers_remove(&grid_of(saved)->containers, cell_at(cell.x / 8, 0, 0));
    if (choice == 2) add_drop(saved, cell);
    if (choice == 3 && entity != NULL) entities_remove(&sim->entities, entity);
    if (choice == 4 && entity != NULL) {
        entity->position = cell_centre(cell);
        entities_touch(&sim->entities, entity);
    }
    if (choice == 5) schedule_add(schedule, (ScheduleEntry){sim->tick + count, cell, count % 3});
    if (choice == 6) schedule_take_due(schedule, ++sim->tick, &(ScheduleEntry){0});
    if (choice == 7) {
        Schedule paused = {0};
        schedule_move(schedule, &paused, count % 3, 0);
        schedule_free(&paused);
    }
    if (choice == 8 && count < 5) add_player(saved, (int)sim->players.count);
    if (choice == 9) sim->players.items[count % sim->players.count]->fuel = count;
}

static void assert_holds(const char *path, json_t *expected) {
    json_t *found = saved_sim_read(path);
    assert_true(json_equal(found, expected));
    json_decref(found);
}

static void save_elsewhere(SavedSim *saved, const char *path) {
    SimSnapshot snapshot = sim_snapshot_all(&saved->sim);
    Save save = {0};
    sim_records_make(&save, &snapshot, test_content());
    remove(path);
    assert_true(store_commit_elsewhere(saved->store, path, &save, &(bool){false}, &(Error){0}));
    sim_records_free(&save);
    sim_snapshot_free(&snapshot);
}

static void saves_of_changes_add_up_to_the_whole(void **unused) {
    (void)unused;
    const char *path = test_path("sum.sixfold");
    const char *copy = test_path("copy.sixfold");
    SavedSim *saved = create("sum.sixfold");
    add_player(saved, 0);
    Random random = {4};
    for (int round = 0; round < 60; round++) {
        for (int i = random_int(&random, 0, 40); i > 0; i--) change_something(saved, &random);
        json_t *expected = sim_to_json(&saved->sim, test_content());
        if (round % 10 == 3) {
            save_elsewhere(saved, copy);
            assert_holds(copy, expected);
        }
        saved_sim_save(saved);
        assert_int_equal(saved_sim_save(saved), 0);
        if (round % 4 == 3) {
            saved_sim_close(saved);
            assert_holds(path, expected);
            saved = saved_sim_open(path, false);
            assert_int_equal(saved_sim_save(saved), 0);
        }
        json_decref(expected);
    }
    saved_sim_close(saved);
}

static void the_id_of_an_entity_that_is_gone_is_not_given_again(void **unused) {
    (void)unused;
    SavedSim *saved = create("ids.sixfold");
    EntityId kept = add_drop(saved, cell_at(-1, 2, 3))->id;
    entities_remove(&saved->sim.entities, add_drop(saved, cell_at(0, 0, 0)));
    saved_sim_save(saved);
    saved_sim_close(saved);
    saved = saved_sim_open(test_path("ids.sixfold"), false);
    assert_true(entities_find(&saved->sim.entities, kept)->position.x == -0.5);
    assert_int_equal(add_drop(saved, cell_at(0, 0, 0))->id, kept + 2);
    saved_sim_close(saved);
}

// No two timers of a chunk are due together, and the chest shares its chunk with many.
static void taking_from_one_chest_costs_little_in_a_crowded_world(void **unused) {
    (void)unused;
    SavedSim *saved = create("crowded.sixfold");
    for (int i = 0; i < 100000; i++) {
        Cell cell = cell_at(i % 320, 0, i / 320);
        schedule_add(&grid_of(saved)->timers, (ScheduleEntry){1000 + i, cell, 0});
        if (i < 256) add_player(saved, i);
        if (i < 512) add_chest(saved, cell_at(i % 32, 1, i / 32), CHEST_SLOTS);
        if (i % 100 == 0) add_drop(saved, cell);
    }
    saved_sim_save(saved);
    FaultyDisk *disk = faulty_disk_mount(store_path(saved->store));
    Slot *slot = containers_edit(&grid_of(saved)->containers, cell_at(3, 1, 3))->slots;
    inventory_pour(&saved->sim.players.items[7]->inventory, slot);
    saved->sim.tick++;
    assert_int_equal(saved_sim_save(saved), 2);
    print_message("the save wrote %zu bytes\n", disk->bytes);
    assert_in_range(disk->bytes, 1, 128 << 10);
    saved_sim_close(saved);
    faulty_disk_unmount();
}

static void a_save_writes_only_the_values_and_tables_that_changed(void **unused) {
    (void)unused;
    SavedSim *saved = create("values.sixfold");
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 400; i++) {
            char name[32];
            snprintf(name, sizeof name, "mod/%d", i);
            mod_values_set(&saved->sim.values, name, pass == 1 && i < 2 ? NULL : "1");
            metadata_set(&grid_of(saved)->metadata, cell_at(i % 20, i / 20, 0),
                         pass == 1 && i < 3 ? "{\"mod\":[2]}" : "{\"mod\":[1]}");
        }
        assert_int_equal(saved_sim_save(saved), pass == 0 ? 800 : 5);
    }
    saved_sim_close(saved);
}

// Two of each kind, at x = 0 and x = 1 in cells or in chunks.
static const char *pairs_world(const char *name) {
    SavedSim *saved = create(name);
    for (int i = 0; i < 2; i++) {
        add_player(saved, i)->fuel = 77;
        add_chest(saved, cell_at(i, 0, 0), 1);
        add_drop(saved, cell_at(32 * i, 0, 0));
        schedule_add(&grid_of(saved)->timers, (ScheduleEntry){7700 + i, cell_at(32 * i, 0, 0), 0});
        schedule_add(&grid_of(saved)->updates, (ScheduleEntry){7700 + i, cell_at(32 * i, 0, 0), 0});
        metadata_set(&grid_of(saved)->metadata, cell_at(i, 0, 0), "{\"mod\":[77]}");
        mod_values_set(&saved->sim.values, i == 0 ? "mod/a" : "mod/b", "77");
    }
    saved->sim.tick = 7000;
    saved_sim_save(saved);
    saved_sim_close(saved);
    return test_path(name);
}

static void note_line(void *lines, const Notice *line) {
    text_append(lines, ERROR_MESSAGE_SIZE, "%s\n", line->message);
}

static void assert_check_says(const char *path, const char *expected) {
    char lines[ERROR_MESSAGE_SIZE] = "";
    assert_true(salvage_inspect(path, (Report){note_line, lines}, (Report){0}, &(Error){0}));
    if (strstr(lines, expected) == NULL || (lines[0] != '\0') != (expected[0] != '\0'))
        fail_msg("'%s' lacks '%s'", lines, expected);
}

// Returns what the repaired world holds.
static json_t *repair(const char *path, const char *expected) {
    const char *to = test_path("repaired.sixfold");
    remove(to);
    char lines[ERROR_MESSAGE_SIZE] = "";
    Spares spares = {test_content()->terrain,
                     play_to_json((PlayState){.mode = MODE_CREATIVE}, test_content())};
    assert_true(salvage_repair(path, to, &spares, (Report){note_line, lines}, &(Error){0}));
    json_decref(spares.play);
    if (strstr(lines, expected) == NULL) fail_msg("'%s' lacks '%s'", lines, expected);
    assert_check_says(to, "");
    return saved_sim_read(to);
}

static const char *const TABLES[RECORD_KINDS] = {"players", "containers", "entities",  "timers",
                                                 "updates", "metadata",   "mod_values"};

static int run_sql_on(const char *path, const char *before, RecordKind kind, const char *after) {
    char *sql = text_format("%s %s %s", before, TABLES[kind], after);
    int changed = test_run_sql(path, sql);
    free(sql);
    return changed;
}

// Plays on, and writes a new record with the key of the one that is damaged.
static void play_over_damage(const char *path, RecordKind kind, json_t *expected) {
    SavedSim *saved = saved_sim_open(path, false);
    assert_non_null(strstr(store_damage_notice(saved->store)->message, "is damaged"));
    json_t *found = sim_to_json(&saved->sim, test_content());
    assert_true(json_equal(found, expected));
    json_decref(found);
    if (kind == RECORD_PLAYER) add_player(saved, 1);
    add_chest(saved, cell_at(1, 0, 0), 2);
    add_drop(saved, cell_at(32, 0, 0));
    schedule_add(&grid_of(saved)->timers, (ScheduleEntry){9000, cell_at(33, 0, 0), 0});
    schedule_add(&grid_of(saved)->updates, (ScheduleEntry){9000, cell_at(33, 0, 0), 0});
    metadata_set(&grid_of(saved)->metadata, cell_at(1, 0, 0), "{\"mod\":[5]}");
    mod_values_set(&saved->sim.values, "mod/a", "5");
    mod_values_set(&saved->sim.values, "mod/b", "5");
    saved_sim_save(saved);
    saved_sim_close(saved);
}

static void a_wrong_digit_loses_one_row_which_is_reported_and_kept(void **unused) {
    (void)unused;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const char *path = pairs_world(TABLES[kind]);
        json_t *whole = saved_sim_read(path);
        json_t *rest = json_deep_copy(whole);
        json_array_remove(rest, 2 + 2 * kind);
        char *backup = world_files_back_up(path, (Progress){0}, &(Error){0});
        run_sql_on(path, "UPDATE", kind, "SET json = replace(json, '77', '78') WHERE id = 2");
        assert_check_says(path, "is damaged");
        json_t *restored = repair(path, "is taken from the backup");
        remove(backup);
        json_t *repaired = repair(path, "is lost");
        assert_true(json_equal(restored, whole) && json_equal(repaired, rest));

        play_over_damage(path, kind, rest);
        assert_int_equal(
            run_sql_on(path, "UPDATE", kind, "SET id = id WHERE id = 2 AND instr(json, '78')"), 1);
        assert_check_says(path, "is damaged");
        json_t *replaced = repair(path, "is as play has made it since");
        assert_int_equal(json_array_size(replaced), json_array_size(whole));
        json_decref(json_pack("[ooooo]", whole, rest, restored, repaired, replaced));
        free(backup);
    }
}

static void a_row_that_vanishes_is_missed_and_one_that_play_removed_stays_away(void **unused) {
    (void)unused;
    const char *path = pairs_world("missing.sixfold");
    free(world_files_back_up(path, (Progress){0}, &(Error){0}));
    SavedSim *saved = saved_sim_open(path, false);
    containers_remove(&grid_of(saved)->containers, cell_at(0, 0, 0));
    saved_sim_save(saved);
    saved_sim_close(saved);
    json_t *whole = saved_sim_read(path);
    test_run_sql(path, "DELETE FROM timers WHERE id = 1");
    test_run_sql(path, "UPDATE containers SET x = 5");
    assert_check_says(path, "timers is 1, and should be 2");
    saved = saved_sim_open(path, true);
    assert_non_null(strstr(store_damage_notice(saved->store)->message, "1 more fault"));
    saved_sim_close(saved);
    json_t *repaired = repair(path, "the container at 1 0 0 of body 0 is taken");
    assert_true(json_equal(repaired, whole));
    json_decref(repaired);
    json_decref(whole);
}

static void repair_keeps_the_mode_and_the_records_when_the_clock_is_lost(void **unused) {
    (void)unused;
    const char *path = pairs_world("clock.sixfold");
    json_t *whole = saved_sim_read(path);
    json_array_remove(whole, 0);
    test_run_sql(path, "UPDATE documents SET json = 'x' WHERE name = 'play'");
    assert_null(saved_sim_open(path, false));
    json_t *repaired = repair(path, "clock is lost");
    json_t *play = json_array_get(repaired, 0);
    assert_true(json_is_true(json_object_get(play, "survival")));
    assert_true(json_is_false(json_object_get(play, "cheats")));
    assert_int_equal(json_integer_value(json_object_get(play, "tick")), 7699);
    json_array_remove(repaired, 0);
    assert_true(json_equal(repaired, whole));
    json_decref(repaired);
    json_decref(whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_of_changes_add_up_to_the_whole),
        cmocka_unit_test(the_id_of_an_entity_that_is_gone_is_not_given_again),
        cmocka_unit_test(taking_from_one_chest_costs_little_in_a_crowded_world),
        cmocka_unit_test(a_save_writes_only_the_values_and_tables_that_changed),
        cmocka_unit_test(a_wrong_digit_loses_one_row_which_is_reported_and_kept),
        cmocka_unit_test(a_row_that_vanishes_is_missed_and_one_that_play_removed_stays_away),
        cmocka_unit_test(repair_keeps_the_mode_and_the_records_when_the_clock_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

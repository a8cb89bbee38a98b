#include "sim/player/goals.h"
#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"
#include "support/player_console.h"

static void carry(Stage *stage, const char *name, int count) {
    State item = block_plain_state(content_find_block(test_content(), name, &(Error){0}));
    stage->player->mode = MODE_SURVIVAL;
    assert_true(inventory_add(&stage->player->inventory, slot_of(test_content(), item, count)));
    inventory_select(&stage->player->inventory, item, false);
}

static int carried(const Stage *stage, const char *name) {
    return inventory_stock(
        &stage->player->inventory, test_content(),
        block_plain_state(content_find_block(test_content(), name, &(Error){0})));
}

static int ticks_to_dig(Stage *stage, const char *block) {
    stage_set(stage, 0, 1, 2, block);
    stage_look(stage, 0, 0, 1);
    int ticks = 0;
    for (; ticks < 700 && stage_info(stage, 0, 1, 2)->solid; ticks++)
        stage_run(stage, HOLD(DIG), 1);
    stage_run(stage, 0, 1);
    return ticks;
}

SCENE(digging_takes_time_and_the_right_tool_and_wears_it) {
    carry(stage, "stick", 1);
    assert_int_equal(ticks_to_dig(stage, "stone"), 240);
    assert_int_equal(ticks_to_dig(stage, "coal_ore"), 700);
    carry(stage, "wooden_pickaxe", 1);
    assert_int_equal(ticks_to_dig(stage, "stone"), 80);
    assert_int_equal(ticks_to_dig(stage, "log"), 120);
    assert_int_equal(ticks_to_dig(stage, "iron_ore"), 700);
    Slot *hand = &stage->player->inventory.slots[stage->player->inventory.selected];
    assert_int_equal(hand->life, 58);
    hand->life = 1;
    assert_int_equal(ticks_to_dig(stage, "coal_ore"), 100);
    assert_true(carried(stage, "wooden_pickaxe") == 0 && carried(stage, "coal") == 1 &&
                carried(stage, "stone") == 2);
}

SCENE(what_is_thrown_or_does_not_fit_falls_and_is_picked_up) {
    carry(stage, "dirt", INVENTORY_SLOTS * STACK_LIMIT);
    ticks_to_dig(stage, "sandstone");
    stage_run(stage, HOLD(THROW) | HOLD(SNEAK), 1);
    stage_run(stage, 0, 240);
    EntityList drops = {0};
    entities_of_body(&stage->sim.entities, HOME, &drops);
    assert_int_equal(drops.count, 2);
    for (size_t i = 0; i < 2; i++) {
        assert_true(drops.items[i]->resting);
        assert_near(vec3_dot(vec3_sub(drops.items[i]->position, stage->origin), stage->axes[1]),
                    DROP_RADIUS, 1e-6);
    }
    stage_set(stage, 0, -1, 2, "air");
    stage_set(stage, 0, -2, 2, "stone");
    stage_run(stage, 0, 60);
    assert_near(vec3_dot(vec3_sub(drops.items[0]->position, stage->origin), stage->axes[1]),
                DROP_RADIUS - 1, 1e-6);
    stage_run(stage, HOLD(FORWARD), 60);
    ARRAY_FREE(drops);
    assert_int_equal(stage->sim.entities.by_id.count, 1);
    assert_true(carried(stage, "sandstone") == 1 ||
                carried(stage, "dirt") == INVENTORY_SLOTS * STACK_LIMIT);
}

SCENE(a_torch_or_door_that_loses_its_support_drops_once) {
    carry(stage, "door", 1);
    stage_look_at(stage, 0.5, 0, 3.5);
    stage_run(stage, HOLD(PLACE), 1);
    stage_set(stage, 0, -2, 3, "stone");
    stage_set(stage, 0, -1, 3, "air");
    stage_run(stage, 0, 60);
    assert_int_equal(stage->sim.entities.by_id.count, 1);
    assert_int_equal(
        entities_find(&stage->sim.entities, stage->sim.entities.last_id)->drop.stack.count, 1);
}

static int harm_of_fall(Stage *stage, double height) {
    stage->player->vitals = (Vitals){0};
    stage_teleport(stage, 0.5, height, 0.5);
    stage_run(stage, 0, 90);
    return stage->player->vitals.wounds;
}

SCENE(falls_heat_and_water_hurt_and_food_heals) {
    carry(stage, "bread", 2);
    assert_int_equal(harm_of_fall(stage, 3), 0);
    assert_int_equal(harm_of_fall(stage, 10), 7);
    stage_run(stage, HOLD(PLACE), 40);
    assert_true(stage->player->vitals.wounds == 0 && carried(stage, "bread") == 1);
    stage->sim.peaceful = true;
    assert_int_equal(harm_of_fall(stage, 10), 0);
    stage->sim.peaceful = false;
    carry(stage, "frost_boots", 1);
    assert_int_equal(harm_of_fall(stage, 10), 0);

    stage_fill(stage, -1, 0, -1, 1, 3, 1, "stone");
    stage_fill(stage, 0, 0, 0, 0, 1, 0, "lava");
    stage_run(stage, 0, 31);
    assert_int_equal(stage->player->vitals.wounds, 6);
    stage_fill(stage, 0, 0, 0, 0, 1, 0, "water");
    stage->player->vitals = (Vitals){0};
    stage_run(stage, 0, BREATH);
    assert_int_equal(stage->player->vitals.wounds, 0);
    stage_run(stage, 0, 41);
    assert_true(stage->player->vitals.wounds == 2 && stage->player->vitals.harm == HARM_DROWNING);
}

SCENE(the_dead_wake_in_bed_and_find_their_box) {
    stage_set(stage, 0, 0, 2, "bed");
    stage_look_at(stage, 0.5, 0.4, 2.5);
    carry(stage, "diamond", 5);
    stage_run(stage, HOLD(PLACE), 1);
    stage_teleport(stage, 7.5, 30, 7.5);
    stage_run(stage, 0, 200);
    Vec3 soles = stage_soles(stage);
    assert_true(soles.x == 0.5 && soles.y == 0.5 && soles.z == 2.5);
    assert_true(carried(stage, "diamond") == 0 && stage->player->vitals.wounds == 0);
    assert_string_equal(stage_block(stage, 7, 0, 7), "lost_box");
    inventory_pour(
        &stage->player->inventory,
        &grid_open_container(sim_grid(&stage->sim, HOME), stage_cell(stage, 7, 0, 7))->slots[0]);
    stage_run(stage, 0, 1);
    assert_int_equal(carried(stage, "diamond"), 5);
    assert_string_equal(stage_block(stage, 7, 0, 7), "air");
}

SCENE(a_jetpack_burns_fuel_and_then_lets_one_down_unhurt) {
    carry(stage, "jetpack", 1);
    carry(stage, "fuel", 1);
    stage->motion->flying = stage->player->on_jetpack = true;
    stage_run(stage, HOLD(JUMP), 240);
    assert_int_equal(player_fuel(stage->player, test_content()), 1800 - 240);
    assert_true(stage_soles(stage).y > 25);
    stage->player->fuel = 0;
    for (int i = 0; i < 900 && stage->motion->flying; i++) stage_run(stage, HOLD(JUMP), 1);
    assert_true(!stage->motion->flying && stage->player->vitals.wounds == 0);
}

SCENE(auto_jump_climbs_a_step_and_a_stick_walks_slowly) {
    stage_fill(stage, -2, 0, 3, 2, 0, 12, "stone");
    Command command = {.ahead = 0.5, .auto_jump = true};
    for (int i = 0; i < 180; i++) stage_tick(stage, &command);
    assert_near(stage_soles(stage).y, 1, 1e-6);
    assert_between(stage_soles(stage).z, 4, 7);
}

static void a_sapling_grows_along_its_own_up(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 1);
    EACH_DIRECTION (up) {
        Vec3 at = vec3_scale(direction_vector(up), 40);
        sitting_say(sitting, "set %g %g %g %s", at.x, at.y, at.z, up == MINUS_Z ? "stone" : "dirt");
        at = vec3_add(at, direction_vector(up));
        sitting_say(sitting, "set %g %g %g birch_sapling", at.x, at.y, at.z);
    }
    sitting_say(sitting, "tp 20 60 20");
    sitting_say(sitting, "wait 7000");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    sitting_open(sitting);
    sitting_say(sitting, "wait 200");
    EACH_DIRECTION (up) {
        Vec3 at = vec3_scale(direction_vector(up), 46);
        assert_fields(sitting_say(sitting, "get %g %g %g", at.x, at.y, at.z),
                      up == MINUS_Z ? "'block':'base:air'" : "'block':'base:birch_log'");
    }
    sitting_destroy(sitting);
}

static void only_a_drive_leaves_home(void **unused) {
    (void)unused;
    static const char *const lines[] = {"mode survival", "peaceful on", "give jetpack",
                                        "give fuel 9",   "fly on",      "hold jump sprint",
                                        "wait 1200"};
    Sitting *sitting =
        sitting_create_from(&(WorldRecipe){.size = 64, .seed = "1", .terrain = TERRAIN_EMPTY}, 1);
    for (size_t i = 0; i < COUNT_OF(lines); i++) sitting_say(sitting, "%s", lines[i]);
    assert_int_equal(lone_body(sitting->world), HOME);
    sitting_say(sitting, "give drive");
    sitting_say(sitting, "wait 120");
    assert_int_not_equal(lone_body(sitting->world), HOME);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digging_takes_time_and_the_right_tool_and_wears_it),
        cmocka_unit_test(what_is_thrown_or_does_not_fit_falls_and_is_picked_up),
        cmocka_unit_test(a_torch_or_door_that_loses_its_support_drops_once),
        cmocka_unit_test(falls_heat_and_water_hurt_and_food_heals),
        cmocka_unit_test(the_dead_wake_in_bed_and_find_their_box),
        cmocka_unit_test(a_jetpack_burns_fuel_and_then_lets_one_down_unhurt),
        cmocka_unit_test(auto_jump_climbs_a_step_and_a_stick_walks_slowly),
        cmocka_unit_test(a_sapling_grows_along_its_own_up),
        cmocka_unit_test(only_a_drive_leaves_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

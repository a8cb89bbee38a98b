// What a player's deeds and movement are reported as. Each scene is played under all six gravities.
#include "support/player_stage.h"

typedef struct Tally {
    int all, count;
    Event last;
} Tally;

// Runs some ticks, and counts the events and those of one kind.
static Tally run(Stage *stage, unsigned held, int ticks, EventKind kind) {
    const Events *events = &stage->player->events;
    uint64_t cursor = events->count;
    Tally tally = {0};
    for (int i = 0; i < ticks; i++) {
        stage_run(stage, held, 1);
        for (const Event *event; (event = events_next(events, &cursor)) != NULL; tally.all++) {
            if (event->kind != kind) continue;
            tally.count++;
            tally.last = *event;
        }
    }
    return tally;
}

static const char *block_of(Tally tally) {
    return content_block(test_content(), tally.last.state)->name;
}

static void readers_keep_their_own_places_and_a_late_one_misses_the_oldest(void **unused) {
    (void)unused;
    Events events = {0};
    uint64_t prompt = 0;
    uint64_t late = 0;
    for (int i = 0; i < 100; i++) {
        assert_null(events_next(&events, &prompt));
        events_add(&events, (Event){.speed = i});
        assert_near(events_next(&events, &prompt)->speed, i, 0);
    }
    for (int i = 100 - EVENTS_KEPT; i < 100; i++)
        assert_near(events_next(&events, &late)->speed, i, 0);
    assert_null(events_next(&events, &late));
}

SCENE(digging_and_placing_name_the_block_and_its_centre) {
    stage_set(stage, 0, 1, 3, "glass");
    stage_set(stage, 0, 1, 4, "core");
    inventory_select(&stage->player->inventory, test_state("planks"), true);
    Tally dug = run(stage, HOLD(DIG), 40, EVENT_DIG);
    assert_int_equal(dug.all, 1);
    assert_string_equal(block_of(dug), "base:glass");
    Tally placed = run(stage, HOLD(PLACE), 1, EVENT_PLACE);
    assert_string_equal(block_of(placed), "base:planks");
    Vec3 centre = stage_point(stage, 0.5, 1.5, 3.5);
    assert_near(vec3_length(vec3_sub(dug.last.position, centre)), 0, 0);
    assert_near(vec3_length(vec3_sub(placed.last.position, centre)), 0, 0);
}

SCENE(a_swing_gives_the_state_that_it_leaves) {
    inventory_select(&stage->player->inventory, test_state("door"), true);
    stage_look_at(stage, 0.5, 0, 2.5);
    assert_int_equal(run(stage, HOLD(PLACE), 1, EVENT_PLACE).count, 1);
    for (int open = 1; open >= 0; open--) {
        stage_run(stage, 0, 1);
        Bounds leaf[SHAPE_MAX_PARTS];
        volume_bounds(stage->volume, stage_cell(stage, 0, 1, 2), leaf);
        pose_look(stage->pose,
                  vec3_sub(vec3_lerp(leaf[0].low, leaf[0].high, 0.5), stage->pose->eye));
        Tally swung = run(stage, HOLD(PLACE), 1, EVENT_SWING);
        assert_int_equal(swung.count, 1);
        assert_int_equal(content_state(test_content(), swung.last.state)->variant & VARIANT_OPEN,
                         open);
    }
}

SCENE(steps_come_with_distance_and_name_the_ground) {
    assert_int_equal(run(stage, 0, 120, EVENT_STEP).all, 0);
    stage_fill(stage, -2, -1, 4, 2, -1, 12, "sand");
    stage_fill(stage, -2, -2, 4, 2, -2, 12, "stone");
    stage_fill(stage, -2, 0, 11, 2, 1, 11, "stone");
    Tally first = run(stage, HOLD(FORWARD), 35, EVENT_STEP);
    assert_int_equal(first.all, 1);
    assert_string_equal(block_of(first), "base:stone");
    assert_near(first.last.speed, 4.3, 0.01);
    Tally rest = run(stage, HOLD(FORWARD), 145, EVENT_STEP);
    assert_between(rest.count, 4, 5);
    assert_string_equal(block_of(rest), "base:sand");
    assert_int_equal(run(stage, HOLD(FORWARD), 120, EVENT_STEP).all, 0);
}

SCENE(on_a_ledge_the_ground_is_what_bears_the_player) {
    stage_fill(stage, 0, 0, -5, 0, 0, 5, "planks");
    stage_teleport(stage, 1.2, 1, 0.5);
    assert_string_equal(block_of(run(stage, HOLD(FORWARD), 40, EVENT_STEP)), "base:planks");
}

SCENE(a_fall_lands_once_at_its_speed) {
    stage_teleport(stage, 0.5, 8, 0.5);
    Tally fall = run(stage, 0, 120, EVENT_LAND);
    assert_int_equal(fall.all, 1);
    assert_string_equal(block_of(fall), "base:stone");
    assert_near(fall.last.speed, sqrt(2 * HOME_GRAVITY * 8), 1);
}

SCENE(a_jump_onto_a_block_ends_in_a_step) {
    stage_fill(stage, -2, 0, 1, 2, 0, 9, "planks");
    stage_run(stage, HOLD(FORWARD) | HOLD(JUMP), 20);
    Tally hop = run(stage, 0, 60, EVENT_STEP);
    assert_near(stage_soles(stage).y, 1, 0);
    assert_int_equal(hop.all, 1);
    assert_string_equal(block_of(hop), "base:planks");
}

SCENE(a_ladder_is_climbed_rung_by_rung) {
    stage_fill(stage, 0, 0, 0, 0, 9, 0, "ladder");
    Tally climb = run(stage, HOLD(JUMP), 120, EVENT_STEP);
    assert_int_equal(climb.count, 5);
    assert_string_equal(block_of(climb), "base:ladder");
    assert_int_equal(run(stage, HOLD(SNEAK), 120, EVENT_STEP).all, 0);
}

static void build_pool(Stage *stage, int depth) {
    stage_fill(stage, -3, 0, -3, 3, depth - 1, 12, "stone");
    stage_fill(stage, -2, 0, -2, 2, depth - 1, 11, "water");
}

SCENE(a_dive_splashes_once_and_swimming_strokes) {
    build_pool(stage, 6);
    stage_teleport(stage, 0.5, 10, 0.5);
    Tally dive = run(stage, 0, 600, EVENT_SPLASH);
    assert_int_equal(dive.count, 1);
    assert_string_equal(block_of(dive), "base:water");
    assert_near(dive.last.speed, sqrt(2 * HOME_GRAVITY * 4), 1);
    assert_int_equal(run(stage, 0, 300, EVENT_STROKE).all, 0);
    Tally swim = run(stage, HOLD(FORWARD), 180, EVENT_STROKE);
    assert_between(swim.count, 3, 4);
    assert_int_equal(swim.all, swim.count);
}

SCENE(a_fall_splashes_even_if_one_tick_takes_it_to_the_bottom) {
    for (int i = 0; i < 12; i++) {
        stage_teleport(stage, 0.5, 0.3 + 0.1 * i, 0.5);
        stage->motion->velocity = vec3_scale(direction_vector(stage->pose->region), -30);
        stage_set(stage, 0, 0, 0, "water[level=7]");
        assert_int_equal(run(stage, 0, 5, EVENT_SPLASH).count, 1);
    }
}

SCENE(flight_makes_no_steps_or_strokes) {
    stage->motion->flying = true;
    assert_int_equal(run(stage, HOLD(FORWARD) | HOLD(SNEAK), 50, EVENT_STEP).count, 0);
    build_pool(stage, 6);
    stage_teleport(stage, 0.5, 2, 0.5);
    assert_int_equal(run(stage, HOLD(FORWARD), 50, EVENT_STROKE).all, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readers_keep_their_own_places_and_a_late_one_misses_the_oldest),
        cmocka_unit_test(digging_and_placing_name_the_block_and_its_centre),
        cmocka_unit_test(a_swing_gives_the_state_that_it_leaves),
        cmocka_unit_test(steps_come_with_distance_and_name_the_ground),
        cmocka_unit_test(on_a_ledge_the_ground_is_what_bears_the_player),
        cmocka_unit_test(a_fall_lands_once_at_its_speed),
        cmocka_unit_test(a_jump_onto_a_block_ends_in_a_step),
        cmocka_unit_test(a_ladder_is_climbed_rung_by_rung),
        cmocka_unit_test(a_dive_splashes_once_and_swimming_strokes),
        cmocka_unit_test(a_fall_splashes_even_if_one_tick_takes_it_to_the_bottom),
        cmocka_unit_test(flight_makes_no_steps_or_strokes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

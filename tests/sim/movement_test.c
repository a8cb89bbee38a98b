// Walking, jumping, flying and swimming. Each scene is played under all six gravities.
#include "base/hash.h"
#include "support/player_stage.h"

static Vec3 second_of(Stage *stage, unsigned held) {
    stage_teleport(stage, 0, 0, 0);
    stage_run(stage, held, 30);
    Vec3 from = stage_soles(stage);
    stage_run(stage, held, 60);
    return vec3_sub(stage_soles(stage), from);
}

SCENE(keys_move_the_way_they_say_at_their_speeds) {
    assert_near(second_of(stage, HOLD(FORWARD)).z, 4.3, 0.01);
    assert_near(second_of(stage, HOLD(BACK)).z, -4.3, 0.01);
    assert_near(second_of(stage, HOLD(RIGHT)).x, -4.3, 0.01);
    assert_near(second_of(stage, HOLD(LEFT)).x, 4.3, 0.01);
    assert_near(vec3_length(second_of(stage, HOLD(LEFT) | HOLD(FORWARD))), 4.3, 0.01);
    assert_near(second_of(stage, HOLD(FORWARD) | HOLD(SPRINT)).z, 6.4, 0.01);
    assert_near(second_of(stage, HOLD(FORWARD) | HOLD(SNEAK)).z, 1.7, 0.01);
    assert_near(vec3_length(second_of(stage, HOLD(FORWARD) | HOLD(BACK))), 0, 0);
}

SCENE(a_jump_clears_one_block_and_not_two) {
    stage_fill(stage, -2, 0, 3, 2, 0, 9, "stone");
    stage_fill(stage, -2, 1, 6, 2, 2, 6, "stone");
    stage_run(stage, HOLD(FORWARD), 60);
    assert_near(stage_soles(stage).z, 2.7, 1e-6);
    assert_near(stage_soles(stage).y, 0, 0);
    stage_run(stage, HOLD(FORWARD) | HOLD(JUMP) | HOLD(SPRINT), 300);
    stage_run(stage, 0, 60);
    assert_near(stage_soles(stage).z, 5.7, 1e-6);
    assert_near(stage_soles(stage).y, 1, 0);
}

SCENE(a_fence_is_not_jumped_from_its_own_level) {
    stage_fill(stage, -12, 0, 3, 12, 0, 3, "fence");
    const unsigned gaits[] = {0, HOLD(SPRINT), HOLD(SPRINT) | HOLD(LEFT), HOLD(SNEAK), HOLD(CRAWL)};
    for (size_t i = 0; i < 6 * COUNT_OF(gaits); i++) {
        stage_teleport(stage, -3.5 + 0.17 * (double)i, 0, 2.9 - 0.11 * (double)i);
        stage_run(stage, HOLD(FORWARD) | HOLD(JUMP) | gaits[i % COUNT_OF(gaits)], 80);
        stage_run(stage, 0, 40);
        assert_between(stage_soles(stage).z, -1, 3.14);
        assert_near(stage_soles(stage).y, 0, 0);
    }
    stage_teleport(stage, 0.5, 0, 2);
    const Command hopping = {.held = HOLD(FORWARD), .auto_jump = true};
    for (int tick = 0; tick < 60; tick++) {
        stage_tick(stage, &hopping);
        assert_near(stage_soles(stage).y, 0, 0);
    }
}

SCENE(a_fence_is_crossed_from_a_block_and_its_top_is_stood_and_walked_on) {
    stage_fill(stage, 0, 0, 3, 0, 0, 9, "fence");
    stage_set(stage, 0, 0, 2, "stone");
    stage_teleport(stage, 0.5, 1, 2.5);
    stage_run(stage, HOLD(FORWARD), 60);
    assert_between(stage_soles(stage).z, 5, 7);
    stage_teleport(stage, 0.5, 1, 4.5);
    stage_run(stage, 0, 30);
    assert_near(stage_soles(stage).y, 1, 0);
    stage_run(stage, HOLD(FORWARD) | HOLD(JUMP), 60);
    assert_between(stage_soles(stage).z, 8, 9);
    stage_run(stage, HOLD(LEFT), 60);
    assert_near(stage_soles(stage).y, 0, 0);
}

SCENE(half_steps_are_walked_up_smoothly) {
    for (int step = 0; step < 4; step++) {
        stage_fill(stage, 0, 0, 2 + 2 * step, 0, step, 12, "stone");
        stage_set(stage, 0, step, 2 + 2 * step, "slab");
    }
    for (int tick = 0; tick < 150; tick++) {
        Vec3 eye = stage->pose->eye;
        stage_run(stage, HOLD(FORWARD), 1);
        assert_between(vec3_length(vec3_sub(stage->pose->eye, eye)), 0.01, 0.2);
    }
    assert_near(stage_soles(stage).y, 4, 0);
}

SCENE(sneaking_stops_at_ledges) {
    stage_fill(stage, 0, 0, 0, 1, 0, 1, "stone");
    for (int way = 0; way < 16; way++) {
        stage_teleport(stage, 1, 1, 1);
        stage_look(stage, cos(way * 0.3927), 0, sin(way * 0.3927));
        stage_run(stage, HOLD(FORWARD) | HOLD(SNEAK) | (way % 2 ? HOLD(SPRINT) : 0), 90);
        stage_run(stage, 0, 20);
        Vec3 soles = stage_soles(stage);
        assert_near(soles.y, 1, 0);
        assert_between(fmax(fabs(soles.x - 1), fabs(soles.z - 1)), 1.2, 1.3);
    }
    stage_run(stage, HOLD(FORWARD), 40);
    assert_near(stage_soles(stage).y, 0, 0);
}

SCENE(a_gap_of_one_block_is_crawled_through) {
    stage_fill(stage, -2, 1, 2, 2, 3, 4, "stone");
    stage_run(stage, HOLD(FORWARD) | HOLD(SNEAK), 90);
    assert_near(stage_soles(stage).z, 1.7, 1e-6);
    stage_run(stage, HOLD(FORWARD) | HOLD(CRAWL), 50);
    stage_run(stage, 0, 20);
    assert_between(stage_soles(stage).z, 2.5, 4);
    assert_near(stage->pose->height, 0.6, 1e-6);
    stage_run(stage, HOLD(FORWARD), 120);
    assert_between(stage_soles(stage).z, 5.3, 12);
    assert_near(stage->pose->height, 1.8, 1e-6);
}

SCENE(a_flyer_hovers_rises_and_sinks) {
    stage->motion->flying = true;
    stage_teleport(stage, 0.5, 5, 0.5);
    stage_look(stage, 0, -1, 1);
    stage_run(stage, HOLD(FORWARD), 30);
    stage_run(stage, 0, 90);
    assert_near(stage_soles(stage).y, 5, 0);
    assert_between(stage_soles(stage).z, 5, 7);
    assert_near(vec3_length(stage->motion->velocity), 0, 0);
    stage_run(stage, HOLD(JUMP), 60);
    assert_between(stage_soles(stage).y, 11, 15);
    stage_run(stage, HOLD(SNEAK), 180);
    assert_near(stage_soles(stage).y, 0, 0);
}

SCENE(nothing_is_passed_through_at_top_speed) {
    stage_set(stage, 0, 8, 0, "trapdoor");
    stage_fill(stage, -1, 0, 10, 1, 3, 10, "glass_pane");
    for (int phase = 0; phase < 4; phase++) {
        stage->motion->flying = false;
        stage_teleport(stage, 0.5, 100 + phase / 4.0, 0.5);
        stage_run(stage, 0, 140);
        assert_near(vec3_length(stage->motion->velocity), 60, 1e-9);
        stage_run(stage, 0, 40);
        assert_near(stage_soles(stage).y, 8 + 3 / 16.0, 0);

        stage->motion->flying = true;
        stage_teleport(stage, 0.5, 1, -20 + phase * 0.15);
        stage_run(stage, HOLD(FORWARD) | HOLD(SPRINT), 80);
        assert_near(stage_soles(stage).z, 10 + 7 / 16.0 - 0.3, 1e-6);
    }
}

static void build_pool(Stage *stage, int depth) {
    stage_fill(stage, -4, 0, -4, 4, depth - 1, 12, "stone");
    stage_fill(stage, -3, 0, -3, 3, depth - 1, 3, "water");
}

SCENE(a_swimmer_floats_dives_and_climbs_out) {
    build_pool(stage, 6);
    stage_run(stage, 0, 500);
    assert_between(stage_soles(stage).y + 1.62, 6.1, 6.6);
    assert_near(vec3_length(stage->motion->velocity), 0, 0.01);
    stage_run(stage, HOLD(SNEAK), 180);
    assert_near(stage_soles(stage).y, 0, 0);
    stage_run(stage, HOLD(JUMP), 150);
    assert_between(stage_soles(stage).y + 1.62, 6.1, 7.5);
    stage_run(stage, HOLD(JUMP) | HOLD(FORWARD), 130);
    stage_run(stage, 0, 60);
    assert_near(stage_soles(stage).y, 6, 0);
    assert_between(stage_soles(stage).z, 4, 12);
}

SCENE(a_swimmer_climbs_a_bank_of_one_block_and_not_of_two) {
    build_pool(stage, 4);
    for (int bank = 1; bank <= 2; bank++) {
        stage_fill(stage, -4, 3 + bank, 4, 4, 3 + bank, 12, "stone");
        stage_teleport(stage, 0.5, 2.7, 2.5);
        stage_run(stage, HOLD(JUMP) | HOLD(FORWARD), 120);
        stage_run(stage, 0, 60);
        assert_int_equal(stage_soles(stage).z > 4, bank == 1);
    }
}

SCENE(a_jump_from_a_puddle_clears_a_block) {
    stage_fill(stage, -4, 0, -4, 4, 0, 12, "stone");
    stage_fill(stage, -3, 0, -3, 3, 0, 3, "air");
    stage_set(stage, 0, 0, -3, "water");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 0, 0, 0), "water");
    double highest = 0;
    for (int tick = 0; tick < 40; tick++) {
        stage_run(stage, tick == 0 ? HOLD(JUMP) : 0, 1);
        highest = fmax(highest, stage_soles(stage).y);
    }
    assert_between(highest, 1, 1.5);
    stage_run(stage, HOLD(JUMP) | HOLD(FORWARD), 100);
    stage_run(stage, 0, 60);
    assert_near(stage_soles(stage).y, 1, 0);
}

SCENE(a_film_of_water_is_crawled_through_and_not_swum) {
    stage_set(stage, -6, 0, 0, "water");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 1, 0, 0), "water");
    stage_teleport(stage, 1.5, 0, 0.5);
    for (int tick = 0; tick < 60; tick++) {
        stage_run(stage, HOLD(CRAWL), 1);
        assert_true(stage->motion->on_ground);
    }
}

static Stage *create_rough_ground(Vec3 origin) {
    static const char *const blocks[] = {"stone", "slab", "stairs", "fence", "water"};
    Stage *stage = stage_create(space_flat());
    stage->origin = origin;
    stage_fill(stage, -9, -1, -9, 9, 5, 9, "stone");
    stage_fill(stage, -8, 0, -8, 8, 5, 8, "air");
    Random random = {3};
    for (int i = 0; i < 50; i++) {
        int x = random_int(&random, -8, 8);
        stage_set(stage, x, 0, random_int(&random, -8, 8), blocks[i % 5]);
    }
    stage_teleport(stage, 0.5, 2, 0.5);
    return stage;
}

static void a_walk_is_the_same_at_a_billion_blocks(void **unused) {
    (void)unused;
    Stage *near = create_rough_ground(vec3_of(0, 0, 0));
    Stage *far = create_rough_ground(vec3_of(1e9, 30000, -1e9));
    Random random = {4};
    for (int leg = 0; leg < 100; leg++) {
        unsigned held = random_next(&random) & (HOLD(CRAWL) - 1);
        double angle = 7 * random_unit(&random);
        stage_look(near, cos(angle), -0.4, sin(angle));
        stage_look(far, cos(angle), -0.4, sin(angle));
        stage_run(near, held, 20);
        stage_run(far, held, 20);
        assert_near(vec3_length(vec3_sub(stage_soles(near), stage_soles(far))), 0, 0);
        Vec3 far_eye = vec3_sub(far->pose->eye, far->origin);
        assert_near(vec3_length(vec3_sub(near->pose->eye, far_eye)), 0, 0);
        assert_memory_equal(&near->motion->velocity, &far->motion->velocity, sizeof(Vec3));
    }
    stage_destroy(near);
    stage_destroy(far);
}

static void the_flat_world_ends_in_a_clear_stop(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_flat());
    stage->motion->flying = true;
    EACH_DIRECTION (way) {
        Vec3 along = direction_vector(way);
        double limit = direction_axis(way) == 1 ? FLAT_HALF_HEIGHT : FLAT_HALF_WIDTH;
        movement_teleport(stage->motion, stage->volume, vec3_scale(along, limit - 10));
        pose_look(stage->pose, along);
        unsigned held = way == PLUS_Y ? HOLD(JUMP) : way == MINUS_Y ? HOLD(SNEAK) : HOLD(FORWARD);
        stage_run(stage, held | HOLD(SPRINT), 2);
        assert_false(stage->motion->at_limit);
        stage_run(stage, held | HOLD(SPRINT), 60);
        assert_true(stage->motion->at_limit);
        Bounds box = pose_bounds(stage->pose);
        assert_near(fmax(vec3_dot(box.low, along), vec3_dot(box.high, along)), limit, 0);
        assert_near(vec3_length(stage->motion->velocity), 0, 0);
    }
    stage_destroy(stage);
}

static void space_that_is_not_loaded_holds_the_player_still(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_flat());
    stage_teleport(stage, 16, 16, 16);
    size_t loaded = stage->volume->residents.count;
    Command command = {.held = HOLD(DIG) | HOLD(PLACE)};
    for (int tick = 0; tick < 300; tick++) stage_tick(stage, &command);
    assert_between(stage->pose->soles.y, 1, 6);
    assert_int_equal(stage->volume->residents.count, loaded);
    stage_run(stage, 0, 60);
    assert_between(stage->pose->soles.y, -60, -20);
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_way_they_say_at_their_speeds),
        cmocka_unit_test(a_jump_clears_one_block_and_not_two),
        cmocka_unit_test(a_fence_is_not_jumped_from_its_own_level),
        cmocka_unit_test(a_fence_is_crossed_from_a_block_and_its_top_is_stood_and_walked_on),
        cmocka_unit_test(half_steps_are_walked_up_smoothly),
        cmocka_unit_test(sneaking_stops_at_ledges),
        cmocka_unit_test(a_gap_of_one_block_is_crawled_through),
        cmocka_unit_test(a_flyer_hovers_rises_and_sinks),
        cmocka_unit_test(nothing_is_passed_through_at_top_speed),
        cmocka_unit_test(a_swimmer_floats_dives_and_climbs_out),
        cmocka_unit_test(a_swimmer_climbs_a_bank_of_one_block_and_not_of_two),
        cmocka_unit_test(a_jump_from_a_puddle_clears_a_block),
        cmocka_unit_test(a_film_of_water_is_crawled_through_and_not_swum),
        cmocka_unit_test(a_walk_is_the_same_at_a_billion_blocks),
        cmocka_unit_test(the_flat_world_ends_in_a_clear_stop),
        cmocka_unit_test(space_that_is_not_loaded_holds_the_player_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

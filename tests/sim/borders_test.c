// Crossing from one region into the next: over a cube's edges and corners, and inside it.
#include "base/hash.h"
#include "support/player_stage.h"

enum { HALF = 8 };

static Stage *create_cube(void) {
    Stage *stage = stage_create(space_cube(64));
    stage_fill(stage, -HALF, -HALF, -HALF, HALF - 1, HALF - 1, HALF - 1, "stone");
    return stage;
}

static void put(Stage *stage, Vec3 soles, Vec3 along) {
    movement_teleport(stage->motion, stage->volume, soles);
    pose_look(stage->pose, along);
}

static double distance(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }

static void walk_a_lap(Stage *stage, Region start, Direction ahead, unsigned held) {
    Vec3 heading = direction_vector(ahead);
    Vec3 side = vec3_cross(heading, direction_vector(start));
    put(stage, vec3_step(vec3_scale(direction_vector(start), HALF), side, 0.5), heading);
    const Region expected[] = {ahead, direction_opposite(start), direction_opposite(ahead), start};
    int turns = 0;
    for (int tick = 0; turns < 4 || vec3_dot(stage->pose->soles, heading) < 0; tick++) {
        assert_in_range(tick, 0, 3000);
        Region before = stage->pose->region;
        stage_run(stage, held, 1);
        if (stage->pose->region == before) continue;
        assert_in_range(turns, 0, 3);
        assert_int_equal(stage->pose->region, expected[turns++]);
    }
    assert_near(distance(pose_forward(stage->pose), heading), 0, 1e-9);
    assert_near(vec3_dot(stage->pose->soles, side), 0.5, 1e-6);
}

static void a_lap_takes_four_turns(void **unused) {
    (void)unused;
    const unsigned gaits[] = {0, HOLD(SPRINT), HOLD(JUMP), HOLD(SPRINT) | HOLD(JUMP), HOLD(CRAWL)};
    Stage *stage = create_cube();
    EACH_DIRECTION (ahead) {
        EACH_DIRECTION (start) {
            if (direction_axis(ahead) == direction_axis(start) || direction_sign(start) < 0)
                continue;
            for (size_t i = 0; i < COUNT_OF(gaits); i++)
                walk_a_lap(stage, start, ahead, HOLD(FORWARD) | gaits[i]);
        }
    }
    stage_destroy(stage);
}

static void a_lap_of_a_sea_or_by_air_takes_four_turns(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_cube(64));
    stage_fill(stage, -HALF, -HALF, -HALF, HALF - 1, HALF - 1, HALF - 1, "water");
    stage_fill(stage, -3, -3, -3, 2, 2, 2, "stone");
    walk_a_lap(stage, PLUS_Y, PLUS_X, HOLD(FORWARD));
    walk_a_lap(stage, MINUS_X, PLUS_Z, HOLD(FORWARD) | HOLD(JUMP) | HOLD(SPRINT));
    stage->motion->flying = true;
    walk_a_lap(stage, PLUS_Z, MINUS_Y, HOLD(FORWARD));
    walk_a_lap(stage, PLUS_Z, MINUS_Y, HOLD(FORWARD) | HOLD(SPRINT));
    stage_destroy(stage);
}

static int count_turns(Stage *stage, unsigned held, int ticks) {
    int turns = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Region before = stage->pose->region;
        stage_run(stage, held, 1);
        turns += stage->pose->region != before;
    }
    return turns;
}

static void a_jump_over_an_edge_turns_once_wherever_it_starts(void **unused) {
    (void)unused;
    Stage *stage = create_cube();
    for (int start = 0; start < 100; start++) {
        put(stage, vec3_of(HALF - 0.01 - start * 0.05, HALF, 0.5), vec3_of(1, 0, 0));
        unsigned held = HOLD(FORWARD) | HOLD(JUMP) | (start % 2 ? HOLD(SPRINT) : 0);
        assert_int_equal(count_turns(stage, held, 110), 1);
    }
    stage_destroy(stage);
}

static void up_switches_at_once_and_the_view_eases(void **unused) {
    (void)unused;
    Stage *stage = create_cube();
    put(stage, vec3_of(HALF - 1, HALF, 0.5), vec3_of(1, 0, 0));
    int turning = 0;
    for (int tick = 0; tick < 90; tick++) {
        Pose before = *stage->pose;
        stage_run(stage, HOLD(FORWARD), 1);
        double swing = distance(pose_forward(stage->pose), pose_forward(&before));
        turning += swing > 1e-9;
        assert_between(swing, 0, 0.16);
        assert_between(distance(stage->pose->eye, before.eye), 0, 0.4);
        assert_near(vec3_length(pose_forward(stage->pose)), 1, 1e-12);
        if (stage->pose->region == before.region) continue;
        assert_int_equal(stage->pose->region, PLUS_X);
        assert_between(pose_forward(stage->pose).x, 0.99, 1.01);
    }
    assert_int_equal(turning, TURN_TICKS);
    assert_near(distance(pose_forward(stage->pose), vec3_of(0, -1, 0)), 0, 1e-9);
    assert_near(stage->pose->eye.x, HALF + 1.62, 1e-3);
    stage_destroy(stage);
}

static void a_region_holds_until_another_leads_by_a_quarter(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_cube(64));
    stage->motion->flying = true;
    put(stage, vec3_of(0, 20, 0), vec3_of(1, 0, 0));
    const struct {
        double lead; // of x over y, at the anchor
        Region region;
    } steps[] = {{0.1, PLUS_Y},  {0.24, PLUS_Y},  {0.26, PLUS_X},
                 {-0.1, PLUS_X}, {-0.24, PLUS_X}, {-0.26, PLUS_Y}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Vec3 anchor = vec3_of(20 + steps[i].lead, 20, 0);
        pose_shift(stage->pose, vec3_sub(anchor, pose_anchor(stage->pose)));
        stage_run(stage, 0, 30);
        assert_int_equal(stage->pose->region, steps[i].region);
    }
    stage_destroy(stage);
}

static void someone_who_stops_on_an_edge_comes_to_rest(void **unused) {
    (void)unused;
    Stage *stage = create_cube();
    for (int ticks = 5; ticks < 40; ticks++) {
        put(stage, vec3_of(HALF - 1, HALF, 0.5), vec3_of(1, 0, 0));
        stage_run(stage, HOLD(FORWARD), ticks);
        int turns = stage->pose->region != PLUS_Y;
        turns += count_turns(stage, 0, 120);
        assert_in_range(turns, 0, 1);
        assert_true(stage->motion->on_ground);
        assert_near(vec3_length(stage->motion->velocity), 0, 0);
    }
    stage_destroy(stage);
}

static double random_signed(Random *random) { return 2 * random_unit(random) - 1; }

// A closed room of rubble around a cell, which is left open.
static void build_cave(Stage *stage, Cell centre, bool shapes, Random *random) {
    const State rubble[] = {test_state("stone"), test_state("stone"), test_state("stone"),
                            test_state("stone"), test_state("slab"),  test_state("stairs"),
                            test_state("fence"), test_state("ladder")};
    double density = 0.1 + 0.25 * random_unit(random);
    Box room = box_grow(box_of_cell(centre), 3);
    Box walls = box_grow(room, 1);
    EACH_CELL (cell, walls) {
        State state = STATE_AIR;
        if (random_unit(random) < density) state = rubble[random_int(random, 0, shapes ? 7 : 3)];
        volume_set(stage->volume, cell, box_contains(room, cell) ? state : rubble[0]);
    }
    volume_set(stage->volume, centre, STATE_AIR);
    stage->volume->changes.count = 0;
}

// Returns the number of turns, and counts the ticks in which the eye leapt.
static int wander(Stage *stage, Random *random, int ticks, int *leaps) {
    int turns = 0;
    unsigned held = 0;
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 20 == 0 && stage->pose->turn_left == 0) {
            held = HOLD(FORWARD) | (random_next(random) & (HOLD(JUMP) | HOLD(SPRINT) | HOLD(LEFT)));
            held |= random_int(random, 0, 7) == 0 ? HOLD(SNEAK) : 0;
            held |= random_int(random, 0, 3) == 0 ? HOLD(CRAWL) : 0;
            double x = random_signed(random);
            double y = random_signed(random);
            pose_look(stage->pose, vec3_of(x, y, random_signed(random)));
        }
        Pose before = *stage->pose;
        double stride = vec3_length(stage->motion->velocity) / TICKS_PER_SECOND;
        stage_run(stage, held, 1);
        turns += stage->pose->region != before.region;
        Vec3 eye = stage->pose->eye;
        Vec3 margin = vec3_of(0.1, 0.1, 0.1);
        assert_false(collision_overlaps(stage->volume,
                                        (Bounds){vec3_sub(eye, margin), vec3_add(eye, margin)}));
        *leaps += distance(eye, before.eye) > stride + 0.45;
        assert_between(distance(eye, pose_anchor(stage->pose)), 0, 3);
    }
    return turns;
}

static void walks_through_caves_at_edges_and_corners_stay_out_of_blocks(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_cube(64));
    Random random = {1};
    int leaps[2] = {0}; // among whole blocks, and among shapes too
    Box sides = box_grow(box_of_cell(cell_at(0, 0, 0)), 1);
    EACH_CELL (side, sides) {
        if (abs(side.x) + abs(side.y) + abs(side.z) == 1) continue;
        // With no side at all it is the centre, where half turns happen.
        Cell centre = cell_of(vec3_scale(cell_corner(side), 16.5));
        int turns = 0;
        for (int cave = 0; cave < 30; cave++) {
            build_cave(stage, centre, cave % 2, &random);
            Vec3 up = direction_vector(space_region_at(&stage->volume->space, cell_centre(centre)));
            Vec3 soles = vec3_step(cell_centre(centre), up, -PLAYER_HALF_WIDTH);
            pose_place(stage->pose, stage->volume, soles, direction_nearest(up));
            stage->motion->velocity = vec3_of(0, 0, 0);
            turns += wander(stage, &random, 400, &leaps[cave % 2]);
            if (cave > 3 || cell_equal(side, cell_at(0, 0, 0))) continue;
            stage_run(stage, 0, 180);
            assert_int_equal(count_turns(stage, 0, 60), 0);
        }
        assert_in_range(turns, 10, 2000);
    }
    assert_int_equal(leaps[0], 0);
    // The eye can be caught behind a fence post, and then has no way back but to leap.
    assert_in_range(leaps[1], 0, 6);
    stage_destroy(stage);
}

static void walks_over_corners_keep_to_the_surface(void **unused) {
    (void)unused;
    Stage *stage = create_cube();
    Random random = {2};
    for (int corner = 0; corner < 8 * 6; corner++) {
        Vec3 side = vec3_of(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        double skew = corner < 8 ? 0 : 0.2 * random_signed(&random);
        put(stage, vec3_of(side.x * (HALF - 2), side.y * HALF, side.z * (HALF - 2)),
            vec3_of(side.x, 0, side.z + skew));
        stage_run(stage, HOLD(FORWARD), 90);
        stage_run(stage, 0, 90);
        assert_true(stage->motion->on_ground);
        assert_near(vec3_dot(stage->pose->soles, direction_vector(stage->pose->region)), HALF, 0);
        assert_between(distance(stage->pose->soles, vec3_scale(side, HALF)), 1, 8);
    }
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lap_takes_four_turns),
        cmocka_unit_test(a_lap_of_a_sea_or_by_air_takes_four_turns),
        cmocka_unit_test(a_jump_over_an_edge_turns_once_wherever_it_starts),
        cmocka_unit_test(up_switches_at_once_and_the_view_eases),
        cmocka_unit_test(a_region_holds_until_another_leads_by_a_quarter),
        cmocka_unit_test(someone_who_stops_on_an_edge_comes_to_rest),
        cmocka_unit_test(walks_through_caves_at_edges_and_corners_stay_out_of_blocks),
        cmocka_unit_test(walks_over_corners_keep_to_the_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

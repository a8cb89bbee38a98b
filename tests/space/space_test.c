#include "space/orientation.h"
#include "space/star_system.h"
#include "support/scenery.h"

static void assert_near(Vec3 a, Vec3 b) { assert_true(vec3_length(vec3_sub(a, b)) < 1e-9); }

static void the_24_orientations_are_distinct_rotations(void **unused) {
    (void)unused;
    uint32_t seen = 0;
    EACH_DIRECTION (up) {
        EACH_DIRECTION (facing) {
            if (direction_axis(up) == direction_axis(facing)) continue;
            Orientation made = orientation_make(up, facing);
            seen |= 1U << made;
            assert_true(orientation_up(made) == up && orientation_facing(made) == facing);
            assert_int_equal(orientation_turn_direction(made, PLUS_Y), up);
            assert_int_equal(orientation_turn_direction(made, PLUS_Z), facing);
            assert_near(vec3_cross(orientation_turn(made, vec3_of(1, 0, 0)), direction_vector(up)),
                        direction_vector(facing));
            assert_near(orientation_turn_point(made, vec3_of(0.5, 1, 0.5)),
                        vec3_step(vec3_of(0.5, 0.5, 0.5), direction_vector(up), 0.5));
        }
    }
    assert_int_equal(seen, (1U << ORIENTATION_COUNT) - 1);
}

// The regions along whose up the cell's centre is farthest out.
static unsigned regions_of(Cell cell, double *farthest) {
    Vec3 centre = cell_centre(cell);
    *farthest = fmax(fabs(centre.x), fmax(fabs(centre.y), fabs(centre.z)));
    unsigned regions = 0;
    EACH_DIRECTION (region) {
        regions |= (unsigned)(vec3_dot(centre, direction_vector(region)) == *farthest) << region;
    }
    return regions;
}

static void shells_and_regions_follow_the_centres_of_cells(void **unused) {
    (void)unused;
    Space space = space_cube(64);
    assert_true(cell_equal(space.buildable.low, cell_at(-32, -32, -32)) &&
                cell_equal(space.buildable.high, cell_at(31, 31, 31)));
    Box box = space_cube(12).buildable;
    EACH_CELL (cell, box) {
        double farthest = 0;
        unsigned regions = regions_of(cell, &farthest);
        assert_true(space_shell(&space, cell) + 0.5 == farthest);
        assert_int_equal(space_regions(&space, box_of_cell(cell)), regions);
        assert_int_equal(space_owner(&space, cell), lowest_bit(regions));
        EACH_DIRECTION (region) {
            Column column = column_of(region, cell);
            int height = region_height(region, cell);
            assert_true(cell_equal(column_cell(column, height), cell));
            assert_int_equal(height >= space_column_floor(&space, column), regions >> region & 1);
        }
    }
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Box part = random_box(&random, box, 6);
        unsigned regions = 0;
        double farthest = 0;
        EACH_CELL (cell, part) {
            regions |= regions_of(cell, &farthest);
        }
        assert_int_equal(space_regions(&space, part), regions);
    }
}

static void a_flat_world_is_all_one_region(void **unused) {
    (void)unused;
    Space space = space_flat();
    Cell far = cell_at(1000000000, -30000, -1000000000);
    assert_true(box_contains(space.buildable, far));
    assert_int_equal(space_shell(&space, far), far.y);
    assert_int_equal(space_owner(&space, far), PLUS_Y);
    assert_int_equal(space_regions(&space, space.buildable), 1U << PLUS_Y);
    assert_int_equal(space_region_after(&space, cell_centre(far), PLUS_Y, 0.25), PLUS_Y);
}

static void a_region_changes_only_past_the_margin_and_by_a_true_turn(void **unused) {
    (void)unused;
    Space space = space_cube(128);
    EACH_DIRECTION (from) {
        EACH_DIRECTION (to) {
            Vec3 pivot = direction_vector(orientation_facing(orientation_upright(from)));
            assert_near(rotation_apply(region_turn(from, to, pivot), direction_vector(from)),
                        direction_vector(to));
            if (direction_axis(from) == direction_axis(to)) continue;
            Vec3 edge = vec3_scale(vec3_add(direction_vector(from), direction_vector(to)), 40);
            assert_int_equal(
                space_region_after(&space, vec3_step(edge, direction_vector(to), 0.2), from, 0.25),
                from);
            assert_int_equal(
                space_region_after(&space, vec3_step(edge, direction_vector(to), 0.3), from, 0.25),
                to);
            double weights[DIRECTION_COUNT];
            space_blend(&space, edge, 16, weights);
            assert_true(weights[from] == 0.5 && weights[to] == 0.5);
        }
    }
}

static void the_sun_is_up_from_six_to_eighteen_on_every_face(void **unused) {
    (void)unused;
    EACH_DIRECTION (region) {
        for (int hour = 0; hour < 24; hour++) {
            int64_t clock = sun_next_hour(0, DAY_TICKS, region, hour);
            assert_in_range(clock, 0, DAY_TICKS - 1);
            clock += 1000LL * hour * DAY_TICKS;
            assert_true(sun_hour(clock, DAY_TICKS, region) == hour);
            StarSystem alone = system_of_one(space_cube(64));
            double height = vec3_dot(system_sun(&alone, HOME, vec3_of(0, 0, 0), (double)clock),
                                     direction_vector(region));
            assert_true(fabs(height + sqrt(2.0 / 3) * cos(hour * M_PI / 12)) < 1e-9);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_24_orientations_are_distinct_rotations),
        cmocka_unit_test(shells_and_regions_follow_the_centres_of_cells),
        cmocka_unit_test(a_flat_world_is_all_one_region),
        cmocka_unit_test(a_region_changes_only_past_the_margin_and_by_a_true_turn),
        cmocka_unit_test(the_sun_is_up_from_six_to_eighteen_on_every_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

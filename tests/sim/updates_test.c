// Blocks that change by themselves: liquids, loose sand, and things whose support has gone.
#include "base/hash.h"
#include "sim/blocks/liquid.h"
#include "support/player_stage.h"

enum { HALF = 12 };

static Box cube_of(int half) { return space_cube(2 * half).buildable; }

// The player hovers out of the way.
static Stage *create_cube(void) {
    Stage *stage = stage_create(space_cube(64));
    stage->motion->flying = true;
    stage_fill(stage, -HALF, -HALF, -HALF, HALF - 1, HALF - 1, HALF - 1, "stone");
    return stage;
}

typedef struct Census {
    int cells, highest_shell;
    unsigned regions; // of the cells that are in just one
} Census;

static Census count_liquid(Volume *volume, Box box) {
    Census census = {0};
    EACH_CELL (cell, box) {
        if (volume_info(volume, cell)->block->shape != SHAPE_LIQUID) continue;
        unsigned regions = space_regions(&volume->space, box_of_cell(cell));
        census.cells++;
        census.highest_shell = max_int(census.highest_shell, space_shell(&volume->space, cell));
        census.regions |= (regions & (regions - 1)) == 0 ? regions : 0;
    }
    return census;
}

static void a_spring_wraps_each_edge_and_corner_and_dries_up(void **unused) {
    (void)unused;
    Stage *stage = create_cube();
    Box sides = box_grow(box_of_cell(cell_at(0, 0, 0)), 1);
    EACH_CELL (side, sides) {
        if (abs(side.x) + abs(side.y) + abs(side.z) < 2) continue;
        Cell edge = cell_of(vec3_scale(cell_corner(side), HALF - 0.5));
        Region region = space_owner(&stage->volume->space, edge);
        unsigned faces = space_regions(&stage->volume->space, box_of_cell(edge));
        Cell spring = edge;
        for (int height = 0; height < 3; height++) {
            spring = cell_step(spring, region);
            volume_set(stage->volume, spring, test_state("water"));
            stage_settle(stage);
            Census wet = count_liquid(stage->volume, cube_of(HALF + 4));
            assert_int_equal(wet.regions, faces);
            assert_int_equal(wet.highest_shell, HALF + height);
            assert_in_range(wet.cells, 50, 400);
            volume_set(stage->volume, spring, STATE_AIR);
            assert_in_range(stage_settle(stage), 1, 300);
            assert_int_equal(count_liquid(stage->volume, cube_of(HALF + 4)).cells, 0);
        }
    }
    stage_destroy(stage);
}

static void liquids_and_sand_among_rubble_come_to_rest(void **unused) {
    (void)unused;
    const State blocks[] = {test_state("water"), test_state("lava"),  test_state("sand"),
                            test_state("stone"), test_state("water"), test_state("water[level=3]"),
                            STATE_AIR,           STATE_AIR,           STATE_AIR};
    Stage *stage = create_cube();
    Random random = {5};
    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < 120; i++) {
            Cell cell;
            for (int axis = 0; axis < 3; axis++) {
                int along = random_int(&random, HALF - 4, HALF + 1);
                cell.axis[axis] = (round >> axis & 1) != 0 ? -1 - along : along;
            }
            volume_set(stage->volume, cell, blocks[random_int(&random, 0, 8)]);
            stage_run(stage, 0, i % 3);
        }
        stage_settle(stage);
        // Whatever sleeps has no reason to move.
        Box all = cube_of(HALF + 3);
        EACH_CELL (cell, all) {
            assert_int_equal(liquid_next(stage->volume, cell), volume_get(stage->volume, cell));
            Direction down = direction_opposite(space_owner(&stage->volume->space, cell));
            if (volume_info(stage->volume, cell)->block->falls)
                assert_true(volume_info(stage->volume, cell_step(cell, down))->solid);
        }
        assert_in_range(count_liquid(stage->volume, all).highest_shell, HALF, HALF + 1);
    }
    stage_destroy(stage);
}

SCENE(water_falls_then_thins_over_seven_cells) {
    stage_teleport(stage, 11.5, 0, 11.5);
    stage_set(stage, 0, 3, 0, "water");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 1, 3, 0), "air");
    assert_int_equal(stage_info(stage, 0, 0, 0)->variant, LIQUID_FALLING);
    for (int x = 1; x <= 7; x++) assert_int_equal(stage_info(stage, x, 0, 0)->variant, x);
    assert_string_equal(stage_block(stage, 8, 0, 0), "air");
    stage_set(stage, 2, -1, 0, "air");
    stage_set(stage, 2, -2, 0, "stone");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 2, -1, 0), "water");
}

SCENE(a_hole_in_a_pond_fills_with_still_water) {
    stage_fill(stage, 2, 0, 2, 8, 1, 8, "stone");
    stage_fill(stage, 3, 0, 3, 7, 1, 7, "water");
    assert_int_equal(stage_settle(stage), 0);
    stage_fill(stage, 3, 0, 3, 4, 1, 4, "air");
    stage_settle(stage);
    assert_int_equal(volume_get(stage->volume, stage_cell(stage, 3, 1, 3)), test_state("water"));
}

SCENE(lava_is_slow_and_turns_to_stone_against_water) {
    stage_teleport(stage, 11.5, 0, 11.5);
    stage_set(stage, -6, 0, 0, "lava");
    stage_set(stage, 6, 0, 0, "water");
    stage_run(stage, 0, 40);
    assert_string_equal(stage_block(stage, 2, 0, 0), "water");
    assert_string_equal(stage_block(stage, -5, 0, 0), "air");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, -3, 0, 0), "lava");
    assert_string_equal(stage_block(stage, -2, 0, 0), "air");
    stage_set(stage, -6, 2, 0, "water");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, -6, 0, 0), "stone");
}

SCENE(sand_falls_along_gravity_but_not_into_the_player) {
    stage_fill(stage, 0, 5, 0, 0, 7, 0, "sand");
    stage_run(stage, 0, 90);
    assert_string_equal(stage_block(stage, 0, 1, 0), "air");
    assert_string_equal(stage_block(stage, 0, 2, 0), "sand");
    stage_run(stage, HOLD(FORWARD), 30);
    stage_settle(stage);
    for (int y = 0; y < 8; y++)
        assert_string_equal(stage_block(stage, 0, y, 0), y < 3 ? "sand" : "air");
}

SCENE(torches_and_plants_drop_with_their_support) {
    static const char *const things[] = {"torch", "poppy"};
    for (int i = 0; i < 2; i++) {
        stage_set(stage, 3, 0, 3, "dirt");
        stage_set(stage, 3, 1, 3, things[i]);
        stage_set(stage, 4, 1, 3, "stone");
        stage_set(stage, 4, 1, 3, "air");
        stage_settle(stage);
        assert_string_equal(stage_block(stage, 3, 1, 3), things[i]);
        stage_fill(stage, 3, 0, 3, 3 + i, 0, 3, "air");
        stage_settle(stage);
        assert_string_equal(stage_block(stage, 3, 1, 3), "air");
    }
    stage_set(stage, 3, 0, 3, "dirt");
    Orientation outward =
        orientation_make(stage_direction(stage, PLUS_Y), stage_direction(stage, PLUS_X));
    const Block *torch = content_block(test_content(), test_state("torch"));
    volume_set(stage->volume, stage_cell(stage, 4, 0, 3),
               block_state(torch, outward, VARIANT_WALL));
    stage_settle(stage);
    stage_set(stage, 3, 0, 3, "air");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 4, 0, 3), "air");
}

static void what_falls_through_a_hollow_planet_stops_at_its_centre(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_cube(64));
    stage->motion->flying = true;
    stage_set(stage, 5, 9, -3, "sand");
    stage_settle(stage);
    assert_string_equal(stage_block(stage, 0, 0, -1), "sand");
    stage_set(stage, -9, 4, 2, "water");
    stage_settle(stage);
    assert_int_equal(count_liquid(stage->volume, cube_of(1)).cells, 7);
    stage_set(stage, -9, 4, 2, "air");
    stage_settle(stage);
    assert_int_equal(count_liquid(stage->volume, cube_of(12)).cells, 0);
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spring_wraps_each_edge_and_corner_and_dries_up),
        cmocka_unit_test(liquids_and_sand_among_rubble_come_to_rest),
        cmocka_unit_test(water_falls_then_thins_over_seven_cells),
        cmocka_unit_test(a_hole_in_a_pond_fills_with_still_water),
        cmocka_unit_test(lava_is_slow_and_turns_to_stone_against_water),
        cmocka_unit_test(sand_falls_along_gravity_but_not_into_the_player),
        cmocka_unit_test(torches_and_plants_drop_with_their_support),
        cmocka_unit_test(what_falls_through_a_hollow_planet_stops_at_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Digging, placing, and living with what was placed. Each scene is played under all six gravities.
#include <string.h>

#include "support/player_stage.h"

static void take(Stage *stage, const char *item) {
    assert_true(inventory_select(&stage->player->inventory, test_state(item), true));
}

// Places what is in hand while looking at a point, and returns the cell.
static Cell place_at(Stage *stage, double x, double y, double z) {
    Plan plan = {0};
    Error error;
    stage_look_at(stage, x, y, z);
    if (!sim_place(&stage->sim, stage->player, false, &plan, &error))
        fail_msg("placing at %g %g %g: %s", x, y, z, error.message);
    return plan.cell;
}

static Cell dig_at(Stage *stage, double x, double y, double z) {
    Plan plan = {0};
    Error error;
    stage_look_at(stage, x, y, z);
    if (!sim_dig(&stage->sim, stage->player, &plan, &error))
        fail_msg("digging at %g %g %g: %s", x, y, z, error.message);
    return plan.cell;
}

static void assert_refused(Stage *stage, double x, double y, double z, const char *cause) {
    Plan plan;
    Error error;
    uint64_t revision = stage->volume->revision;
    Inventory inventory = stage->player->inventory;
    stage_look_at(stage, x, y, z);
    assert_false(sim_place(&stage->sim, stage->player, false, &plan, &error));
    if (strstr(error.message, cause) == NULL) fail_msg("'%s' lacks '%s'", error.message, cause);
    assert_int_equal(stage->volume->revision, revision);
    assert_int_equal(inventory_hand(&stage->player->inventory)->count,
                     inventory_hand(&inventory)->count);
}

static void assert_stands(Stage *stage, int x, int y, int z, Direction up) {
    Region owner = space_owner(&stage->volume->space, stage_cell(stage, x, y, z));
    assert_int_equal(orientation_up(state_orientation(stage_info(stage, x, y, z), owner)),
                     stage_direction(stage, up));
}

// Places a block in a cell, lands on it, picks it and digs it.
static void build_in(Stage *stage, Cell cell, Region region) {
    Vec3 up = direction_vector(region);
    Cell base = cell_step(cell, direction_opposite(region));
    volume_set(stage->volume, base, test_state("stone"));
    movement_teleport(stage->motion, stage->volume, vec3_step(cell_centre(cell), up, 1));
    Vec3 centre = cell_centre(cell);
    assert_true(cell_equal(place_at(stage, centre.x, centre.y, centre.z), cell));
    stage_run(stage, 0, 20);
    assert_int_equal(stage->pose->region, region);
    assert_near(vec3_length(vec3_sub(stage->pose->soles, vec3_step(centre, up, 0.5))), 0, 0);
    RayHit hit;
    assert_true(player_target(stage->player, stage->volume, &hit));
    assert_int_equal(hit.face, region);
    assert_true(cell_equal(dig_at(stage, centre.x, centre.y, centre.z), cell));
    assert_int_equal(volume_get(stage->volume, cell), STATE_AIR);
    assert_true(volume_set(stage->volume, base, STATE_AIR));
}

static void cells_beside_zero_and_chunk_borders_are_exact(void **unused) {
    (void)unused;
    static const int marks[] = {-33, -32, -1, 0, 31, 32};
    Stage *cube = stage_create(space_cube(256));
    Stage *flat = stage_create(space_flat());
    take(cube, "planks");
    take(flat, "planks");
    for (int i = 0; i < 6 * 6 * 6; i++) {
        int u = marks[i % 6];
        int v = marks[i / 6 % 6];
        build_in(flat, cell_at(u, marks[i / 36], v), PLUS_Y);
        Column column = {(Region)(i / 36), u, v};
        int border = space_column_floor(&cube->volume->space, column) == 0 ? 32 : 64;
        build_in(cube, column_cell(column, border - 1), column.region);
        build_in(cube, column_cell(column, border), column.region);
    }
    stage_destroy(cube);
    stage_destroy(flat);
}

SCENE(reach_is_five_blocks) {
    stage_fill(stage, 0, 0, 6, 0, 2, 6, "stone");
    take(stage, "planks");
    stage_teleport(stage, 0.5, 0, 0.99);
    assert_refused(stage, 0.5, 1.62, 6, "reach");
    stage_teleport(stage, 0.5, 0, 1.01);
    assert_true(cell_equal(dig_at(stage, 0.5, 1.62, 6), stage_cell(stage, 0, 1, 6)));
}

SCENE(a_held_button_repeats_every_fifteen_ticks) {
    stage_fill(stage, 0, 1, 1, 0, 1, 6, "stone");
    take(stage, "planks");
    const unsigned buttons[] = {HOLD(DIG), HOLD(PLACE)};
    for (int i = 0; i < 2; i++) {
        for (int tick = 0; tick < 55; tick++) {
            uint64_t revision = stage->volume->revision;
            stage_run(stage, buttons[i], 1);
            assert_int_equal(stage->volume->revision - revision, tick % 15 == 0);
        }
    }
    assert_string_equal(stage_block(stage, 0, 1, 1), "planks");
    for (int click = 1; click <= 3; click++) {
        stage_run(stage, HOLD(DIG), 1);
        stage_run(stage, 0, 1);
        assert_string_equal(stage_block(stage, 0, 1, click), "air");
    }
}

SCENE(nothing_solid_is_placed_inside_the_player) {
    take(stage, "planks");
    assert_refused(stage, 0.5, 0, 0.5, "player");
    stage_teleport(stage, 0.5, 0, 0.71);
    assert_refused(stage, 0.5, 0, 1.5, "player");
    stage_teleport(stage, 0.5, 0, 0.7);
    place_at(stage, 0.5, 0, 1.5);
    take(stage, "torch");
    assert_true(cell_equal(place_at(stage, 0.5, 0, 0.5), stage_cell(stage, 0, 0, 0)));

    // Looking down, jumping and placing builds a pillar.
    take(stage, "planks");
    stage_teleport(stage, 5.5, 0, 5.5);
    stage_look(stage, 0, -1, 0);
    stage_run(stage, HOLD(JUMP) | HOLD(PLACE), 150);
    assert_between(stage_soles(stage).y, 4, 10);
    assert_string_equal(stage_block(stage, 5, 3, 5), "planks");
}

SCENE(nothing_is_placed_outside_the_buildable_cube) {
    int top = 256 - 64 - 1;
    stage_fill(stage, 0, top, 0, 0, top, 2, "stone");
    stage_set(stage, 1, top - 1, 0, "stone");
    stage_teleport(stage, 0.5, top + 1, 0.5);
    take(stage, "planks");
    assert_refused(stage, 0.5, top + 1, 2.5, "outside");
    take(stage, "door");
    stage_teleport(stage, 0.9, top + 1, 0.5);
    assert_refused(stage, 1.7, top, 0.5, "outside");
}

static void build_doorway(Stage *stage) {
    stage_fill(stage, -3, 0, 3, 3, 2, 3, "stone");
    stage_fill(stage, 0, 0, 3, 0, 1, 3, "air");
    take(stage, "door");
    place_at(stage, 0.5, 0, 3.5);
}

static bool is_open(Stage *stage, int y) {
    assert_string_equal(stage_block(stage, 0, y, 3), "door");
    return (stage_info(stage, 0, y, 3)->variant & VARIANT_OPEN) != 0;
}

SCENE(a_door_blocks_opens_and_lets_through) {
    build_doorway(stage);
    stage_run(stage, HOLD(FORWARD), 60);
    assert_near(stage_soles(stage).z, 2.7, 1e-6);
    place_at(stage, 0.5, 1.5, 3);
    assert_true(is_open(stage, 0) && is_open(stage, 1));
    stage_run(stage, HOLD(FORWARD), 40);
    assert_between(stage_soles(stage).z, 4.5, 7);
    place_at(stage, 0.9, 0.5, 4);
    assert_false(is_open(stage, 0) || is_open(stage, 1));
}

SCENE(a_door_opens_for_someone_who_stands_in_its_way) {
    build_doorway(stage);
    stage_teleport(stage, 0.7, 0, 3.5);
    place_at(stage, 0.7, 1.5, 3);
    assert_true(is_open(stage, 0));
    stage_run(stage, HOLD(FORWARD), 40);
    assert_between(stage_soles(stage).z, 0, 2);
}

SCENE(the_halves_of_a_door_go_together) {
    for (int way = 0; way < 3; way++) {
        build_doorway(stage);
        if (way < 2) dig_at(stage, 0.5, way + 0.5, 3);
        if (way == 2) stage_set(stage, 0, -1, 3, "air");
        stage_settle(stage);
        assert_string_equal(stage_block(stage, 0, 0, 3), "air");
        assert_string_equal(stage_block(stage, 0, 1, 3), "air");
    }
    stage_set(stage, 2, 1, 0, "stone");
    assert_refused(stage, 1.5, 1.5, 3, "hold");
    stage_teleport(stage, -1.5, 0, 0.5);
    assert_refused(stage, 2.2, 0, 0.5, "in the way");
}

SCENE(placed_stairs_rise_away_from_the_player_and_are_walked_up) {
    static const int ways[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    take(stage, "stairs");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        int x = ways[i][0];
        int z = ways[i][1];
        stage_fill(stage, 3 * x, 0, 3 * z, 12 * x, 0, 12 * z, "stone");
        stage_fill(stage, 4 * x, 1, 4 * z, 12 * x, 1, 12 * z, "stone");
        stage_teleport(stage, 0.5, 0, 0.5);
        place_at(stage, 0.5 + 3 * x, 1, 0.5 + 3 * z);
        place_at(stage, 0.5 + 2 * x, 0, 0.5 + 2 * z);
        stage_run(stage, HOLD(FORWARD), 90);
        assert_near(stage_soles(stage).y, 2, 0);
    }
}

SCENE(a_ladder_is_climbed_held_and_stepped_off) {
    stage_fill(stage, -1, 0, 2, 1, 3, 12, "stone");
    take(stage, "ladder");
    for (int y = 0; y < 4; y++) place_at(stage, 0.5, y + 0.5, 2);
    stage_look(stage, 0, 0, 1);
    stage_run(stage, HOLD(FORWARD), 60);
    stage_run(stage, HOLD(SNEAK), 5);
    double height = stage_soles(stage).y;
    assert_between(height, 1, 3);
    stage_run(stage, HOLD(SNEAK), 60);
    assert_near(stage_soles(stage).y, height, 0);
    stage_run(stage, 0, 15);
    assert_between(stage_soles(stage).y, height - 0.71, height - 0.3);
    stage_run(stage, HOLD(FORWARD), 120);
    assert_near(stage_soles(stage).y, 4, 0);
    assert_between(stage_soles(stage).z, 2.5, 12);
}

SCENE(slabs_take_the_half_that_was_clicked_and_pair_up) {
    stage_fill(stage, -1, 1, 3, 1, 1, 3, "stone");
    take(stage, "slab");
    place_at(stage, -0.5, 1.25, 3);
    assert_stands(stage, -1, 1, 2, PLUS_Y);
    place_at(stage, 1.5, 1.75, 3);
    assert_stands(stage, 1, 1, 2, MINUS_Y);
    place_at(stage, -0.5, 1.5, 2.5);
    assert_string_equal(stage_block(stage, -1, 1, 2), "planks");
    place_at(stage, 1.5, 1.1, 3);
    assert_string_equal(stage_block(stage, 1, 1, 2), "planks");
}

SCENE(torches_hang_on_walls_and_logs_lie_along_the_click) {
    stage_fill(stage, -1, 1, 3, 1, 1, 3, "stone");
    stage_set(stage, 0, 3, 0, "stone");
    take(stage, "torch");
    place_at(stage, 0.5, 1.5, 3);
    const StateInfo *torch = stage_info(stage, 0, 1, 2);
    assert_int_equal(torch->variant, VARIANT_WALL);
    assert_int_equal(orientation_facing(torch->stance), stage_direction(stage, MINUS_Z));
    assert_stands(stage, 0, 1, 2, PLUS_Y);
    assert_refused(stage, 0.5, 3, 0.5, "hold");
    take(stage, "log");
    place_at(stage, 1.5, 1.5, 3);
    assert_stands(stage, 1, 1, 2, MINUS_Z);
    place_at(stage, 2.5, 0, 0.5);
    assert_stands(stage, 2, 0, 0, PLUS_Y);
}

SCENE(a_torch_is_not_left_floating_beside_a_thin_block) {
    stage_set(stage, 0, 0, 3, "slab");
    stage_set(stage, 3, 0, 0, "fence");
    take(stage, "torch");
    assert_refused(stage, 0.5, 0.5, 3.5, "hold");
    assert_refused(stage, 3.4, 0.5, 0.5, "hold");
    assert_true(cell_equal(place_at(stage, 3.5, 1, 0.5), stage_cell(stage, 3, 1, 0)));
}

SCENE(fences_join_up_but_never_through_the_player) {
    take(stage, "fence");
    place_at(stage, 0.5, 0, 3.5);
    stage_teleport(stage, 1, 0, 0.5);
    stage_look(stage, 0, 0, 1);
    stage_run(stage, HOLD(FORWARD), 70);
    assert_between(stage_soles(stage).z, 4.5, 6);
    stage_teleport(stage, 0.95, 0, 3.5);
    assert_refused(stage, 1.6, 0, 3.5, "player");
    stage_teleport(stage, 1, 0, 0.5);
    place_at(stage, 1.5, 0, 3.5);
    stage_look(stage, 0, 0, 1);
    stage_run(stage, HOLD(FORWARD), 70);
    assert_near(stage_soles(stage).z, 3 + 7 / 16.0 - 0.3, 1e-6);
}

SCENE(survival_counts_what_is_dug_and_placed) {
    const Slot *hand = inventory_hand(&stage->player->inventory);
    stage->player->mode = MODE_SURVIVAL;
    stage_fill(stage, 0, 1, 2, 0, 1, 3, "log[up=+x]");
    stage_set(stage, 0, 1, 4, "core");
    assert_refused(stage, 0.5, 1.5, 4, "empty");
    for (int dug = 1; dug <= 2; dug++) {
        dig_at(stage, 0.5, 1.5, 4);
        assert_int_equal(hand->item, test_state("log"));
        assert_int_equal(hand->count, dug);
    }
    stage_run(stage, HOLD(DIG), 20);
    assert_string_equal(stage_block(stage, 0, 1, 4), "core");
    assert_refused(stage, 0.5, 0, 0.5, "player");
    place_at(stage, 0.5, 1.5, 4);
    place_at(stage, 0.5, 1.5, 4);
    assert_refused(stage, 0.5, 1.5, 4, "empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_beside_zero_and_chunk_borders_are_exact),
        cmocka_unit_test(reach_is_five_blocks),
        cmocka_unit_test(a_held_button_repeats_every_fifteen_ticks),
        cmocka_unit_test(nothing_solid_is_placed_inside_the_player),
        cmocka_unit_test(nothing_is_placed_outside_the_buildable_cube),
        cmocka_unit_test(a_door_blocks_opens_and_lets_through),
        cmocka_unit_test(a_door_opens_for_someone_who_stands_in_its_way),
        cmocka_unit_test(the_halves_of_a_door_go_together),
        cmocka_unit_test(placed_stairs_rise_away_from_the_player_and_are_walked_up),
        cmocka_unit_test(a_ladder_is_climbed_held_and_stepped_off),
        cmocka_unit_test(slabs_take_the_half_that_was_clicked_and_pair_up),
        cmocka_unit_test(torches_hang_on_walls_and_logs_lie_along_the_click),
        cmocka_unit_test(a_torch_is_not_left_floating_beside_a_thin_block),
        cmocka_unit_test(fences_join_up_but_never_through_the_player),
        cmocka_unit_test(survival_counts_what_is_dug_and_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

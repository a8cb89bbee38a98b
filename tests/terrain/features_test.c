// What generator 2 adds to the terrain: seabeds, caverns, ravines, and starts that differ.
#include "content/shape.h"
#include "support/ground.h"
#include "terrain/caverns.h"

enum { MOST_BLOCKS = 1000 };

// By block, a bit for each region that it was seen in.
typedef unsigned Seen[MOST_BLOCKS];

static unsigned regions_of(const Seen seen, const char *name) {
    return seen[content_block(test_content(), test_state(name))->index];
}

// What grows in a line or from a wall needs the cell at its root.
static void assert_rooted(Ground body, Cell cell, const StateInfo *info) {
    Region owner = space_owner(&body.land->space, cell);
    Direction up = orientation_up(state_orientation(info, owner));
    if (direction_axis(up) != direction_axis(owner) ||
        !state_bears(volume_info(body.volume, cell_step(cell, direction_opposite(up))), info))
        fail_msg("%s floats at %d %d %d", info->block->name, cell.x, cell.y, cell.z);
}

static void check_box(Ground body, Box box, Seen seen) {
    State last = STATE_AIR;
    EACH_CELL (cell, box) {
        State state = volume_get(body.volume, cell);
        const StateInfo *info = content_state(test_content(), state);
        if (state != last) seen[info->block->index] |= 1U << space_owner(&body.land->space, cell);
        last = state;
        if (info->block->shape == SHAPE_PLANT || info->block->shape == SHAPE_BOXES)
            assert_rooted(body, cell, info);
        if (volume_medium(body.volume, cell)->block->shape != SHAPE_LIQUID) continue;
        EACH_DIRECTION (side) {
            if (volume_get(body.volume, cell_step(cell, side)) != state)
                assert_at_rest(body, cell_step(cell, side));
        }
    }
}

static void seas_are_alive_and_at_rest_on_every_face(void **unused) {
    (void)unused;
    Seen seen = {0};
    for (int seed = 0; seed < 6; seed++) {
        Ground body = ground_create(ground_recipe(2, seed == 0 ? FLAT : 512, 0), seed);
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 60; i++) {
            Column column = column_between(body, -13, -1, &random);
            if (seed > 0 && i % 6 == 0) column.u = body.land->sea - 6;
            Box box = box_grow(box_of_cell(column_cell(column, body.land->sea - 12)), 12);
            check_box(body, box, seen);
        }
        ground_destroy(body);
    }
    static const char *const names[] = {"kelp",    "kelp_tip", "sea_grass", "pink_coral",
                                        "red_fan", "clam",     "clay"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (regions_of(seen, names[i]) != 63) fail_msg("some face has no %s", names[i]);
    }
}

// Returns a bit for each face that had a lake.
static unsigned check_caverns(Ground body, int wanted, Seen seen) {
    Random random = {1};
    unsigned lakes = 0;
    for (int tries = 0, found = 0; found < wanted; tries++) {
        assert_in_range(tries, 0, 10000);
        Cell cell = column_cell(random_column(body, &random),
                                body.land->sea - random_int(&random, 20, 150));
        Cavern cavern;
        if (!cavern_near(body.land, cell, &cavern)) continue;
        found++;
        Seen own = {0};
        check_box(body, box_grow(cavern.box, 1), own);
        for (int i = 0; i < MOST_BLOCKS; i++) seen[i] |= own[i];
        if (cavern.has_lake) lakes |= own[content_block(test_content(), cavern.kind->lake)->index];
    }
    return lakes;
}

static void caverns_of_each_kind_hold_their_lakes_and_growths(void **unused) {
    (void)unused;
    Seen seen = {0};
    Ground body = ground_create(ground_recipe(2, 1024, 0), 1);
    assert_int_equal(check_caverns(body, 90, seen), 63);
    ground_destroy(body);
    static const char *const names[] = {"crystal_cluster", "stalagmite", "glow_vine", "glow_cap"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(has_several_bits(regions_of(seen, names[i])));
    for (int type = 0; type < terrain_type_count(test_terrain(2)); type++) {
        body = ground_create(ground_recipe(2,
                                           type == 0   ? FLAT
                                           : type == 1 ? 256
                                                       : 512,
                                           type),
                             type);
        check_caverns(body, 6, seen);
        ground_destroy(body);
    }
}

// A dry floor with a high wall close by on either side.
static bool is_in_ravine(Ground body, Column column) {
    double floor = altitude_of(body, column);
    for (int across = 0; floor >= 2 && across < 2; across++) {
        Column left = {column.region, column.u - 7 * across, column.v - 7 * !across};
        Column right = {column.region, column.u + 7 * across, column.v + 7 * !across};
        if (lesser(altitude_of(body, left), altitude_of(body, right)) > floor + 12) return true;
    }
    return false;
}

static void every_home_has_ravines(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 20; seed++) {
        Ground body = ground_create(ground_recipe(2, seed == 0 ? FLAT : 512, 0), seed);
        Random random = {1};
        for (int tries = 0; !is_in_ravine(body, random_column(body, &random)); tries++)
            assert_in_range(tries, 0, 20000);
        ground_destroy(body);
    }
}

static bool has_wood_near(Ground body, Cell feet) {
    enum { NEAR = 48 };
    Box columns = {cell_sub(feet, cell_at(NEAR, 0, NEAR)), cell_add(feet, cell_at(NEAR, 0, NEAR))};
    EACH_CELL (cell, columns) {
        Cell trunk = cell_add(ground_of(body, column_of(PLUS_Y, cell)), cell_at(0, 2, 0));
        if (volume_info(body.volume, trunk)->block->pillar) return true;
    }
    return false;
}

// Dry and open, with no drop or wall within a few steps, on ground where grazing animals live.
static void assert_safe(Ground body, Cell feet, int seed) {
    const Block *ground = volume_info(body.volume, cell_step(feet, MINUS_Y))->block;
    if (ground->sound != SOUND_GRASS) fail_msg("seed %d starts on %s", seed, ground->name);
    Box near = {cell_sub(feet, cell_at(3, 0, 3)), cell_add(feet, cell_at(3, 0, 3))};
    EACH_CELL (cell, near) {
        Cell under = ground_of(body, column_of(PLUS_Y, cell));
        assert_true(abs(under.y + 1 - feet.y) <= 2 && under.y >= body.land->sea);
        assert_true(volume_info(body.volume, under)->solid);
    }
    for (Cell cell = feet; cell.y < feet.y + 24; cell.y++)
        assert_false(volume_info(body.volume, cell)->solid);
}

static void starts_differ_and_each_is_safe_with_wood_near(void **unused) {
    (void)unused;
    enum { SEEDS = 100 };
    unsigned biomes = 0;
    unsigned headings = 0;
    int on_left = 0;
    int by_water = 0;
    int on_high = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        static const int sizes[] = {512, FLAT, 512, 256, 512, 2048};
        Ground body = ground_create(ground_recipe(2, sizes[seed % 6], 0), seed);
        Start start = generator_start(body.generator);
        Cell feet = cell_of(start.soles);
        assert_safe(body, feet, seed);
        if (!has_wood_near(body, feet)) fail_msg("seed %d has no wood near its start", seed);
        const Land *land = body.land;
        double altitude = altitude_of(body, column_of(PLUS_Y, feet));
        biomes |= 1U << (land_cover(land, land->home, altitude, 0).biome - land->tables.biomes);
        headings |= 1U << (4 + 3 * lround(start.heading.x) + lround(start.heading.z));
        on_left += vec3_cross(start.heading, vec3_sub(land->landmark, land->home)).y > 0;
        by_water +=
            altitude_of(body,
                        column_of(PLUS_Y, cell_of(vec3_step(start.soles, start.heading, 40)))) < 0;
        on_high += altitude > 0.2 * land->peak;
        ground_destroy(body);
    }
    assert_true(__builtin_popcount(biomes) >= 6 && __builtin_popcount(headings) >= 5);
    assert_in_range(on_left, 30, 70);
    assert_in_range(by_water, 25, 75);
    assert_in_range(on_high, 10, 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seas_are_alive_and_at_rest_on_every_face),
        cmocka_unit_test(caverns_of_each_kind_hold_their_lakes_and_growths),
        cmocka_unit_test(every_home_has_ravines),
        cmocka_unit_test(starts_differ_and_each_is_safe_with_wood_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

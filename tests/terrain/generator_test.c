#include "terrain/generator.h"

#include "base/jobs.h"
#include "support/ground.h"
#include "support/scenery.h"
#include "terrain/trees.h"

static const int SIZES[] = {64, 128, 512, 1024, FLAT};

static Ground body_create(int size, int seed) {
    return ground_create(ground_recipe(1, size, 0), seed);
}

typedef struct ChunkJob {
    Job job;
    Generator *generator;
    Cell place;
    Chunk *chunk;
} ChunkJob;

static void run_chunk_job(Job *job, int worker) {
    (void)worker;
    ChunkJob *own = (ChunkJob *)job;
    own->chunk = generator_make_chunk(own->generator, own->place);
}

static void chunks_are_the_same_for_any_thread_count_and_order(void **unused) {
    (void)unused;
    enum { CHUNKS = 48 };
    for (size_t n = 1; n < COUNT_OF(SIZES); n++) {
        Random random = {n};
        Ground alone = body_create(SIZES[n], 7);
        Ground shared = body_create(SIZES[n], 7);
        ChunkJob jobs[CHUNKS];
        Column column = {0};
        for (int i = 0; i < CHUNKS; i++) {
            // Chunks above one another share a cached tile, and tiles 512 apart share its slot.
            if (i % 4 == 0) column = random_column(alone, &random);
            if (i % 4 == 3 && SIZES[n] == FLAT) column.u += 512;
            Cell place = chunk_place(ground_of(alone, column));
            if (i % 4 == 1) place = cell_step(place, direction_opposite(column.region));
            jobs[i] =
                (ChunkJob){.job.run = run_chunk_job, .generator = shared.generator, .place = place};
        }
        JobPool *pool = job_pool_create(2 * (int)n - 1);
        for (int i = CHUNKS - 1; i >= 0; i--) job_pool_submit(pool, &jobs[i].job);
        for (int i = 0; i < CHUNKS; i++) assert_non_null(job_pool_take(pool, true));
        job_pool_destroy(pool);
        for (int i = 0; i < CHUNKS; i++) {
            State states[2][CHUNK_CELLS];
            chunk_unpack(jobs[i].chunk, states[0]);
            chunk_unpack(volume_require(alone.volume, jobs[i].place)->chunk, states[1]);
            assert_memory_equal(states[0], states[1], sizeof states[0]);
            chunk_release(jobs[i].chunk);
        }
        ground_destroy(alone);
        ground_destroy(shared);
    }
}

// Returns how many regions the cell is in.
static int check_columns_agree(Ground body, Cell cell) {
    double expected = altitude_of(body, column_of(space_owner(&body.land->space, cell), cell));
    int regions = 0;
    EACH_DIRECTION (region) {
        if (region_height(region, cell) != space_shell(&body.land->space, cell)) continue;
        assert_true(altitude_of(body, column_of(region, cell)) == expected);
        regions++;
    }
    return regions;
}

static void faces_meet_without_a_step_at_every_edge_and_corner(void **unused) {
    (void)unused;
    for (size_t n = 0; SIZES[n] != FLAT; n++) {
        Random random = {n};
        Ground body = body_create(SIZES[n], (int)n);
        for (int shell = land_ground(body.land, -body.land->depth);
             shell <= land_ground(body.land, body.land->peak); shell++) {
            for (int signs = 0; signs < 8; signs++) {
                Cell corner;
                for (int axis = 0; axis < 3; axis++)
                    corner.axis[axis] = (signs >> axis & 1) != 0 ? shell : -1 - shell;
                assert_int_equal(check_columns_agree(body, corner), 3);
                for (int axis = 0; axis < 3; axis++) {
                    Cell edge = corner;
                    edge.axis[axis] = random_int(&random, -shell, shell - 1);
                    assert_int_equal(check_columns_agree(body, edge), 2);
                }
            }
        }
        ground_destroy(body);
    }
}

static void the_start_is_on_dry_open_ground_in_region_0(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 100; seed++) {
        int size = SIZES[(size_t)seed % COUNT_OF(SIZES)];
        Ground body = body_create(size, seed);
        Start start = generator_start(body.generator);
        Cell feet = cell_of(start.soles);
        const StateInfo *ground = volume_info(body.volume, cell_step(feet, MINUS_Y));
        if (!ground->solid || ground->optics != OPTICS_OPAQUE)
            fail_msg("seed %d, size %d: the start is on %s", seed, size, ground->block->name);
        assert_true(start.soles.y == feet.y && feet.y > body.land->sea);
        assert_int_equal(space_regions(&body.land->space, box_of_cell(feet)), 1U << PLUS_Y);
        assert_true(fabs(vec3_length(start.heading) - 1) < 1e-9 && start.heading.y == 0);
        for (Cell cell = feet; cell.y < feet.y + 24; cell.y++) {
            const Block *block = volume_info(body.volume, cell)->block;
            if (block->shape != SHAPE_NONE && (block->shape != SHAPE_PLANT || cell.y > feet.y))
                fail_msg("seed %d, size %d: %s is over the start", seed, size, block->name);
        }
        ground_destroy(body);
    }
}

static void only_the_central_cube_is_unbreakable(void **unused) {
    (void)unused;
    for (size_t n = 0; SIZES[n] != FLAT; n++) {
        Ground body = body_create(SIZES[n], 3);
        Box around = space_cube(24).buildable;
        EACH_CELL (cell, around) {
            assert_int_equal(volume_info(body.volume, cell)->block->unbreakable,
                             box_contains(space_cube(8).buildable, cell));
        }
        ground_destroy(body);
    }
}

static void nothing_is_made_above_the_ceiling(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 10; seed++) {
        Random random = {(uint64_t)seed};
        Ground body = body_create(SIZES[seed / 2], seed);
        int ceiling = generator_ceiling(body.generator);
        Column summit = random_column(body, &random);
        for (int i = 0; i < 2000; i++) {
            Column column = random_column(body, &random);
            if (altitude_of(body, column) > altitude_of(body, summit)) summit = column;
            Tree tree;
            Plots plot = {{column.region, column.u / TREE_PLOT, column.v / TREE_PLOT}, 1, 1};
            if (trees_in_plots(body.land, plot, &tree) > 0)
                assert_true(tree.ground + tree.trunk <= ceiling);
        }
        assert_true(region_height(summit.region, ground_of(body, summit)) < ceiling);
        Box near = box_grow(box_of_cell(column_cell(summit, ceiling)), 16);
        EACH_CELL (cell, near) {
            if (space_shell(&body.land->space, cell) > ceiling)
                assert_int_equal(volume_get(body.volume, cell), STATE_AIR);
        }
        ground_destroy(body);
    }
}

// Every cell that the tree draws alone is filled in the world. Returns how many chunks it is in.
static int check_tree(Ground body, const Tree *tree) {
    Box reach = box_grow(box_between(column_cell(tree->root, tree->ground),
                                     column_cell(tree->root, tree->ground + tree->trunk)),
                         TREE_REACH);
    Box places = chunk_places(box_grow(reach, 8));
    int chunks = 0;
    EACH_CELL (place, places) {
        State states[CHUNK_CELLS] = {0};
        tree_draw(tree, test_content(), place, states);
        bool drawn = false;
        for (int i = 0; i < CHUNK_CELLS; i++) {
            if (states[i] == STATE_AIR) continue;
            Cell cell = cell_add(chunk_origin(place), chunk_index_cell(i));
            assert_true(box_contains(reach, cell) &&
                        box_contains(body.land->space.buildable, cell));
            assert_int_equal(space_owner(&body.land->space, cell), tree->root.region);
            assert_true(volume_info(body.volume, cell)->solid);
            drawn = true;
        }
        chunks += drawn;
    }
    return chunks;
}

static void trees_are_whole_across_chunk_borders(void **unused) {
    (void)unused;
    for (size_t n = 1; n < COUNT_OF(SIZES); n++) {
        Random random = {n};
        Ground body = body_create(SIZES[n], 11);
        int crossing = 0;
        for (int tries = 0; crossing < 12; tries++) {
            assert_in_range(tries, 0, 100000);
            Column column = random_column(body, &random);
            Column plot = {column.region,
                           column.u / CHUNK_SIDE * (CHUNK_SIDE / TREE_PLOT) - tries % 2,
                           column.v / TREE_PLOT};
            Tree tree;
            if (trees_in_plots(body.land, (Plots){plot, 1, 1}, &tree) > 0)
                crossing += check_tree(body, &tree) > 1;
        }
        ground_destroy(body);
    }
}

// What was seen of one block in the flat world.
typedef struct Sighting {
    int count, highest;
} Sighting;

static void survey_chunk(Ground body, Cell place, Sighting *sightings) {
    const Chunk *chunk = volume_require(body.volume, place)->chunk;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        Sighting *seen = &sightings[content_block(test_content(), chunk_get(chunk, i))->index];
        int y = chunk_origin(place).y + chunk_index_cell(i).y;
        seen->highest = seen->count++ == 0 ? y : max_int(seen->highest, y);
    }
}

static int count_cave_mouths(Ground body, Cell place) {
    int mouths = 0;
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i += 5) {
        Cell ground =
            ground_of(body, column_of(PLUS_Y, cell_add(chunk_origin(place), chunk_index_cell(i))));
        Cell inside = cell_at(ground.x, ground.y - 3, ground.z);
        mouths +=
            box_contains(chunk_box(place), inside) && walk_to_sky(body.volume, inside, ground.y);
    }
    return mouths;
}

static Sighting sighting_of(const Sighting *sightings, const char *name) {
    Sighting seen = sightings[content_block(test_content(), test_state(name))->index];
    if (seen.count == 0) fail_msg("there is no %s", name);
    return seen;
}

static void the_flat_world_has_every_feature(void **unused) {
    (void)unused;
    static const char *const expected[] = {
        "grass",      "dirt",      "stone",    "sand",     "snow",      "tall_grass",
        "poppy",      "dandelion", "cactus",   "log",      "birch_log", "spruce_log",
        "acacia_log", "leaves",    "coal_ore", "iron_ore", "gold_ore",  "diamond_ore"};
    Random random = {1};
    Ground body = body_create(FLAT, 1);
    Sighting *sightings = NEW_ARRAY(Sighting, test_content()->blocks.count);
    int mouths = 0;
    for (int i = 0; i < 200; i++) {
        double lowest = i < 10 ? -INFINITY : i < 20 ? body.land->peak * 0.7 : 2;
        Cell place = chunk_place(
            ground_of(body, column_between(body, lowest, i < 10 ? -3 : INFINITY, &random)));
        survey_chunk(body, place, sightings);
        if (i < 10) survey_chunk(body, cell_at(place.x, -1, place.z), sightings);
        if (i < 60) survey_chunk(body, cell_at(place.x, -1 - i % 12, place.z), sightings);
        mouths += count_cave_mouths(body, place);
    }
    for (size_t i = 0; i < COUNT_OF(expected); i++) sighting_of(sightings, expected[i]);
    assert_int_equal(sighting_of(sightings, "water").highest, -1);
    assert_true(sighting_of(sightings, "lava").highest < -CHUNK_SIDE);
    assert_true(sighting_of(sightings, "diamond_ore").highest <
                sighting_of(sightings, "coal_ore").highest);
    assert_true(mouths > 0);
    free(sightings);
    ground_destroy(body);
}

// Returns how many cells of the chunk hold `liquid`.
static int check_liquid_rests(Ground body, Cell place, State liquid) {
    int count = 0;
    Box box = chunk_box(place);
    EACH_CELL (cell, box) {
        if (volume_get(body.volume, cell) != liquid) continue;
        count++;
        assert_at_rest(body, cell);
        EACH_DIRECTION (side) {
            if (volume_get(body.volume, cell_step(cell, side)) != liquid)
                assert_at_rest(body, cell_step(cell, side));
        }
    }
    return count;
}

static void seas_and_lava_are_made_at_rest(void **unused) {
    (void)unused;
    State water = test_state("water");
    State lava = test_state("lava");
    int lava_cells = 0;
    for (size_t n = 0; n < COUNT_OF(SIZES); n++) {
        Random random = {n};
        Ground body = body_create(SIZES[n], 5);
        int water_cells = 0;
        for (int i = 0; i < 20; i++) {
            Column shore = column_between(body, -3, -1, &random);
            Cell place = chunk_place(ground_of(body, shore));
            // On a planet, half of the places are on an edge or a corner.
            if (SIZES[n] != FLAT && i % 2 == 0) {
                shore.u = shore.u < 0 ? -body.land->sea : body.land->sea;
                if (i % 4 == 0) shore.v = shore.u;
                place = chunk_place(column_cell(shore, body.land->sea));
            }
            water_cells += check_liquid_rests(body, place, water);
            int deep = SIZES[n] == FLAT ? -random_int(&random, 0, 300)
                                        : random_int(&random, 0, body.land->sea);
            Column inner = {shore.region, shore.u * abs(deep) / 400, shore.v * abs(deep) / 400};
            lava_cells += check_liquid_rests(body, chunk_place(column_cell(inner, deep)), lava);
        }
        assert_true(water_cells > 0);
        ground_destroy(body);
    }
    assert_true(lava_cells > 0);
}

// World files keep only edited chunks, so these must never change for a released generator version.
static void the_generator_makes_what_it_always_has(void **unused) {
    (void)unused;
    static const uint64_t golden[COUNT_OF(SIZES)] = {0xa4755b59da447f97, 0x9adc77d1cc619170,
                                                     0x984984c7893660e0, 0x7c9a341131ea9374,
                                                     0x07cc19fd944647c9};
    int changed = 0;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Ground body = body_create(SIZES[i], 1);
        uint64_t hash = 0;
        Cell home = chunk_place(cell_of(generator_start(body.generator).soles));
        Box places = box_intersect(
            (Box){cell_add(home, cell_at(-1, -4, -1)), cell_add(home, cell_at(1, 1, 1))},
            chunk_places(body.land->space.buildable));
        uint64_t *names = NEW_ARRAY(uint64_t, test_content()->states.count);
        Box cells = {chunk_origin(places.low), chunk_box(places.high).high};
        EACH_CELL (cell, cells) {
            State state = volume_get(body.volume, cell);
            if (names[state] == 0)
                names[state] = hash_text(content_block(test_content(), state)->name);
            hash = hash_combine(hash, names[state]);
        }
        free(names);
        ground_destroy(body);
        if (hash == golden[i]) continue;
        print_error("size %d hashes to 0x%016llx\n", SIZES[i], (unsigned long long)hash);
        changed++;
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_are_the_same_for_any_thread_count_and_order),
        cmocka_unit_test(faces_meet_without_a_step_at_every_edge_and_corner),
        cmocka_unit_test(the_start_is_on_dry_open_ground_in_region_0),
        cmocka_unit_test(the_generator_makes_what_it_always_has),
        cmocka_unit_test(only_the_central_cube_is_unbreakable),
        cmocka_unit_test(nothing_is_made_above_the_ceiling),
        cmocka_unit_test(trees_are_whole_across_chunk_borders),
        cmocka_unit_test(the_flat_world_has_every_feature),
        cmocka_unit_test(seas_and_lava_are_made_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "terrain/layout.h"

#include <string.h>

#include "base/text.h"
#include "support/player_stage.h"
#include "terrain/generator.h"

enum { START = DAY_TICKS * 9 / 24 };

static const int SIZES[] = {512, 64, 128, 192, 4096, 65536};

typedef struct Sky {
    StarSystem system;
    Start start;
} Sky;

static Generator *generator_of(const char *seed, Space space, int body, int type) {
    GeneratorRecipe recipe = {space, seed, false, test_terrain(1), body, type, .version = 1};
    Error error;
    Generator *generator = generator_create(&recipe, test_content(), &error);
    if (generator == NULL) fail_msg("%s", error.message);
    return generator;
}

static Sky lay_out(int seed, int size) {
    char text[16] = "";
    text_append(text, sizeof text, "%d", seed);
    Generator *home = generator_of(text, space_cube(size), HOME, 0);
    Sky sky = {.start = generator_start(home)};
    Layout layout = {text, generator_land(home), false, test_terrain(1), sky.start, START};
    Error error;
    assert_true(system_lay_out(&sky.system, &layout, test_content(), &error));
    generator_destroy(home);
    return sky;
}

static TerrainTables tables_of(int type) {
    TerrainTables tables;
    Error error;
    assert_true(terrain_tables_read(&tables, test_terrain(1), type, test_content(), &error));
    return tables;
}

static void assert_has_type(const StarSystem *system, const char *name) {
    for (int i = 0; i < system->count; i++) {
        if (i != system->star && strcmp(tables_of(system->bodies[i].type).traits.name, name) == 0)
            return;
    }
    fail_msg("no body is %s", name);
}

static void every_system_has_its_planets_and_a_moon_in_the_first_view(void **unused) {
    (void)unused;
    static const char *const types[] = {"temperate", "desert", "ice",
                                        "volcanic",  "ocean",  "airless"};
    for (int seed = 0; seed < 120; seed++) {
        int size = SIZES[(size_t)seed % COUNT_OF(SIZES)];
        Sky sky = lay_out(seed, size);
        const StarSystem *system = &sky.system;
        int planets = 0;
        int largest = 0;
        for (int i = 0; i < system->count; i++) {
            const Body *body = &system->bodies[i];
            assert_int_equal(system_find(system, body->name), i);
            planets += body->kind == BODY_PLANET;
            if (body->kind == BODY_PLANET && i != HOME) largest = max_int(largest, body->size);
            for (int other = 0; other < i && i != system->star; other++)
                assert_true(other == system->star || system->bodies[other].day != body->day);
        }
        assert_in_range(planets, 4, 7);
        assert_true(largest >= 8192);
        assert_int_equal(system->bodies[HOME].size, size);
        for (size_t i = 0; i < COUNT_OF(types) && seed < 20; i++) assert_has_type(system, types[i]);

        int moon = system_find(system, "moon");
        assert_int_equal(system->bodies[moon].parent, HOME);
        assert_int_equal(system->bodies[moon].size, max_int(size / 2, 64));
        Vec3 eye = sky.start.soles;
        Vec3 to_moon =
            vec3_unit(vec3_sub(system_transform(system, moon, HOME, START).position, eye));
        assert_between(to_moon.y, 0.2, 0.5);
        assert_between(vec3_dot(to_moon, sky.start.heading), 0.85, 1);
        for (int clock = START; clock < START + DAY_TICKS / 8; clock += DAY_TICKS / 32) {
            Eclipse eclipse = system_eclipse(system, HOME, eye, clock);
            if (eclipse_sunshine(&eclipse, system_sun(system, HOME, eye, clock), eye) < 1)
                fail_msg("seed %d begins with an eclipse at tick %d", seed, clock - START);
        }
    }
}

// Orbits are circles, so it is enough that their rings are apart; the places must then keep to
// them.
static void bodies_never_meet(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 36; seed++) {
        StarSystem system = lay_out(seed, SIZES[(size_t)seed % COUNT_OF(SIZES)]).system;
        Random random = {1};
        for (int i = 0; i < system.count; i++) {
            const Body *body = &system.bodies[i];
            if (i == system.star) continue;
            const Body *parent = &system.bodies[body->parent];
            double reach = body->influence * FRAME_HYSTERESIS;
            assert_true(body->influence > sqrt(3) * body->size / 2);
            assert_true(body->orbit.radius - reach > sqrt(3) * parent->size / 2);
            assert_true(body->orbit.radius + reach < parent->influence);
            for (const Body *other = system.bodies; other < body; other++) {
                assert_true(other->parent != body->parent ||
                            fabs(other->orbit.radius - body->orbit.radius) >
                                reach + other->influence * FRAME_HYSTERESIS);
            }
            double clock = random_unit(&random) * 1e10;
            assert_near(vec3_length(system_transform(&system, i, body->parent, clock).position),
                        body->orbit.radius, 1e-4);
        }
    }
}

static void velocities_are_the_rates_at_which_places_change(void **unused) {
    (void)unused;
    StarSystem system = lay_out(1, 512).system;
    Vec3 point = vec3_of(300, -200, 100);
    for (int from = 0; from < system.count; from++) {
        for (int to = 0; to < system.count; to++) {
            Transform now = system_transform(&system, from, to, 123456);
            Transform before = system_transform(&system, from, to, 123455.5);
            Transform after = system_transform(&system, from, to, 123456.5);
            Vec3 moved = vec3_sub(transform_point(&after, point), transform_point(&before, point));
            Vec3 velocity = transform_velocity(&now, point, vec3_of(0, 0, 0));
            assert_near(vec3_length(vec3_step(velocity, moved, -TICKS_PER_SECOND)), 0, 1e-4);
        }
    }
}

static void the_sun_keeps_each_planets_own_hours(void **unused) {
    (void)unused;
    StarSystem system = lay_out(2, 512).system;
    for (int i = 0; i < system.count; i++) {
        for (int hour = 0; hour < 24 && system.bodies[i].kind == BODY_PLANET; hour += 3) {
            Region region = (Region)(hour % 5);
            int64_t clock = sun_next_hour(7654321, system.bodies[i].day, region, hour);
            Vec3 sun = system_sun(&system, i, vec3_of(0, 0, 0), (double)clock);
            assert_near(vec3_dot(sun, direction_vector(region)),
                        -sqrt(2.0 / 3) * cos(hour * M_PI / 12), 0.05);
        }
    }
}

static void home_and_its_moon_eclipse_each_other_now_and_then(void **unused) {
    (void)unused;
    StarSystem system = lay_out(1, 512).system;
    const int bodies[] = {HOME, system_find(&system, "moon")};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        int dark = 0;
        for (int clock = 0; clock < 24 * DAY_TICKS; clock += DAY_TICKS / 200) {
            Vec3 centre = vec3_of(0, 0, 0);
            Eclipse eclipse = system_eclipse(&system, bodies[i], centre, clock);
            dark += eclipse_sunshine(&eclipse, system_sun(&system, bodies[i], centre, clock),
                                     centre) == 0;
        }
        assert_in_range(dark, 1, 24 * 200 / 10);
    }
}

// Hashes the names of the blocks in a column of chunks, and notes which blocks those are.
static uint64_t survey(int type, bool *found) {
    Generator *generator = generator_of("1", space_cube(512), 2, type);
    uint64_t hash = 0;
    Box places = {cell_at(-2, 3, -1), cell_at(1, 5, 0)};
    EACH_CELL (place, places) {
        Chunk *chunk = generator_make_chunk(generator, place);
        for (int i = 0, last = -1; i < CHUNK_CELLS; i++) {
            const Block *block = content_block(test_content(), chunk_get(chunk, i));
            if (block->index != last)
                hash = hash_combine(hash + (uint64_t)i, hash_text(block->name));
            found[last = block->index] = true;
        }
        chunk_release(chunk);
    }
    generator_destroy(generator);
    return hash;
}

// World files keep neither the bodies nor their ground, so these hashes must never change for a
// released generator version.
static void each_type_has_a_block_of_its_own_and_makes_what_it_always_has(void **unused) {
    (void)unused;
    enum { TYPES = 7, MOST_BLOCKS = 1024 };
    static bool found[TYPES][MOST_BLOCKS];
    assert_int_equal(terrain_type_count(test_terrain(1)), TYPES);
    uint64_t hash = 0;
    for (int type = 0; type < TYPES; type++) hash = hash_combine(hash, survey(type, found[type]));
    for (int type = 1; type < TYPES; type++) {
        int ore = content_block(test_content(), tables_of(type).ores[0].block)->index;
        for (int other = 0; other < TYPES; other++)
            assert_int_equal(found[other][ore], other == type);
    }
    assert_int_equal(hash, 0x441b169986c2c8d4U);
}

static void the_layout_is_what_it_always_was(void **unused) {
    (void)unused;
    uint64_t hash = 0;
    for (int seed = 0; seed < (int)COUNT_OF(SIZES); seed++) {
        StarSystem system = lay_out(seed, SIZES[seed]).system;
        for (int i = 0; i < system.count; i++) {
            const Body *body = &system.bodies[i];
            Transform place = system_place(&system, i, 1e7);
            Cell at = cell_of(vec3_scale(transform_point(&place, vec3_of(1, 20, 300)), 16));
            hash = hash_point(hash + hash_text(body->name), at.x, at.y, at.z);
            hash = hash_point(hash, body->size, body->type, (int)(body->gravity * 1000));
        }
    }
    assert_int_equal(hash, 0x180bad06bbe4e719U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_system_has_its_planets_and_a_moon_in_the_first_view),
        cmocka_unit_test(bodies_never_meet),
        cmocka_unit_test(velocities_are_the_rates_at_which_places_change),
        cmocka_unit_test(the_sun_keeps_each_planets_own_hours),
        cmocka_unit_test(home_and_its_moon_eclipse_each_other_now_and_then),
        cmocka_unit_test(each_type_has_a_block_of_its_own_and_makes_what_it_always_has),
        cmocka_unit_test(the_layout_is_what_it_always_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Creatures finding their way, and failing to: on each face, over edges, and in pens.
#include "sim/creatures/creatures.h"
#include "sim/creatures/path.h"
#include "sim/creatures/routes.h"
#include "support/menagerie.h"

#define LURE "time 12;give grain;select grain"

static void assert_lured(const FaceConsole *face, const char *obstacle) {
    face_say(face,
             "fill {-9 -3 -9} {9 -1 9} stone;fill {-9 0 -9} {9 4 9} air;tp (-3.5 0 0.5);" LURE
             ";%s",
             obstacle);
    EntityId id = face_spawn(face, "tuffet", 4.5, 0, 0.5);
    face_await(face, id, 2.3, 25);
    assert_int_equal(face_creature(face, id)->health, face_creature(face, id)->species->health);
    entities_remove(&face->sitting->world->sim.entities,
                    entities_find(&face->sitting->world->sim.entities, id));
}

ON_EACH_FACE(a_walker_goes_round_walls_water_lava_and_drops) {
    assert_lured(face, "fill {0 0 -5} {0 1 5} stone");
    assert_lured(face, "fill {-1 -2 -4} {1 -1 4} water");
    assert_lured(face, "fill {0 -1 -4} {1 -1 4} lava");
    assert_lured(face, "fill {0 -3 -4} {1 -1 4} air");
    assert_lured(face, "fill {0 0 -5} {0 0 5} fence");
}

ON_EACH_FACE(a_walker_takes_steps_slabs_and_stairs) {
    assert_lured(face, "fill {0 0 -9} {2 0 9} stone;fill {1 1 -9} {1 1 9} stone");
    assert_lured(face, "fill {2 0 -9} {2 0 9} slab;fill {1 0 -9} {1 0 9} stone;"
                       "fill {1 1 -9} {1 1 9} slab;fill {0 0 -9} {0 1 9} stone");
    assert_lured(face, "fill {0 0 -9} {0 0 9} stairs");
}

ON_EACH_FACE(a_hunter_comes_through_a_door_only_while_it_is_open) {
    face_say(face, "time 0;fill {-3 0 -3} {3 3 3} planks;fill {-2 0 -2} {2 2 2} air;"
                   "fill {3 0 0} {3 1 0} air;tp (1.5 0 0.5);look <1.8 -1.6 0>;select door;place;"
                   "mode survival");
    assert_int_equal(
        volume_info(face->sitting->world->volumes[HOME], face_cell(face, 3, 1, 0))->block->shape,
        SHAPE_DOOR);
    EntityId id = face_spawn(face, "gloamer", -6.5, 0, 0.5);
    face_say(face, "wait 1200");
    assert_int_equal(face->sitting->player->vitals.wounds, 0);
    face_say(face, "look <1 0 0>;place;tp (-1.5 0 0.5)");
    face_await(face, id, 2, 40);
}

// A planet whose ground is a plain cube, with the player 4 blocks from the edge on the next face.
ON_EACH_FACE(a_walker_and_a_climber_go_over_the_edge) {
    face_say(face, "fill {50 -12 -8} {63 -1 8} stone;tp (64 -4.5 0.5);time 0;" LURE);
    Region next = face->sitting->player->motion.pose.region;
    assert_int_not_equal(next, face->region);
    face_say(face, "mode survival");
    const char *const kinds[] = {"tuffet", "loper", "clinger", "gloamer"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        EntityId id = face_spawn(face, kinds[i], 59.5, 0, 0.5);
        face_await(face, id, 2.3, 12);
        face_say(face, "wait 20");
        assert_int_equal(face_creature(face, id)->motion.pose.region, next);
    }
}

ON_EACH_FACE(a_climber_crosses_a_ceiling) {
    face_say(face, "fill {-9 5 -1} {9 5 1} stone;fill {6 0 -1} {6 4 1} stone;"
                   "fill {-4 0 -1} {-4 4 1} stone;fill {-1 -1 -9} {3 -1 9} air;tp (-2.5 0 0.5);"
                   "mode survival");
    EntityId id = face_spawn(face, "clinger", 4.5, 0, 0.5);
    bool hung = false;
    for (int i = 0; i < 200 && face_creature(face, id)->activity != ACTIVITY_WARN; i++) {
        face_say(face, "wait 6");
        hung |= face_creature(face, id)->motion.pose.region == direction_opposite(face->region);
    }
    assert_true(hung && face_creature_distance(face, id) < 3.5);
}

// The origin of a face is on the borders of chunks.
ON_EACH_FACE(penned_animals_stay_penned_through_lures_blows_and_reopening) {
    face_say(face, "fill {-3 0 -3} {3 0 3} fence;fill {-2 0 -2} {2 0 2} air;set {2 0 2} stone;"
                   "tp (6.5 0 6.5);" LURE);
    const char *const kinds[] = {"tuffet", "dabbit", "loper", "skitter", "moonhop", "fennick"};
    EntityId ids[COUNT_OF(kinds)];
    for (size_t i = 0; i < COUNT_OF(kinds); i++) ids[i] = face_spawn(face, kinds[i], 0.5, 0, 0.5);
    for (int round = 0; round < 6; round++) {
        face_say(face, "wait 900");
        if (round % 2 == 0) sitting_reopen(face->sitting);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            Vec3 at = face_creature_soles(face, ids[i]);
            assert_true(fabs(at.x - 0.5) < 3 && fabs(at.z - 0.5) < 3 && at.y >= 0);
            face_creature(face, ids[i])->mind.alarmed_until = face->sitting->world->sim.tick + 300;
        }
    }
}

ON_EACH_FACE(one_that_overlaps_a_block_is_freed) {
    EntityId id = face_spawn(face, "tuffet", 4.5, 0, 4.5);
    const char *const burials[] = {"set {4 0 4} stone", "fill {-9 0 -9} {9 6 9} stone"};
    for (size_t i = 0; i < COUNT_OF(burials); i++) {
        face_say(face, "%s", burials[i]);
        assert_true(
            creature_is_stuck(face_creature(face, id), face->sitting->world->volumes[HOME]));
        if (i == 1) sitting_reopen(face->sitting);
        face_say(face, "wait 35");
        assert_false(
            creature_is_stuck(face_creature(face, id), face->sitting->world->volumes[HOME]));
    }
}

ON_EACH_FACE(one_that_falls_in_swims_out_and_a_fish_stays_in) {
    face_say(face, "time 12;fill {-9 -5 -9} {9 -1 9} stone;fill {2 -4 2} {6 -1 6} water");
    EntityId walker = face_spawn(face, "tuffet", 4.5, -3, 4.5);
    EntityId fish = face_spawn(face, "ribbonfin", 4.5, -2, 4.5);
    face_say(face, "wait 1200");
    assert_true(face_creature_soles(face, walker).y >= 0);
    face_say(face, "wait 6000");
    Vec3 at = face_creature_soles(face, fish);
    assert_true(at.x > 2 && at.x < 7 && at.z > 2 && at.z < 7);
    assert_int_equal(face_creature(face, fish)->health, face_creature(face, fish)->species->health);
}

static void trapped_ones_stop_trying_and_searches_keep_to_their_budget(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_X);
    face_say(&face, "fill {-30 -1 -30} {30 -1 30} dirt;fill {-2 0 -2} {2 3 2} glass;"
                    "fill {-1 0 -1} {1 2 1} air;mode survival");
    enum { HUNTERS = 20, SECONDS = 120 };
    for (int i = 0; i < HUNTERS; i++) face_spawn(&face, "gloamer", 6.5, 0, i - 9.5);
    const Population *population = &face.sitting->world->sim.population;
    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        int64_t before = population->places_searched;
        face_say(&face, "wait 1");
        assert_in_range(population->places_searched - before, 0, SEARCH_BUDGET);
    }
    assert_in_range(population->places_searched, 1, HUNTERS * SECONDS / 3 * MOST_SEARCHED / 2);
    assert_int_equal(face.sitting->player->vitals.wounds, 0);
    sitting_destroy(face.sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_goes_round_walls_water_lava_and_drops),
        cmocka_unit_test(a_walker_takes_steps_slabs_and_stairs),
        cmocka_unit_test(a_hunter_comes_through_a_door_only_while_it_is_open),
        cmocka_unit_test(a_walker_and_a_climber_go_over_the_edge),
        cmocka_unit_test(a_climber_crosses_a_ceiling),
        cmocka_unit_test(penned_animals_stay_penned_through_lures_blows_and_reopening),
        cmocka_unit_test(one_that_overlaps_a_block_is_freed),
        cmocka_unit_test(one_that_falls_in_swims_out_and_a_fish_stays_in),
        cmocka_unit_test(trapped_ones_stop_trying_and_searches_keep_to_their_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

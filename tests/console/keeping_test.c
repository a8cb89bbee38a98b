// Keeping animals, and being hunted.
#include "sim/tick/encounters.h"
#include "support/menagerie.h"

#define PEN "time 9;fill {-5 0 -5} {5 0 5} fence;fill {-4 0 -4} {4 0 4} air;"

static Sim *sim_of(const FaceConsole *face) { return &face->sitting->world->sim; }

static json_t *listed(const FaceConsole *face) {
    return json_object_get(face_say(face, "entities"), "entities");
}

static void assert_refused(const FaceConsole *face, EntityId id, const char *code) {
    Handling handling = HANDLING_NONE;
    Error error;
    assert_false(sim_use_creature(sim_of(face), face->sitting->player,
                                  entities_find(&sim_of(face)->entities, id), &handling, &error));
    assert_string_equal(error.code, code);
}

static int strike(const FaceConsole *face, EntityId id, int damage) {
    return sim_hurt_creature(sim_of(face), entities_find(&sim_of(face)->entities, id),
                             (Wound){damage, .by.player = 1}, &(Error){0});
}

ON_EACH_FACE(a_fed_pair_has_one_young_which_grows_up_while_nobody_is_near) {
    face_say(face, PEN "mode survival;give grain 5;select grain");
    EntityId pair[] = {face_spawn(face, "tuffet", 3, 0, 3), face_spawn(face, "tuffet", -3, 0, -2)};
    face_handle(face, pair[0]);
    assert_refused(face, pair[0], "has_had_enough");
    face_handle(face, pair[1]);
    face_say(face, "wait 900");
    assert_int_equal(inventory_hand(&face->sitting->player->inventory)->count, 3);
    assert_refused(face, pair[1], "has_had_enough");
    sitting_reopen(face->sitting);
    assert_int_equal(json_array_size(listed(face)), 3);
    assert_fields(json_array_get(listed(face), 2), "'kind': 'base:tuffet', 'young': true");
    face_say(face, "mode creative;fly on;tp (0 300 0);wait %d;tp (0 0 0);wait 40", CHILDHOOD);
    assert_int_equal(json_array_size(listed(face)), 3);
    assert_fields(json_array_get(listed(face), 2), "'young': false");
}

static void a_crowd_does_not_breed(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    face_say(&face, PEN "give grain;select grain");
    EntityId last = 0;
    for (int i = 0; i < CROWDING; i++) last = face_spawn(&face, "tuffet", 2, 0, 2);
    assert_refused(&face, last, "too_crowded");
    sitting_destroy(face.sitting);
}

ON_EACH_FACE(wool_grows_back_and_eggs_do_not_pile_up) {
    face_say(face, PEN "tp (8 0 8);give shears;select shears");
    EntityId woolly = face_spawn(face, "tuffet", 0, 0, 0);
    face_spawn(face, "dabbit", 2, 0, 2);
    face_handle(face, woolly);
    assert_int_equal(face_dropped(face, "wool"), 2);
    sitting_reopen(face->sitting);
    assert_refused(face, woolly, "nothing_to_take");
    face_say(face, "wait 15000");
    face_handle(face, woolly);
    assert_int_equal(face_dropped(face, "wool"), 4);
    assert_in_range(face_dropped(face, "egg"), 1, 2);
    if (face->region != PLUS_Y) return;
    for (int i = 0; i < 20; i++) face_spawn(face, "dabbit", 2, 0, 2);
    face_say(face, "time 8;wait 20000");
    assert_int_equal(face_dropped(face, "egg"), 16);
}

static EntityId tame_pet(const FaceConsole *face) {
    face_say(face, "mode survival;give berries 3;select berries");
    EntityId pet = face_spawn(face, "fennick", 2.5, 0, 0.5);
    for (int i = 0; i < TAMING_MEALS; i++) {
        assert_false(creature_is_tame(face_creature(face, pet)));
        face_handle(face, pet);
    }
    assert_string_equal(face_creature(face, pet)->owner, FIRST_PLAYER_NAME);
    return pet;
}

ON_EACH_FACE(a_pet_follows_catches_up_and_stays_when_told) {
    face_say(face, "fill {-50 -1 -9} {50 -1 9} dirt");
    EntityId pet = tame_pet(face);
    sitting_reopen(face->sitting);
    face_say(face, "tp (-14.5 0 0.5)");
    face_await(face, pet, 2.5, 6);
    face_say(face, "tp (45.5 0 0.5)");
    face_await(face, pet, 2.5, 4);
    face_handle(face, pet);
    sitting_reopen(face->sitting);
    face_say(face, "tp (0.5 0 0.5);wait 600");
    assert_true(face_creature_soles(face, pet).x > 40);
    assert_int_equal(face_creature(face, pet)->activity, ACTIVITY_SIT);
}

ON_EACH_FACE(a_pet_defends_its_owner_and_only_they_may_hurt_it) {
    face_say(face, PEN "time 0");
    EntityId pet = tame_pet(face);
    EntityId hunter = face_spawn(face, "clinger", -3.5, 0, -3.5);
    face_say(face, "wait 900");
    assert_null(entities_find(&sim_of(face)->entities, hunter));
    face_say(face, "join ann");
    Error error;
    assert_int_equal(sim_hurt_creature(sim_of(face), entities_find(&sim_of(face)->entities, pet),
                                       (Wound){1, .by.player = 2}, &error),
                     0);
    assert_string_equal(error.code, "not_yours");
    face_say(face, "as ann select name_tag");
    Handling handling = HANDLING_NONE;
    assert_false(sim_use_creature(sim_of(face), sim_of(face)->players.items[1],
                                  entities_find(&sim_of(face)->entities, pet), &handling, &error));
    assert_string_equal(error.code, "not_yours");
    assert_int_equal(strike(face, pet, 1), 1);
}

ON_EACH_FACE(each_blow_follows_a_warning_and_misses_whoever_steps_back) {
    face_say(face, "time 0;mode survival;wait 300");
    EntityId id = face_spawn(face, "gloamer", 6.5, 0, 0.5);
    const Creature *hunter = face_creature(face, id);
    const Vitals *vitals = &face->sitting->player->vitals;
    for (int i = 0; i < 600 && hunter->activity != ACTIVITY_WARN; i++) face_say(face, "wait 1");
    assert_true(face_creature_distance(face, id) > 1.2);
    face_say(face, "wait 20;look <-1 0 0>;hold forward;wait 30;release");
    assert_int_equal(hunter->activity, ACTIVITY_STRIKE);
    assert_int_equal(vitals->wounds, 0);
    int warned = 0;
    for (int i = 0; i < 600 && vitals->wounds == 0; i++) {
        face_say(face, "wait 1");
        warned += hunter->activity == ACTIVITY_WARN;
    }
    assert_true(vitals->wounds > 0 && warned >= TICKS_PER_SECOND / 2);
}

ON_EACH_FACE(hunters_keep_from_light_and_from_creative_players) {
    face_say(face, "time 0;fill {-20 -1 -20} {20 -1 20} dirt");
    EntityId id = face_spawn(face, "gloamer", 3.5, 0, 0.5);
    for (int i = 0; i < 60; i++) {
        face_say(face, "wait 10");
        assert_int_equal(face_creature(face, id)->mind.target.player, 0);
    }
    face_say(face, "set {1 0 0} torch;wait 300;mode survival");
    for (int i = 0; i < 200; i++) {
        face_say(face, "wait 20");
        assert_true(face_creature_distance(face, id) > 3);
    }
    assert_int_equal(face->sitting->player->vitals.wounds, 0);
    face_say(face, "peaceful on");
    assert_int_equal(json_array_size(listed(face)), 0);
    sitting_refuse(face->sitting, "spawn gloamer ~ ~ ~", "peaceful");
}

ON_EACH_FACE(a_herd_flees_a_blow_and_a_kill_leaves_its_drops_once) {
    face_say(face, "time 12;fill {-30 -1 -30} {30 -1 30} dirt");
    EntityId hurt = face_spawn(face, "snuffler", 2.5, 0, 0.5);
    EntityId other = face_spawn(face, "snuffler", 0.5, 0, 3.5);
    assert_int_equal(strike(face, hurt, 2), 2);
    face_say(face, "wait 200");
    assert_true(face_creature_distance(face, hurt) > 8 && face_creature_distance(face, other) > 8);
    assert_int_equal(strike(face, hurt, 1000), face_creature(face, hurt)->species->health - 2);
    assert_int_equal(strike(face, hurt, 1000), 0);
    int meat = face_dropped(face, "raw_meat");
    assert_in_range(meat, 2, 3);
    sitting_reopen(face->sitting);
    face_say(face, "wait 200");
    assert_null(entities_find(&sim_of(face)->entities, hurt));
    assert_int_equal(face_dropped(face, "raw_meat"), meat);
}

static void assert_apart(const FaceConsole *face, const EntityId *ids, int count) {
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            Vec3 way =
                vec3_sub(face_creature_soles(face, ids[a]), face_creature_soles(face, ids[b]));
            assert_true(vec3_length(way) > 0.8);
        }
    }
}

ON_EACH_FACE(those_that_beg_or_sleep_do_not_stand_in_each_other) {
    face_say(face, PEN "tp (-3.5 0 0.5);give grain;give stick;select grain");
    EntityId herd[3];
    for (int i = 0; i < 3; i++) herd[i] = face_spawn(face, "tuffet", 3.5, 0, 0.5);
    face_say(face, "wait 900");
    assert_apart(face, herd, 3);
    for (int i = 0; i < 3; i++) face_await(face, herd[i], 3, 2);
    face_say(face, "select stick;time 20;wait 4000");
    assert_apart(face, herd, 3);
    for (int i = 0; i < 3; i++)
        assert_int_equal(face_creature(face, herd[i])->activity, ACTIVITY_SLEEP);
}

static void wild_hunters_fade_round_whoever_wakes_after_a_death(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    face_say(&face, PEN "time 22;mode survival;tp (7 0 7)");
    EntityId wild = face_spawn(&face, "gloamer", 0, 0, 0);
    EntityId kept = face_spawn(&face, "gloamer", 2, 0, 0);
    face_creature(&face, wild)->kept = false;
    face_say(&face, "wait 60");
    assert_true(face_creature(&face, wild)->health > 0);
    face.sitting->player->vitals.grace = 60;
    face_say(&face, "wait 200");
    assert_null(entities_find(&sim_of(&face)->entities, wild));
    assert_true(face_creature(&face, kept)->health > 0);
    assert_int_equal(face_dropped(&face, "fang"), 0);
    sitting_destroy(face.sitting);
}

// Whether a hit that comes during that activity throws a hunter back.
static bool is_thrown(Activity activity, int damage) {
    FaceConsole face = face_create(PLUS_Y);
    face_say(&face, "time 0;mode survival;wait 300");
    EntityId id = face_spawn(&face, "gloamer", 6.5, 0, 0.5);
    const Creature *hunter = face_creature(&face, id);
    for (int i = 0; i < 600 && hunter->activity != activity; i++) face_say(&face, "wait 1");
    assert_int_equal(hunter->activity, activity);
    sim_hurt_creature(sim_of(&face), entities_find(&sim_of(&face)->entities, id),
                      (Wound){damage, vec3_of(1, 0, 0), .by.player = 1}, &(Error){0});
    bool thrown = hunter->mind.stunned > 0;
    sitting_destroy(face.sitting);
    return thrown;
}

static void only_a_weapon_throws_a_hunter_back_and_not_once_it_winds_up(void **unused) {
    (void)unused;
    assert_true(is_thrown(ACTIVITY_HUNT, 3));
    assert_false(is_thrown(ACTIVITY_HUNT, 2));
    assert_false(is_thrown(ACTIVITY_WARN, 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fed_pair_has_one_young_which_grows_up_while_nobody_is_near),
        cmocka_unit_test(a_crowd_does_not_breed),
        cmocka_unit_test(wool_grows_back_and_eggs_do_not_pile_up),
        cmocka_unit_test(a_pet_follows_catches_up_and_stays_when_told),
        cmocka_unit_test(a_pet_defends_its_owner_and_only_they_may_hurt_it),
        cmocka_unit_test(each_blow_follows_a_warning_and_misses_whoever_steps_back),
        cmocka_unit_test(hunters_keep_from_light_and_from_creative_players),
        cmocka_unit_test(a_herd_flees_a_blow_and_a_kill_leaves_its_drops_once),
        cmocka_unit_test(those_that_beg_or_sleep_do_not_stand_in_each_other),
        cmocka_unit_test(wild_hunters_fade_round_whoever_wakes_after_a_death),
        cmocka_unit_test(only_a_weapon_throws_a_hunter_back_and_not_once_it_winds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Riding, striking and naming creatures from the console, on each face.
#include "sim/tick/encounters.h"
#include "support/menagerie.h"

static Motion *motion_of(const FaceConsole *face) { return &face->sitting->player->motion; }

// The player stands two blocks short of it along x, and looks at it.
static EntityId face_tame(const FaceConsole *face, const char *kind, double x) {
    face_say(face, "time 12;fly off;tp (%g 0 0.5);look <1 -0.5 0>", x - 2);
    EntityId id = face_spawn(face, kind, x, 0, 0.5);
    strcpy(face_creature(face, id)->owner, FIRST_PLAYER_NAME);
    return id;
}

static EntityId mount(const FaceConsole *face, double x) {
    EntityId id = face_tame(face, "loper", x);
    face_expect(face, "place", "'use':'mount'");
    face_say(face, "look <1 0 0>;wait 2");
    return id;
}

static void assert_rides(const FaceConsole *face, EntityId id) {
    assert_int_equal(json_integer_value(json_object_get(face_say(face, "status"), "mount")), id);
    assert_int_equal(face_creature(face, id)->rider, 0);
    assert_near(face_creature_distance(face, id), 0, 1e-6);
}

static void assert_parted(const FaceConsole *face, EntityId id) {
    face_expect(face, "wait 20;status", "'mount':null, 'stuck':false, 'height':1.8");
    assert_int_equal(face_creature(face, id)->rider, -1);
    assert_false(creature_is_stuck(face_creature(face, id), lone_volume(face->sitting->world)));
}

ON_EACH_FACE(a_mount_outruns_a_sprint_steps_up_a_block_and_jumps_two) {
    face_say(face, "fill {-9 -1 -2} {40 -1 2} stone;fill {5 0 -2} {40 0 2} stone;"
                   "fill {12 1 -2} {40 2 2} stone;mode survival");
    EntityId id = mount(face, -7.5);
    face_say(face, "hold forward;wait 60");
    assert_true(vec3_length(motion_of(face)->velocity) > PLAYER_PHYSIQUE.sprint_speed);
    face_say(face, "wait 150");
    assert_near(face_soles(face).x, 11.7, 0.01);
    assert_near(face_soles(face).y, 1, 1e-6);
    face_say(face, "hold jump;wait 10;release jump;wait 60;release;wait 30");
    assert_near(face_soles(face).y, 3, 1e-6);
    assert_rides(face, id);
    face_say(face, "hold sneak;wait 1;release");
    assert_near(face_creature_distance(face, id), 1, 0.1);
    assert_parted(face, id);
    face_expect(face, "wait 600;status", "'health':20");
    assert_near(face_creature_distance(face, id), 1, 0.1);
}

ON_EACH_FACE(a_fence_and_a_low_roof_stop_a_rider) {
    face_say(face, "fill {3 0 -9} {3 0 9} fence;fill {-9 2 -9} {-5 2 9} stone");
    EntityId id = mount(face, 0.5);
    face_say(face, "hold forward;wait 60");
    assert_between(face_soles(face).x, 2.5, 3.5);
    face_expect(face, "look <-1 0 0>;wait 120;release;status", "'stuck':false");
    assert_near(face_soles(face).x, -3.7, 0.01);
    assert_rides(face, id);

    face_say(face, "fill {-4 2 -9} {3 2 9} stone");
    assert_parted(face, id);
    face_tame(face, "loper", 1.5);
    sitting_refuse(face->sitting, "place", "no room to ride");
}

ON_EACH_FACE(a_rider_goes_over_the_edge_and_back) {
    face_say(face, "fill {50 -20 -8} {63 -1 8} stone");
    EntityId id = mount(face, 58.5);
    client_see(face->sitting->client);
    face_say(face, "hold forward");
    Vec3 up = direction_vector(face->region);
    for (int tick = 0; tick < 110; tick++) {
        face_say(face, "wait 1");
        const Sighting *seen = sightings_find(client_creatures(face->sitting->client), id);
        assert_true(vec3_dot(seen->up, up) > 0.98);
        up = seen->up;
    }
    assert_int_not_equal(motion_of(face)->pose.region, face->region);
    assert_int_equal(face_creature(face, id)->motion.pose.region, motion_of(face)->pose.region);
    face_say(face, "look <0 1 0>;wait 120;release;wait 30");
    assert_int_equal(motion_of(face)->pose.region, face->region);
    assert_rides(face, id);
}

ON_EACH_FACE(one_that_goes_over_the_edge_is_shown_turning_gradually) {
    face_say(face, "fill {50 -12 -8} {63 -1 8} stone;tp (64 -5.5 0.5);time 0;give grain;"
                   "select grain");
    EntityId id = face_spawn(face, "tuffet", 61.5, 0, 0.5);
    client_see(face->sitting->client);
    Sighting last = *sightings_find(client_creatures(face->sitting->client), id);
    for (int tick = 0; vec3_dot(last.up, direction_vector(face->region)) > 0.001; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        face_say(face, "wait 1");
        const Sighting *seen = sightings_find(client_creatures(face->sitting->client), id);
        assert_true(vec3_dot(seen->up, last.up) > 0.95);
        assert_near(vec3_dot(seen->up, seen->heading), 0, 1e-6);
        assert_between(vec3_length(vec3_sub(seen->soles, last.soles)), 0, 0.3);
        last = *seen;
    }
}

ON_EACH_FACE(a_ride_is_saved_and_outlasts_leaving_unless_the_mount_strays) {
    EntityId id = mount(face, 0.5);
    face_say(face, "hold forward;wait 30;release");
    sitting_reopen(face->sitting);
    face_say(face, "wait 200");
    assert_rides(face, id);

    face_say(face, "hold sneak;wait 1;release;tp (-3.5 0 0.5);join ann;as ann fly off");
    snprintf(face_creature(face, id)->owner, CREATURE_NAME_SIZE, "ann");
    Vec3 at = face_creature_soles(face, id);
    face_say(face,
             "as ann tp (%g 0 %g);as ann look <1 -0.5 0>;as ann place;wait 2;leave ann;wait 2",
             at.x - 2, at.z);
    assert_int_equal(face_creature(face, id)->rider, -1);
    face_say(face, "join ann;wait 2");
    assert_int_equal(face_creature(face, id)->rider, 1);
    face_say(face, "leave ann;wait 2;select grain");
    face_await(face, id, 3, 60);
    face_expect(face, "join ann;wait 2;as ann status", "'mount':null");
}

ON_EACH_FACE(teleporting_flying_and_either_death_end_a_ride) {
    EntityId id = mount(face, -6.5);
    face_say(face, "tp (-6.5 0 2.5)");
    assert_parted(face, id);
    assert_near(face_creature_soles(face, id).z, 0.5, 0.6);

    id = mount(face, -1.5);
    face_say(face, "fly on");
    assert_parted(face, id);

    face_say(face, "mode survival");
    id = mount(face, 3.5);
    Sim *sim = &face->sitting->world->sim;
    sim_hurt_creature(sim, entities_find(&sim->entities, id), (Wound){.damage = 99}, &(Error){0});
    assert_parted(face, id);

    id = mount(face, 8.5);
    face->sitting->player->vitals.wounds = FULL_HEALTH;
    assert_parted(face, id);
}

ON_EACH_FACE(attack_hits_what_is_aimed_at_and_in_reach) {
    EntityId id = face_tame(face, "loper", 3.5);
    int health = face_creature(face, id)->health;
    json_t *reply = face_say(face, "mode survival;attack");
    assert_int_equal(json_integer_value(json_object_get(reply, "id")), id);
    assert_fields(reply, "'damage':1");
    reply = face_say(face, "give iron_sword;select iron_sword;attack");
    int damage = (int)json_integer_value(json_object_get(reply, "damage"));
    assert_true(damage > 1);
    assert_int_equal(face_creature(face, id)->health, health - 1 - damage);
    const char *const misses[] = {"look <-1 0 0>", "tp (-3.5 0 0.5);look <1 -0.1 0>",
                                  "tp (0.5 0 0.5);fill {1 0 0} {1 1 0} glass"};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        face_say(face, "%s", misses[i]);
        sitting_refuse(face->sitting, "attack", "nothing to hit");
    }
    face_say(face, "fill {1 0 0} {1 1 0} air;attack");
}

ON_EACH_FACE(a_name_tag_is_spent_only_on_a_name_that_is_given) {
    EntityId id = face_tame(face, "loper", 2.5);
    face_say(face,
             "mode survival;give name_tag 2;select name_tag;place;answer;"
             "place;answer ok name %070d",
             0);
    assert_false(json_is_null(json_object_get(face_say(face, "screen"), "form")));
    face_expect(face, "inventory", "'items':{'base:name_tag':2}");
    face_expect(face, "answer ok name \" Белла 白\";inventory", "'items':{'base:name_tag':1}");
    face_expect(face, "status", "'mount':null");
    sitting_reopen(face->sitting);
    client_see(face->sitting->client);
    assert_string_equal(sightings_find(client_creatures(face->sitting->client), id)->name,
                        "Белла 白");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mount_outruns_a_sprint_steps_up_a_block_and_jumps_two),
        cmocka_unit_test(a_fence_and_a_low_roof_stop_a_rider),
        cmocka_unit_test(a_rider_goes_over_the_edge_and_back),
        cmocka_unit_test(one_that_goes_over_the_edge_is_shown_turning_gradually),
        cmocka_unit_test(a_ride_is_saved_and_outlasts_leaving_unless_the_mount_strays),
        cmocka_unit_test(teleporting_flying_and_either_death_end_a_ride),
        cmocka_unit_test(attack_hits_what_is_aimed_at_and_in_reach),
        cmocka_unit_test(a_name_tag_is_spent_only_on_a_name_that_is_given)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

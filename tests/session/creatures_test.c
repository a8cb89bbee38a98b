// Creatures as a player on a bad link meets them: what is shown, and what their clicks do.
#include "sim/creatures/creatures.h"
#include "sim/creatures/locomotion.h"
#include "sim/player/aiming.h"
#include "sim/tick/targets.h"
#include "support/far_guest.h"
#include "support/menagerie.h"

// Ticks after which all that was on its way has come and been shown.
enum { SETTLING = 8 * GUEST_DELAY };

static Sim *sim_of(const FaceConsole *face) { return &face->sitting->world->sim; }
static Entity *entity_of(const FaceConsole *face, EntityId id) {
    return entities_find(&sim_of(face)->entities, id);
}

static const Sighting *shown(const FarGuest *guest, EntityId id) {
    const Sighting *seen = sightings_find(client_creatures(guest->client), id);
    assert_non_null(seen);
    return seen;
}

static Vec3 along_x(const FaceConsole *face) {
    return vec3_sub(cell_centre(face_cell(face, 1, 0, 0)), cell_centre(face_cell(face, 0, 0, 0)));
}

// It then does nothing of its own will.
static void drive(const FaceConsole *face, EntityId id, double speed) {
    locomotion_throw(entity_of(face, id), vec3_scale(along_x(face), speed), 1000);
}

static void assert_shown_as_they_are(const FarGuest *guest, size_t count) {
    const Sightings *all = client_creatures(guest->client);
    assert_int_equal(all->count, count);
    for (size_t i = 0; i < count; i++) {
        const Creature *creature = face_creature(guest->face, all->items[i].id);
        assert_near(vec3_length(vec3_sub(all->items[i].soles, creature->motion.pose.soles)), 0,
                    0.02);
        assert_int_equal(all->items[i].health, creature->health);
        assert_string_equal(all->items[i].name, creature->name);
    }
}

ON_EACH_FACE(loss_leaves_none_missing_lingering_or_astray) {
    enum { MANY = 40 };
    FarGuest *guest = far_guest_join(face);
    guest->loss = 0.6;
    EntityId ids[MANY];
    for (int i = 0; i < MANY; i++) {
        ids[i] = face_spawn(face, "tuffet", i % 5 - 6.5, 0, i * 0.4 - 8);
        guest->is_choked = i / 10 == 1;
        for (int tick = 0; tick < 4; tick++) {
            drive(face, ids[i], 3);
            far_guest_run(guest, 0, 1);
        }
        if (i % 4 == 0) entities_remove(&sim_of(face)->entities, entity_of(face, ids[i]));
    }
    strcpy(face_creature(face, ids[1])->name, "Белла");
    far_guest_run(guest, 0, 3 * SETTLING);
    assert_shown_as_they_are(guest, MANY - MANY / 4);

    // Those that stand still cost only their glances.
    guest->creature_bytes = 0;
    far_guest_run(guest, 0, TICKS_PER_SECOND);
    assert_in_range(guest->creature_bytes, 0, 25 * MANY);
    face_say(face, "as guest mode creative;as guest fly on;as guest tp (0.5 100 0.5)");
    far_guest_run(guest, 0, SETTLING);
    assert_int_equal(client_creatures(guest->client)->count, 0);
    far_guest_leave(guest);
}

static void of_a_multitude_the_nearest_are_told_in_bounded_bytes(void **unused) {
    (void)unused;
    enum { MULTITUDE = 3 * MOST_CREATURES_TOLD };
    FaceConsole face = face_create(PLUS_Y);
    face_say(&face, "fill {-20 -1 -20} {20 -1 20} stone");
    FarGuest *guest = far_guest_join(&face);
    EntityId first = 0;
    for (int i = 0; i < MULTITUDE; i++) {
        EntityId id = face_spawn(&face, "dabbit", i % 28 - 13.5, 0, i / 28.0 - 14);
        if (i == 0) first = id;
    }
    EntityId beside = face_spawn(&face, "dabbit", 0.5, 0, 4.5);
    far_guest_run(guest, 0, SETTLING);
    guest->creature_bytes = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        for (EntityId id = first; id <= beside; id++) drive(&face, id, 1);
        far_guest_run(guest, 0, 1);
    }
    assert_int_equal(client_creatures(guest->client)->count, MOST_CREATURES_TOLD);
    assert_non_null(sightings_find(client_creatures(guest->client), beside));
    assert_null(sightings_find(client_creatures(guest->client), first));
    assert_in_range(guest->creature_bytes, 1, 48 << 10);
    far_guest_leave(guest);
    sitting_destroy(face.sitting);
}

ON_EACH_FACE(a_walker_is_shown_at_an_even_pace) {
    FarGuest *guest = far_guest_join(face);
    guest->loss = 0.15;
    EntityId id = face_spawn(face, "tuffet", -8, 0, 6.5);
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        drive(face, id, 3);
        far_guest_run(guest, 0, 1);
        double pace = vec3_dot(face_creature(face, id)->motion.velocity, along_x(face)) * TICK;
        if (tick > SETTLING)
            assert_between(vec3_dot(shown(guest, id)->stride, along_x(face)) / pace, 0.75, 1.25);
    }
    far_guest_leave(guest);
}

ON_EACH_FACE(a_blow_hits_a_runner_where_it_was_shown) {
    FarGuest *guest = far_guest_join(face);
    guest->loss = 0.15;
    face_say(face, "as guest give iron_sword;as guest select iron_sword");
    EntityId id = face_spawn(face, "loper", -7, 0, 5.5);
    int health = face_creature(face, id)->health;
    for (int tick = 0; tick < SETTLING || face_local(face, shown(guest, id)->soles).x < 0; tick++) {
        drive(face, id, 6);
        far_guest_run(guest, 0, 1);
    }
    Command blow = far_guest_aim(guest, hit_box_of_creature(shown(guest, id)).centre, HOLD(DIG));
    // It has already left the place at which they aim.
    LineOfSight line = line_of_sight(guest->player, &blow, lone_volume(face->sitting->world));
    assert_int_equal(targets_find(sim_of(face), guest->player, &line, 0).kind, TARGET_NONE);
    far_guest_tick(guest, &blow);
    for (int tick = 0; tick < 2 * GUEST_DELAY; tick++) {
        drive(face, id, 6);
        far_guest_run(guest, 0, 1);
    }
    const Slot *hand = inventory_hand(&guest->player->inventory);
    const ItemRules *sword = &content_block(client_content(guest->client), hand->item)->item;
    assert_int_equal(face_creature(face, id)->health, health - sword->damage);
    assert_int_equal(hand->life, sword->uses - 1);
    far_guest_leave(guest);
}

ON_EACH_FACE(a_blow_hits_a_running_player_where_they_were_shown) {
    FarGuest *guest = far_guest_join(face);
    face_say(face, "pvp on;mode survival;fly off;tp (-8 0 5.5);look <1 0 0>;hold forward sprint");
    face->sitting->player->vitals.grace = 0;
    far_guest_run(guest, 0, SETTLING);
    const Pose *pose = &client_others(guest->client).players[0]->motion.pose;
    while (face_local(face, pose->soles).x < 0) far_guest_run(guest, 0, 1);
    assert_true(face_soles(face).x > 1);
    Command blow = far_guest_aim(guest, hit_box_of_player(pose).centre, HOLD(DIG));
    far_guest_tick(guest, &blow);
    far_guest_run(guest, 0, 2 * GUEST_DELAY);
    assert_int_equal(face->sitting->player->vitals.wounds, 1);
    far_guest_leave(guest);
}

// Returns the damage of a blow along the view that claims a target.
static int claim(FarGuest *guest, EntityId id, int64_t moment) {
    int health = face_creature(guest->face, id)->health;
    Act act = {ACT_MOVE, {HOLD(DIG), .target = {TARGET_CREATURE, id, moment, false}}};
    assert_true(client_act(guest->client, act, &(Error){0}));
    far_guest_run(guest, 0, STRIKE_PERIOD);
    return health - face_creature(guest->face, id)->health;
}

static void a_target_that_is_claimed_is_checked(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_X);
    FarGuest *guest = far_guest_join(&face);
    EntityId id = face_spawn(&face, "loper", 3.5, 0, 3.5);
    drive(&face, id, 0);
    const char *const obstacles[] = {
        "as guest look <-1 -0.4 0>", "as guest look <1 -0.4 0>;fill {1 0 3} {1 1 3} glass",
        "fill {1 0 3} {1 1 3} air;role guest visitor",
        "role guest player;as guest tp (-3 0 3.5);as guest look <1 -0.18 0>"};
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        face_say(&face, "%s", obstacles[i]);
        far_guest_run(guest, 0, SETTLING);
        assert_int_equal(claim(guest, id, sim_of(&face)->tick), 0);
    }
    face_say(&face, "as guest tp (0.5 0 3.5);as guest look <1 -0.4 0>");
    far_guest_run(guest, 0, SETTLING);
    int64_t then = sim_of(&face)->tick;
    assert_int_equal(claim(guest, id, then), 1);
    drive(&face, id, 30);
    far_guest_run(guest, 0, TRAIL_TICKS);
    assert_int_equal(claim(guest, id, then), 0);
    far_guest_leave(guest);
    sitting_destroy(face.sitting);
}

// Neither side ever has the floor dug, or planks on it.
static void hold_and_change_no_block(FarGuest *guest, Command command, EntityId id, int ticks) {
    for (int tick = 0; tick < ticks + SETTLING; tick++) {
        drive(guest->face, id, 0);
        if (tick == ticks) command.held = 0;
        far_guest_tick(guest, &command);
        assert_int_equal(inventory_hand(&client_player(guest->client)->inventory)->count, 5);
        assert_int_equal(client_player(guest->client)->digging.done, 0);
        assert_int_equal(guest->player->digging.done, 0);
    }
    assert_int_equal(inventory_hand(&guest->player->inventory)->count, 5);
}

ON_EACH_FACE(a_creature_takes_the_clicks_and_no_block_is_put_inside_it) {
    FarGuest *guest = far_guest_join(face);
    face_say(face, "as guest give planks 5;as guest select planks");
    EntityId id = face_spawn(face, "tuffet", 2.5, 0, 3.5);
    int health = face_creature(face, id)->health;
    drive(face, id, 0);
    far_guest_run(guest, 0, SETTLING);
    Vec3 middle = hit_box_of_creature(shown(guest, id)).centre;
    hold_and_change_no_block(guest, far_guest_aim(guest, middle, HOLD(PLACE)), id, 20);
    hold_and_change_no_block(guest, far_guest_aim(guest, middle, HOLD(DIG)), id, STRIKE_PERIOD + 1);
    assert_int_equal(face_creature(face, id)->health, health - 2);

    // Clicking faster gains nothing.
    for (int tick = 0; tick < STRIKE_PERIOD + SETTLING; tick++) {
        drive(face, id, 0);
        far_guest_run(guest, tick < STRIKE_PERIOD && tick % 2 == 0 ? HOLD(DIG) : 0, 1);
    }
    assert_int_equal(face_creature(face, id)->health, health - 3);

    // The floor is aimed at, just short of a creature in the same cell.
    EntityId small = face_spawn(face, "dabbit", -1.9, 0, 3.5);
    drive(face, small, 0);
    far_guest_run(guest, 0, SETTLING);
    Vec3 floor = vec3_step(shown(guest, small)->soles, along_x(face), 0.8);
    Command place = far_guest_aim(guest, floor, HOLD(PLACE));
    assert_int_equal(client_target(guest->client, &place).kind, TARGET_NONE);
    hold_and_change_no_block(guest, place, small, 20);
    far_guest_leave(guest);
}

ON_EACH_FACE(a_ride_is_predicted_and_the_mount_shown_under_its_rider) {
    FarGuest *guest = far_guest_join(face);
    guest->loss = 0.15;
    face_say(face, "fill {-2 0 -9} {-2 0 9} stone");
    EntityId id = face_spawn(face, "loper", 2.5, 0, 3.5);
    strcpy(face_creature(face, id)->owner, "guest");
    drive(face, id, 0);
    far_guest_run(guest, 0, SETTLING);
    Vec3 middle = hit_box_of_creature(shown(guest, id)).centre;
    Command use = far_guest_aim(guest, middle, 0);
    far_guest_tick(guest, &use);
    assert_int_equal(client_creature_use(guest->client), CREATURE_USE_RIDE);
    int corrections = client_correction_count(guest->client);
    far_guest_run(guest, HOLD(PLACE), SETTLING);
    const Motion *motion = &client_player(guest->client)->motion;
    assert_int_equal(motion->mount.id, id);
    Command turn = far_guest_aim(guest, vec3_step(motion->pose.eye, along_x(face), -1), 0);
    far_guest_tick(guest, &turn);
    for (int tick = 0; tick < 70; tick++) {
        far_guest_run(guest, HOLD(FORWARD) | (tick == 45 ? HOLD(JUMP) : 0), 1);
        Vec3 seat = vec3_add(motion->pose.soles, motion->pose.slack);
        assert_near(vec3_length(vec3_sub(shown(guest, id)->soles, seat)), 0, 1e-6);
    }
    far_guest_run(guest, 0, 2 * SETTLING);
    assert_true(face_creature_soles(face, id).x < -4);
    far_guest_run(guest, HOLD(SNEAK), SETTLING);
    assert_int_equal(face_creature(face, id)->rider, -1);
    assert_int_equal(client_correction_count(guest->client), corrections);
    far_guest_leave(guest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loss_leaves_none_missing_lingering_or_astray),
        cmocka_unit_test(of_a_multitude_the_nearest_are_told_in_bounded_bytes),
        cmocka_unit_test(a_walker_is_shown_at_an_even_pace),
        cmocka_unit_test(a_blow_hits_a_runner_where_it_was_shown),
        cmocka_unit_test(a_blow_hits_a_running_player_where_they_were_shown),
        cmocka_unit_test(a_target_that_is_claimed_is_checked),
        cmocka_unit_test(a_creature_takes_the_clicks_and_no_block_is_put_inside_it),
        cmocka_unit_test(a_ride_is_predicted_and_the_mount_shown_under_its_rider)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

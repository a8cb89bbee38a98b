// Flights between bodies, watched tick by tick in the system's frame.
#include <string.h>

#include "sim/player/vitals.h"
#include "support/player_console.h"

typedef struct Watch {
    Sitting *sitting;
    int ticks, frames; // since it began; how often the body has changed
    Vec3 eye, step, forward, top;
} Watch;

static Motion *motion_of(const Sitting *sitting) { return &lone_player(sitting->world)->motion; }

static const Body *body_of(const Sitting *sitting, int body) {
    return &sitting->world->universe->system.bodies[body];
}

static bool is_travelling(const Sitting *sitting) {
    return lone_player(sitting->world)->voyage.leg != LEG_NONE;
}

static double gap(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }

static Sitting *system_create(const char *seed, int size, WorldTerrain terrain) {
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .terrain = terrain, .size = size, .generator = 1};
    Error error;
    assert_true(recipe_set_seed(&recipe, seed, &error));
    return sitting_create_from(&recipe, 1);
}

// One tick. No step may differ from the one before by more than steering can account for, and a
// change of frame must show in neither the path nor the view.
static void watch_tick(Watch *watch) {
    Sitting *sitting = watch->sitting;
    int body = motion_of(sitting)->body;

    Airspace air = airspace_of(motion_of(sitting), &sitting->world->universe->system,
                               (double)sitting->world->sim.clock);
    Vec3 reported;
    sitting_say(sitting, "wait 1");
    json_t *status = sitting_say(sitting, "status");
    assert_int_equal(
        json_unpack(status, "{s:[fff]}", "system_position", &reported.x, &reported.y, &reported.z),
        0);
    const Motion *motion = motion_of(sitting);
    if (json_is_true(json_object_get(status, "stuck")))
        fail_msg("in a block of %s after %d ticks", body_of(sitting, motion->body)->name,
                 watch->ticks);
    Transform place = system_place(&sitting->world->universe->system, motion->body,
                                   (double)sitting->world->sim.clock);
    Vec3 step = vec3_sub(reported, watch->eye);
    Vec3 forward = rotation_apply(place.turn, pose_forward(&motion->pose));
    Vec3 top = rotation_apply(place.turn, pose_top(&motion->pose));

    if (watch->ticks >= 2) {
        assert_between(gap(step, watch->step), 0, 0.3 * TICK * flight_speed(&air, true) + 1);
        assert_between(gap(forward, watch->forward), 0, 0.15);
        assert_between(gap(top, watch->top), 0, 0.15);
    }
    if (motion->body != body) {
        Vec3 velocity = transform_velocity(&place, motion->pose.eye, motion->velocity);
        // The eye also eases round the box, by under half a block, when that changes region.
        assert_between(gap(vec3_scale(velocity, TICK), step), 0, 0.002 * vec3_length(step) + 0.5);
        watch->frames++;
    }
    *watch = (Watch){sitting, watch->ticks + 1, watch->frames, reported, step, forward, top};
}

static void reload(Sitting *sitting) {
    char *before = sitting_reply_text(sitting, "status");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    sitting_open(sitting);
    char *after = sitting_reply_text(sitting, "status");
    assert_string_equal(before, after);
    free(before);
    free(after);
}

// With `reloads`, the world is closed and opened at each change of frame and every few seconds.
static Watch travel(Sitting *sitting, int body, int seconds, bool reloads) {
    Watch watch = {.sitting = sitting};
    sitting_say(sitting, "travel %s", body_of(sitting, body)->name);
    while (is_travelling(sitting)) {
        int frames = watch.frames;
        watch_tick(&watch);
        if (watch.ticks > seconds * TICKS_PER_SECOND)
            fail_msg("%s is not reached in %d s", body_of(sitting, body)->name, seconds);
        if (reloads && (watch.frames != frames || watch.ticks % 300 == 0)) reload(sitting);
    }
    assert_int_equal(motion_of(sitting)->body, body);
    return watch;
}

static void assert_on_dry_ground(Sitting *sitting) {
    sitting_say(sitting, "wait 30");
    assert_fields(sitting_say(sitting, "status"),
                  "'on_ground': true, 'flying': false, 'travelling': false");
    const Pose *pose = &motion_of(sitting)->pose;
    assert_false(aim_is_loose(&pose->aim));
    assert_int_not_equal(
        volume_info(lone_volume(sitting->world), cell_of(pose_anchor(pose)))->block->shape,
        SHAPE_LIQUID);
}

static void check_jump(Sitting *sitting) {
    const Pose *pose = &motion_of(sitting)->pose;
    Vec3 ground = pose->soles;
    double height = 0;
    sitting_say(sitting, "hold jump");
    sitting_say(sitting, "wait 1");
    sitting_say(sitting, "release");
    while (!motion_of(sitting)->on_ground) {
        height = fmax(height, gap(pose->soles, ground));
        sitting_say(sitting, "wait 1");
    }
    double gravity = body_of(sitting, motion_of(sitting)->body)->gravity;
    assert_near(height * gravity / HOME_GRAVITY, 1.27, 0.06);
}

// Digs the ground a little way off, and puts a block of that colour there.
static Cell build(Sitting *sitting, int colour) {
    const Pose *pose = &motion_of(sitting)->pose;
    Vec3 look = vec3_step(pose->aim.heading, direction_vector(pose->region), -0.9);
    sitting_say(sitting, "look %f %f %f", look.x, look.y, look.z);
    sitting_say(sitting, "select paint[color=%03x]", colour);
    sitting_say(sitting, "dig");
    Cell cell;
    assert_int_equal(
        json_unpack(sitting_say(sitting, "place"), "{s:[iii]}", "cell", &cell.x, &cell.y, &cell.z),
        0);
    return cell;
}

static int planet_by_size(const Sitting *sitting, bool largest) {
    const StarSystem *system = &sitting->world->universe->system;
    int chosen = NO_BODY;
    for (int i = 1; i < system->count; i++) {
        if (system->bodies[i].kind == BODY_PLANET &&
            (chosen == NO_BODY ||
             (system->bodies[i].size > system->bodies[chosen].size) == largest))
            chosen = i;
    }
    return chosen;
}

static void a_round_trip_builds_on_three_bodies_and_reloads_on_the_way(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 256, TERRAIN_NATURAL);
    const int stops[] = {HOME, system_find(&sitting->world->universe->system, "moon"),
                         planet_by_size(sitting, true)};
    Vec3 start = motion_of(sitting)->pose.soles;
    Cell built[COUNT_OF(stops)];
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        assert_on_dry_ground(sitting);
        check_jump(sitting);
        built[i] = build(sitting, 0x100 + (int)i);
        Watch watch = travel(sitting, stops[(i + 1) % COUNT_OF(stops)], i == 0 ? 30 : 120, true);
        assert_true(watch.frames >= (i == 0 ? 1 : 2));
    }
    assert_on_dry_ground(sitting);
    assert_near(gap(motion_of(sitting)->pose.soles, start), 0, 0.2);
    reload(sitting);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        for (size_t n = 0; n < COUNT_OF(stops); n++) {
            State state = volume_get(sitting->world->volumes[stops[n]], built[i]);
            const StateInfo *info = content_state(test_content(), state);
            assert_int_equal(info->block->shape == SHAPE_PAINT && info->variant == 0x100 + i,
                             n == i);
        }
    }
    assert_fields(sitting_say(sitting, "verify"), "'mismatches': 0");
    sitting_destroy(sitting);
}

static void a_reload_changes_nothing_about_a_flight(void **unused) {
    (void)unused;
    char *ends[2];
    for (int reloads = 0; reloads < 2; reloads++) {
        Sitting *sitting = system_create("again", 64, TERRAIN_EMPTY);
        travel(sitting, planet_by_size(sitting, false), 120, reloads);
        ends[reloads] = sitting_reply_text(sitting, "status");
        sitting_destroy(sitting);
    }
    assert_string_equal(ends[0], ends[1]);
    free(ends[0]);
    free(ends[1]);
}

// From behind the star and from behind the goal, in worlds of air so that it is quick.
static void every_body_is_reached_in_time_past_what_is_between(void **unused) {
    (void)unused;
    static const int sizes[] = {64, 65536};
    for (size_t n = 0; n < COUNT_OF(sizes); n++) {
        Sitting *sitting = system_create("far", sizes[n], TERRAIN_EMPTY);
        StarSystem system = sitting->world->universe->system;
        travel(sitting, system_find(&system, "moon"), 30, false);
        for (int body = 0; body < system.count; body += 1 + (int)n) {
            if (body == system.star) continue;
            Vec3 at = system_place(&system, body, (double)sitting->world->sim.clock).position;
            at = vec3_scale(vec3_unit(at), -1.5 * system.bodies[system.star].size);
            if (body % 3 == 0) sitting_say(sitting, "tp %f %f %f sun", at.x, at.y, at.z);
            travel(sitting, body, 120, false);
        }
        sitting_destroy(sitting);
    }
}

typedef struct Course {
    Vec3 eye, velocity, forward, top;
} Course;

static Course course_in_system(const Motion *motion, const StarSystem *system, double clock) {
    Transform place = system_place(system, motion->body, clock);
    return (Course){transform_point(&place, motion->pose.eye),
                    transform_velocity(&place, motion->pose.eye, motion->velocity),
                    rotation_apply(place.turn, pose_forward(&motion->pose)),
                    rotation_apply(place.turn, pose_top(&motion->pose))};
}

static void check_change_of_frame(Motion *motion, const StarSystem *system, double clock) {
    Course before = course_in_system(motion, system, clock);
    flight_follow_bodies(motion, system, clock);
    Course after = course_in_system(motion, system, clock);
    assert_near(gap(before.eye, after.eye), 0, 1e-6);
    assert_near(gap(before.velocity, after.velocity), 0, 1e-6);
    assert_near(gap(before.forward, after.forward), 0, 1e-9);
    assert_near(gap(before.top, after.top), 0, 1e-9);
}

static void a_change_of_frame_keeps_place_velocity_and_view(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 512, TERRAIN_EMPTY);
    const StarSystem *system = &sitting->world->universe->system;
    const double clock = 1e6;
    const Vec3 way = vec3_unit(vec3_of(0.3, 1, -0.4));
    for (int body = 0; body < system->count; body++) {
        if (body == system->star) continue;
        double influence = system->bodies[body].influence;
        world_teleport(sitting->world, lone_player(sitting->world), body,
                       vec3_scale(way, 1.02 * FRAME_HYSTERESIS * influence));
        Motion motion = *motion_of(sitting);
        motion.velocity = vec3_of(100, -40, 7);
        check_change_of_frame(&motion, system, clock);
        assert_int_not_equal(motion.body, body);

        Transform out = system_transform(system, body, motion.body, clock);
        motion.pose.eye = transform_point(&out, vec3_scale(way, 0.99 * influence));
        check_change_of_frame(&motion, system, clock);
        assert_int_equal(motion.body, body);
    }
    sitting_destroy(sitting);
}

static void nothing_is_entered_at_top_speed(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 128, TERRAIN_NATURAL);
    // At a face, an edge and a corner, flying and then falling, onto a roof at the very top too.
    sitting_say(sitting, "fill -20 63 -20 20 63 20 glass");
    static const Vec3 ways[] = {{{0.01, 1, 0}}, {{-1, -1, 0.1}}, {{1, -1, -1}}, {{0, 0.1, 1}}};
    for (size_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        Vec3 from = vec3_scale(vec3_unit(ways[i / 2]), 700);
        sitting_say(sitting, "fly on");
        sitting_say(sitting, "tp %f %f %f home", from.x, from.y, from.z);
        sitting_say(sitting, "look %f %f %f", -from.x, -from.y, -from.z);
        sitting_say(sitting, "hold forward sprint");
        double top_speed = 0;
        for (int tick = 0; tick < 420; tick++) {
            if (tick == 30 && i % 2 == 1) sitting_say(sitting, "fly off");
            if (tick == 200) sitting_say(sitting, "hold sneak");
            sitting_say(sitting, "wait 1");
            assert_fields(sitting_say(sitting, "status"), "'stuck': false");
            top_speed = fmax(top_speed, vec3_length(motion_of(sitting)->velocity));
        }
        sitting_say(sitting, "release");
        assert_true(top_speed > 400);
        const Motion *motion = motion_of(sitting);
        int shell = space_shell(&lone_volume(sitting->world)->space, cell_of(motion->pose.soles));
        const Land *land = universe_land(sitting->world->universe, motion->body);
        assert_between(shell, i < 2 ? 63 : land->sea - land->depth,
                       land->space.buildable.high.y + 2);
    }
    sitting_destroy(sitting);
}

static void the_view_rolls_in_space_and_rights_itself_below(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 64, TERRAIN_EMPTY);
    const Pose *pose = &motion_of(sitting)->pose;
    Watch watch = {.sitting = sitting};
    sitting_say(sitting, "hold jump");
    while (pose->soles.y < 200) watch_tick(&watch);
    sitting_say(sitting, "release");
    sitting_say(sitting, "hold roll_left");
    for (int i = 0; i < 125; i++) watch_tick(&watch);
    assert_near(pose_top(pose).y, -1, 0.01);
    sitting_say(sitting, "release");
    sitting_say(sitting, "hold sneak");
    while (pose->soles.y > 25) watch_tick(&watch);
    assert_near(pose_top(pose).y, 1, 1e-9);
    sitting_destroy(sitting);
}

static void the_autopilot_leaves_a_house_by_its_door_and_gives_way_to_the_player(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 128, TERRAIN_EMPTY);
    sitting_say(sitting, "fill -4 39 -4 4 44 4 bricks");
    sitting_say(sitting, "fill -3 40 -3 3 43 3 air");
    sitting_say(sitting, "tp -2.5 40 -2.5");
    sitting_refuse(sitting, "travel moon", "go outside first");
    sitting_refuse(sitting, "travel sun", "nowhere to land");
    sitting_refuse(sitting, "travel pluto", "home, sun");
    assert_false(is_travelling(sitting));
    sitting_say(sitting, "fill 4 40 1 4 41 1 air");
    travel(sitting, system_find(&sitting->world->universe->system, "moon"), 30, false);
    sitting_say(sitting, "travel home");
    sitting_say(sitting, "wait 100");
    assert_fields(sitting_say(sitting, "status"), "'travelling': true");
    sitting_say(sitting, "hold back");
    sitting_say(sitting, "wait 1");
    assert_fields(sitting_say(sitting, "status"), "'travelling': false, 'flying': true");
    sitting_say(sitting, "release");
    sitting_say(sitting, "tp 0 90000 0 sun");
    sitting_refuse(sitting, "time noon", "deep space");
    sitting_refuse(sitting, "set 0 90000 0 stone", "deep space");
    assert_fields(sitting_say(sitting, "get 0 90000 0"), "'block': 'base:air'");
    reload(sitting);
    sitting_destroy(sitting);
}

static void a_way_that_closes_is_planned_anew_or_given_up(void **unused) {
    (void)unused;
    for (int sealed = 0; sealed < 2; sealed++) {
        Sitting *sitting =
            sitting_create_from(&(WorldRecipe){WORLD_SYSTEM, TERRAIN_EMPTY, 128, "tunnel"}, 1);
        sitting_say(sitting, "fill -9 39 -1 9 42 1 stone");
        sitting_say(sitting, "fill -9 40 0 9 41 0 air");
        sitting_say(sitting, "tp 3.5 40 0.5");
        sitting_say(sitting, "travel moon");
        sitting_say(sitting, "wait 30");
        sitting_say(sitting, "fill 9 40 0 9 41 0 stone");
        if (sealed) sitting_say(sitting, "fill -9 40 0 -9 41 0 stone");
        sitting_say(sitting, "wait 2400");
        assert_fields(sitting_say(sitting, "status"), sealed ? "'travelling':false, 'body':'home'"
                                                             : "'travelling':false, 'body':'moon'");
        sitting_destroy(sitting);
    }
}

static const char *warning_of(Sitting *sitting, const char *body) {
    json_t *reply = sitting_say(sitting, "travel %s", body);
    assert_int_equal(json_array_size(json_object_get(reply, "landing")), 3);
    const char *warning = json_string_value(json_array_get(json_object_get(reply, "warnings"), 0));
    return warning != NULL ? warning : "";
}

static void a_voyage_without_enough_air_is_warned_of_in_time_to_stop(void **unused) {
    (void)unused;
    Sitting *sitting = system_create("play", 128, TERRAIN_EMPTY);
    const StarSystem *system = &sitting->world->universe->system;
    Player *player = lone_player(sitting->world);
    assert_string_equal(warning_of(sitting, "moon"), "");
    sitting_say(sitting, "mode survival");
    assert_string_equal(warning_of(sitting, "home"), "");
    for (int body = HOME + 1; body < system->count; body++) {
        if (body == system->star) continue;
        assert_non_null(
            strstr(warning_of(sitting, system->bodies[body].name),
                   system->bodies[body].airless ? "no air there" : "no air on the way"));
    }
    sitting_say(sitting, "wait 30");
    sitting_say(sitting, "hold back");
    sitting_say(sitting, "wait 1");
    sitting_say(sitting, "release");
    assert_fields(sitting_say(sitting, "status"), "'travelling':false, 'body':'home', 'health':20");
    sitting_say(sitting, "peaceful on");
    assert_string_equal(warning_of(sitting, "moon"), "");
    sitting_say(sitting, "peaceful off");
    sitting_say(sitting, "give suit");
    assert_string_equal(warning_of(sitting, "moon"), "");
    player->vitals.air_used = SUIT_AIR - BREATH;
    assert_non_null(strstr(warning_of(sitting, "moon"), "no air there"));
    sitting_say(sitting, "tp 0 2000 0");
    assert_non_null(strstr(warning_of(sitting, "home"), "no air on the way"));
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voyage_without_enough_air_is_warned_of_in_time_to_stop),
        cmocka_unit_test(a_way_that_closes_is_planned_anew_or_given_up),
        cmocka_unit_test(a_round_trip_builds_on_three_bodies_and_reloads_on_the_way),
        cmocka_unit_test(a_reload_changes_nothing_about_a_flight),
        cmocka_unit_test(every_body_is_reached_in_time_past_what_is_between),
        cmocka_unit_test(a_change_of_frame_keeps_place_velocity_and_view),
        cmocka_unit_test(nothing_is_entered_at_top_speed),
        cmocka_unit_test(the_view_rolls_in_space_and_rights_itself_below),
        cmocka_unit_test(the_autopilot_leaves_a_house_by_its_door_and_gives_way_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Flights between bodies, watched tick by tick in the system's frame.
#include <string.h>

#include "support/player_console.h"

typedef struct Watch {
    Game *game;
    int ticks, frames; // since it began; how often the body has changed
    Vec3 eye, step, forward, top;
} Watch;

static Motion *motion_of(const Game *game) { return &world_player(game->world)->motion; }

static const Body *body_of(const Game *game, int body) {
    return &world_system(game->world)->bodies[body];
}

static bool is_travelling(const Game *game) {
    return world_player(game->world)->voyage.leg != LEG_NONE;
}

static double gap(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }

static Game *system_create(const char *seed, int size, WorldTerrain terrain) {
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .terrain = terrain, .size = size};
    Error error;
    assert_true(recipe_set_seed(&recipe, seed, &error));
    return game_create_from(&recipe, 1);
}

// One tick. No step may differ from the one before by more than steering can account for, and a
// change of frame must show in neither the path nor the view.
static void watch_tick(Watch *watch) {
    Game *game = watch->game;
    int body = motion_of(game)->body;

    Airspace air = airspace_of(motion_of(game), world_system(game->world),
                               (double)world_sim(game->world)->clock);
    Vec3 reported;
    game_say(game, "wait 1");
    json_t *status = game_say(game, "status");
    assert_int_equal(
        json_unpack(status, "{s:[fff]}", "system_position", &reported.x, &reported.y, &reported.z),
        0);
    const Motion *motion = motion_of(game);
    if (json_is_true(json_object_get(status, "stuck")))
        fail_msg("in a block of %s after %d ticks", body_of(game, motion->body)->name,
                 watch->ticks);
    Transform place = system_place(world_system(game->world), motion->body,
                                   (double)world_sim(game->world)->clock);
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
    *watch = (Watch){game, watch->ticks + 1, watch->frames, reported, step, forward, top};
}

static void reload(Game *game) {
    char *before = game_reply_text(game, "status");
    game_say(game, "save");
    game_close(game);
    game_open(game);
    char *after = game_reply_text(game, "status");
    assert_string_equal(before, after);
    free(before);
    free(after);
}

// With `reloads`, the world is closed and opened at each change of frame and every few seconds.
static Watch travel(Game *game, int body, int seconds, bool reloads) {
    Watch watch = {.game = game};
    game_say(game, "travel %s", body_of(game, body)->name);
    while (is_travelling(game)) {
        int frames = watch.frames;
        watch_tick(&watch);
        if (watch.ticks > seconds * TICKS_PER_SECOND)
            fail_msg("%s is not reached in %d s", body_of(game, body)->name, seconds);
        if (reloads && (watch.frames != frames || watch.ticks % 300 == 0)) reload(game);
    }
    assert_int_equal(motion_of(game)->body, body);
    return watch;
}

static void assert_on_dry_ground(Game *game) {
    game_say(game, "wait 30");
    assert_fields(game_say(game, "status"),
                  "'on_ground': true, 'flying': false, 'travelling': false");
    const Pose *pose = &motion_of(game)->pose;
    assert_false(aim_is_loose(&pose->aim));
    assert_int_not_equal(
        volume_info(world_volume(game->world), cell_of(pose_anchor(pose)))->block->shape,
        SHAPE_LIQUID);
}

static void check_jump(Game *game) {
    const Pose *pose = &motion_of(game)->pose;
    Vec3 ground = pose->soles;
    double height = 0;
    game_say(game, "hold jump");
    game_say(game, "wait 1");
    game_say(game, "release");
    while (!motion_of(game)->on_ground) {
        height = fmax(height, gap(pose->soles, ground));
        game_say(game, "wait 1");
    }
    double gravity = body_of(game, motion_of(game)->body)->gravity;
    assert_near(height * gravity / HOME_GRAVITY, 1.27, 0.06);
}

// Digs the ground a little way off, and puts a block of that colour there.
static Cell build(Game *game, int colour) {
    const Pose *pose = &motion_of(game)->pose;
    Vec3 look = vec3_step(pose->aim.heading, direction_vector(pose->region), -0.9);
    game_say(game, "look %f %f %f", look.x, look.y, look.z);
    game_say(game, "select paint[color=%03x]", colour);
    game_say(game, "dig");
    Cell cell;
    assert_int_equal(
        json_unpack(game_say(game, "place"), "{s:[iii]}", "cell", &cell.x, &cell.y, &cell.z), 0);
    return cell;
}

static int planet_by_size(const Game *game, bool largest) {
    const StarSystem *system = world_system(game->world);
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
    Game *game = system_create("play", 256, TERRAIN_NATURAL);
    const int stops[] = {HOME, system_find(world_system(game->world), "moon"),
                         planet_by_size(game, true)};
    Vec3 start = motion_of(game)->pose.soles;
    Cell built[COUNT_OF(stops)];
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        assert_on_dry_ground(game);
        check_jump(game);
        built[i] = build(game, 0x100 + (int)i);
        Watch watch = travel(game, stops[(i + 1) % COUNT_OF(stops)], i == 0 ? 30 : 120, true);
        assert_true(watch.frames >= (i == 0 ? 1 : 2));
    }
    assert_on_dry_ground(game);
    assert_near(gap(motion_of(game)->pose.soles, start), 0, 0.2);
    reload(game);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        for (size_t n = 0; n < COUNT_OF(stops); n++) {
            State state = volume_get(world_volume_of(game->world, stops[n]), built[i]);
            const StateInfo *info = content_state(test_content(), state);
            assert_int_equal(info->block->shape == SHAPE_PAINT && info->variant == 0x100 + i,
                             n == i);
        }
    }
    assert_fields(game_say(game, "verify"), "'mismatches': 0");
    game_destroy(game);
}

static void a_reload_changes_nothing_about_a_flight(void **unused) {
    (void)unused;
    char *ends[2];
    for (int reloads = 0; reloads < 2; reloads++) {
        Game *game = system_create("again", 64, TERRAIN_EMPTY);
        travel(game, planet_by_size(game, false), 120, reloads);
        ends[reloads] = game_reply_text(game, "status");
        game_destroy(game);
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
        Game *game = system_create("far", sizes[n], TERRAIN_EMPTY);
        StarSystem system = *world_system(game->world);
        travel(game, system_find(&system, "moon"), 30, false);
        for (int body = 0; body < system.count; body += 1 + (int)n) {
            if (body == system.star) continue;
            Vec3 at = system_place(&system, body, (double)world_sim(game->world)->clock).position;
            at = vec3_scale(vec3_unit(at), -1.5 * system.bodies[system.star].size);
            if (body % 3 == 0) game_say(game, "tp %f %f %f sun", at.x, at.y, at.z);
            travel(game, body, 120, false);
        }
        game_destroy(game);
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
    Game *game = system_create("play", 512, TERRAIN_EMPTY);
    const StarSystem *system = world_system(game->world);
    const double clock = 1e6;
    const Vec3 way = vec3_unit(vec3_of(0.3, 1, -0.4));
    for (int body = 0; body < system->count; body++) {
        if (body == system->star) continue;
        double influence = system->bodies[body].influence;
        world_teleport(game->world, body, vec3_scale(way, 1.02 * FRAME_HYSTERESIS * influence));
        Motion motion = *motion_of(game);
        motion.velocity = vec3_of(100, -40, 7);
        check_change_of_frame(&motion, system, clock);
        assert_int_not_equal(motion.body, body);

        Transform out = system_transform(system, body, motion.body, clock);
        motion.pose.eye = transform_point(&out, vec3_scale(way, 0.99 * influence));
        check_change_of_frame(&motion, system, clock);
        assert_int_equal(motion.body, body);
    }
    game_destroy(game);
}

static void nothing_is_entered_at_top_speed(void **unused) {
    (void)unused;
    Game *game = system_create("play", 128, TERRAIN_NATURAL);
    // At a face, an edge and a corner, flying and then falling, onto a roof at the very top too.
    game_say(game, "fill -20 63 -20 20 63 20 glass");
    static const Vec3 ways[] = {{{0.01, 1, 0}}, {{-1, -1, 0.1}}, {{1, -1, -1}}, {{0, 0.1, 1}}};
    for (size_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        Vec3 from = vec3_scale(vec3_unit(ways[i / 2]), 700);
        game_say(game, "fly on");
        game_say(game, "tp %f %f %f home", from.x, from.y, from.z);
        game_say(game, "look %f %f %f", -from.x, -from.y, -from.z);
        game_say(game, "hold forward sprint");
        double top_speed = 0;
        for (int tick = 0; tick < 420; tick++) {
            if (tick == 30 && i % 2 == 1) game_say(game, "fly off");
            if (tick == 200) game_say(game, "hold sneak");
            game_say(game, "wait 1");
            assert_fields(game_say(game, "status"), "'stuck': false");
            top_speed = fmax(top_speed, vec3_length(motion_of(game)->velocity));
        }
        game_say(game, "release");
        assert_true(top_speed > 400);
        const Motion *motion = motion_of(game);
        int shell = space_shell(&world_volume(game->world)->space, cell_of(motion->pose.soles));
        const Land *land = world_land(game->world, motion->body);
        assert_between(shell, i < 2 ? 63 : land->sea - land->depth,
                       land->space.buildable.high.y + 2);
    }
    game_destroy(game);
}

static void the_view_rolls_in_space_and_rights_itself_below(void **unused) {
    (void)unused;
    Game *game = system_create("play", 64, TERRAIN_EMPTY);
    const Pose *pose = &motion_of(game)->pose;
    Watch watch = {.game = game};
    game_say(game, "hold jump");
    while (pose->soles.y < 200) watch_tick(&watch);
    game_say(game, "release");
    game_say(game, "hold roll_left");
    for (int i = 0; i < 125; i++) watch_tick(&watch);
    assert_near(pose_top(pose).y, -1, 0.01);
    game_say(game, "release");
    game_say(game, "hold sneak");
    while (pose->soles.y > 25) watch_tick(&watch);
    assert_near(pose_top(pose).y, 1, 1e-9);
    game_destroy(game);
}

static void the_autopilot_leaves_a_house_by_its_door_and_gives_way_to_the_player(void **unused) {
    (void)unused;
    Game *game = system_create("play", 128, TERRAIN_EMPTY);
    game_say(game, "fill -4 39 -4 4 44 4 bricks");
    game_say(game, "fill -3 40 -3 3 43 3 air");
    game_say(game, "tp -2.5 40 -2.5");
    game_refuse(game, "travel moon", "go outside first");
    game_refuse(game, "travel sun", "nowhere to land");
    game_refuse(game, "travel pluto", "home, sun");
    assert_false(is_travelling(game));
    game_say(game, "fill 4 40 1 4 41 1 air");
    travel(game, system_find(world_system(game->world), "moon"), 30, false);
    game_say(game, "travel home");
    game_say(game, "wait 100");
    assert_fields(game_say(game, "status"), "'travelling': true");
    game_say(game, "hold back");
    game_say(game, "wait 1");
    assert_fields(game_say(game, "status"), "'travelling': false, 'flying': true");
    game_say(game, "release");
    game_say(game, "tp 0 90000 0 sun");
    game_refuse(game, "time noon", "deep space");
    game_refuse(game, "set 0 90000 0 stone", "deep space");
    assert_fields(game_say(game, "get 0 90000 0"), "'block': 'base:air'");
    reload(game);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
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

// How another player is drawn from states that come seldom, late and not always.
#include "base/hash.h"
#include "client/track.h"
#include "support/player_stage.h"

enum { HALF_SIDE = 10, PERIOD = 3, SETTLING = 2 * TICKS_PER_SECOND, TICKS = 40 * TICKS_PER_SECOND };

// Blocks a tick.
#define PACE 0.1

static OtherPlayer walking_at(int64_t clock) {
    Vec3 soles = vec3_of(PACE * (double)clock, 0, 0);
    return (OtherPlayer){.clock = clock,
                         .motion = {.pose = {.soles = soles,
                                             .region = PLUS_Y,
                                             .aim = {{{1, 0, 0}}, 1, 0},
                                             .eye = vec3_add(soles, vec3_of(0, 1.6, 0))},
                                    .velocity = vec3_of(PACE / TICK, 0, 0),
                                    .on_ground = true}};
}

static double advance(Track *track) { return track_advance(track).motion.pose.soles.x; }

// Returns where they are drawn at the last tick.
static double walk_until(Track *track, int64_t end) {
    double x = 0;
    for (int64_t clock = 0; clock <= end; clock++) {
        OtherPlayer state = walking_at(clock);
        if (clock % PERIOD == 0) track_add(track, &state);
        x = advance(track);
    }
    return x;
}

static void a_walker_is_drawn_a_tenth_of_a_second_behind(void **unused) {
    (void)unused;
    Track track = {0};
    assert_near(300 - walk_until(&track, 300) / PACE, 6, 2);
}

static void a_state_that_was_overtaken_is_left_out(void **unused) {
    (void)unused;
    Track track = {0};
    double x = walk_until(&track, 300);
    OtherPlayer late = walking_at(298);
    late.motion.pose.soles.x = late.motion.pose.eye.x = 0;
    track_add(&track, &late);
    for (int tick = 1; tick <= 6; tick++) assert_near(advance(&track), x + tick * PACE, PACE);
}

static void one_who_is_no_longer_heard_of_soon_stands_still(void **unused) {
    (void)unused;
    Track track = {0};
    walk_until(&track, 300);
    for (int tick = 0; tick < 1000; tick++) advance(&track);
    assert_between(advance(&track), 300 * PACE, 310 * PACE);
}

static void a_wrong_guess_is_eased_away(void **unused) {
    (void)unused;
    Track track = {0};
    double x = walk_until(&track, 300);
    // They stop at once, and the news of it is late.
    OtherPlayer stopped = walking_at(300);
    stopped.motion.velocity = vec3_of(0, 0, 0);
    for (stopped.clock = 301; stopped.clock < 400; stopped.clock++) {
        if (stopped.clock > 315 && stopped.clock % PERIOD == 0) track_add(&track, &stopped);
        double next = advance(&track);
        assert_near(next, x, 1.2 * PACE);
        x = next;
    }
    assert_near(x, 300 * PACE, 1e-3);
}

static void one_who_is_put_elsewhere_is_never_drawn_on_the_way(void **unused) {
    (void)unused;
    Track track = {0};
    walk_until(&track, 300);
    double x = 0;
    for (int64_t clock = 301; clock < 330; clock++) {
        OtherPlayer state = walking_at(clock + 5000);
        state.clock = clock;
        if (clock % PERIOD == 0) track_add(&track, &state);
        x = advance(&track);
        assert_true(x < 310 * PACE || x > 5300 * PACE);
    }
    assert_true(x > 5300 * PACE);
}

// The greatest change in a figure's velocity from one tick to the next, in blocks a second.
typedef struct Jerk {
    Vec3 place, stride;
    double most;
} Jerk;

static void follow(Jerk *jerk, const Pose *pose, bool counts) {
    Vec3 place = vec3_add(pose_anchor(pose), pose->slack);
    Vec3 stride = vec3_sub(place, jerk->place);
    if (counts) jerk->most = fmax(jerk->most, vec3_length(vec3_sub(stride, jerk->stride)) / TICK);
    jerk->place = place;
    jerk->stride = stride;
}

static void a_lap_with_loss_is_drawn_no_more_jerkily_than_it_was_walked(void **unused) {
    (void)unused;
    Stage *stage = stage_create(space_cube(64));
    stage_fill(stage, -HALF_SIDE, -HALF_SIDE, -HALF_SIDE, HALF_SIDE - 1, HALF_SIDE - 1,
               HALF_SIDE - 1, "stone");
    stage_teleport(stage, 0, HALF_SIDE, 0.5);
    stage_look(stage, 1, 0, 0);
    Random random = {5};
    Track track = {0};
    Jerk own = {0};
    Jerk drawn = {0};
    unsigned regions = 0;
    for (int clock = 0; clock < TICKS; clock++) {
        stage_run(stage, HOLD(FORWARD), 1);
        if (clock % PERIOD == 0 && (clock == 0 || random_unit(&random) > 0.05))
            track_add(&track, &(OtherPlayer){.clock = clock, .motion = *stage->motion});
        Pose pose = track_advance(&track).motion.pose;
        follow(&own, stage->pose, clock > SETTLING);
        follow(&drawn, &pose, clock > SETTLING);
        assert_true(aim_is_sound(&pose.aim, pose.region));
        regions |= 1U << pose.region;
    }
    assert_int_equal(regions, 1 << PLUS_X | 1 << MINUS_X | 1 << PLUS_Y | 1 << MINUS_Y);
    assert_between(drawn.most, 0, 1.2 * own.most);
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_is_drawn_a_tenth_of_a_second_behind),
        cmocka_unit_test(a_state_that_was_overtaken_is_left_out),
        cmocka_unit_test(one_who_is_no_longer_heard_of_soon_stands_still),
        cmocka_unit_test(a_wrong_guess_is_eased_away),
        cmocka_unit_test(one_who_is_put_elsewhere_is_never_drawn_on_the_way),
        cmocka_unit_test(a_lap_with_loss_is_drawn_no_more_jerkily_than_it_was_walked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

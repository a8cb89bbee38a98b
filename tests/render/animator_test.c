// How the model's pose follows what the player does, under each gravity.
#include <string.h>

#include "base/text.h"
#include "render/models/model_loader.h"
#include "render/models/skeleton_pose.h"
#include "support/player_stage.h"

// The built-in model, following the player of a stage.
typedef struct Actor {
    Stage *stage;
    SkinnedModel *model;
    Animator animator;
    uint64_t cursor;
    SkeletonPose skeleton;
} Actor;

static Actor *actor_create(Stage *stage) {
    Error error;
    Actor *actor = NEW(Actor);
    actor->stage = stage;
    actor->model = skinned_model_load(NULL, &error);
    if (actor->model == NULL) fail_msg("%s", error.message);
    return actor;
}

static void actor_destroy(Actor *actor) {
    skinned_model_destroy(actor->model);
    free(actor);
}

static void follow(Actor *actor) {
    Stage *stage = actor->stage;
    Camera view = camera_of(stage->motion, stage->pose->aim, 0);
    animator_update(&actor->animator, &stage->player->motion, held_item(stage->player),
                    stage->volume, &view, 0, TICK);
    for (const Event *event; (event = events_next(&stage->player->events, &actor->cursor));)
        animator_handle_event(&actor->animator, event);
    skeleton_pose_animate(&actor->skeleton, actor->model, &actor->animator);
    double sum = 0;
    for (Move move = MOVE_IDLE; move < MOVE_DIG; move++) sum += actor->animator.weights[move];
    assert_near(sum, 1, 1e-9);
}

static void act(Actor *actor, unsigned held, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stage_run(actor->stage, held, 1);
        follow(actor);
    }
}

// In the model's axes.
static Vec3 joint_at(const Actor *actor, const char *name) {
    size_t i = 0;
    while (i < actor->model->joints.count && strcmp(actor->model->joints.items[i].name, name) != 0)
        i++;
    assert_true(i < actor->model->joints.count);
    return actor->skeleton.joints[i].origin;
}

static double height_of(const Actor *actor) {
    return skeleton_pose_bounds(&actor->skeleton, actor->model).high.y;
}

// Of the vertex that is farthest from where it is in the other pose.
static double difference(const SkinnedModel *model, const SkeletonPose *a, const SkeletonPose *b) {
    double most = 0;
    for (size_t i = 0; i < model->vertices.count; i++) {
        const SkinVertex *vertex = &model->vertices.items[i];
        most = fmax(most, vec3_length(vec3_sub(skeleton_pose_vertex(a, vertex),
                                               skeleton_pose_vertex(b, vertex))));
    }
    return most;
}

typedef struct Pace {
    double reach; // the most that one foot is ahead of the other
    int steps;
} Pace;

// Four seconds on a treadmill: the player has the speed but stays in place.
static Pace pace_at(Actor *actor, double speed) {
    actor->animator = (Animator){0};
    actor->stage->motion->velocity = vec3_scale(actor->stage->axes[2], speed);
    Pace pace = {0};
    double last = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        follow(actor);
        double lead = joint_at(actor, "foot.L").z - joint_at(actor, "foot.R").z;
        pace.reach = fmax(pace.reach, fabs(lead));
        pace.steps += lead * last < 0;
        last = lead;
    }
    return pace;
}

SCENE(steps_lengthen_and_quicken_with_speed) {
    static const double speeds[] = {1, 2, 4.3, 5.4, 6.4};
    Actor *actor = actor_create(stage);
    act(actor, 0, 5);
    Pace slower = pace_at(actor, 0);
    assert_int_equal(slower.steps, 0);
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Pace pace = pace_at(actor, speeds[i]);
        assert_between(pace.reach, slower.reach + 0.02, 1.2);
        assert_between(pace.steps, slower.steps, 20);
        slower = pace;
    }
    assert_true(slower.steps > 1.5 * pace_at(actor, 1).steps);
    actor_destroy(actor);
}

SCENE(speeds_between_two_moves_blend_them) {
    Actor *actor = actor_create(stage);
    const double *weights = actor->animator.weights;
    act(actor, 0, 5);
    pace_at(actor, 1.75);
    assert_near(weights[MOVE_IDLE], 0.5, 0.1);
    assert_near(weights[MOVE_WALK], 0.5, 0.1);
    pace_at(actor, 5.35);
    assert_near(weights[MOVE_WALK], 0.5, 0.1);
    assert_near(weights[MOVE_RUN], 0.5, 0.1);
    actor_destroy(actor);
}

static void assert_plays(Actor *actor, unsigned held, int ticks, Move move) {
    act(actor, held, ticks);
    if (actor->animator.weights[move] < 0.6)
        fail_msg("move %d has the weight %g", move, actor->animator.weights[move]);
}

SCENE(each_way_over_land_has_its_move) {
    Actor *actor = actor_create(stage);
    stage_teleport(stage, 0.5, 0, -10);
    assert_plays(actor, 0, 30, MOVE_IDLE);
    assert_near(height_of(actor), HEIGHT_STANDING, 0.05);
    assert_plays(actor, HOLD(FORWARD), 30, MOVE_WALK);
    assert_plays(actor, HOLD(FORWARD) | HOLD(SPRINT), 30, MOVE_RUN);
    assert_plays(actor, HOLD(FORWARD) | HOLD(SNEAK), 30, MOVE_SNEAK);
    assert_plays(actor, HOLD(SNEAK), 30, MOVE_CROUCH);
    assert_between(height_of(actor), 1.2, 1.65);
    assert_plays(actor, HOLD(CRAWL), 40, MOVE_CRAWL);
    assert_between(height_of(actor), 0.4, 1);
    assert_plays(actor, 0, 40, MOVE_IDLE);
    assert_plays(actor, HOLD(JUMP), 15, MOVE_JUMP);
    stage_teleport(stage, 0.5, 20, 0.5);
    assert_plays(actor, 0, 50, MOVE_FALL);
    stage_fill(stage, 0, 0, 2, 0, 9, 2, "stone");
    char ladder[32] = "";
    text_append(ladder, sizeof ladder, "ladder[facing=%s]",
                DIRECTION_NAMES[stage_direction(stage, MINUS_Z)]);
    stage_fill(stage, 0, 0, 1, 0, 9, 1, ladder);
    stage_teleport(stage, 0.5, 0, 0.5);
    assert_plays(actor, HOLD(FORWARD), 60, MOVE_CLIMB);
    actor_destroy(actor);
}

SCENE(swimmers_and_fliers_lie_down_as_they_gain_speed) {
    Actor *actor = actor_create(stage);
    stage_fill(stage, -3, 0, -12, 3, 5, 12, "stone");
    stage_fill(stage, -2, 0, -11, 2, 5, 11, "water");
    stage_teleport(stage, 0.5, 3, -9);
    assert_plays(actor, 0, 30, MOVE_TREAD);
    assert_between(joint_at(actor, "head").z - joint_at(actor, "foot.L").z, -0.4, 0.4);
    assert_plays(actor, HOLD(FORWARD), 60, MOVE_SWIM);
    assert_between(joint_at(actor, "head").z - joint_at(actor, "foot.L").z, 0.7, 1.5);

    stage_teleport(stage, 0.5, 10, -12);
    stage->motion->flying = true;
    assert_plays(actor, 0, 30, MOVE_HOVER);
    assert_between(joint_at(actor, "head").z - joint_at(actor, "foot.L").z, -0.4, 0.4);
    assert_plays(actor, HOLD(FORWARD) | HOLD(SPRINT), 45, MOVE_FLY);
    assert_between(joint_at(actor, "head").z - joint_at(actor, "foot.L").z, 0.7, 1.5);
    actor_destroy(actor);
}

SCENE(a_swimmer_who_holds_jump_stays_in_the_water) {
    Actor *actor = actor_create(stage);
    stage_fill(stage, -3, 0, -12, 3, 2, 12, "stone");
    stage_fill(stage, -2, 0, -11, 2, 2, 11, "water");
    stage_teleport(stage, 0.5, 1.5, -9);
    assert_plays(actor, HOLD(FORWARD) | HOLD(JUMP), 150, MOVE_SWIM);
    Vec3 hips = affine_point(actor->animator.place, joint_at(actor, "hips"));
    assert_between(vec3_dot(vec3_sub(hips, stage->origin), stage->axes[1]), 2.3, 2.85);
    actor_destroy(actor);
}

SCENE(digging_swings_the_arm_and_leaves_the_legs_walking) {
    Actor *actor = actor_create(stage);
    stage_set(stage, 0, 1, 4, "stone");
    act(actor, HOLD(FORWARD), 20);
    act(actor, HOLD(FORWARD) | HOLD(DIG), 6);
    Vec3 hand = joint_at(actor, "hand.R");
    Vec3 foot = joint_at(actor, "foot.R");
    Animator calm = actor->animator;
    calm.weights[MOVE_DIG] = 0;
    skeleton_pose_animate(&actor->skeleton, actor->model, &calm);
    Vec3 raised = vec3_sub(hand, joint_at(actor, "hand.R"));
    assert_true(raised.y > 0.1 && raised.z > 0.2);
    assert_near(vec3_length(vec3_sub(foot, joint_at(actor, "foot.R"))), 0, 1e-9);
    act(actor, 0, 60);
    assert_near(actor->animator.weights[MOVE_DIG], 0, 0.01);
    actor_destroy(actor);
}

SCENE(the_model_stands_on_the_soles_and_faces_along_the_view) {
    Actor *actor = actor_create(stage);
    stage_look(stage, 0, -1, 1);
    act(actor, HOLD(FORWARD), 30);
    const Affine *place = &actor->animator.place;
    assert_near(vec3_length(vec3_sub(place->origin, stage->pose->soles)), 0, 1e-3);
    assert_near(vec3_dot(place->axes[1], stage->axes[1]), 1, 1e-6);
    assert_near(vec3_dot(place->axes[2], stage->axes[2]), 1, 1e-6);
    actor_destroy(actor);
}

static void no_two_moves_look_alike(void **state) {
    (void)state;
    Actor *actor = actor_create(NULL);
    SkeletonPose *skeletons = NEW_ARRAY(SkeletonPose, MOVE_COUNT);
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++) {
        assert_true(skinned_model_has(actor->model, move));
        Animator animator = {.weights[MOVE_IDLE] = move >= MOVE_DIG, .swing = 0.75};
        animator.weights[move] = 1;
        skeleton_pose_animate(&skeletons[move], actor->model, &animator);
        for (Move other = MOVE_IDLE; other < move; other++)
            assert_between(difference(actor->model, &skeletons[move], &skeletons[other]), 0.1, 3);
    }
    free(skeletons);
    actor_destroy(actor);
}

static void a_change_of_move_never_jerks(void **state) {
    (void)state;
    static const unsigned keys[] = {HOLD(FORWARD), HOLD(SNEAK), HOLD(JUMP), 0,
                                    HOLD(BACK),    HOLD(CRAWL), HOLD(LEFT), 0};
    Stage *stage = stage_create_floor(PLUS_Y);
    Actor *actor = actor_create(stage);
    act(actor, 0, 30);
    SkeletonPose *before = NEW(SkeletonPose);
    for (size_t tick = 0; tick < 40 * COUNT_OF(keys); tick++) {
        *before = actor->skeleton;
        act(actor, keys[tick / 40], 1);
        assert_between(difference(actor->model, before, &actor->skeleton), 0, 0.5);
    }
    free(before);
    actor_destroy(actor);
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_lengthen_and_quicken_with_speed),
        cmocka_unit_test(speeds_between_two_moves_blend_them),
        cmocka_unit_test(each_way_over_land_has_its_move),
        cmocka_unit_test(swimmers_and_fliers_lie_down_as_they_gain_speed),
        cmocka_unit_test(a_swimmer_who_holds_jump_stays_in_the_water),
        cmocka_unit_test(digging_swings_the_arm_and_leaves_the_legs_walking),
        cmocka_unit_test(the_model_stands_on_the_soles_and_faces_along_the_view),
        cmocka_unit_test(no_two_moves_look_alike),
        cmocka_unit_test(a_change_of_move_never_jerks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

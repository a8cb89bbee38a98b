// The camera that follows the player, under each gravity.
#include "render/avatar/follow_camera.h"
#include "render/scene/depth_slices.h"
#include "support/player_stage.h"
#include "support/scenery.h"

typedef struct Follower {
    Picture picture;
    Animator animator;
    FollowCamera follow;
} Follower;

static Follower follower_of(Perspective perspective) {
    return (Follower){
        .picture = {.width = 21, .height = 9, .field_of_view = 100, .perspective = perspective}};
}

static Camera follow(Follower *follower, Stage *stage) {
    Picture *picture = &follower->picture;
    picture->camera = camera_of(stage->motion, stage->pose->aim, 0);
    animator_update(&follower->animator, &stage->player->motion, held_item(stage->player),
                    stage->volume, &picture->camera, 0, TICK);
    return follow_camera_update(&follower->follow, stage->volume, picture, &follower->animator,
                                TICK);
}

static void load_all(Stage *stage) {
    EACH_CELL (place, chunk_places(box_grow(box_of_cell(stage_cell(stage, 0, 0, 0)), 20)))
        volume_require(stage->volume, place);
}

// By the boxes that are drawn, which for a fence are lower than those that stop a player.
static void assert_in_the_open(Stage *stage, Vec3 point) {
    if (!volume_info(stage->volume, cell_of(point))->solid) return;
    Bounds parts[SHAPE_MAX_PARTS];
    int count = volume_bounds(stage->volume, cell_of(point), parts);
    for (int i = 0; i < count; i++) {
        bool inside = true;
        for (int axis = 0; axis < 3; axis++) {
            inside &= point.axis[axis] > parts[i].low.axis[axis] &&
                      point.axis[axis] < parts[i].high.axis[axis];
        }
        if (inside) fail_msg("%g %g %g is inside a block", point.x, point.y, point.z);
    }
}

// The corners of the near plane, and the whole way back to the player's eye.
static void assert_clear(Stage *stage, const Picture *picture, Camera camera) {
    double high = NEAR_PLANE * tan(picture->field_of_view * M_PI / 360);
    double wide = high * picture->width / picture->height;
    Vec3 right = vec3_cross(camera.forward, camera.up);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 at = vec3_step(camera.eye, camera.forward, NEAR_PLANE);
        at = vec3_step(at, right, corner % 2 == 0 ? wide : -wide);
        assert_in_the_open(stage, vec3_step(at, camera.up, corner < 2 ? high : -high));
    }
    for (int step = 0; step <= 40; step++)
        assert_in_the_open(stage, vec3_lerp(camera.eye, picture->camera.eye, step / 40.0));
}

static void build_maze(Stage *stage, Random *random) {
    static const char *const blocks[] = {"stone", "stone",  "glass",      "slab",
                                         "fence", "stairs", "glass_pane", "trapdoor"};
    stage_fill(stage, -7, 0, -7, 7, 4, 7, "stone");
    stage_fill(stage, -6, 0, -6, 6, 3, 6, "air");
    for (int i = 0; i < 90; i++) {
        Cell at = random_cell(random, box_between(cell_at(-6, 0, -6), cell_at(6, 3, 6)));
        stage_set(stage, at.x, at.y, at.z, blocks[i % (int)COUNT_OF(blocks)]);
    }
    stage_fill(stage, 0, 0, 0, 0, 1, 0, "air");
}

SCENE(the_camera_stays_out_of_blocks) {
    Random random = {1 + stage->pose->region};
    load_all(stage);
    build_maze(stage, &random);
    Follower followers[] = {follower_of(PERSPECTIVE_BEHIND), follower_of(PERSPECTIVE_FRONT)};
    int cramped = 0;
    int free_of_walls = 0;
    unsigned held = 0;
    for (int tick = 0; tick < 1200; tick++) {
        if (tick % 20 == 0) {
            stage_look(stage, random_unit(&random) - 0.5, random_unit(&random) - 0.5,
                       random_unit(&random) - 0.5);
            held = HOLD(FORWARD) | 1U << random_int(&random, ACTION_LEFT, ACTION_CRAWL);
        }
        stage_run(stage, held, 1);
        for (Follower *follower = followers; follower < followers + 2; follower++) {
            Camera camera = follow(follower, stage);
            assert_clear(stage, &follower->picture, camera);
            cramped += follower->follow.distance < 1;
            free_of_walls += follower->follow.distance > 2;
        }
    }
    assert_true(cramped > 50 && free_of_walls > 50);
}

static double ahead_of_eye(const Stage *stage, Camera camera) {
    return vec3_dot(vec3_sub(camera.eye, stage->pose->eye), stage->axes[2]);
}

SCENE(a_wall_pushes_the_camera_in_at_once_and_it_eases_back) {
    load_all(stage);
    Follower follower = follower_of(PERSPECTIVE_BEHIND);
    assert_near(ahead_of_eye(stage, follow(&follower, stage)), -FOLLOW_DISTANCE, 0.1);
    stage_fill(stage, -3, 0, -2, 3, 5, -2, "stone");
    assert_between(ahead_of_eye(stage, follow(&follower, stage)), -1.5, -1.3);
    stage_fill(stage, -3, 0, -2, 3, 5, -2, "air");
    assert_between(ahead_of_eye(stage, follow(&follower, stage)), -1.8, -1.4);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) follow(&follower, stage);
    assert_near(follower.follow.distance, FOLLOW_DISTANCE, 0.01);
}

SCENE(from_the_front_it_looks_back_at_the_face) {
    load_all(stage);
    Follower follower = follower_of(PERSPECTIVE_FRONT);
    Camera camera = follow(&follower, stage);
    assert_near(ahead_of_eye(stage, camera), FOLLOW_DISTANCE, 1e-6);
    assert_near(vec3_dot(camera.forward, stage->axes[2]), -1, 1e-6);
    assert_near(vec3_dot(camera.up, stage->axes[1]), 1, 1e-6);
}

SCENE(the_head_bobs_only_if_asked) {
    load_all(stage);
    Follower follower = follower_of(PERSPECTIVE_FIRST);
    double most[2] = {0};
    for (int tick = 0; tick < 100; tick++) {
        bool bobs = follower.picture.bobs = tick % 2 == 1;
        stage_run(stage, HOLD(FORWARD), 1);
        Vec3 off = vec3_sub(follow(&follower, stage).eye, stage->pose->eye);
        most[bobs] = fmax(most[bobs], vec3_length(off));
    }
    assert_near(most[false], 0, 1e-9);
    assert_between(most[true], 0.01, 0.06);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_stays_out_of_blocks),
        cmocka_unit_test(a_wall_pushes_the_camera_in_at_once_and_it_eases_back),
        cmocka_unit_test(from_the_front_it_looks_back_at_the_face),
        cmocka_unit_test(the_head_bobs_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

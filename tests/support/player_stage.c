#include "support/player_stage.h"

#include <string.h>

#include "sim/tick/commit.h"

void check_between(double value, double low, double high, const char *what, int line) {
    if (!(value >= low && value <= high))
        fail_msg("line %d: %s is %.12g, not from %.12g to %.12g", line, what, value, low, high);
}

Stage *stage_create(Space space) {
    Stage *stage = NEW(Stage);
    *stage = (Stage){.volume = volume_create(space, test_content(), NULL, NULL),
                     .system = system_of_one(space),
                     .sim = {.system = &stage->system},
                     .axes = {vec3_of(1, 0, 0), vec3_of(0, 1, 0), vec3_of(0, 0, 1)}};
    sim_add_grid(&stage->sim, stage->volume);
    stage->player = sim_add_player(
        &stage->sim, &(Player){.name = FIRST_PLAYER_NAME, .role = ROLE_ADMIN, .online = true});
    stage->motion = &stage->player->motion;
    stage->pose = &stage->motion->pose;
    stage->pose->aim = (Aim){vec3_of(0, 0, 1), 1, 0};
    stage_teleport(stage, 0.5, 100, 0.5);
    return stage;
}

Stage *stage_create_floor(Region region) {
    Stage *stage = stage_create(space_cube(512));
    for (int axis = 0; axis < 3; axis++)
        stage->axes[axis] = orientation_turn(orientation_upright(region), stage->axes[axis]);
    stage->origin = vec3_scale(direction_vector(region), 64);
    stage_fill(stage, -12, -1, -12, 12, -1, 12, "stone");
    stage_teleport(stage, 0.5, 0, 0.5);
    stage_look(stage, 0, 0, 1);
    stage_settle(stage);
    return stage;
}

void stage_destroy(Stage *stage) {
    sim_free(&stage->sim);
    volume_destroy(stage->volume);
    free(stage);
}

static Vec3 turn(const Stage *stage, Vec3 vector) {
    Vec3 sum = vec3_of(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) sum = vec3_step(sum, stage->axes[axis], vector.axis[axis]);
    return sum;
}

Vec3 stage_point(const Stage *stage, double x, double y, double z) {
    return vec3_add(stage->origin, turn(stage, vec3_of(x, y, z)));
}

Cell stage_cell(const Stage *stage, int x, int y, int z) {
    return cell_of(stage_point(stage, x + 0.5, y + 0.5, z + 0.5));
}

Direction stage_direction(const Stage *stage, Direction direction) {
    return direction_nearest(turn(stage, direction_vector(direction)));
}

Vec3 stage_soles(const Stage *stage) {
    Vec3 offset = vec3_sub(stage->pose->soles, stage->origin);
    return vec3_of(vec3_dot(offset, stage->axes[0]), vec3_dot(offset, stage->axes[1]),
                   vec3_dot(offset, stage->axes[2]));
}

const StateInfo *stage_info(Stage *stage, int x, int y, int z) {
    return volume_info(stage->volume, stage_cell(stage, x, y, z));
}

const char *stage_block(Stage *stage, int x, int y, int z) {
    return stage_info(stage, x, y, z)->block->name + strlen("base:");
}

static void follow_changes(Stage *stage) {
    commit_consequence(&stage->sim, HOME, 0);
    stage->volume->changes.count = 0;
}

void stage_fill(Stage *stage, int x0, int y0, int z0, int x1, int y1, int z1, const char *block) {
    StateChoice choice;
    Error error;
    if (!state_from_text(test_content(), block, &choice, &error)) fail_msg("%s", error.message);
    volume_fill(stage->volume,
                box_between(stage_cell(stage, x0, y0, z0), stage_cell(stage, x1, y1, z1)), &choice);
    follow_changes(stage);
}

void stage_set(Stage *stage, int x, int y, int z, const char *block) {
    stage_fill(stage, x, y, z, x, y, z, block);
}

static void load_surroundings(Stage *stage) {
    Box places = chunk_places(box_grow(player_surroundings(stage->player), 2));
    EACH_CELL (place, places) {
        volume_require(stage->volume, place);
    }
}

void stage_teleport(Stage *stage, double x, double y, double z) {
    movement_teleport(stage->motion, stage->volume, stage_point(stage, x, y, z));
}

void stage_look(Stage *stage, double x, double y, double z) {
    pose_look(stage->pose, turn(stage, vec3_of(x, y, z)));
}

void stage_look_at(Stage *stage, double x, double y, double z) {
    pose_look(stage->pose, vec3_sub(stage_point(stage, x, y, z), stage->pose->eye));
}

void stage_tick(Stage *stage, const Command *command) {
    sim_begin_tick(&stage->sim);
    sim_run_player(&stage->sim, stage->player, command);
    sim_finish_tick(&stage->sim);
}

void stage_run(Stage *stage, unsigned held, int ticks) {
    follow_changes(stage);
    for (int i = 0; i < ticks; i++) {
        load_surroundings(stage);
        stage_tick(stage, &(Command){.held = held});
        follow_changes(stage);
        Vec3 at = stage->pose->soles;
        if (collision_overlaps(stage->volume, pose_bounds(stage->pose)))
            fail_msg("the player is inside a block at %.9g %.9g %.9g", at.x, at.y, at.z);
    }
}

int stage_settle(Stage *stage) {
    enum { PATIENCE = 6000 };
    follow_changes(stage);
    int ticks = 0;
    for (; sim_grid(&stage->sim, HOME)->updates.count > 0; ticks++) {
        if (ticks == PATIENCE) fail_msg("blocks still move after %d ticks", ticks);
        stage_run(stage, 0, 1);
    }
    return ticks;
}

void stage_in_each_region(void (*scene)(Stage *stage)) {
    EACH_DIRECTION (region) {
        Stage *stage = stage_create_floor(region);
        scene(stage);
        assert_int_equal(stage->pose->region, region);
        stage_destroy(stage);
    }
}

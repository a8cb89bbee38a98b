#include "sim/movement/box.h"

// Blocks a second, down a border.
#define SLIDE_SPEED 4.3

static Vec3 along_axis(int axis, double distance) {
    Vec3 offset = vec3_of(0, 0, 0);
    offset.axis[axis] = distance;
    return offset;
}

// Goes up, across and down again. Returns how far across that gets, and sets the height gained.
static double try_step(const Pose *pose, const Volume *volume, int axis, double distance,
                       double *gain) {
    Bounds bounds = pose_bounds(pose);
    double lift = collision_room(volume, bounds, pose->region, pose_physique(pose)->step_height);
    bounds = bounds_move(bounds, vec3_scale(direction_vector(pose->region), lift));
    double across = collision_sweep(volume, bounds, axis, distance);
    bounds = bounds_move(bounds, along_axis(axis, across));
    *gain = lift - collision_room(volume, bounds, direction_opposite(pose->region), lift);
    // What steps up whole blocks still does not step onto a fence.
    bool is_fenced = pose_physique(pose)->fenced_in && *gain > PLAYER_PHYSIQUE.step_height &&
                     collision_over_fence(volume, bounds, pose->region);
    return is_fenced ? 0 : across;
}

static void move_across(Motion *motion, const Volume *volume, Borders borders, int axis,
                        bool keeps_footing) {
    Pose *pose = &motion->pose;
    const Physique *physique = pose_physique(pose);
    double stride = on_grid(motion->velocity.axis[axis] * TICK);
    if (stride == 0) return;
    double wanted = borders_sweep(borders, pose, axis, stride);
    double moved = collision_sweep(volume, pose_bounds(pose), axis, wanted);
    if (physique->fenced_in && !motion->on_ground && !motion->flying)
        moved = collision_sweep_fences(volume, pose_bounds(pose), pose->region, axis, moved);
    if (moved != wanted && motion->on_ground) {
        double gain = 0;
        double stepped = try_step(pose, volume, axis, wanted, &gain);
        if (fabs(stepped) > fabs(moved)) {
            moved = stepped;
            pose_shift(pose, vec3_scale(direction_vector(pose->region), gain));
        }
    }
    motion->against = motion->against || moved != wanted;
    Bounds there = bounds_move(pose_bounds(pose), along_axis(axis, moved));
    double step = physique->step_height;
    if (keeps_footing &&
        collision_room(volume, there, direction_opposite(pose->region), step) == step)
        moved = 0;
    pose->soles.axis[axis] += moved;
    if (moved != stride) motion->velocity.axis[axis] = 0;
}

// A closed border breaks a fall without harm. The player slides down it, and stands on it where a
// wall stops that.
static void rest_on_border(Motion *motion, const Volume *volume, Borders borders, double fall) {
    Pose *pose = &motion->pose;
    double *velocity = &motion->velocity.axis[direction_axis(pose->region)];
    bool gentle = fabs(*velocity) <= SLIDE_SPEED;
    double drop = borders_slide(borders, pose, volume,
                                motion->flying ? fall : fmin(fall, SLIDE_SPEED * TICK));
    *velocity = -direction_sign(pose->region) * drop / TICK;
    motion->on_ground = drop == 0 && gentle;
    motion->crossing.held = true;
}

static void move_vertically(Motion *motion, const Volume *volume, Borders borders) {
    Pose *pose = &motion->pose;
    int axis = direction_axis(pose->region);
    double wanted = on_grid(motion->velocity.axis[axis] * TICK);
    double clear = collision_sweep(volume, pose_bounds(pose), axis, wanted);
    double moved = borders_sweep(borders, pose, axis, clear);
    pose->soles.axis[axis] += moved;
    if (moved != clear) {
        rest_on_border(motion, volume, borders, fabs(clear - moved));
        return;
    }
    if (moved != wanted) motion->velocity.axis[axis] = 0;
    motion->on_ground = moved != wanted && wanted * direction_sign(pose->region) < 0;
    if (motion->on_ground) motion->crossing.held = false;
}

void box_move(Motion *motion, const Volume *volume, Borders borders, bool sneaking) {
    int vertical = direction_axis(motion->pose.region);
    move_vertically(motion, volume, borders);
    bool keeps_footing = sneaking && motion->on_ground && !motion->crossing.held && !motion->flying;
    motion->against = false;
    move_across(motion, volume, borders, plane_u_axis(vertical), keeps_footing);
    move_across(motion, volume, borders, plane_v_axis(vertical), keeps_footing);
}

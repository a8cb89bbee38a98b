#include "sim/movement/mount.h"

// Blocks to the side at which a rider is set down, and the deepest drop that they are set over.
#define BESIDE 1.0
#define SAFE_DROP 1.5

Physique mount_physique(const Mount *mount) {
    Physique physique = PLAYER_PHYSIQUE;
    physique.heights[STATURE_STANDING] = physique.heights[STATURE_SNEAKING] = mount_height(mount);
    physique.step_height = 1.0625;
    physique.walk_speed = physique.creep_speed = 1.2 * mount->pace / 16;
    physique.sprint_speed = 1.6 * mount->pace / 16;
    physique.climb_speed = 0;
    physique.jump_speed = 11.4; // clears two blocks at home
    physique.haul_speed = 14;   // it floats deeper
    return physique;
}

bool mount_take(Motion *motion, const Volume *volume, Mount mount, Vec3 soles, Region region) {
    Physique physique = mount_physique(&mount);
    Pose pose = motion->pose;
    pose.physique = &physique;
    pose_place(&pose, volume, vec3_on_grid(soles), region);
    if (pose.height < mount_height(&mount) || collision_overlaps(volume, pose_bounds(&pose)))
        return false;
    pose.physique = NULL;
    // The eye follows from where it was.
    pose.slack = vec3_sub(motion->pose.eye, pose.eye);
    pose.eye = motion->pose.eye;
    *motion = (Motion){.body = motion->body, .pose = pose, .mount = mount};
    return true;
}

static bool step_aside(Pose *pose, const Volume *volume, Direction side) {
    Bounds here = pose_bounds(pose);
    Vec3 step = vec3_scale(direction_vector(side), BESIDE);
    if (collision_room(volume, here, side, BESIDE) < BESIDE ||
        collision_room(volume, bounds_move(here, step), direction_opposite(pose->region),
                       SAFE_DROP) == SAFE_DROP)
        return false;
    pose_shift(pose, step);
    return true;
}

void mount_leave(Motion *motion, const Volume *volume) {
    Pose *pose = &motion->pose;
    motion->mount = (Mount){0};
    pose->height = fmin(pose->height, HEIGHT_STANDING);
    Direction left =
        direction_nearest(vec3_cross(direction_vector(pose->region), pose->aim.heading));
    if (motion->on_ground && direction_axis(left) != direction_axis(pose->region) &&
        !step_aside(pose, volume, left))
        step_aside(pose, volume, direction_opposite(left));
}

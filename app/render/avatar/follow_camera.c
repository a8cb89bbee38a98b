#include "render/avatar/follow_camera.h"

#include "base/easing.h"

// Blocks: between the near plane and a wall, and the most that the head bobs and sways.
#define MARGIN 0.02
#define BOB 0.03
#define SWAY 0.02

#define BOB_ROLL 0.25 // degrees
#define RETURN_TIME 0.3

// From behind it looks over the head, down to this far along the line of sight. So the middle of
// the picture is within a quarter of a block of whatever is aimed at, and is not hidden.
#define RISE 0.22
#define FOCUS 3.2
enum { RISE_STEPS = 4 };

// Around the eye and the near plane, counted from the eye.
static Bounds lens_bounds(const Camera *camera, const Picture *picture) {
    int degrees = picture_field_of_view(picture);
    double high = NEAR_PLANE * tan(degrees * M_PI / 360);
    double wide = high * picture->width / max_int(picture->height, 1);
    Vec3 right = vec3_cross(camera->forward, camera->up);
    Bounds bounds = {vec3_of(0, 0, 0), vec3_of(0, 0, 0)};
    for (int corner = 0; corner < 4; corner++) {
        Vec3 at = vec3_step(vec3_scale(camera->forward, NEAR_PLANE), right,
                            (corner & 1) != 0 ? wide : -wide);
        bounds = bounds_with(bounds, vec3_step(at, camera->up, (corner & 2) != 0 ? high : -high));
    }
    Vec3 margin = vec3_of(MARGIN, MARGIN, MARGIN);
    return (Bounds){vec3_sub(bounds.low, margin), vec3_add(bounds.high, margin)};
}

// How far one box goes before it meets another; 0 if they overlap already.
static double meeting_distance(Bounds moving, Vec3 along, Bounds still) {
    double enter = 0;
    double leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double low = still.low.axis[axis] - moving.high.axis[axis];
        double high = still.high.axis[axis] - moving.low.axis[axis];
        double speed = along.axis[axis];
        if (speed == 0 && (low >= 0 || high <= 0)) return INFINITY;
        if (speed == 0) continue;
        enter = fmax(enter, (speed > 0 ? low : high) / speed);
        leave = fmin(leave, (speed > 0 ? high : low) / speed);
    }
    return enter < leave ? enter : INFINITY;
}

static int walls_in(const Volume *volume, Cell cell, Bounds walls[SHAPE_MAX_PARTS]) {
    // A fence's shape depends on the cells beside it.
    if (volume_has(volume, box_grow(box_of_cell(cell), 1)))
        return volume_info(volume, cell)->solid ? volume_bounds(volume, cell, walls) : 0;
    walls[0] = (Bounds){cell_corner(cell), vec3_add(cell_corner(cell), vec3_of(1, 1, 1))};
    return !volume_has(volume, box_of_cell(cell)) || volume_info(volume, cell)->solid;
}

// How much of `distance` the camera can go along a unit vector.
static double room_along(const Volume *volume, const Camera *camera, const Picture *picture,
                         Vec3 along, double distance) {
    Bounds lens = bounds_move(lens_bounds(camera, picture), camera->eye);
    Bounds end = bounds_move(lens, vec3_scale(along, distance));
    Box cells =
        box_intersect(box_join(bounds_cells(lens), bounds_cells(end)), volume->space.buildable);
    EACH_CELL (cell, cells) {
        Bounds walls[SHAPE_MAX_PARTS];
        int count = walls_in(volume, cell, walls);
        for (int i = 0; i < count; i++)
            distance = fmin(distance, meeting_distance(lens, along, walls[i]));
    }
    return distance;
}

static Camera bobbed(const Volume *volume, const Picture *picture, const Animator *animator) {
    Camera camera = picture->camera;
    double amount = animator_walking(animator) + 0.4 * animator->weights[MOVE_RUN];
    double aside = amount * sin(2 * M_PI * animator->stride);
    camera.up = rotation_apply(rotation_about(camera.forward, aside * BOB_ROLL / 360), camera.up);
    Vec3 shift = vec3_step(vec3_scale(vec3_cross(camera.forward, camera.up), SWAY * aside),
                           camera.zenith, -BOB * amount * cos(4 * M_PI * animator->stride));
    Vec3 along = vec3_unit(shift);
    camera.eye = vec3_step(camera.eye, along,
                           room_along(volume, &camera, picture, along, vec3_length(shift)));
    return camera;
}

static Vec3 boom_along(const Camera *camera, double rise) {
    return vec3_unit(vec3_step(vec3_scale(camera->forward, -1), camera->up, rise));
}

// The greatest that does not cost much of the room that there is straight behind.
static double best_rise(const Volume *volume, const Picture *picture) {
    const Camera *camera = &picture->camera;
    double straight = room_along(volume, camera, picture, boom_along(camera, 0), FOLLOW_DISTANCE);
    for (int step = RISE_STEPS; step > 0; step--) {
        double rise = RISE * step / RISE_STEPS;
        if (room_along(volume, camera, picture, boom_along(camera, rise), FOLLOW_DISTANCE) >
            0.9 * straight)
            return rise;
    }
    return 0;
}

Camera follow_camera_update(FollowCamera *follow, const Volume *volume, const Picture *picture,
                            const Animator *animator, double seconds) {
    bool starts = picture->perspective != follow->perspective;
    if (starts) *follow = (FollowCamera){picture->perspective, FOLLOW_DISTANCE, 0, 0};
    Camera camera = picture->camera;
    if (picture->perspective == PERSPECTIVE_FIRST)
        return picture->bobs ? bobbed(volume, picture, animator) : camera;
    double share = starts ? 1 : ease_share(seconds, RETURN_TIME);
    if (picture->perspective == PERSPECTIVE_FRONT) {
        camera.forward = vec3_scale(camera.forward, -1);
    } else {
        follow->rise = lerp(follow->rise, best_rise(volume, picture), share);
        follow->homing =
            lerp(follow->homing, animator->loose ? 0 : 1 - animator->weights[MOVE_FLY], share);
    }
    Vec3 back = boom_along(&camera, follow->rise);
    Vec3 to_focus = vec3_step(vec3_scale(camera.forward, FOCUS), back, -follow->distance);
    camera.forward = vec3_unit(vec3_lerp(camera.forward, vec3_unit(to_focus), follow->homing));
    camera.up = vec3_unit(vec3_flatten(camera.up, camera.forward));
    double room = room_along(volume, &camera, picture, back, FOLLOW_DISTANCE);
    follow->distance = fmin(lerp(follow->distance, room, share), room);
    camera.eye = vec3_step(camera.eye, back, follow->distance);
    return camera;
}

Camera camera_in_bed(const Picture *picture, const Berth *berth, Vec3 heading, double share) {
    const double pillow_pitch = 0.2; // radians
    Camera camera = picture->camera;
    if (picture->perspective != PERSPECTIVE_FIRST) {
        camera.eye = vec3_lerp(camera.eye, vec3_step(berth->middle, berth->up, 0.6), share);
        return camera;
    }
    Vec3 pillow = vec3_step(vec3_step(berth->middle, berth->toward_head, 0.4), berth->up, 0.36);
    camera.eye = vec3_lerp(camera.eye, pillow, share);
    Vec3 up = camera.zenith;
    double yaw = atan2(-vec3_dot(berth->toward_head, vec3_cross(up, heading)),
                       -vec3_dot(berth->toward_head, heading));
    double pitch =
        lerp(atan2(vec3_dot(camera.forward, up), vec3_dot(camera.up, up)), pillow_pitch, share);
    Vec3 level = rotation_apply(rotation_about(up, share * yaw / (2 * M_PI)), heading);
    camera.forward = vec3_step(vec3_scale(level, cos(pitch)), up, sin(pitch));
    camera.up = vec3_step(vec3_scale(up, cos(pitch)), level, -sin(pitch));
    return camera;
}

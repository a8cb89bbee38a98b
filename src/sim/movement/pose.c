#include "sim/movement/pose.h"

#include "base/angle.h"

// The eye keeps this far from blocks, which is more than the near plane needs.
#define EYE_CLEARANCE 0.125

// An eye that slides round blocks gives up if it gains less in a tick, or is left further behind.
#define EYE_LEAST_GAIN 0.01
#define EYE_FURTHEST_BEHIND 2.0

// The share of a lag in the eye that is left after each tick.
#define EASE_KEEP 0.75

static Vec3 up_of(const Pose *pose) { return direction_vector(pose->region); }

Vec3 pose_anchor(const Pose *pose) {
    return vec3_step(pose->soles, up_of(pose), pose_physique(pose)->half_width);
}

static Bounds cube_around(Vec3 centre, double half) {
    return (Bounds){vec3_sub(centre, vec3_of(half, half, half)),
                    vec3_add(centre, vec3_of(half, half, half))};
}

static Bounds bounds_at_height(const Pose *pose, double height) {
    Bounds bounds = cube_around(vec3_on_grid(pose_anchor(pose)), pose_physique(pose)->half_width);
    Vec3 rise = vec3_scale(up_of(pose), height - stature_height(pose, STATURE_CRAWLING));
    return direction_sign(pose->region) > 0 ? (Bounds){bounds.low, vec3_add(bounds.high, rise)}
                                            : (Bounds){vec3_add(bounds.low, rise), bounds.high};
}

Bounds pose_bounds(const Pose *pose) { return bounds_at_height(pose, pose->height); }

static int turn_length(const Pose *pose) {
    return pose->turn_ticks > 0 ? pose->turn_ticks : TURN_TICKS;
}

Rotation pose_lag(const Pose *pose, double early) {
    if (pose->turn_left == 0) return rotation_none();
    return rotation_part(pose->lag, smoothstep(0, turn_length(pose), pose->turn_left + early));
}

Vec3 pose_forward(const Pose *pose) {
    Vec3 forward =
        vec3_step(vec3_scale(pose->aim.heading, pose->aim.level), up_of(pose), pose->aim.rise);
    return rotation_apply(pose_lag(pose, 0), forward);
}

static double neck_for(const Pose *pose) {
    return pose->height - pose_physique(pose)->eye_below_top - pose_physique(pose)->half_width;
}

static Vec3 neck_vector(const Pose *pose) {
    return rotation_apply(pose_lag(pose, 0), vec3_scale(up_of(pose), pose->neck));
}

Vec3 pose_top(const Pose *pose) {
    const Aim *aim = &pose->aim;
    if (aim_is_loose(aim)) return aim->top;
    return rotation_apply(pose_lag(pose, 0),
                          vec3_step(vec3_scale(up_of(pose), aim->level), aim->heading, -aim->rise));
}

// The eye makes up for it by easing.
static void end_turn(Pose *pose) {
    Vec3 shown_neck = neck_vector(pose);
    pose->turn_left = 0;
    pose->slack = vec3_add(pose->slack, vec3_sub(shown_neck, neck_vector(pose)));
}

static Aim loose_aim(Vec3 forward, Vec3 top) {
    forward = vec3_unit(forward);
    return (Aim){forward, 1, 0, vec3_unit(vec3_flatten(top, forward))};
}

void pose_loosen(Pose *pose) {
    pose->aim = loose_aim(pose_forward(pose), pose_top(pose));
    end_turn(pose);
}

// Keeps the direction of a loose view and drops its roll.
static void fasten(Pose *pose) {
    Aim loose = pose->aim;
    Vec3 level = vec3_flatten(loose.heading, up_of(pose));
    double rise = vec3_dot(loose.heading, up_of(pose));
    Vec3 heading = vec3_length(level) > 1e-6 ? level : vec3_scale(loose.top, -rise);
    pose->aim = (Aim){.heading = vec3_unit(vec3_flatten(heading, up_of(pose))),
                      .level = vec3_length(level),
                      .rise = rise};
}

void pose_right(Pose *pose, double turns) {
    Aim *aim = &pose->aim;
    if (!aim_is_loose(aim)) return;
    Vec3 upright = vec3_flatten(up_of(pose), aim->heading);
    if (vec3_length(upright) <= 1e-6 ||
        vec3_dot(vec3_unit(upright), aim->top) >= angle_cosine(turns)) {
        fasten(pose);
        return;
    }
    Rotation roll = rotation_toward(aim->top, vec3_unit(upright), aim->heading, turns);
    *aim = loose_aim(aim->heading, rotation_apply(roll, aim->top));
}

static Rotation change_region(Pose *pose, Region region) {
    Rotation turn = region_turn(pose->region, region, vec3_cross(pose->aim.heading, up_of(pose)));
    pose->region = region;
    pose->aim.heading =
        vec3_unit(vec3_flatten(rotation_apply(turn, pose->aim.heading), up_of(pose)));
    return turn;
}

void pose_place(Pose *pose, const Volume *volume, Vec3 soles, Region region) {
    if (aim_is_loose(&pose->aim)) {
        pose->region = region;
        fasten(pose);
    }
    change_region(pose, region);
    *pose = (Pose){.physique = pose->physique,
                   .soles = soles,
                   .region = region,
                   .height = stature_height(pose, STATURE_STANDING),
                   .aim = pose->aim,
                   .lag = rotation_none()};
    const double *heights = pose_physique(pose)->heights;
    for (int i = STATURES; i-- > 0;) {
        if (!collision_overlaps(volume, bounds_at_height(pose, heights[i])))
            pose->height = heights[i];
    }
    pose->neck = neck_for(pose);
    pose->eye = vec3_step(soles, up_of(pose), pose->height - pose_physique(pose)->eye_below_top);
}

void pose_look(Pose *pose, Vec3 along) {
    end_turn(pose);
    along = vec3_unit(along);
    if (aim_is_loose(&pose->aim)) {
        Rotation turn = rotation_between(pose->aim.heading, along, pose->aim.top);
        pose->aim = loose_aim(along, rotation_apply(turn, pose->aim.top));
        return;
    }
    Vec3 level = vec3_flatten(along, up_of(pose));
    pose->aim.rise = vec3_dot(along, up_of(pose));
    pose->aim.level = vec3_length(level);
    if (pose->aim.level > 1e-9) pose->aim.heading = vec3_unit(level);
}

Rotation pose_enter_region(Pose *pose, const Volume *volume, Region region) {
    Vec3 anchor = pose_anchor(pose);
    // Clear of a body, a border turns the box alone.
    if (!box_contains(volume->space.buildable, cell_of(anchor))) pose_loosen(pose);
    if (aim_is_loose(&pose->aim)) {
        Vec3 shown_neck = neck_vector(pose);
        pose->region = region;
        pose->soles = vec3_step(anchor, up_of(pose), -pose_physique(pose)->half_width);
        pose->height = stature_height(pose, STATURE_CRAWLING);
        pose->slack = vec3_add(pose->slack, vec3_sub(shown_neck, neck_vector(pose)));
        return rotation_none();
    }
    Rotation shown = pose_lag(pose, 0);
    Rotation turn = change_region(pose, region);
    pose->soles = vec3_step(anchor, up_of(pose), -pose_physique(pose)->half_width);
    pose->height = stature_height(pose, STATURE_CRAWLING);
    pose->lag = rotation_then(rotation_inverse(turn), shown);
    pose->turn_left = turn_length(pose);
    return turn;
}

void pose_shift(Pose *pose, Vec3 by) {
    pose->soles = vec3_add(pose->soles, by);
    pose->slack = vec3_sub(pose->slack, by);
}

// If only the head is blocked, the box grows downward instead.
static bool grow(Pose *pose, const Volume *volume, double height) {
    Bounds bounds = pose_bounds(pose);
    double lacking =
        height - pose->height - collision_room(volume, bounds, pose->region, height - pose->height);
    Vec3 push = vec3_scale(up_of(pose), -lacking);
    // A push back over the border would only bring about another turn.
    Vec3 anchor = vec3_add(pose_anchor(pose), push);
    if (collision_room(volume, bounds, direction_opposite(pose->region), lacking) < lacking ||
        space_region_after(&volume->space, anchor, pose->region, REGION_HYSTERESIS) !=
            pose->region) {
        return false;
    }
    pose_shift(pose, push);
    pose->height = height;
    return true;
}

void pose_fit(Pose *pose, const Volume *volume, double height) {
    if (collision_overlaps(volume, pose_bounds(pose))) {
        // A block has appeared in the box. Ducking may clear it; if not, there is nothing to do.
        if (collision_overlaps(volume,
                               bounds_at_height(pose, stature_height(pose, STATURE_CRAWLING))))
            return;
        pose->height = stature_height(pose, STATURE_CRAWLING);
    }
    pose->height = fmin(pose->height, height);
    const double *heights = pose_physique(pose)->heights;
    for (int i = 0; i < STATURES && heights[i] > pose->height; i++) {
        if (heights[i] <= height && grow(pose, volume, heights[i])) return;
    }
}

void pose_ease(Pose *pose, const Volume *volume) {
    pose->turn_left -= pose->turn_left > 0;
    double neck_lag = (pose->neck - neck_for(pose)) * EASE_KEEP;
    pose->neck = neck_for(pose) + (fabs(neck_lag) > 1e-4 ? neck_lag : 0);
    pose->slack = vec3_scale(pose->slack, vec3_length(pose->slack) > 1e-4 ? EASE_KEEP : 0);

    // The anchor is clear of blocks, so the eye is found by sliding a small box out from it.
    Vec3 wanted = vec3_on_grid(vec3_add(neck_vector(pose), pose->slack));
    pose->eye = pose_anchor(pose);
    bool buried = collision_overlaps(volume, cube_around(pose->eye, EYE_CLEARANCE));
    for (int i = 0; i < 3; i++) {
        int axis = (direction_axis(pose->region) + i) % 3;
        pose->eye.axis[axis] += buried
                                    ? wanted.axis[axis]
                                    : collision_sweep(volume, cube_around(pose->eye, EYE_CLEARANCE),
                                                      axis, wanted.axis[axis]);
    }
}

// Moves the eye at most `limit` toward a goal, along blocks. False if that brings it no nearer.
static bool slide_eye(const Volume *volume, Vec3 from, Vec3 goal, double limit, Vec3 *eye) {
    double gap = vec3_length(vec3_sub(goal, from));
    *eye = from;
    // The first round of the axes keeps to the straight line, and the second spends what is left.
    for (int i = 0; i < 6; i++) {
        int axis = i % 3;
        double wanted = goal.axis[axis] - eye->axis[axis];
        Vec3 aside = vec3_sub(*eye, from);
        double gone = aside.axis[axis];
        aside.axis[axis] = 0;
        double most = sqrt(fmax(limit * limit - vec3_dot(aside, aside), 0));
        double step =
            i < 3 ? wanted * limit / fmax(gap, limit) : clamp(wanted, -most - gone, most - gone);
        eye->axis[axis] +=
            collision_sweep(volume, cube_around(*eye, EYE_CLEARANCE), axis, on_grid(step));
    }
    double left = vec3_length(vec3_sub(goal, *eye));
    return left < gap - EYE_LEAST_GAIN && left < EYE_FURTHEST_BEHIND;
}

void pose_limit_eye(Pose *pose, const Volume *volume, Vec3 from, double limit) {
    from = vec3_on_grid(from);
    if (vec3_length(vec3_sub(pose->eye, from)) <= limit ||
        collision_overlaps(volume, cube_around(from, EYE_CLEARANCE)))
        return;
    // An eye that is caught behind a corner during a turn backs out toward the feet.
    Vec3 eye;
    if (slide_eye(volume, from, pose->eye, limit, &eye) ||
        (pose->turn_left > 0 && slide_eye(volume, from, pose_anchor(pose), limit, &eye))) {
        pose->eye = eye;
    }
}

static bool is_one(double value) { return fabs(value - 1) < 1e-6; }

bool aim_is_sound(const Aim *aim, Region region) {
    bool loose = vec3_dot(aim->top, aim->top) != 0;
    Vec3 top = loose ? aim->top : direction_vector(region);
    return is_one(vec3_length(aim->heading)) && is_one(vec3_length(top)) &&
           fabs(vec3_dot(aim->heading, top)) < 1e-6 &&
           is_one(aim->level * aim->level + aim->rise * aim->rise) && (aim->rise == 0 || !loose);
}

#include "render/gait.h"

#include "base/easing.h"

#define DEGREES (180 / M_PI)

// Seconds.
#define BLEND_TIME 0.09
#define SWING_TIME ((double)REPEAT_TICKS / TICKS_PER_SECOND)

// Blocks in a cycle of two steps. The longest is that of the steps' events.
#define SHORTEST_CYCLE 1.0
#define LONGEST_CYCLE 3.4

// How far the head turns before the body follows.
#define MOST_YAW 50.0

// A swimmer is shown with at least this share of the box under the surface. The box itself rides
// higher while jump is held, and a lying figure would skim above the water.
#define SWIMMING_DEPTH 0.8

// A step down is over before the legs leave off walking.
enum { STEP_DOWN_TICKS = 10 };

// Blocks a second, in the axes of an upright body that faces along the view.
typedef struct Course {
    double ahead, left, rising;
    double level;  // across the ground
    double onward; // forward, along the view or the ground
} Course;

State held_item(const Player *player) {
    const Slot *slot = inventory_hand(&player->inventory);
    return player->mode == MODE_SURVIVAL && slot->count == 0 ? STATE_AIR : slot->item;
}

double gait_walking(const Gait *gait) {
    return gait->weights[MOVE_WALK] + gait->weights[MOVE_RUN] + 0.5 * gait->weights[MOVE_SNEAK];
}

void gait_notice(Gait *gait, const Event *event) {
    if (event->kind == EVENT_LAND) gait->landing = clamp(event->speed / 18, 0, 1);
    static const bool swings[EVENT_KINDS] = {
        [EVENT_DIG] = true,     [EVENT_PLACE] = true, [EVENT_SWING] = true, [EVENT_BLOW] = true,
        [EVENT_REFUSAL] = true, [EVENT_USE] = true,   [EVENT_THROW] = true, [EVENT_EAT] = true};
    if (!swings[event->kind]) return;
    gait->swings_due = gait->swing > 0;
    if (gait->swing == 0) gait->swing = 1;
}

static bool is_on_ladder(const Pose *pose, const Volume *volume) {
    Box cells = bounds_cells(pose_bounds(pose));
    if (!volume_has(volume, cells)) return false;
    EACH_CELL (cell, cells) {
        if (volume_info(volume, cell)->block->shape == SHAPE_LADDER) return true;
    }
    return false;
}

static void share(double goals[MOVE_COUNT], Move first, Move second, double of_second) {
    goals[first] = 1 - of_second;
    goals[second] = of_second;
}

static void choose_moves(const Gait *gait, const Motion *motion, const Volume *volume,
                         const Course *course, double goals[MOVE_COUNT]) {
    bool swims = motion->wet > (motion->on_ground ? 0.6 : 0.3);
    bool in_air = !motion->on_ground && (motion->airborne > STEP_DOWN_TICKS || course->rising > 1);
    if (motion->pose.height < HEIGHT_SNEAKING) {
        goals[MOVE_CRAWL] = 1;
    } else if (motion->flying) {
        share(goals, MOVE_HOVER, MOVE_FLY, smoothstep(0, 16, course->onward));
    } else if (swims) {
        share(goals, MOVE_TREAD, MOVE_SWIM, smoothstep(0.5, 2.4, course->onward));
    } else if (!motion->on_ground && is_on_ladder(&motion->pose, volume)) {
        goals[MOVE_CLIMB] = 1;
    } else if (motion->pose.height < HEIGHT_STANDING) {
        share(goals, MOVE_CROUCH, MOVE_SNEAK, smoothstep(0.1, 1.2, course->level));
    } else if (in_air) {
        share(goals, MOVE_JUMP, MOVE_FALL, gait->loose ? 1 : smoothstep(-6, -14, course->rising));
    } else {
        double moving = smoothstep(0, 3.5, course->level);
        double running = smoothstep(4.3, 6.4, course->level);
        goals[MOVE_CROUCH] = gait->landing;
        goals[MOVE_IDLE] = (1 - gait->landing) * (1 - moving);
        goals[MOVE_WALK] = (1 - gait->landing) * moving * (1 - running);
        goals[MOVE_RUN] = (1 - gait->landing) * moving * running;
    }
}

static void advance_clocks(Gait *gait, const Course *course, bool backward, double seconds) {
    gait->seconds += seconds;
    gait->leap = gait->weights[MOVE_JUMP] < 0.02 ? 0 : gait->leap + seconds;
    gait->landing = fmax(gait->landing - 5 * seconds, 0);
    double speed = fmin(course->level, 8);
    double cycles = speed / lerp(SHORTEST_CYCLE, LONGEST_CYCLE, fmin(speed / 4.3, 1));
    cycles = lerp(backward ? -cycles : cycles, clamp(course->rising / 2, -2, 2),
                  gait->weights[MOVE_CLIMB]);
    gait->stride += cycles * seconds;
    gait->stride -= floor(gait->stride);
    gait->swing -= seconds / SWING_TIME;
    if (gait->swing > 0) return;
    gait->swing = fmax(gait->swing + gait->swings_due, 0);
    gait->swings_due = 0;
}

// The body turns toward its course, or away from it if that is backward.
static void turn_body(Gait *gait, const Course *course, bool backward, double seconds) {
    double sign = backward ? -1 : 1;
    double flying = gait->weights[MOVE_FLY] + gait->weights[MOVE_HOVER];
    double toward = atan2(sign * course->left, sign * course->ahead) * DEGREES;
    double goal = clamp(toward, -MOST_YAW, MOST_YAW) * smoothstep(0, 1, course->level) *
                  (1 - 0.6 * flying) * (1 - gait->weights[MOVE_DIG]);
    double busy = gait->weights[MOVE_DIG] + gait->weights[MOVE_CLIMB] + gait->afloat;
    double urge = fmin(course->level + busy, 1);
    ease(&gait->yaw, goal, seconds * urge, 0.12);

    double lying = gait->weights[MOVE_FLY] + gait->weights[MOVE_SWIM];
    double climb = atan2(course->rising, fabs(course->ahead)) * DEGREES;
    double braking = 16 * flying * smoothstep(0, -9, course->ahead);
    ease(&gait->lean, lying * clamp(climb, -70, 70) + braking, seconds, 0.2);
    ease(&gait->bank, 22 * flying * course->left / fmax(course->level, 9), seconds, 0.2);
}

// Where the soles are shown: round an edge the figure turns about the anchor, as the eye does.
static Vec3 shown_soles(const Motion *motion, Vec3 up, double early) {
    const Pose *pose = &motion->pose;
    double neck = pose->height - EYE_BELOW_TOP - PLAYER_HALF_WIDTH;
    // The eye's stride is the truer one, unless the eye is also moving on its neck.
    bool settled = pose->turn_left == 0 && fabs(pose->neck - neck) < 1e-3;
    Vec3 stride = settled ? motion->stride : vec3_scale(motion->velocity, TICK);
    Vec3 anchor = vec3_step(vec3_add(pose_anchor(pose), pose->slack), stride, -early);
    return vec3_step(anchor, up, -PLAYER_HALF_WIDTH);
}

// The axes of a body that faces along the view. They are found from the view, which already eases
// round edges, rolls in space, and stays the same from one body's frame to another's.
static Affine upright_axes(Gait *gait, const Motion *motion, const Camera *view, double seconds) {
    bool loose = aim_is_loose(&motion->pose.aim);
    double pitch =
        loose ? 0 : atan2(vec3_dot(view->forward, view->zenith), vec3_dot(view->up, view->zenith));
    if (gait->started && loose != gait->loose) gait->pitch_owed = gait->pitch - pitch * DEGREES;
    gait->loose = loose;
    ease(&gait->pitch_owed, 0, seconds, 0.3);
    gait->pitch = pitch * DEGREES + gait->pitch_owed;
    double level = cos(gait->pitch / DEGREES);
    double rise = sin(gait->pitch / DEGREES);
    Vec3 up = vec3_step(vec3_scale(view->up, level), view->forward, rise);
    Vec3 heading = vec3_step(vec3_scale(view->forward, level), view->up, -rise);
    Vec3 left = vec3_cross(up, heading);
    if (gait->started && !loose) {
        double behind =
            atan2(vec3_dot(gait->heading, left), fabs(vec3_dot(gait->heading, heading)));
        gait->yaw = clamp(gait->yaw + behind * DEGREES, -MOST_YAW, MOST_YAW);
    }
    gait->heading = heading;
    return (Affine){{left, up, heading}, vec3_of(0, 0, 0)};
}

void gait_follow(Gait *gait, const Player *player, const Volume *volume, const Camera *view,
                 double early, double seconds) {
    const Motion *motion = &player->motion;
    Affine upright = upright_axes(gait, motion, view, seconds);
    Vec3 velocity = affine_vector(affine_inverse(upright), motion->velocity);
    Course course = {velocity.z, velocity.x, velocity.y, hypot(velocity.x, velocity.z),
                     fmax(velocity.z, vec3_dot(motion->velocity, view->forward))};
    if (course.ahead < 0.1) course.onward = 0;
    bool backward = course.ahead < -0.2 * course.level;

    double goals[MOVE_COUNT] = {[MOVE_HOLD] = held_item(player) != STATE_AIR};
    choose_moves(gait, motion, volume, &course, goals);
    double blend = gait->started ? ease_share(seconds, BLEND_TIME) : 1;
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++) {
        if (move != MOVE_DIG) gait->weights[move] = lerp(gait->weights[move], goals[move], blend);
    }
    ease(&gait->weights[MOVE_DIG], gait->swing > 0, seconds, gait->swing > 0 ? 0.05 : 0.14);
    gait->afloat = lerp(gait->afloat, gait->loose || motion->flying, blend);
    double shallow = fmax(SWIMMING_DEPTH - motion->wet, 0) * motion->pose.height;
    gait->sunk = lerp(gait->sunk, goals[MOVE_SWIM] * shallow, blend);
    advance_clocks(gait, &course, backward, seconds);
    turn_body(gait, &course, backward, seconds);
    gait->started = true;

    // It leans and banks about its chest.
    Vec3 chest = vec3_of(0, 0.7 * motion->pose.height, 0);
    Rotation turn = rotation_of_degrees(vec3_of(-gait->lean, gait->yaw, -gait->bank));
    Vec3 up = upright.axes[1];
    upright.origin =
        vec3_lerp(shown_soles(motion, up, early),
                  vec3_step(view->eye, up, -motion->pose.neck - PLAYER_HALF_WIDTH), gait->afloat);
    upright.origin = vec3_step(upright.origin, up, -gait->sunk);
    gait->place =
        affine_then(affine_scaled(vec3_sub(chest, rotation_apply(turn, chest)), turn, 1), upright);
}

#include "render/models/animator.h"

#include "base/easing.h"

#define DEGREES (180 / M_PI)

// Seconds.
#define BLEND_TIME 0.09
#define FLASH_TIME 0.25
#define SWING_TIME ((double)REPEAT_TICKS / TICKS_PER_SECOND)

// Blocks in a cycle of two steps. The longest is that of the steps' events.
#define SHORTEST_CYCLE 1.0
#define LONGEST_CYCLE 3.4

// How far the head turns before the body follows.
#define MOST_YAW 50.0

// A swimmer is shown with at least this share of the box under the surface. The box itself rides
// higher while jump is held, and a lying model would skim above the water.
#define SWIMMING_DEPTH 0.8

// Blocks, from a model's soles to where it sits.
#define SEAT_HEIGHT 0.6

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
    if (player->sleep.lying) return STATE_AIR;
    return player->mode == MODE_SURVIVAL && slot->count == 0 ? STATE_AIR : slot->item;
}

double animator_walking(const Animator *animator) {
    return animator->weights[MOVE_WALK] + animator->weights[MOVE_RUN] +
           0.5 * animator->weights[MOVE_SNEAK];
}

const uint32_t *animator_colours(const Animator *animator, const uint32_t *own) {
    static const uint32_t red[PLAYER_COLOURS] = {COLOUR_IS_SET | 0xd02818,
                                                 COLOUR_IS_SET | 0xff6858};
    return animator->hurt > 0 ? red : own;
}

void animator_aim(Animator *animator, bool drawing, double seconds) {
    ease(&animator->aiming, drawing, seconds, drawing ? 0.06 : 0.16);
}

void animator_handle_event(Animator *animator, const Event *event) {
    if (event->kind == EVENT_LAND) animator->landing = clamp(event->speed / 18, 0, 1);
    if (event->kind == EVENT_HIT || event->kind == EVENT_HURT) animator->hurt = FLASH_TIME;
    static const bool swings[EVENT_KINDS] = {
        [EVENT_DIG] = true,   [EVENT_STRIKE] = true, [EVENT_HANDLE] = true,  [EVENT_PLACE] = true,
        [EVENT_SWING] = true, [EVENT_BLOW] = true,   [EVENT_REFUSAL] = true, [EVENT_USE] = true,
        [EVENT_THROW] = true, [EVENT_EAT] = true};
    if (!swings[event->kind]) return;
    animator->swings_due = animator->swing > 0;
    if (animator->swing == 0) animator->swing = 1;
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

static void choose_moves(const Animator *animator, const Motion *motion, const Volume *volume,
                         const Course *course, double goals[MOVE_COUNT]) {
    bool swims = motion->wet > (motion->on_ground ? 0.6 : 0.3);
    bool in_air = !motion->on_ground && (motion->airborne > STEP_DOWN_TICKS || course->rising > 1);
    if (motion->mount.id != 0) {
        goals[MOVE_RIDE] = 1;
    } else if (motion->pose.height < HEIGHT_SNEAKING) {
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
        share(goals, MOVE_JUMP, MOVE_FALL,
              animator->loose ? 1 : smoothstep(-6, -14, course->rising));
    } else {
        double moving = smoothstep(0, 3.5, course->level);
        double running = smoothstep(4.3, 6.4, course->level);
        goals[MOVE_CROUCH] = animator->landing;
        goals[MOVE_IDLE] = (1 - animator->landing) * (1 - moving);
        goals[MOVE_WALK] = (1 - animator->landing) * moving * (1 - running);
        goals[MOVE_RUN] = (1 - animator->landing) * moving * running;
    }
}

static void advance_clocks(Animator *animator, const Course *course, bool backward,
                           double seconds) {
    animator->seconds += seconds;
    animator->hurt = fmax(animator->hurt - seconds, 0);
    animator->leap = animator->weights[MOVE_JUMP] < 0.02 ? 0 : animator->leap + seconds;
    animator->landing = fmax(animator->landing - 5 * seconds, 0);
    double speed = fmin(course->level, 8);
    double cycles = speed / lerp(SHORTEST_CYCLE, LONGEST_CYCLE, fmin(speed / 4.3, 1));
    cycles = lerp(backward ? -cycles : cycles, clamp(course->rising / 2, -2, 2),
                  animator->weights[MOVE_CLIMB]);
    animator->stride += cycles * seconds;
    animator->stride -= floor(animator->stride);
    animator->swing -= seconds / SWING_TIME;
    if (animator->swing > 0) return;
    animator->swing = fmax(animator->swing + animator->swings_due, 0);
    animator->swings_due = 0;
}

// The body turns toward its course, or away from it if that is backward.
static void turn_body(Animator *animator, const Course *course, bool backward, double seconds) {
    double sign = backward ? -1 : 1;
    double flying = animator->weights[MOVE_FLY] + animator->weights[MOVE_HOVER];
    double toward = atan2(sign * course->left, sign * course->ahead) * DEGREES;
    double goal = clamp(toward, -MOST_YAW, MOST_YAW) * smoothstep(0, 1, course->level) *
                  (1 - 0.6 * flying) * (1 - fmax(animator->weights[MOVE_DIG], animator->aiming));
    double busy = animator->weights[MOVE_DIG] + animator->weights[MOVE_CLIMB] + animator->afloat +
                  animator->aiming;
    double urge = fmin(course->level + busy, 1);
    ease(&animator->yaw, goal, seconds * urge, 0.12);
    animator->yaw *= 1 - animator->weights[MOVE_RIDE];

    double lying = animator->weights[MOVE_FLY] + animator->weights[MOVE_SWIM];
    double climb = atan2(course->rising, fabs(course->ahead)) * DEGREES;
    double braking = 16 * flying * smoothstep(0, -9, course->ahead);
    ease(&animator->lean, lying * clamp(climb, -70, 70) + braking, seconds, 0.2);
    ease(&animator->bank, 22 * flying * course->left / fmax(course->level, 9), seconds, 0.2);
}

// Where the soles are shown: round an edge the model turns about the anchor, as the eye does.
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
static Affine upright_axes(Animator *animator, const Motion *motion, const Camera *view,
                           double seconds) {
    bool loose = aim_is_loose(&motion->pose.aim);
    double pitch =
        loose ? 0 : atan2(vec3_dot(view->forward, view->zenith), vec3_dot(view->up, view->zenith));
    if (animator->started && loose != animator->loose)
        animator->pitch_owed = animator->pitch - pitch * DEGREES;
    animator->loose = loose;
    ease(&animator->pitch_owed, 0, seconds, 0.3);
    animator->pitch = pitch * DEGREES + animator->pitch_owed;
    double level = cos(animator->pitch / DEGREES);
    double rise = sin(animator->pitch / DEGREES);
    Vec3 up = vec3_step(vec3_scale(view->up, level), view->forward, rise);
    Vec3 heading = vec3_step(vec3_scale(view->forward, level), view->up, -rise);
    Vec3 left = vec3_cross(up, heading);
    if (animator->started && !loose) {
        double behind =
            atan2(vec3_dot(animator->heading, left), fabs(vec3_dot(animator->heading, heading)));
        animator->yaw = clamp(animator->yaw + behind * DEGREES, -MOST_YAW, MOST_YAW);
    }
    animator->heading = heading;
    return (Affine){{left, up, heading}, vec3_of(0, 0, 0)};
}

void animator_update(Animator *animator, const Motion *motion, State held, const Volume *volume,
                     const Camera *view, double early, double seconds) {
    Affine upright = upright_axes(animator, motion, view, seconds);
    Vec3 velocity = affine_vector(affine_inverse(upright), motion->velocity);
    Course course = {velocity.z, velocity.x, velocity.y, hypot(velocity.x, velocity.z),
                     fmax(velocity.z, vec3_dot(motion->velocity, view->forward))};
    if (course.ahead < 0.1) course.onward = 0;
    bool backward = course.ahead < -0.2 * course.level;

    double goals[MOVE_COUNT] = {[MOVE_HOLD] = held != STATE_AIR};
    choose_moves(animator, motion, volume, &course, goals);
    double blend = animator->started ? ease_share(seconds, BLEND_TIME) : 1;
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++) {
        if (move != MOVE_DIG)
            animator->weights[move] = lerp(animator->weights[move], goals[move], blend);
    }
    ease(&animator->weights[MOVE_DIG], animator->swing > 0, seconds,
         animator->swing > 0 ? 0.05 : 0.14);
    animator->afloat = lerp(animator->afloat, animator->loose || motion->flying, blend);
    double shallow = fmax(SWIMMING_DEPTH - motion->wet, 0) * motion->pose.height;
    double raised = goals[MOVE_RIDE] * (motion->mount.seat / 16.0 - SEAT_HEIGHT);
    animator->sunk = lerp(animator->sunk, goals[MOVE_SWIM] * shallow - raised, blend);
    advance_clocks(animator, &course, backward, seconds);
    turn_body(animator, &course, backward, seconds);
    animator->started = true;

    // It leans and banks about its chest.
    Vec3 chest = vec3_of(0, 0.7 * motion->pose.height, 0);
    Rotation turn = rotation_of_degrees(vec3_of(-animator->lean, animator->yaw, -animator->bank));
    Vec3 up = upright.axes[1];
    upright.origin = vec3_lerp(shown_soles(motion, up, early),
                               vec3_step(view->eye, up, -motion->pose.neck - PLAYER_HALF_WIDTH),
                               animator->afloat);
    upright.origin = vec3_step(upright.origin, up, -animator->sunk);
    animator->place =
        affine_then(affine_scaled(vec3_sub(chest, rotation_apply(turn, chest)), turn, 1), upright);
}

// On its back, and a little smaller, to fit between the boards of a bed.
void animator_lie_down(Animator *animator, const Berth *berth) {
    const double scale = 0.92;
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++)
        animator->weights[move] = move == MOVE_IDLE;
    animator->yaw = animator->pitch = animator->lean = animator->bank = 0;
    Vec3 along = vec3_scale(berth->toward_head, scale);
    animator->place =
        (Affine){{vec3_cross(along, berth->up), along, vec3_scale(berth->up, scale)},
                 vec3_step(vec3_step(berth->middle, along, -HEIGHT_STANDING / 2), berth->up, 0.13)};
}

#include "sim/movement/flight.h"

#include "base/angle.h"

// Blocks and seconds, near the ground.
#define FLY_SPEED 11.0
#define FLY_SPRINT_SPEED 36.0
#define FALL_LIMIT 60.0
#define GRIP_FLYING 0.14

// Each such height adds the ground's flying speed again.
#define SPEED_HEIGHT 22.0

// Within this height over the summits, forward turns from level to along the view.
#define LEVEL_FLIGHT_HEIGHT 12.0

#define STAR_MARGIN 1.25

// Turns a tick.
#define ROLL_RATE 0.004
#define RIGHTING_RATE 0.005

Airspace airspace_of(const Motion *motion, const StarSystem *system, double clock) {
    const Body *body = &system->bodies[motion->body];
    Vec3 at = motion->pose.soles;
    // Nothing is higher than the buildable cube, so there all is as on the ground.
    bool among_blocks = box_distance(body->space.buildable, at) == 0 && body->kind != BODY_STAR;
    return (Airspace){
        .up = among_blocks ? direction_vector(motion->pose.region)
                           : body_up(body, motion->pose.region, at),
        .gravity = body_gravity(body, at),
        .airless = body->airless || body->kind == BODY_STAR ||
                   (!among_blocks && body_space_share(body, at) > 0.7),
        .space = among_blocks ? 0 : body_space_share(body, at),
        .clearance = fmin(system_clearance(system, motion->body, at, clock), system->radius / 4),
        .star_side = body->kind == BODY_STAR ? body->summit : 0};
}

double flight_speed(const Airspace *air, bool sprinting) {
    return (sprinting ? FLY_SPRINT_SPEED : FLY_SPEED) * (1 + air->clearance / SPEED_HEIGHT);
}

double flight_fall_limit(const Airspace *air) { return FALL_LIMIT + 3 * air->clearance; }

static Vec3 thrust_of(const Pose *pose, const Command *command, const Airspace *air) {
    if (command->steers)
        return vec3_scale(command->thrust, 1 / fmax(vec3_length(command->thrust), 1));
    const Aim *aim = &pose->aim;
    Vec3 forward = aim->heading;
    Vec3 right = vec3_cross(forward, aim->top);
    if (!aim_is_loose(aim)) {
        Vec3 up = direction_vector(pose->region);
        right = vec3_cross(forward, up);
        forward =
            vec3_unit(vec3_lerp(forward, vec3_step(vec3_scale(forward, aim->level), up, aim->rise),
                                smoothstep(0, LEVEL_FLIGHT_HEIGHT, air->clearance)));
    }
    return vec3_step(command_course(command, forward, right),
                     air->star_side > 0 ? pose_top(pose) : air->up,
                     0.8 * command_axis(command, ACTION_JUMP, ACTION_SNEAK));
}

void flight_steer(Motion *motion, const Command *command, const Airspace *air) {
    Vec3 wanted = vec3_scale(thrust_of(&motion->pose, command, air),
                             flight_speed(air, command_holds(command, ACTION_SPRINT)));
    if (air->sinking)
        wanted = vec3_step(vec3_scale(vec3_flatten(wanted, air->up), 0.4), air->up,
                           -0.5 * flight_speed(air, false));
    motion->velocity = velocity_approach(motion->velocity, wanted, GRIP_FLYING);
}

void flight_limit_speed(Motion *motion, const Airspace *air) {
    double limit = 1.07 * flight_fall_limit(air);
    double speed = vec3_length(motion->velocity);
    if (speed > limit) motion->velocity = vec3_scale(motion->velocity, limit / speed);
    Vec3 at = motion->pose.soles;
    double outward = vec3_dot(motion->velocity, at);
    if ((air->leash > 0 && vec3_length(at) > air->leash && outward > 0) ||
        (air->star_side > 0 && cube_distance(STAR_MARGIN * air->star_side, at) == 0 && outward < 0))
        motion->velocity = vec3_flatten(motion->velocity, vec3_unit(at));
}

void flight_turn_view(Motion *motion, const Command *command, const Airspace *air) {
    Pose *pose = &motion->pose;
    if (air->space < 0.5) {
        pose_right(pose, RIGHTING_RATE);
        return;
    }
    if (!aim_is_loose(&pose->aim)) pose_loosen(pose);
    double roll = ROLL_RATE * command_axis(command, ACTION_ROLL_RIGHT, ACTION_ROLL_LEFT);
    if (roll == 0) return;
    pose->aim.top = rotation_apply(rotation_about(pose->aim.heading, roll), pose->aim.top);
    pose_loosen(pose);
}

void flight_follow_bodies(Motion *motion, const StarSystem *system, double clock) {
    Pose *pose = &motion->pose;
    int body = system_body_at(system, motion->body, pose->eye, clock);
    if (body == motion->body) return;
    Transform change = system_transform(system, motion->body, body, clock);
    pose_loosen(pose);
    motion->body = body;
    motion->velocity = transform_velocity(&change, pose->eye, motion->velocity);
    motion->stride = vec3_scale(motion->velocity, TICK);
    pose->aim.heading = rotation_apply(change.turn, pose->aim.heading);
    pose->aim.top = rotation_apply(change.turn, pose->aim.top);
    // The box stands up anew beneath the eye.
    pose->eye = transform_point(&change, pose->eye);
    pose->region = direction_nearest(pose->eye);
    pose->slack = vec3_of(0, 0, 0);
    pose->soles = vec3_step(pose->eye, direction_vector(pose->region),
                            -pose->neck - pose_physique(pose)->half_width);
}

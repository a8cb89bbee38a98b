#include "sim/movement/movement.h"

#include "sim/movement/box.h"
#include "sim/movement/mount.h"

// Blocks a second, on top of the speed of the box.
#define EYE_SPEED 18.0

// The share of the way to the wanted velocity that is made up in a tick.
#define GRIP_GROUND 0.28
#define GRIP_AIR 0.07
#define GRIP_LIQUID 0.08

// A swimmer at rest floats with this much of the box under, which leaves the eyes out.
#define FLOATING_DEPTH 0.74

// For this many ticks after leaving the ground, a player still counts as walking at a border, and
// for a few of them may still jump. Weaker gravity stretches the first as it does a jump.
enum { RECENTLY_ON_GROUND = 40, LATE_JUMP = 4, NEVER_STOOD = 1000 };

Box movement_reach(const Motion *motion) {
    // From a slow start a tick moves a block or so, and no speed that is allowed near blocks makes
    // ten. The rest is the box, its growth and the blocks' links.
    bool fast = vec3_length(motion->velocity) > 40;
    return box_grow(box_of_cell(cell_of(motion->pose.soles)), fast ? 15 : 5);
}

// `forward` is the heading, or the view for a diver.
static Vec3 wanted_direction(const Pose *pose, const Command *command, Vec3 forward) {
    Vec3 right = vec3_cross(pose->aim.heading, direction_vector(pose->region));
    if (aim_is_loose(&pose->aim)) right = vec3_cross(pose->aim.heading, pose->aim.top);
    return command_course(command, forward, right);
}

// The share of the box's height that is in a liquid.
static double immersion(const Pose *pose, const Volume *volume) {
    Bounds bounds = pose_bounds(pose);
    int axis = direction_axis(pose->region);
    Box cells = bounds_cells(bounds);
    Cell cell = cell_of(pose_anchor(pose));
    double wet = 0;
    for (cell.axis[axis] = cells.low.axis[axis]; cell.axis[axis] <= cells.high.axis[axis];
         cell.axis[axis]++) {
        const StateInfo *info = volume_medium(volume, cell);
        if (info->block->shape != SHAPE_LIQUID) continue;
        // A flow that has thinned fills only the bottom of its cell.
        double depth = 1 - (info->variant % LIQUID_FALLING) / (LIQUID_THINNEST + 1.0);
        double low = cell.axis[axis] + (direction_sign(pose->region) > 0 ? 0 : 1 - depth);
        wet +=
            fmax(fmin(bounds.high.axis[axis], low + depth) - fmax(bounds.low.axis[axis], low), 0);
    }
    return wet / pose->height;
}

static bool is_on_ladder(const Pose *pose, const Volume *volume) {
    Box cells = bounds_cells(pose_bounds(pose));
    EACH_CELL (cell, cells) {
        if (volume_info(volume, cell)->block->shape == SHAPE_LADDER) return true;
    }
    return false;
}

static void swim(Motion *motion, const Command *command, double wet) {
    const Pose *pose = &motion->pose;
    Vec3 up = direction_vector(pose->region);
    bool diving = wet > 0.99 || pose->aim.rise < -0.6;
    Vec3 wanted = wanted_direction(pose, command, diving ? pose_forward(pose) : pose->aim.heading);
    double stroke = command_axis(command, ACTION_JUMP, ACTION_SNEAK);
    double speed =
        pose_physique(pose)->swim_speed * (command_holds(command, ACTION_SPRINT) ? 1.5 : 1);
    double lift = 3.2 * (wet / FLOATING_DEPTH - 1);
    wanted = vec3_step(vec3_scale(wanted, speed), up, lift + stroke * (stroke > 0 ? 2.4 * wet : 4));
    motion->velocity = velocity_approach(motion->velocity, wanted, GRIP_LIQUID);
    if (motion->against && stroke > 0 && wet < 0.9) {
        // Hauls out onto the bank.
        motion->velocity =
            vec3_step(vec3_flatten(motion->velocity, up), up, pose_physique(pose)->haul_speed);
    }
}

// Whether a low wall is just ahead, with room to land on it.
static bool faces_ledge(const Motion *motion, const Volume *volume, Vec3 wanted) {
    const Pose *pose = &motion->pose;
    if (!motion->on_ground || pose->height < stature_height(pose, STATURE_STANDING)) return false;
    Bounds here = pose_bounds(pose);
    Bounds ahead = bounds_move(here, vec3_scale(wanted, 0.12));
    Vec3 up = direction_vector(pose->region);
    return collision_overlaps(
               volume, bounds_move(ahead, vec3_scale(up, pose_physique(pose)->step_height))) &&
           !collision_overlaps(volume, bounds_move(ahead, up)) &&
           !collision_over_fence(volume, bounds_move(ahead, up), pose->region) &&
           collision_room(volume, here, pose->region, 1) == 1;
}

static void walk(Motion *motion, const Command *command, const Volume *volume,
                 const Airspace *air) {
    const Pose *pose = &motion->pose;
    Vec3 up = air->up;
    const Physique *physique = pose_physique(pose);
    bool ladder = physique->climb_speed > 0 && is_on_ladder(pose, volume);
    double speed = pose->height < stature_height(pose, STATURE_STANDING) ? physique->creep_speed
                   : command_holds(command, ACTION_SPRINT)               ? physique->sprint_speed
                                                                         : physique->walk_speed;
    Vec3 way = wanted_direction(pose, command, pose->aim.heading);
    // A mount only ambles sideways or back.
    if (motion->mount.id != 0)
        speed *= lerp(0.35, 1, fmax(vec3_dot(vec3_unit(way), pose->aim.heading), 0));
    Vec3 wanted = vec3_scale(way, speed);
    Vec3 across =
        velocity_approach(vec3_flatten(motion->velocity, up), vec3_flatten(wanted, up),
                          motion->on_ground || ladder ? GRIP_GROUND : GRIP_AIR * (1 - air->space));

    double rising = vec3_dot(motion->velocity, up);
    bool jumps = command_holds(command, ACTION_JUMP);
    if (ladder && (jumps || motion->against)) {
        rising = physique->climb_speed;
    } else if (ladder) {
        rising = command_holds(command, ACTION_SNEAK)
                     ? 0
                     : fmax(rising - air->gravity * TICK, -physique->climb_speed);
    } else {
        jumps = jumps || (command->auto_jump && faces_ledge(motion, volume, wanted));
        if (jumps && motion->airborne <= LATE_JUMP && rising <= 0) rising = physique->jump_speed;
        rising = fmax(rising - air->gravity * TICK, -flight_fall_limit(air));
    }
    motion->velocity = vec3_step(across, up, rising);
}

static void move(Motion *motion, const Command *command, const Volume *volume, Borders borders) {
    Pose *pose = &motion->pose;
    box_move(motion, volume, borders, command_holds(command, ACTION_SNEAK));
    motion->airborne = motion->on_ground ? 0 : min_int(motion->airborne + 1, NEVER_STOOD);

    Box roaming = space_roaming(&volume->space);
    Bounds bounds = pose_bounds(pose);
    motion->at_limit = false;
    for (int axis = 0; axis < 3; axis++) {
        motion->at_limit |= bounds.low.axis[axis] <= roaming.low.axis[axis] ||
                            bounds.high.axis[axis] >= roaming.high.axis[axis] + 1.0;
    }
}

static double wanted_height(const Motion *motion, const Command *command) {
    const Pose *pose = &motion->pose;
    if (command_holds(command, ACTION_CRAWL)) return stature_height(pose, STATURE_CRAWLING);
    return command_holds(command, ACTION_SNEAK) && !motion->flying
               ? stature_height(pose, STATURE_SNEAKING)
               : stature_height(pose, STATURE_STANDING);
}

// Someone walking carries on round an edge; someone who was thrown keeps their course.
static void cross_border(Motion *motion, const Volume *volume, Borders borders,
                         const Airspace *air) {
    Region before = motion->pose.region;
    Rotation turn = borders_cross(borders, motion, volume);
    if (motion->pose.region == before || aim_is_loose(&motion->pose.aim)) return;
    if (motion->flying || motion->wet > 0) {
        motion->velocity = rotation_apply(turn, motion->velocity);
    } else if (motion->airborne * air->gravity <= RECENTLY_ON_GROUND * HOME_GRAVITY) {
        // A fall that was turned too would lead straight back over the border, so it goes onward.
        Vec3 down = direction_vector(direction_opposite(before));
        double falling = fmax(vec3_dot(motion->velocity, down), 0);
        Vec3 turned = rotation_apply(turn, vec3_step(motion->velocity, down, -falling));
        motion->velocity = vec3_step(turned, down, fmax(falling - vec3_dot(turned, down), 0));
    }
}

static void advance(Motion *motion, const Command *command, const Volume *volume,
                    const Airspace *air) {
    motion->stride = vec3_of(0, 0, 0);
    Pose *pose = &motion->pose;
    if (command->aims) pose->aim = command->aim;
    if (pose->turn_left == 0) pose->turn_ticks = clamp_int(command->turn_ticks, 0, LONGEST_TURN);
    flight_turn_view(motion, command, air);
    if (!volume_has(volume, movement_reach(motion))) return;
    pose->soles = vec3_on_grid(pose->soles);

    Borders borders = borders_for(motion, command, volume);
    double wet = motion->wet = immersion(pose, volume);
    if (motion->flying) {
        flight_steer(motion, command, air);
    } else if (wet > 0.3 && !(motion->on_ground && wet < 0.6)) {
        swim(motion, command, wet);
    } else {
        walk(motion, command, volume, air);
    }
    flight_limit_speed(motion, air);
    Vec3 eye = pose->eye;
    double stride = vec3_length(motion->velocity) * TICK;
    move(motion, command, volume, borders);
    cross_border(motion, volume, borders, air);
    pose_fit(pose, volume, wanted_height(motion, command));
    pose_ease(pose, volume);
    pose_limit_eye(pose, volume, eye, stride + EYE_SPEED * TICK);
    motion->stride = vec3_sub(pose->eye, eye);
}

// A rider gets down by sneaking or flying, and where there is no room to stay up.
void movement_tick(Motion *motion, const Command *command, const Volume *volume,
                   const Airspace *air) {
    bool rides = motion->mount.id != 0 && volume_has(volume, movement_reach(motion));
    if (rides && (command_holds(command, ACTION_SNEAK) || motion->flying)) {
        mount_leave(motion, volume);
    } else if (rides) {
        Physique physique = mount_physique(&motion->mount);
        Command reins = *command;
        reins.held &= ~(1U << ACTION_CRAWL);
        reins.auto_jump = false;
        motion->pose.physique = &physique;
        advance(motion, &reins, volume, air);
        motion->pose.physique = NULL;
        if (motion->pose.height < mount_height(&motion->mount) || aim_is_loose(&motion->pose.aim))
            mount_leave(motion, volume);
        return;
    }
    advance(motion, command, volume, air);
}

void movement_teleport(Motion *motion, const Volume *volume, Vec3 soles) {
    Pose *pose = &motion->pose;
    pose_place(pose, volume, soles, space_region_at(&volume->space, soles));
    *motion = (Motion){.body = motion->body, .pose = *pose, .flying = motion->flying};
    motion->on_ground = !motion->flying && collision_room(volume, pose_bounds(pose),
                                                          direction_opposite(pose->region), 1) == 0;
    motion->airborne = motion->on_ground ? 0 : NEVER_STOOD;
}

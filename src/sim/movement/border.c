#include "sim/movement/border.h"

// Where the player could not stand up in another region, it must lead by this much to take over.
#define CRAMPED_LEAD 1.25

// The share of a course that must point across a border to count as steering that way. The first
// only allows for rounding. The second, for someone whom a border holds, lets them sidestep.
#define SLIGHT_STEER 0.001
#define CLEAR_STEER 0.35

// A shaft is dug with the view at least this steep, as a sine, and a floor within this many blocks.
#define SHAFT_PITCH 0.9
#define SHAFT_FLOOR 3.5

// How much higher the anchor is in another region than in its own.
static double lead_of(const Pose *pose, Region region) {
    return vec3_dot(pose_anchor(pose),
                    vec3_sub(direction_vector(region), direction_vector(pose->region)));
}

static bool has(unsigned regions, Region region) { return (regions >> region & 1) != 0; }

// Level with the centre, a shaft would begin to lead outward, so the turn waits no longer.
static bool goes_on_down(const Motion *motion, const Volume *volume) {
    const Pose *pose = &motion->pose;
    return (vec3_dot(pose->soles, direction_vector(pose->region)) > 0 || !motion->on_ground) &&
           collision_room(volume, pose_bounds(pose), direction_opposite(pose->region),
                          SHAFT_FLOOR) < SHAFT_FLOOR;
}

static bool is_past_border(const Pose *pose, const Volume *volume) {
    return space_region_after(&volume->space, pose_anchor(pose), pose->region, REGION_HYSTERESIS) !=
           pose->region;
}

static int shaft_ticks_left(const Motion *motion, const Command *command, const Volume *volume) {
    if (motion->pose.aim.rise > -SHAFT_PITCH) return 0;
    if (command_holds(command, ACTION_DIG)) return SHAFT_TICKS;
    // A pause does not let the player drop back through a border that they have just crossed.
    if (motion->crossing.left != 0 && !is_past_border(&motion->pose, volume)) return 0;
    return max_int(motion->crossing.shaft_ticks - 1, 0);
}

// Whether the push that crossed the last borders is over.
static bool has_stopped(const Motion *motion, const Command *command, const Volume *volume) {
    const Pose *pose = &motion->pose;
    return !command_holds(command, ACTION_DIG) && !command_holds(command, ACTION_SNEAK) &&
           vec3_length(motion->velocity) == 0 &&
           (motion->flying ||
            collision_room(volume, pose_bounds(pose), direction_opposite(pose->region), 1) == 0);
}

static void forget_regions(Motion *motion, const Command *command, const Volume *volume) {
    Crossing *crossing = &motion->crossing;
    if (has_stopped(motion, command, volume)) *crossing = (Crossing){0};
    // The turn that a shaft put off is due now.
    EACH_DIRECTION (region) {
        if (lead_of(&motion->pose, region) > CRAMPED_LEAD) crossing->left &= ~(1U << region);
    }
}

static bool is_closed(const Crossing *crossing, Region region, Vec3 course) {
    double toward = vec3_dot(course, direction_vector(region));
    if (!has(crossing->left, region)) return toward < -SLIGHT_STEER;
    return crossing->shaft_ticks > 0 || toward <= (crossing->held ? CLEAR_STEER : 2 * SLIGHT_STEER);
}

Borders borders_for(Motion *motion, const Command *command, const Volume *volume) {
    const Pose *pose = &motion->pose;
    Crossing *crossing = &motion->crossing;
    // Above the blocks a border turns only the box, and the autopilot steers by the body's axes.
    if (volume->space.flat || command->steers || aim_is_loose(&pose->aim) ||
        !box_contains(volume->space.buildable, cell_of(pose_anchor(pose)))) {
        *crossing = (Crossing){0};
        return (Borders){0};
    }
    crossing->shaft_ticks = shaft_ticks_left(motion, command, volume);
    if (crossing->shaft_ticks > 0 && goes_on_down(motion, volume))
        return (Borders){.deferred = true};

    Vec3 right = vec3_cross(pose->aim.heading, direction_vector(pose->region));
    Vec3 course = vec3_unit(command_course(command, pose->aim.heading, right));
    if (vec3_length(course) == 0 && crossing->shaft_ticks == 0)
        forget_regions(motion, command, volume);
    Borders borders = {0};
    EACH_DIRECTION (region) {
        if (region != pose->region && is_closed(crossing, region, course))
            borders.closed |= 1U << region;
    }
    return borders;
}

double borders_sweep(Borders borders, const Pose *pose, int axis, double distance) {
    EACH_DIRECTION (region) {
        if (!has(borders.closed, region)) continue;
        double rate =
            direction_vector(region).axis[axis] - direction_vector(pose->region).axis[axis];
        if (rate * distance <= 0) continue;
        double room = on_grid(fmax(-lead_of(pose, region), 0) / fabs(rate));
        distance = clamp(distance, -room, room);
    }
    return distance;
}

double borders_slide(Borders borders, Pose *pose, const Volume *volume, double distance) {
    Direction down = direction_opposite(pose->region);
    double drop = on_grid(distance);
    Pose moved = *pose;
    EACH_DIRECTION (region) {
        if (!has(borders.closed, region)) continue;
        double slack = fmax(-lead_of(pose, region), 0);
        if (slack >= drop) continue;
        Direction away = direction_opposite(region);
        double gone =
            region == down ? 0 : collision_room(volume, pose_bounds(&moved), away, drop - slack);
        moved.soles = vec3_step(moved.soles, direction_vector(away), gone);
        drop = slack + gone;
    }
    if (drop == 0) return 0;
    drop = collision_room(volume, pose_bounds(&moved), down, drop);
    pose->soles = vec3_step(moved.soles, direction_vector(down), drop);
    return drop;
}

// Between the ceiling there and the floor, which is the border if nothing comes before it.
static bool could_stand_in(const Pose *pose, const Volume *volume, Region region) {
    Pose crawling = *pose;
    crawling.height = stature_height(pose, STATURE_CRAWLING);
    Bounds feet = pose_bounds(&crawling);
    double lacking =
        stature_height(pose, STATURE_STANDING) - stature_height(pose, STATURE_CRAWLING);
    lacking -= collision_room(volume, feet, region, lacking);
    return lacking <= lead_of(pose, region) &&
           collision_room(volume, feet, direction_opposite(region), lacking) == lacking;
}

Rotation borders_cross(Borders borders, Motion *motion, const Volume *volume) {
    Pose *pose = &motion->pose;
    Region region =
        space_region_after(&volume->space, pose_anchor(pose), pose->region, REGION_HYSTERESIS);
    if (region == pose->region || borders.deferred || has(borders.closed, region))
        return rotation_none();
    if (!motion->flying && pose->height > stature_height(pose, STATURE_CRAWLING) &&
        lead_of(pose, region) <= CRAMPED_LEAD && !could_stand_in(pose, volume, region))
        return rotation_none();
    // On a lap of the body, the region opposite the new one lies ahead again.
    unsigned left = motion->crossing.left & ~(1U << region | 1U << direction_opposite(region));
    motion->crossing = (Crossing){.left = left | 1U << pose->region};
    return pose_enter_region(pose, volume, region);
}

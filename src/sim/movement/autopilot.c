#include "sim/movement/autopilot.h"

#include "base/angle.h"
#include "sim/movement/way_out.h"

// A gap is closed at this share of itself a second, which is as fast as does not overshoot.
#define CLOSING_RATE 2.2

// How near a waypoint or the landing column counts as on it: the box then fits the cell.
#define ON_COURSE 0.1

#define GATE_HEIGHT 3.0 // over the buildable cube, where a descent begins
#define VIEW_RATE 0.003 // turns a tick
#define HOP_RISE 16.0   // by which a hop goes higher when something is in its way

enum { MOVES = (1 << (ACTION_SNEAK + 1)) - 1 };

static bool plan_way_out(Voyage *voyage, const Pose *pose, const Volume *volume) {
    Cell here = cell_of(pose_anchor(pose));
    Cell turn = here;
    if (!way_out_find(volume, here, &turn)) return false;
    voyage->leg = cell_equal(turn, here) ? LEG_CLIMB : LEG_WAY_OUT;
    voyage->waypoint = cell_centre(turn);
    return true;
}

bool autopilot_start(Voyage *voyage, Motion *motion, const Volume *volume, Landing landing,
                     Error *error) {
    Voyage planned = {.landing = landing, .turns_view = true};
    if (!plan_way_out(&planned, &motion->pose, volume))
        return FAIL(error,
                    "no_way_to_sky|there is no way from here to the open sky; go outside first");
    // The way is planned from the middle of a cell.
    if (planned.leg == LEG_WAY_OUT)
        planned.waypoint = cell_centre(cell_of(pose_anchor(&motion->pose)));
    *voyage = planned;
    motion->flying = true;
    return true;
}

// The velocities below are wishes; the caller cuts them down to what can be flown.
static Vec3 close_on(Vec3 from, Vec3 to) {
    Vec3 gap = vec3_sub(to, from);
    return vec3_step(vec3_scale(gap, CLOSING_RATE), vec3_unit(gap),
                     fmin(4 * vec3_length(gap), 1.5));
}

static Vec3 along_column(Vec3 at, Vec3 in_column, Vec3 up, double rising) {
    return vec3_step(vec3_flatten(close_on(at, in_column), up), up, rising);
}

static Vec3 way_out(Voyage *voyage, const Motion *motion, const Volume *volume) {
    Vec3 anchor = pose_anchor(&motion->pose);
    // A slab or a stair may keep the anchor from the very middle.
    bool there = vec3_length(vec3_sub(voyage->waypoint, anchor)) < ON_COURSE ||
                 (cell_equal(cell_of(anchor), cell_of(voyage->waypoint)) && motion->on_ground &&
                  vec3_length(motion->velocity) == 0);
    if (there && !plan_way_out(voyage, &motion->pose, volume)) voyage->leg = LEG_NONE;
    return close_on(anchor, voyage->waypoint);
}

static Vec3 climb(Voyage *voyage, const Motion *motion, const Volume *volume, double speed) {
    const Pose *pose = &motion->pose;
    Vec3 up = direction_vector(space_owner(&volume->space, cell_of(voyage->waypoint)));
    if (!box_contains(box_grow(volume->space.buildable, 1), cell_of(pose->soles))) {
        voyage->leg = voyage->landing.hops ? LEG_HOP : LEG_CRUISE;
    } else if (voyage->landing.hops && vec3_dot(pose->soles, up) >= voyage->landing.level) {
        voyage->leg = LEG_HOP;
    }
    return along_column(pose->soles, voyage->waypoint, up, speed);
}

static Vec3 landing_up(const Landing *landing, const StarSystem *system) {
    return direction_vector(space_region_at(&system->bodies[landing->body].space, landing->soles));
}

static Vec3 hop(Voyage *voyage, const Motion *motion, Vec3 up) {
    Vec3 at = motion->pose.soles;
    const Landing *landing = &voyage->landing;
    if (vec3_length(vec3_flatten(vec3_sub(at, landing->soles), up)) < ON_COURSE)
        voyage->leg = LEG_DESCENT;
    return along_column(at, landing->soles, up,
                        CLOSING_RATE * fmax(landing->level - vec3_dot(at, up), 0));
}

// Bends a course so that it slides round a cube, and backs off from it when close.
static Vec3 avoid(Vec3 course, Vec3 at, double half) {
    double nearness = smoothstep(1.6 * half + 60, 0, cube_distance(half, at));
    Vec3 surface =
        vec3_of(clamp(at.x, -half, half), clamp(at.y, -half, half), clamp(at.z, -half, half));
    Vec3 out = vec3_unit(cube_distance(half, at) > 0 ? vec3_sub(at, surface) : at);
    double least = lerp(-1, 0.85, nearness);
    if (vec3_dot(course, out) >= least) return course;
    // Taken from the centre, since along a flat face a course may lead nowhere.
    Vec3 aside = vec3_flatten(vec3_flatten(course, vec3_unit(at)), out);
    if (vec3_length(aside) < 1e-6) aside = vec3_cross(out, vec3_of(0.48, 0.6, 0.64));
    return vec3_step(vec3_scale(out, least), vec3_unit(aside), sqrt(1 - least * least));
}

// The height to make for. It sinks as the landing's column nears, so the approach steepens.
static double approach_height(double top, double aside) {
    return top + GATE_HEIGHT + fmin(0.7 * aside, 2 * top);
}

Vec3 autopilot_peak(Vec3 from, Landing landing, const StarSystem *system) {
    Vec3 up = landing_up(&landing, system);
    if (landing.hops) return vec3_step(vec3_flatten(from, up), up, landing.level);
    double height = approach_height(system->bodies[landing.body].size / 2.0,
                                    vec3_length(vec3_sub(from, landing.soles)));
    return vec3_scale(up, fmax(height, vec3_dot(from, direction_vector(direction_nearest(from)))));
}

static Vec3 cruise(Voyage *voyage, const Motion *motion, const StarSystem *system, double clock) {
    const Landing *landing = &voyage->landing;
    double top = system->bodies[landing->body].size / 2.0;
    Vec3 up = direction_vector(direction_nearest(landing->soles));
    Transform there = system_transform(system, motion->body, landing->body, clock);
    Vec3 at = transform_point(&there, motion->pose.soles);
    double aside = vec3_length(vec3_flatten(vec3_sub(at, landing->soles), up));
    bool above = vec3_dot(at, up) > top;
    if (above && aside < ON_COURSE && motion->body == landing->body) voyage->leg = LEG_DESCENT;
    Vec3 goal = vec3_step(vec3_flatten(landing->soles, up), up, approach_height(top, aside));
    Vec3 wish = rotation_apply(rotation_inverse(there.turn), close_on(at, goal));
    for (int i = 0; i < system->count; i++) {
        if (i == landing->body && above) continue;
        Transform frame = system_transform(system, motion->body, i, clock);
        Vec3 course = avoid(rotation_apply(frame.turn, vec3_unit(wish)),
                            transform_point(&frame, motion->pose.soles),
                            system->bodies[i].size / 2.0 * (i == system->star ? 1.5 : 1));
        wish = vec3_scale(rotation_apply(rotation_inverse(frame.turn), course), vec3_length(wish));
    }
    return wish;
}

static Vec3 descend(Voyage *voyage, Motion *motion, Vec3 up, double speed) {
    Vec3 soles = voyage->landing.soles;
    double height = vec3_dot(vec3_sub(motion->pose.soles, soles), up);
    // With no ground there, the player is left hovering.
    if (motion->on_ground || height < -0.05) {
        voyage->leg = LEG_NONE;
        motion->flying = !motion->on_ground;
        return vec3_of(0, 0, 0);
    }
    return along_column(motion->pose.soles, soles, up, -fmin(speed, CLOSING_RATE * height + 2));
}

static void turn_view(const Voyage *voyage, Motion *motion, const StarSystem *system,
                      double clock) {
    Pose *pose = &motion->pose;
    const Landing *landing = &voyage->landing;
    Transform back = system_transform(system, landing->body, motion->body, clock);
    Vec3 gap = vec3_sub(transform_point(&back, landing->soles), pose->eye);
    Vec3 along = vec3_unit(gap);
    Vec3 up = direction_vector(pose->region);
    if (landing->hops) {
        along = vec3_step(landing->outlook, up, voyage->leg == LEG_HOP ? -0.3 : 0);
    } else if (motion->body == landing->body && pose->region == direction_nearest(landing->soles) &&
               vec3_length(gap) < 3 * system->bodies[landing->body].sky) {
        along = vec3_step(landing->outlook, up, -clamp(vec3_length(gap) / 70 - 0.3, 0, 2.5));
    } else if (!aim_is_loose(&pose->aim)) {
        along = vec3_step(vec3_unit(vec3_flatten(along, up)), up,
                          clamp(vec3_dot(along, up), -0.4, 0.6));
    }
    if (pose->turn_left > 0 || vec3_length(along) == 0) return;
    Vec3 forward = pose_forward(pose);
    pose_look(pose,
              rotation_apply(rotation_toward(forward, vec3_unit(along), pose_top(pose), VIEW_RATE),
                             forward));
}

// Sand may fall into the way, or lava set in it. Then it is planned anew, and at last given up.
static void mind_stalls(Voyage *voyage, Motion *motion, const Volume *volume) {
    enum { PATIENCE = 20 };
    if ((voyage->leg != LEG_WAY_OUT && voyage->leg != LEG_CLIMB && voyage->leg != LEG_HOP) ||
        vec3_length(motion->velocity) > 0.01 || ++voyage->stalled % PATIENCE != 0)
        return;
    Voyage before = *voyage;
    if (before.leg == LEG_HOP) before.landing.level += HOP_RISE;
    if (before.stalled >= LONGEST_STALL ||
        !autopilot_start(voyage, motion, volume, before.landing, &(Error){0}))
        voyage->leg = LEG_NONE;
    voyage->stalled = before.stalled;
    voyage->turns_view = before.turns_view;
}

Command autopilot_command(Voyage *voyage, Motion *motion, const Command *own, const Volume *volume,
                          const StarSystem *system, double clock) {
    if ((own->held & MOVES) != 0 || own->ahead != 0 || own->aside != 0 || !motion->flying)
        voyage->leg = LEG_NONE;
    mind_stalls(voyage, motion, volume);
    if (voyage->leg == LEG_NONE) return *own;
    Airspace air = airspace_of(motion, system, clock);
    double speed = flight_speed(&air, true);
    Command command = *own;
    command.held |= 1U << ACTION_SPRINT | (unsigned)(voyage->leg == LEG_WAY_OUT) << ACTION_CRAWL;
    command.steers = true;
    Vec3 up = landing_up(&voyage->landing, system);
    Vec3 wish = voyage->leg == LEG_WAY_OUT  ? way_out(voyage, motion, volume)
                : voyage->leg == LEG_CLIMB  ? climb(voyage, motion, volume, speed)
                : voyage->leg == LEG_CRUISE ? cruise(voyage, motion, system, clock)
                : voyage->leg == LEG_HOP    ? hop(voyage, motion, up)
                                            : descend(voyage, motion, up, speed);
    command.thrust = vec3_scale(wish, 1 / speed);
    voyage->turns_view = voyage->turns_view && !own->aims;
    if (voyage->turns_view) turn_view(voyage, motion, system, clock);
    return command;
}

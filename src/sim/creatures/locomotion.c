#include "sim/creatures/locomotion.h"

#include "sim/creatures/places.h"
#include "sim/creatures/routes.h"
#include "sim/movement/box.h"

// Blocks: how far past a border it keeps its up, how near a waypoint it takes the next, how high it
// jumps onto a block and out of the water, and how near a body's centre nothing pulls.
#define BORDER_LEAD 0.75
#define ARRIVAL 0.3
#define JUMP_HEIGHT 1.3
#define HAUL_HEIGHT 1.9
#define CORE 1.5

// The share of the way to the wanted velocity that is made up in a tick.
#define GRIP_GROUND 0.3
#define GRIP_AIR 0.18
#define GRIP_THROWN 0.02
#define GRIP_GLIDING 0.07

// Blocks a second.
#define FLOAT_SPEED 1.2

// Radians a tick.
#define TURN_RATE 0.12

// Ticks: between two looks at the footing of one that rests while blocks change, and that it allows
// for a step beyond the walking itself.
enum { FOOTING_PERIOD = 8, SPARE_PATIENCE = 90 };

// Cells: how far round it, and then above it, a buried one looks for room.
enum { RESCUE_RADIUS = 2, RESCUE_HEIGHT = 96 };

void locomotion_publish(const CreatureContext *context, Entity *entity) {
    const Creature *creature = entity->creature;
    Vec3 anchor = pose_anchor(&creature->motion.pose);
    entity->velocity = creature->motion.velocity;
    bool urgent =
        creature_is_kept(creature) && !cell_equal(cell_of(anchor), cell_of(entity->position));
    entities_move(context->entities, entity, anchor, urgent);
}

void locomotion_throw(Entity *entity, Vec3 velocity, int ticks) {
    Creature *creature = entity->creature;
    route_stop(&creature->mind.route);
    creature->motion.velocity = velocity;
    creature->motion.on_ground = false;
    creature->mind.stunned = ticks;
    entity->resting = false;
}

// Its box shrinks to the cube at its feet, which cannot overlap anything, and grows again later.
static void turn_up(Creature *creature, Direction up) {
    Pose *pose = &creature->motion.pose;
    Vec3 anchor = pose_anchor(pose);
    Rotation turn =
        region_turn(pose->region, up, vec3_cross(pose->aim.heading, creature_up(creature)));
    pose->region = up;
    pose->aim.heading =
        vec3_unit(vec3_flatten(rotation_apply(turn, pose->aim.heading), creature_up(creature)));
    pose->soles = vec3_step(anchor, creature_up(creature), -creature->physique.half_width);
    pose->height = stature_height(pose, STATURE_CRAWLING);
    creature->motion.on_ground = false;
}

void locomotion_teleport(const CreatureContext *context, Entity *entity, int body, Vec3 soles,
                         Direction up) {
    Creature *creature = entity->creature;
    turn_up(creature, up);
    creature->motion.pose.soles = creature->mind.home = creature->post = vec3_on_grid(soles);
    locomotion_throw(entity, vec3_of(0, 0, 0), 0);
    creature->footing = 0;
    entity->body = body;
    entity->position = pose_anchor(&creature->motion.pose);
    entity->velocity = vec3_of(0, 0, 0);
    entities_touch(context->entities, entity);
}

static bool has_room(const Volume *volume, const Creature *creature, Cell cell) {
    Direction up = space_owner(&volume->space, cell);
    Pose pose = {&creature->physique, place_soles((Place){cell, (uint8_t)up, 0}), up,
                 .height = creature->physique.heights[0]};
    const StateInfo *info = volume_info(volume, cell);
    return !info->solid && info->block->rules.burns == 0 &&
           !collision_overlaps(volume, pose_bounds(&pose));
}

// It steps aside rather than up, so that one which a fence is built on is not set on top of it.
static void dig_out(const CreatureContext *context, Entity *entity) {
    const Volume *volume = context_volume(context, entity->body);
    const Creature *creature = entity->creature;
    Cell here = cell_of(entity->position);
    Cell best = here;
    double nearest = INFINITY;
    EACH_CELL (cell, box_grow(box_of_cell(here), RESCUE_RADIUS)) {
        Vec3 way = vec3_sub(cell_centre(cell), entity->position);
        double distance = vec3_length(way) + fabs(vec3_dot(way, creature_up(creature)));
        if (distance >= nearest || !has_room(volume, creature, cell)) continue;
        nearest = distance;
        best = cell;
    }
    for (int i = 0; i < RESCUE_HEIGHT && !has_room(volume, creature, best); i++) {
        Cell above = cell_step(best, space_owner(&volume->space, best));
        if (!volume_is_ready(volume, box_grow(box_of_cell(above), MOVE_REACH))) return;
        best = above;
    }
    Direction up = space_owner(&volume->space, best);
    locomotion_teleport(context, entity, entity->body, place_soles((Place){best, (uint8_t)up, 0}),
                        up);
}

// After blocks have changed: it ducks, or gets out, if one has come where it is.
static void make_room(const CreatureContext *context, Entity *entity) {
    const Volume *volume = context_volume(context, entity->body);
    Pose *pose = &entity->creature->motion.pose;
    if (collision_overlaps(volume, pose_bounds(pose))) dig_out(context, entity);
    pose_fit(pose, volume, stature_height(pose, STATURE_STANDING));
}

// Returns the cosine of what is left to turn.
static double turn_toward(Creature *creature, Vec3 way, double rate) {
    Vec3 *heading = &creature->motion.pose.aim.heading;
    way = vec3_unit(vec3_flatten(way, creature_up(creature)));
    double along = vec3_dot(way, *heading);
    if (vec3_dot(way, way) == 0) return 1;
    if (along > 1 - rate * rate / 2) {
        *heading = way;
        return 1;
    }
    Vec3 left = vec3_cross(creature_up(creature), *heading);
    *heading = vec3_unit(vec3_step(*heading, left, vec3_dot(left, way) < 0 ? -rate : rate));
    return along;
}

// Takes up a waypoint's up in its cell, and moves on from those that it has reached. Returns the
// way to the next, or zero.
static Vec3 follow_route(Creature *creature, bool clings) {
    Route *route = &creature->mind.route;
    const Pose *pose = &creature->motion.pose;
    for (; route->next < route->count; route->next++, route->patience = 0) {
        const RouteStep *step = &route->steps[route->next];
        if (step->place.up != pose->region && cell_equal(cell_of(pose_anchor(pose)), step->turn))
            turn_up(creature, step->place.up);
        if (route->patience == 0)
            route->patience = SPARE_PATIENCE + (int)(2 * TICKS_PER_SECOND / route->speed);
        if (step->place.up != pose->region) {
            Vec3 way = vec3_sub(cell_centre(step->turn), pose_anchor(pose));
            return clings ? way : vec3_flatten(way, creature_up(creature));
        }
        Vec3 way = vec3_sub(place_soles(step->place), pose->soles);
        double rise = vec3_dot(way, creature_up(creature));
        if (!clings) way = vec3_flatten(way, creature_up(creature));
        bool level = clings || fabs(rise) < (creature->motion.wet > 0 ? 1.2 : 0.6);
        double near = clings && route->next + 1 == route->count ? 0.05 : ARRIVAL;
        if (!level || vec3_length(way) > near) return way;
    }
    return vec3_of(0, 0, 0);
}

// Turns it to a way, and returns the velocity that it wants. It slows while it faces elsewhere.
static Vec3 steer(Creature *creature, Vec3 way) {
    Mind *mind = &creature->mind;
    double distance = vec3_length(way);
    if (mind->route.next < mind->route.count && --mind->route.patience <= 0)
        route_stop(&mind->route);
    if (distance < 0.02) {
        if (mind->faces) turn_toward(creature, mind->gaze, 2 * TURN_RATE);
        return vec3_of(0, 0, 0);
    }
    double rate = TURN_RATE * (mind->route.speed > 2 ? 2 : 1);
    double facing = distance > 0.15 ? turn_toward(creature, way, rate) : 1;
    double speed = mind->route.speed * (creature->motion.on_ground ? clamp(facing, 0.1, 1) : 1);
    // A slow one must still get across while it is in the air.
    if (!creature->motion.on_ground) speed = fmax(speed, 1.5);
    return vec3_scale(way, fmin(speed / distance, 10));
}

static bool is_in_liquid(const Volume *volume, Vec3 point) {
    return volume_medium(volume, cell_of(point))->block->shape == SHAPE_LIQUID;
}

static double gravity_at(const CreatureContext *context, const Entity *entity) {
    const Body *body = &context->system->bodies[entity->body];
    return !body->space.flat && vec3_length(entity->position) < CORE ? 0 : body->gravity;
}

static void walk(Creature *creature, const Volume *volume, double gravity) {
    Motion *motion = &creature->motion;
    const Route *route = &creature->mind.route;
    bool thrown = creature->mind.stunned > 0;
    Vec3 wanted = thrown ? vec3_of(0, 0, 0) : steer(creature, follow_route(creature, false));
    Vec3 up = creature_up(creature);
    double grip = motion->on_ground ? GRIP_GROUND : thrown ? GRIP_THROWN : GRIP_AIR;
    if (motion->wet > 0) wanted = vec3_scale(wanted, 0.7);
    Vec3 across = velocity_approach(vec3_flatten(motion->velocity, up), wanted, grip);
    double rising = vec3_dot(motion->velocity, up);
    bool blocked = motion->against && route->next < route->count;
    if (blocked && motion->on_ground && route->steps[route->next].jumps) {
        rising = sqrt(2 * gravity * JUMP_HEIGHT);
    } else if (blocked && motion->wet > 0 && rising <= FLOAT_SPEED) {
        rising = sqrt(2 * gravity * HAUL_HEIGHT);
    } else if (motion->wet > 0 && rising <= FLOAT_SPEED) {
        // It floats with its lower half under.
        bool deep =
            is_in_liquid(volume, vec3_step(motion->pose.soles, up, motion->pose.height / 2));
        rising += ((deep ? FLOAT_SPEED : -FLOAT_SPEED / 4) - rising) * 0.15;
    } else {
        rising = fmax(gravity > 0 ? rising - gravity * TICK : 0, -creature->physique.fall_speed);
    }
    motion->velocity = vec3_step(across, up, rising);
}

static void glide(Creature *creature) {
    Route *route = &creature->mind.route;
    Vec3 way = vec3_sub(route->goal, creature->motion.pose.soles);
    double distance = vec3_length(way);
    if (distance <= route->near) route_stop(route);
    if (route->next == route->count) way = vec3_of(0, 0, 0);
    if (route->patience == 0 && route->count > 0)
        route->patience = SPARE_PATIENCE + (int)(distance * TICKS_PER_SECOND / route->speed);
    Vec3 wanted = steer(creature, way);
    double speed = fmin(route->speed, 3 * distance);
    creature->motion.velocity = velocity_approach(
        creature->motion.velocity, vec3_scale(vec3_unit(wanted), speed), GRIP_GLIDING);
}

// Whether nothing pulls it just now.
static bool is_borne(const Creature *creature, const Volume *volume) {
    const Mind *mind = &creature->mind;
    if (mind->stunned > 0 || creature->health == 0) return false;
    switch (creature->species->moves) {
    case FLIES: return !mind->landed;
    case SWIMS: return is_in_liquid(volume, pose_anchor(&creature->motion.pose));
    case CLIMBS:
        return mind->route.next < mind->route.count ||
               (creature->motion.on_ground && place_has_hold(volume, place_of(creature, volume)));
    default: return false;
    }
}

static void follow_region(Creature *creature, const Volume *volume) {
    const Pose *pose = &creature->motion.pose;
    const Route *route = &creature->mind.route;
    if (route->next < route->count && creature->species->moves == WALKS &&
        route->steps[route->next].place.up != pose->region)
        return;
    Region region = volume->space.flat ? volume->space.up
                                       : space_region_after(&volume->space, pose_anchor(pose),
                                                            pose->region, BORDER_LEAD);
    if (region != pose->region) turn_up(creature, region);
}

static bool is_ready(const Creature *creature, const Volume *volume) {
    return volume_is_ready(volume,
                           box_grow(box_of_cell(cell_of(creature->motion.pose.soles)), MOVE_REACH));
}

// Notes the cells that a walker or a flier is in, if it could go anywhere within them.
static void find_clearance(Creature *creature, const Volume *volume) {
    const Motion *motion = &creature->motion;
    Locomotion moves = creature->species->moves;
    creature->has_clearance = false;
    if ((moves != WALKS && moves != FLIES) || (!motion->on_ground && !motion->flying)) return;
    creature->clearance = bounds_cells(pose_bounds(&motion->pose));
    bool borne = motion->flying;
    EACH_CELL (cell, creature->clearance) {
        const StateInfo *info = volume_info(volume, cell);
        if (info->solid || info->block->shape == SHAPE_LIQUID) return;
        borne =
            borne || volume_info(volume, cell_step(cell, direction_opposite(motion->pose.region)))
                             ->block->shape == SHAPE_CUBE;
    }
    double height = motion->pose.soles.axis[direction_axis(motion->pose.region)];
    creature->has_clearance = borne && (motion->flying || height == floor(height));
}

// Most ticks leave it in the same cells, and then no block need be read. False for another tick.
static bool coast(Creature *creature) {
    Motion *motion = &creature->motion;
    Vec3 up = creature_up(creature);
    if (!creature->has_clearance ||
        (!motion->flying && (!motion->on_ground || vec3_dot(motion->velocity, up) > 0)))
        return false;
    Vec3 velocity = motion->flying ? motion->velocity : vec3_flatten(motion->velocity, up);
    Vec3 stride = vec3_on_grid(vec3_scale(velocity, TICK));
    Box cells = bounds_cells(bounds_move(pose_bounds(&motion->pose), stride));
    if (!cell_equal(cells.low, creature->clearance.low) ||
        !cell_equal(cells.high, creature->clearance.high))
        return false;
    motion->pose.soles = vec3_add(motion->pose.soles, stride);
    motion->velocity = velocity;
    motion->against = false;
    motion->on_ground = !motion->flying;
    return true;
}

// Returns the speed at which it has hit the ground.
static double move(Creature *creature, const Volume *volume, double gravity) {
    Motion *motion = &creature->motion;
    Pose *pose = &motion->pose;
    motion->flying = is_borne(creature, volume);
    bool clings = motion->flying && creature->species->moves == CLIMBS;
    if (!clings) follow_region(creature, volume);
    motion->wet = !creature->has_clearance &&
                  is_in_liquid(volume, vec3_step(pose->soles, creature_up(creature), 0.05));
    if (clings) {
        motion->velocity = steer(creature, follow_route(creature, true));
    } else if (motion->flying) {
        glide(creature);
    } else {
        walk(creature, volume, gravity);
    }
    if (coast(creature)) return 0;
    if (creature->has_clearance && !is_ready(creature, volume)) {
        creature->has_clearance = false;
        return 0;
    }
    double falling = -vec3_dot(motion->velocity, creature_up(creature));
    Vec3 before = pose->soles;
    box_move(motion, volume, (Borders){.deferred = true}, false);
    pose->slack = vec3_of(0, 0, 0);
    if (motion->flying && creature->species->moves == SWIMS &&
        !is_in_liquid(volume, pose_anchor(pose))) {
        pose->soles = before;
        motion->velocity = vec3_of(0, 0, 0);
        route_stop(&creature->mind.route);
    }
    if (motion->flying) motion->on_ground = clings;
    if (pose->height < stature_height(pose, STATURE_STANDING))
        pose_fit(pose, volume, stature_height(pose, STATURE_STANDING));
    find_clearance(creature, volume);
    return motion->on_ground && !motion->flying && motion->wet == 0 ? falling : 0;
}

// Whether blocks may have changed near it since it last looked, which it does every few ticks.
static bool doubts_footing(const CreatureContext *context, const Entity *entity) {
    Creature *creature = entity->creature;
    const Volume *volume = context_volume(context, entity->body);
    if (creature->footing == 0) return true;
    if (creature->footing > volume->revision ||
        ((uint64_t)context->tick + entity->id) % FOOTING_PERIOD != 0)
        return false;
    Box places = chunk_places(box_grow(box_of_cell(cell_of(entity->position)), 2));
    EACH_CELL (place, places) {
        const Resident *resident = volume_find(volume, place);
        if (resident == NULL || resident->revision >= creature->footing) return true;
    }
    creature->footing = volume->revision + 1;
    return false;
}

double locomotion_tick(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    const Volume *volume = context_volume(context, entity->body);
    bool changed = doubts_footing(context, entity);
    if (entity->resting && !changed) return 0;
    creature->has_clearance &= !changed;
    if (!creature->has_clearance && !is_ready(creature, volume)) return 0;
    if (changed) {
        creature->footing = volume->revision + 1;
        make_room(context, entity);
    }
    const Motion *motion = &creature->motion;
    double impact = move(creature, volume, gravity_at(context, entity));
    creature->mind.stunned -= creature->mind.stunned > 0;
    entity->resting = (motion->on_ground || motion->flying) && creature->mind.stunned == 0 &&
                      !creature->mind.faces && vec3_dot(motion->velocity, motion->velocity) == 0 &&
                      creature->mind.route.next == creature->mind.route.count;
    locomotion_publish(context, entity);
    return impact;
}

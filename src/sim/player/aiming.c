#include "sim/player/aiming.h"

#include "sim/player/creature_use.h"

// Blocks, by which a creature is larger to aim at than it is, for the sake of the small and quick.
#define GENEROSITY 0.06

HitBox hit_box_of_creature(const Sighting *seen) {
    const Species *species = seen->species;
    Vec3 half = vec3_scale(
        vec3_of(species->width, species->height, max_int(species->length, species->width)),
        sighting_unit(seen) / 2);
    return (HitBox){vec3_step(seen->soles, seen->up, half.y), seen->up, seen->heading,
                    vec3_add(half, vec3_of(GENEROSITY, 0, GENEROSITY))};
}

HitBox hit_box_of_player(const Pose *pose) {
    Bounds bounds = pose_bounds(pose);
    return (HitBox){vec3_lerp(bounds.low, bounds.high, 0.5), vec3_of(0, 1, 0), vec3_of(0, 0, 1),
                    vec3_scale(vec3_sub(bounds.high, bounds.low), 0.5)};
}

LineOfSight line_of_sight(const Player *player, const Command *command, const Volume *volume) {
    Pose pose = player->motion.pose;
    if (command->aims) pose.aim = command->aim;
    LineOfSight line = {pose.eye, pose_forward(&pose), PLAYER_REACH};
    RayHit wall;
    if (!volume_has(volume, player_surroundings(player))) {
        line.clear = 0;
    } else if (ray_cast(volume, line.eye, line.along, PLAYER_REACH, RAY_MEETS_SOLIDS, &wall)) {
        line.clear = wall.distance;
    }
    return line;
}

static Vec3 in_axes(const HitBox *box, Vec3 vector) {
    return vec3_of(vec3_dot(vector, vec3_cross(box->up, box->heading)), vec3_dot(vector, box->up),
                   vec3_dot(vector, box->heading));
}

double line_of_sight_meets(const LineOfSight *line, const HitBox *box, double margin) {
    Vec3 half = vec3_add(box->half, vec3_of(margin, margin, margin));
    double distance = 0;
    Direction face = PLUS_Y;
    bool meets = ray_enters((Bounds){vec3_scale(half, -1), half},
                            in_axes(box, vec3_sub(line->eye, box->centre)),
                            in_axes(box, line->along), &distance, &face);
    return meets && fmax(distance, 0) < line->clear ? fmax(distance, 0) : INFINITY;
}

bool creature_is_target(const Sighting *seen, const Player *player) {
    return seen->activity != ACTIVITY_DIE && seen->id != player->motion.mount.id;
}

Aimed aiming_pick(const LineOfSight *line, const Player *player, const Content *content,
                  const Sightings *creatures, Crowd foes) {
    Aimed target = {.kind = TARGET_NONE};
    double nearest = INFINITY;
    if (player->role == ROLE_VISITOR) return target;
    for (size_t i = 0; i < creatures->count; i++) {
        const Sighting *seen = &creatures->items[i];
        HitBox box = hit_box_of_creature(seen);
        double distance = line_of_sight_meets(line, &box, 0);
        if (distance >= nearest || !creature_is_target(seen, player)) continue;
        nearest = distance;
        target = (Aimed){TARGET_CREATURE, seen->id,
                         .has_use = distance <= CREATURE_REACH &&
                                    creature_use_of(seen, player, content) != CREATURE_USE_NONE};
    }
    for (size_t i = 0; i < foes.count; i++) {
        const Player *other = foes.players[i];
        if (other->id == player->id || !other->online || other->motion.body != player->motion.body)
            continue;
        HitBox box = hit_box_of_player(&other->motion.pose);
        double distance = line_of_sight_meets(line, &box, 0);
        if (distance >= nearest) continue;
        nearest = distance;
        target = (Aimed){.kind = TARGET_PLAYER, .id = (uint64_t)other->id};
    }
    return target;
}

bool plan_buries(const Plan *plan, const Player *player, const Content *content,
                 const Sighting *seen) {
    if (plan->kind != PLAN_PLACE || !creature_is_target(seen, player)) return false;
    const Placement *writes = &plan->writes;
    // What only touches a cell, or seems to after rounding, is not in it.
    const double graze = 1.0 / 32;
    double width = seen->species->width * sighting_unit(seen) / 2 - graze;
    double height = seen->species->height * sighting_unit(seen) / 2;
    Vec3 centre = vec3_step(seen->soles, seen->up, height);
    Vec3 half = vec3_of(width, width, width);
    half.axis[direction_axis(direction_nearest(seen->up))] = height - graze;
    Bounds body = {vec3_sub(centre, half), vec3_add(centre, half)};
    for (int i = 0; i < writes->count; i++) {
        Vec3 corner = cell_corner(writes->cells[i]);
        if (content_state(content, writes->states[i])->solid &&
            bounds_overlap(body, (Bounds){corner, vec3_add(corner, vec3_of(1, 1, 1))}))
            return true;
    }
    return false;
}

#include "sim/creatures/places.h"

// Blocks.
#define SLIVER (1.0 / SIXTEENTHS)
#define JUMP_HEIGHT (1 + SLIVER)

// In blocks of level walking.
#define JUMP_COST 0.7
#define WADING_COST 3.0
#define DIAGONAL 1.4142

Traveller traveller_of(const Creature *creature, const Volume *volume, double drop) {
    return (Traveller){volume,
                       &creature->physique,
                       .climbs = creature->species->moves == CLIMBS,
                       .fireproof = creature->species->fireproof,
                       .wades = creature->motion.wet > 0,
                       .drop = drop};
}

Vec3 place_soles(Place place) {
    return vec3_step(cell_centre(place.cell), direction_vector(place.up),
                     place.lift * SLIVER - 0.5);
}

// The cell that soles are in, and their height above its floor.
static double locate(Vec3 soles, Direction up, Cell *cell) {
    *cell = cell_of(vec3_step(soles, direction_vector(up), SLIVER / 2));
    return vec3_dot(vec3_sub(soles, cell_centre(*cell)), direction_vector(up)) + 0.5;
}

static bool is_liquid(const StateInfo *info) { return info->block->shape == SHAPE_LIQUID; }

Place place_of(const Creature *creature, const Volume *volume) {
    const Pose *pose = &creature->motion.pose;
    Place place = {.up = (uint8_t)pose->region};
    double lift = locate(pose->soles, pose->region, &place.cell);
    const StateInfo *info = volume_medium(volume, place.cell);
    if (creature->species->moves != CLIMBS) {
        place.lift = is_liquid(info) ? SIXTEENTHS - 1 : (uint8_t)lround(lift * SIXTEENTHS);
    } else if (info->solid) {
        place.cell = cell_step(place.cell, pose->region);
    }
    return place;
}

static Bounds box_at(const Traveller *traveller, Vec3 soles, Direction up) {
    Pose pose = {traveller->physique, soles, up, .height = traveller->physique->heights[0]};
    return pose_bounds(&pose);
}

static bool is_in_region(const Space *space, Cell cell, Region region) {
    return space->flat ? region == space->up
                       : region_height(region, cell) == space_shell(space, cell);
}

static bool is_open(const StateInfo *info) {
    return !info->solid && !is_liquid(info) && info->block->rules.burns == 0;
}

static bool is_whole(const StateInfo *info) {
    return info->solid && info->block->shape <= SHAPE_PAINT;
}

// The usual case: a whole block to stand on, and nothing else about.
static bool is_plain(const Traveller *traveller, Cell cell, Direction up) {
    const Volume *volume = traveller->volume;
    return is_open(volume_medium(volume, cell)) &&
           is_whole(volume_medium(volume, cell_step(cell, direction_opposite(up)))) &&
           (traveller->physique->heights[0] <= 1 ||
            is_open(volume_medium(volume, cell_step(cell, up)))) &&
           is_in_region(&volume->space, cell, up);
}

static bool burns(const Traveller *traveller, Cell cell) {
    return !traveller->fireproof && volume_medium(traveller->volume, cell)->block->rules.burns > 0;
}

// Lets its box fall, turning once if it passes into another region. Sets all but `jumps`.
static bool settle(Traveller *traveller, Vec3 soles, Direction up, double drop, RouteStep *to) {
    const Volume *volume = traveller->volume;
    for (bool turned = false; drop >= 0;) {
        Cell cell;
        double lift = locate(soles, up, &cell);
        if (!box_contains(volume->space.buildable, cell) || burns(traveller, cell)) return false;
        if (!is_in_region(&volume->space, cell, up)) {
            up = space_owner(&volume->space, cell);
            soles = place_soles((Place){cell, (uint8_t)up, 0});
            if (turned || collision_overlaps(volume, box_at(traveller, soles, up))) return false;
            turned = true;
            to->turn = cell;
            continue;
        }
        if (is_liquid(volume_medium(volume, cell))) {
            to->place = (Place){cell, (uint8_t)up, SIXTEENTHS - 1};
            return traveller->wades;
        }
        Bounds box = box_at(traveller, soles, up);
        double fall = collision_room(volume, box, direction_opposite(up), lift + SLIVER);
        soles = vec3_step(soles, direction_vector(up), -fall);
        drop -= fall;
        if (fall == lift + SLIVER) continue;
        to->place = (Place){cell, (uint8_t)up, (uint8_t)lround((lift - fall) * SIXTEENTHS)};
        bool on_fence = collision_over_fence(volume, box_at(traveller, soles, up), up);
        traveller->met_fence |= on_fence;
        return drop >= 0 && !on_fence && !burns(traveller, cell_step(cell, up));
    }
    return false;
}

bool place_below(Traveller *traveller, Cell cell, Place *place) {
    Direction up = space_owner(&traveller->volume->space, cell);
    Vec3 soles = place_soles((Place){cell, (uint8_t)up, 0});
    RouteStep to = {0};
    bool found = !collision_overlaps(traveller->volume, box_at(traveller, soles, up)) &&
                 settle(traveller, soles, up, traveller->drop, &to);
    *place = to.place;
    return found;
}

// Tries it level, then as a step up, and then as a jump.
static bool step_across(Traveller *traveller, Place from, Direction side, Stride *stride) {
    const Volume *volume = traveller->volume;
    Cell ahead = cell_step(from.cell, side);
    if (from.lift == 0 && is_whole(volume_medium(volume, cell_step(ahead, from.up))) &&
        is_whole(volume_medium(volume, ahead)))
        return false;
    Vec3 soles = place_soles(from);
    Vec3 up = direction_vector(from.up);
    Bounds box = box_at(traveller, soles, from.up);
    const double lifts[] = {0, traveller->physique->step_height, JUMP_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(lifts); i++) {
        double lift = collision_room(volume, box, from.up, lifts[i]);
        if (collision_room(volume, bounds_move(box, vec3_scale(up, lift)), side, 1) < 1) continue;
        soles = vec3_add(vec3_step(soles, up, lift), direction_vector(side));
        stride->to.jumps = lift > traveller->physique->step_height;
        if (!settle(traveller, soles, from.up, traveller->drop + lift + SLIVER, &stride->to))
            return false;
        bool wet = is_liquid(volume_medium(volume, stride->to.place.cell));
        stride->cost = vec3_length(vec3_sub(place_soles(stride->to.place), place_soles(from))) +
                       JUMP_COST * stride->to.jumps + WADING_COST * wet;
        return true;
    }
    return false;
}

static int walks_from(Traveller *traveller, Place from, Stride strides[MOST_STEPS]) {
    int axis = direction_axis(from.up);
    const Direction sides[] = {
        direction_along(plane_u_axis(axis), false), direction_along(plane_v_axis(axis), false),
        direction_along(plane_u_axis(axis), true), direction_along(plane_v_axis(axis), true)};
    bool plain_here = from.lift == 0 && is_plain(traveller, from.cell, from.up);
    bool plain[COUNT_OF(sides)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Cell ahead = cell_step(from.cell, sides[i]);
        plain[i] = plain_here && is_plain(traveller, ahead, from.up);
        strides[count] = (Stride){{.place = {ahead, from.up, 0}}, 1};
        count += plain[i] || step_across(traveller, from, sides[i], &strides[count]);
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        size_t next = (i + 1) % COUNT_OF(sides);
        Cell corner = cell_step(cell_step(from.cell, sides[i]), sides[next]);
        if (plain[i] && plain[next] && is_plain(traveller, corner, from.up))
            strides[count++] = (Stride){{.place = {corner, from.up, 0}}, DIAGONAL};
    }
    return count;
}

bool place_has_hold(const Volume *volume, Place place) {
    return volume_medium(volume, cell_step(place.cell, direction_opposite(place.up)))->solid;
}

static bool is_free(const Volume *volume, Cell cell) {
    return box_contains(volume->space.buildable, cell) && is_open(volume_medium(volume, cell));
}

static Stride climb_to(Cell cell, Direction up, double cost) {
    return (Stride){{{cell, (uint8_t)up, 0}, cell, false}, cost};
}

// Round an outer corner it passes through a place that has no hold.
static int climbs_from(const Volume *volume, Place from, Stride strides[MOST_STEPS]) {
    Cell under = cell_step(from.cell, direction_opposite(from.up));
    bool held = place_has_hold(volume, from);
    int count = 0;
    EACH_DIRECTION (side) {
        if (direction_axis(side) == direction_axis(from.up)) continue;
        Cell ahead = cell_step(from.cell, side);
        if (!held) {
            if (is_free(volume, under) && volume_medium(volume, cell_step(under, side))->solid)
                strides[count++] = climb_to(under, direction_opposite(side), 0.5);
        } else if (volume_medium(volume, ahead)->solid) {
            strides[count++] = climb_to(from.cell, direction_opposite(side), 0.5);
        } else if (is_free(volume, ahead)) {
            strides[count++] = climb_to(ahead, from.up, 1);
        }
    }
    return count;
}

int places_after(Traveller *traveller, Place from, Stride strides[MOST_STEPS]) {
    return traveller->climbs ? climbs_from(traveller->volume, from, strides)
                             : walks_from(traveller, from, strides);
}

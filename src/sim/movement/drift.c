#include "sim/movement/drift.h"

#include "sim/movement/box.h"

// Blocks a second.
#define RISING_SPEED 4.0 // out of a solid
#define RESTING_SPEED 0.05

// The share of the way to its floating speed that is made up in a tick.
#define GRIP_LIQUID 0.3

Bounds drift_bounds(const Physique *physique, Vec3 centre) {
    Vec3 half = vec3_of(physique->half_width, physique->half_width, physique->half_width);
    return (Bounds){vec3_sub(centre, half), vec3_add(centre, half)};
}

static bool is_liquid(const Volume *volume, Vec3 position) {
    return volume_medium(volume, cell_of(position))->block->shape == SHAPE_LIQUID;
}

bool drift_tick(const Physique *physique, Vec3 *centre, Vec3 *velocity, const Volume *volume,
                double gravity) {
    const Space *space = &volume->space;
    Region region = space_region_at(space, *centre);
    Vec3 up = direction_vector(region);
    Cell cell = cell_of(*centre);
    if (collision_overlaps(volume, drift_bounds(physique, *centre))) {
        *velocity = vec3_of(0, 0, 0);
        *centre = vec3_on_grid(vec3_step(*centre, up, RISING_SPEED * TICK));
        return !box_contains(space->buildable, cell);
    }
    bool afloat = is_liquid(volume, *centre);
    bool surfaced = afloat && !is_liquid(volume, vec3_step(*centre, up, 0.1));
    double rising = vec3_dot(*velocity, up);
    rising = surfaced ? 0
             : afloat ? lerp(rising, physique->float_speed, GRIP_LIQUID)
                      : fmax(rising - gravity * TICK, -physique->fall_speed);
    Motion motion = {.pose = {.physique = physique,
                              .soles = vec3_step(*centre, up, -physique->half_width),
                              .region = region,
                              .height = physique->heights[STATURE_CRAWLING]},
                     .velocity = vec3_step(vec3_flatten(*velocity, up), up, rising)};
    box_move(&motion, volume, (Borders){0}, false);
    // What floats up against a ceiling rests there.
    bool landed = motion.on_ground || (afloat && vec3_dot(motion.velocity, up) == 0);
    *centre = pose_anchor(&motion.pose);
    *velocity = vec3_scale(motion.velocity, landed ? physique->skid : 1);
    // At the very centre every way is down.
    bool at_centre = !space->flat && space_shell(space, cell) == 0;
    return at_centre || (landed && vec3_length(*velocity) < RESTING_SPEED);
}

#include "voxel/ray.h"

bool ray_enters(Bounds bounds, Vec3 origin, Vec3 along, double *distance, Direction *face) {
    double enter = -INFINITY;
    double leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double low = bounds.low.axis[axis] - origin.axis[axis];
        double high = bounds.high.axis[axis] - origin.axis[axis];
        double speed = along.axis[axis];
        if (speed == 0) {
            if (low > 0 || high <= 0) return false;
            continue;
        }
        double near = (speed > 0 ? low : high) / speed;
        if (near > enter) {
            enter = near;
            *face = direction_along(axis, speed > 0);
        }
        leave = fmin(leave, (speed > 0 ? high : low) / speed);
    }
    *distance = enter;
    return enter <= leave && leave > 0;
}

static bool hit_cell(const Volume *volume, Cell cell, Vec3 origin, Vec3 along, RayMeets meets,
                     RayHit *hit) {
    const StateInfo *info = volume_info(volume, cell);
    if (!info->solid && meets == RAY_MEETS_SOLIDS) return false;
    if (info->block->shape == SHAPE_LIQUID &&
        (meets != RAY_MEETS_SOURCES || info->variant != LIQUID_SOURCE))
        return false;
    Bounds bounds[SHAPE_MAX_PARTS];
    int count = volume_bounds(volume, cell, bounds);
    bool found = false;
    for (int i = 0; i < count; i++) {
        double distance = 0;
        Direction face = PLUS_Y;
        if (!ray_enters(bounds[i], origin, along, &distance, &face)) continue;
        if ((distance < 0 && !info->solid) || (found && distance >= hit->distance)) continue;
        distance = fmax(distance, 0);
        *hit = (RayHit){cell, face, distance,
                        vec3_step(vec3_sub(origin, cell_corner(cell)), along, distance)};
        found = true;
    }
    return found;
}

bool ray_cast(const Volume *volume, Vec3 origin, Vec3 along, double reach, RayMeets meets,
              RayHit *hit) {
    Cell cell = cell_of(origin);
    for (;;) {
        if (hit_cell(volume, cell, origin, along, meets, hit)) return hit->distance <= reach;
        // Each crossing is measured from the origin, so that no error gathers along the way.
        double nearest = INFINITY;
        int crossed = 0;
        for (int axis = 0; axis < 3; axis++) {
            double speed = along.axis[axis];
            if (speed == 0) continue;
            double distance = (cell.axis[axis] + (speed > 0) - origin.axis[axis]) / speed;
            if (distance < nearest) {
                nearest = distance;
                crossed = axis;
            }
        }
        if (nearest > reach) return false;
        cell.axis[crossed] += along.axis[crossed] > 0 ? 1 : -1;
    }
}

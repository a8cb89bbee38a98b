#include "sim/collision.h"

static int solid_bounds(Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]) {
    return volume_info(volume, cell)->solid ? volume_bounds(volume, cell, bounds) : 0;
}

double collision_sweep(Volume *volume, Bounds bounds, int axis, double distance) {
    if (distance == 0) return 0;
    Box roaming = space_roaming(&volume->space);
    distance = clamp(distance, fmin(roaming.low.axis[axis] - bounds.low.axis[axis], 0),
                     fmax(roaming.high.axis[axis] + 1.0 - bounds.high.axis[axis], 0));
    Bounds swept = bounds;
    (distance > 0 ? &swept.high : &swept.low)->axis[axis] += distance;
    Box cells = box_intersect(bounds_cells(swept), volume->space.buildable);
    EACH_CELL (cell, cells) {
        Bounds solids[SHAPE_MAX_PARTS];
        int count = solid_bounds(volume, cell, solids);
        for (const Bounds *solid = solids; solid < solids + count; solid++) {
            if (!bounds_overlap(swept, *solid) || bounds_overlap(bounds, *solid)) continue;
            distance = solid->low.axis[axis] >= bounds.high.axis[axis]
                           ? fmin(distance, solid->low.axis[axis] - bounds.high.axis[axis])
                           : fmax(distance, solid->high.axis[axis] - bounds.low.axis[axis]);
        }
    }
    return distance;
}

double collision_room(Volume *volume, Bounds bounds, Direction direction, double distance) {
    return fabs(collision_sweep(volume, bounds, direction_axis(direction),
                                direction_sign(direction) * distance));
}

bool collision_overlaps(Volume *volume, Bounds bounds) {
    Box cells = bounds_cells(bounds);
    EACH_CELL (cell, cells) {
        Bounds solids[SHAPE_MAX_PARTS];
        int count = solid_bounds(volume, cell, solids);
        for (int i = 0; i < count; i++) {
            if (bounds_overlap(bounds, solids[i])) return true;
        }
    }
    return false;
}

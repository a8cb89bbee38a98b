#include "sim/movement/collision.h"

// Blocks.
#define FENCE_GUARD 0.5

static int solid_bounds(const Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]) {
    const StateInfo *info = volume_info(volume, cell);
    if (!info->solid) return 0;
    if (info->block->shape != SHAPE_CUBE) return volume_bounds(volume, cell, bounds);
    bounds[0] = (Bounds){cell_corner(cell), vec3_add(cell_corner(cell), vec3_of(1, 1, 1))};
    return 1;
}

static Bounds swept_along(Bounds bounds, int axis, double distance) {
    (distance > 0 ? &bounds.high : &bounds.low)->axis[axis] += distance;
    return bounds;
}

// Shortens a move so that it ends at a solid that is in its way.
static double stop_at(Bounds solid, Bounds bounds, int axis, double distance) {
    if (!bounds_overlap(swept_along(bounds, axis, distance), solid) ||
        bounds_overlap(bounds, solid))
        return distance;
    return distance > 0 ? solid.low.axis[axis] - bounds.high.axis[axis]
                        : solid.high.axis[axis] - bounds.low.axis[axis];
}

double collision_sweep(const Volume *volume, Bounds bounds, int axis, double distance) {
    if (distance == 0) return 0;
    Box roaming = space_roaming(&volume->space);
    distance = clamp(distance, fmin(roaming.low.axis[axis] - bounds.low.axis[axis], 0),
                     fmax(roaming.high.axis[axis] + 1.0 - bounds.high.axis[axis], 0));
    Box cells =
        box_intersect(bounds_cells(swept_along(bounds, axis, distance)), volume->space.buildable);
    EACH_CELL (cell, cells) {
        Bounds solids[SHAPE_MAX_PARTS];
        int count = solid_bounds(volume, cell, solids);
        for (int i = 0; i < count; i++) distance = stop_at(solids[i], bounds, axis, distance);
    }
    return distance;
}

double collision_room(const Volume *volume, Bounds bounds, Direction direction, double distance) {
    return fabs(collision_sweep(volume, bounds, direction_axis(direction),
                                direction_sign(direction) * distance));
}

bool collision_overlaps(const Volume *volume, Bounds bounds) {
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

// The cells whose fences may reach into the bounds.
static Box cells_under(Bounds bounds, Direction up) {
    return bounds_cells(swept_along(bounds, direction_axis(up), -direction_sign(up) * FENCE_GUARD));
}

// The spaces over the parts of a fence or a shut gate, or none for another block.
static int fence_guards(const Volume *volume, Cell cell, Direction up,
                        Bounds guards[SHAPE_MAX_PARTS]) {
    const StateInfo *info = volume_info(volume, cell);
    if (info->block->shape != SHAPE_FENCE && info->block->shape != SHAPE_GATE) return 0;
    int axis = direction_axis(up);
    Orientation orientation = state_orientation(info, space_owner(&volume->space, cell));
    if (direction_axis(orientation_turn_direction(orientation, PLUS_Y)) != axis) return 0;
    int count = solid_bounds(volume, cell, guards);
    double top = cell_centre(cell).axis[axis] + direction_sign(up) * (0.5 + FENCE_GUARD);
    for (int i = 0; i < count; i++)
        (direction_sign(up) > 0 ? &guards[i].high : &guards[i].low)->axis[axis] = top;
    return count;
}

bool collision_over_fence(const Volume *volume, Bounds bounds, Direction up) {
    Box cells = cells_under(bounds, up);
    EACH_CELL (cell, cells) {
        Bounds guards[SHAPE_MAX_PARTS];
        int count = fence_guards(volume, cell, up, guards);
        for (int i = 0; i < count; i++) {
            if (bounds_overlap(bounds, guards[i])) return true;
        }
    }
    return false;
}

double collision_sweep_fences(const Volume *volume, Bounds bounds, Direction up, int axis,
                              double distance) {
    if (distance == 0 || collision_over_fence(volume, bounds, up)) return distance;
    Box cells = cells_under(swept_along(bounds, axis, distance), up);
    EACH_CELL (cell, cells) {
        Bounds guards[SHAPE_MAX_PARTS];
        int count = fence_guards(volume, cell, up, guards);
        for (int i = 0; i < count; i++) distance = stop_at(guards[i], bounds, axis, distance);
    }
    return distance;
}

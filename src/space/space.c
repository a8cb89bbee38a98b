#include "space/space.h"

enum { ROAMING_LIMIT = 100000000 };

Space space_cube(int size) {
    return (Space){.buildable =
                       box_grow(box_between(cell_at(-1, -1, -1), cell_at(0, 0, 0)), size / 2 - 1)};
}

Space space_fixed(Region up, Box buildable) { return (Space){true, up, buildable}; }

Space space_flat(void) {
    Cell half = cell_at(FLAT_HALF_WIDTH, FLAT_HALF_HEIGHT, FLAT_HALF_WIDTH);
    return space_fixed(PLUS_Y,
                       (Box){cell_sub(cell_at(0, 0, 0), half), cell_sub(half, cell_at(1, 1, 1))});
}

Box space_roaming(const Space *space) {
    return space->flat ? space->buildable : space_cube(2 * ROAMING_LIMIT).buildable;
}

void region_heights(Region region, Box box, int *low, int *high) {
    *low = min_int(region_height(region, box.low), region_height(region, box.high));
    *high = max_int(region_height(region, box.low), region_height(region, box.high));
}

static Cell innermost_cell(Box box) {
    Cell innermost;
    for (int axis = 0; axis < 3; axis++)
        innermost.axis[axis] = clamp_int(0, box.low.axis[axis], box.high.axis[axis]);
    return innermost;
}

void space_shells(const Space *space, Box box, int *lowest, int *highest) {
    if (space->flat) {
        region_heights(space->up, box, lowest, highest);
        return;
    }
    *lowest = space_shell(space, innermost_cell(box));
    *highest = max_int(space_shell(space, box.low), space_shell(space, box.high));
}

unsigned space_regions(const Space *space, Box box) {
    if (space->flat) return 1U << space->up;
    Cell innermost = innermost_cell(box);
    unsigned regions = 0;
    EACH_DIRECTION (region) {
        int low = 0;
        int high = 0;
        region_heights(region, box, &low, &high);
        if (high >= space_column_floor(space, column_of(region, innermost)))
            regions |= 1U << region;
    }
    return regions;
}

Region space_region_at(const Space *space, Vec3 position) {
    return space->flat ? space->up : direction_nearest(position);
}

Region space_region_after(const Space *space, Vec3 position, Region current, double margin) {
    Region best = space_region_at(space, position);
    double lead = vec3_dot(position, vec3_sub(direction_vector(best), direction_vector(current)));
    return lead > margin ? best : current;
}

void space_blend(const Space *space, Vec3 position, double width, double weights[DIRECTION_COUNT]) {
    Region best = space_region_at(space, position);
    double top = vec3_dot(position, direction_vector(best));
    double sum = 0;
    EACH_DIRECTION (region) {
        double height = vec3_dot(position, direction_vector(region));
        weights[region] = space->flat ? region == best : smoothstep(top - width, top, height);
        sum += weights[region];
    }
    EACH_DIRECTION (region) {
        weights[region] /= sum;
    }
}

Vec3 space_sink(const Space *space, Cell corner, double depth) {
    Vec3 at = cell_corner(corner);
    if (space->flat) return vec3_step(at, direction_vector(space->up), -depth);
    double limit = vec3_dot(at, direction_vector(space_region_at(space, at))) - depth;
    return vec3_of(clamp(at.x, -limit, limit), clamp(at.y, -limit, limit),
                   clamp(at.z, -limit, limit));
}

Rotation region_turn(Region from, Region to, Vec3 pivot) {
    if (from == to) return rotation_none();
    if (from == direction_opposite(to)) return (Rotation){pivot, 0};
    Vec3 axis = vec3_cross(direction_vector(from), direction_vector(to));
    return (Rotation){vec3_scale(axis, sqrt(0.5)), sqrt(0.5)};
}

// Which way is up. A cube body is centred on the lattice corner at the origin and has six regions,
// split by the planes |x| = |y|, |y| = |z| and |x| = |z|. A flat space is all one region, which
// may be any of the six; the flat world's is +Y.
#pragma once

#include "space/cell.h"

// A region is named by its up.
typedef Direction Region;

// The flat world's cells run from minus these to one less than these.
enum { FLAT_HALF_WIDTH = 1024000000, FLAT_HALF_HEIGHT = 32000 };

typedef struct Space {
    bool flat; // it has one fixed up
    Region up; // that one
    Box buildable;
} Space;

Space space_cube(int size);

// `buildable` is made of whole chunks.
Space space_fixed(Region up, Box buildable);

// The flat world.
Space space_flat(void);

// Where a player may be: a cube body can be left far behind, a flat one ends at its last cells.
Box space_roaming(const Space *space);

// A cell's height along a region's up. The cells beside the centre are at 0 in their regions.
static inline int region_height(Region region, Cell cell) {
    int along = cell.axis[direction_axis(region)];
    return direction_sign(region) > 0 ? along : -1 - along;
}

// A vertical line of cells in a region. `u` and `v` are coordinates on the plane axes.
typedef struct Column {
    Region region;
    int u, v;
} Column;

static inline Column column_of(Region region, Cell cell) {
    int axis = direction_axis(region);
    return (Column){region, cell.axis[plane_u_axis(axis)], cell.axis[plane_v_axis(axis)]};
}

static inline Cell column_cell(Column column, int height) {
    int axis = direction_axis(column.region);
    int along = direction_sign(column.region) > 0 ? height : -1 - height;
    return axis == 0   ? cell_at(along, column.v, column.u)
           : axis == 1 ? cell_at(column.u, along, column.v)
                       : cell_at(column.u, column.v, along);
}

// How many cells lie between a coordinate and the centre.
static inline int cells_from_centre(int coordinate) {
    return coordinate < 0 ? -1 - coordinate : coordinate;
}

// The height of the lowest cell of a column that is in its region, border cells included.
static inline int space_column_floor(const Space *space, Column column) {
    if (space->flat)
        return min_int(region_height(space->up, space->buildable.low),
                       region_height(space->up, space->buildable.high));
    return max_int(cells_from_centre(column.u), cells_from_centre(column.v));
}

// The height of a cell above the centre: cells of one shell form the skin of a cube, or a plane.
static inline int space_shell(const Space *space, Cell cell) {
    if (space->flat) return region_height(space->up, cell);
    return max_int(cells_from_centre(cell.y),
                   max_int(cells_from_centre(cell.x), cells_from_centre(cell.z)));
}

// The one region that orients a cell; on a border Y goes before X, and X before Z.
static inline Region space_owner(const Space *space, Cell cell) {
    if (space->flat) return space->up;
    int shell = space_shell(space, cell);
    int axis = cells_from_centre(cell.y) == shell ? 1 : cells_from_centre(cell.x) == shell ? 0 : 2;
    return direction_along(axis, cell.axis[axis] < 0);
}

// A bit for each region that holds some cell of the box. A border cell is in all that tie.
unsigned space_regions(const Space *space, Box box);

// The shells that a box spans.
void space_shells(const Space *space, Box box, int *lowest, int *highest);

// The heights that a box spans in a region.
void region_heights(Region region, Box box, int *low, int *high);

Region space_region_at(const Space *space, Vec3 position);

// The region of something that was in `current`: it changes once another leads by `margin`.
Region space_region_after(const Space *space, Vec3 position, Region current, double margin);

// How much each region counts at a position, summing to 1, blended over `width` blocks at a border.
void space_blend(const Space *space, Vec3 position, double width, double weights[DIRECTION_COUNT]);

// Moves a lattice corner `depth` blocks down. On a border it sinks along every up at once, so a
// shell stays closed as it shrinks.
Vec3 space_sink(const Space *space, Cell corner, double depth);

// The turn that takes one up to another. A half turn is made about `pivot`, which lies across both.
Rotation region_turn(Region from, Region to, Vec3 pivot);

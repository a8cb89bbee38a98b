// The lattice: cells, boxes of cells, and the six directions between neighbours.
// Right-handed, one unit a block; cell (i, j, k) spans i..i+1, j..j+1 and k..k+1.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/number.h"
#include "base/vector.h"

typedef union Cell {
    struct {
        int32_t x, y, z;
    };
    int32_t axis[3];
} Cell;

static inline Cell cell_at(int x, int y, int z) { return (Cell){{x, y, z}}; }
static inline Cell cell_add(Cell a, Cell b) { return cell_at(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Cell cell_sub(Cell a, Cell b) { return cell_at(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline bool cell_equal(Cell a, Cell b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

// The cell that holds a position, which must be within the range of cells.
static inline Cell cell_of(Vec3 position) {
    return cell_at((int)floor(position.x), (int)floor(position.y), (int)floor(position.z));
}

static inline Vec3 cell_corner(Cell cell) { return vec3_of(cell.x, cell.y, cell.z); }
static inline Vec3 cell_centre(Cell cell) {
    return vec3_of(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5);
}

// A total order: by y, then z, then x.
static inline int cell_compare(Cell a, Cell b) {
    return a.y != b.y ? COMPARE(a.y, b.y) : a.z != b.z ? COMPARE(a.z, b.z) : COMPARE(a.x, b.x);
}

// A cell of one body.
typedef struct Site {
    int body;
    Cell cell;
} Site;

// In the order of the regions whose ups they are.
typedef enum Direction { PLUS_Y, MINUS_Y, PLUS_X, MINUS_X, PLUS_Z, MINUS_Z } Direction;

enum { DIRECTION_COUNT = 6 };

#define EACH_DIRECTION(name)                                                                       \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                                \
    for (Direction name = PLUS_Y; (int)(name) < DIRECTION_COUNT; (name)++)

extern const char *const DIRECTION_NAMES[DIRECTION_COUNT];

static inline int direction_axis(Direction direction) {
    static const int axes[DIRECTION_COUNT] = {1, 1, 0, 0, 2, 2};
    return axes[direction];
}

static inline int direction_sign(Direction direction) { return (direction & 1U) != 0 ? -1 : 1; }
static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 1U);
}

static inline Direction direction_along(int axis, bool negative) {
    static const Direction positive[3] = {PLUS_X, PLUS_Y, PLUS_Z};
    return (Direction)(positive[axis] + negative);
}

// The two axes, u and v, of the planes that lie across an axis.
static inline int plane_u_axis(int axis) { return axis == 0 ? 2 : 0; }
static inline int plane_v_axis(int axis) { return axis == 1 ? 2 : 1; }

static inline Cell cell_step(Cell cell, Direction direction) {
    static const Cell steps[DIRECTION_COUNT] = {{{0, 1, 0}},  {{0, -1, 0}}, {{1, 0, 0}},
                                                {{-1, 0, 0}}, {{0, 0, 1}},  {{0, 0, -1}}};
    return cell_add(cell, steps[direction]);
}

static inline Vec3 direction_vector(Direction direction) {
    return cell_corner(cell_step(cell_at(0, 0, 0), direction));
}

// The direction closest to a vector; ties go to Y, then X, then Z.
Direction direction_nearest(Vec3 vector);

// Both corners are included. It is empty when `low` exceeds `high` on some axis.
typedef struct Box {
    Cell low, high;
} Box;

// Visits the cells of a box in the order of cell_compare. `break` leaves only the row.
#define EACH_CELL(name, box)                                                                       \
    for (int name##_y = (box).low.y; name##_y <= (box).high.y; name##_y++)                         \
        for (int name##_z = (box).low.z; name##_z <= (box).high.z; name##_z++)                     \
            /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                        \
            for (Cell name = cell_at((box).low.x, name##_y, name##_z); (name).x <= (box).high.x;   \
                 (name).x++)

static inline Box box_of_cell(Cell cell) { return (Box){cell, cell}; }
static inline Box box_empty(void) { return (Box){cell_at(0, 0, 0), cell_at(-1, -1, -1)}; }

static inline bool box_is_empty(Box box) {
    return box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z;
}

static inline bool box_contains(Box box, Cell cell) {
    return cell.x >= box.low.x && cell.x <= box.high.x && cell.y >= box.low.y &&
           cell.y <= box.high.y && cell.z >= box.low.z && cell.z <= box.high.z;
}

static inline Box box_grow(Box box, int by) {
    return (Box){cell_sub(box.low, cell_at(by, by, by)), cell_add(box.high, cell_at(by, by, by))};
}

// The same cells, counted from `origin`.
static inline Box box_relative(Box box, Cell origin) {
    return (Box){cell_sub(box.low, origin), cell_sub(box.high, origin)};
}

Box box_between(Cell a, Cell b);
Box box_intersect(Box a, Box b);

// The least box that holds both.
Box box_join(Box a, Box b);

// The number of cells, as a double because it may pass 2^64.
double box_volume(Box box);

static inline Cell box_size(Box box) {
    return cell_add(cell_sub(box.high, box.low), cell_at(1, 1, 1));
}

// From a position to the nearest point of the box; 0 inside it.
double box_distance(Box box, Vec3 position);

// A box in continuous space. Two that only touch do not overlap.
typedef struct Bounds {
    Vec3 low, high;
} Bounds;

static inline bool bounds_overlap(Bounds a, Bounds b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y &&
           a.low.z < b.high.z && b.low.z < a.high.z;
}

static inline Bounds bounds_move(Bounds bounds, Vec3 by) {
    return (Bounds){vec3_add(bounds.low, by), vec3_add(bounds.high, by)};
}

// The cells that the bounds overlap.
static inline Box bounds_cells(Bounds bounds) {
    Vec3 high = bounds.high;
    return (Box){cell_of(bounds.low),
                 cell_at((int)ceil(high.x) - 1, (int)ceil(high.y) - 1, (int)ceil(high.z) - 1)};
}

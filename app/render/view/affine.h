// Affine maps in double precision, for placing joints and the things that hang on them, and the
// few helpers on vectors that go with them.
#pragma once

#include "base/angle.h"
#include "space/cell.h"

// Where the three axes and the origin end up.
typedef struct Affine {
    Vec3 axes[3], origin;
} Affine;

static inline Affine affine_of(Vec3 origin, Rotation turn, Vec3 scale) {
    return (Affine){{rotation_apply(turn, vec3_of(scale.x, 0, 0)),
                     rotation_apply(turn, vec3_of(0, scale.y, 0)),
                     rotation_apply(turn, vec3_of(0, 0, scale.z))},
                    origin};
}

static inline Affine affine_scaled(Vec3 origin, Rotation turn, double scale) {
    return affine_of(origin, turn, vec3_of(scale, scale, scale));
}

static inline Affine affine_none(void) {
    return affine_scaled(vec3_of(0, 0, 0), rotation_none(), 1);
}

static inline Vec3 affine_vector(Affine map, Vec3 a) {
    return vec3_step(vec3_step(vec3_scale(map.axes[0], a.x), map.axes[1], a.y), map.axes[2], a.z);
}

static inline Vec3 affine_point(Affine map, Vec3 a) {
    return vec3_add(map.origin, affine_vector(map, a));
}

static inline Affine affine_then(Affine first, Affine second) {
    return (Affine){{affine_vector(second, first.axes[0]), affine_vector(second, first.axes[1]),
                     affine_vector(second, first.axes[2])},
                    affine_point(second, first.origin)};
}

// A map that flattens space has no inverse, and gives the one that changes nothing.
static inline Affine affine_inverse(Affine map) {
    double volume = vec3_dot(map.axes[0], vec3_cross(map.axes[1], map.axes[2]));
    Affine inverse = affine_none();
    if (fabs(volume) < 1e-30) return inverse;
    for (int row = 0; row < 3; row++) {
        Vec3 across = vec3_cross(map.axes[(row + 1) % 3], map.axes[(row + 2) % 3]);
        for (int axis = 0; axis < 3; axis++)
            inverse.axes[axis].axis[row] = across.axis[axis] / volume;
    }
    inverse.origin = vec3_scale(affine_vector(inverse, map.origin), -1);
    return inverse;
}

// Turns about Z, then X, then Y, by those parts of a vector of degrees.
static inline Rotation rotation_of_degrees(Vec3 degrees) {
    return rotation_then(rotation_then(rotation_about(vec3_of(0, 0, 1), degrees.z / 360),
                                       rotation_about(vec3_of(1, 0, 0), degrees.x / 360)),
                         rotation_about(vec3_of(0, 1, 0), degrees.y / 360));
}

static inline Vec3 vec3_from_floats(const float from[3]) {
    return vec3_of(from[0], from[1], from[2]);
}

static inline void vec3_to_floats(float to[3], Vec3 from) {
    for (int axis = 0; axis < 3; axis++) to[axis] = (float)from.axis[axis];
}

// The least bounds that also hold a point.
static inline Bounds bounds_with(Bounds bounds, Vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        bounds.low.axis[axis] = fmin(bounds.low.axis[axis], point.axis[axis]);
        bounds.high.axis[axis] = fmax(bounds.high.axis[axis], point.axis[axis]);
    }
    return bounds;
}

// From 0xRRGGBB to channels of 0 to 1.
static inline Vec3 vec3_from_colour(uint32_t colour) {
    return vec3_scale(vec3_of(colour >> 16, colour >> 8 & 255, colour & 255), 1 / 255.0);
}

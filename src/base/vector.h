// Double vectors and rotations. Only arithmetic and square roots, which every machine rounds
// alike, so the tick may use all of it.
#pragma once

#include <math.h>

typedef union Vec3 {
    struct {
        double x, y, z;
    };
    double axis[3];
} Vec3;

static inline Vec3 vec3_of(double x, double y, double z) { return (Vec3){{x, y, z}}; }
static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return vec3_of(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return vec3_of(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline Vec3 vec3_scale(Vec3 a, double by) { return vec3_of(a.x * by, a.y * by, a.z * by); }
static inline double vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double vec3_length(Vec3 a) { return sqrt(vec3_dot(a, a)); }

// `from`, moved by `distance` times `along`.
static inline Vec3 vec3_step(Vec3 from, Vec3 along, double distance) {
    return vec3_add(from, vec3_scale(along, distance));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double t) {
    return vec3_step(from, vec3_sub(to, from), t);
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return vec3_of(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// The zero vector stays zero.
static inline Vec3 vec3_unit(Vec3 a) {
    double length = vec3_length(a);
    return length > 0 ? vec3_of(a.x / length, a.y / length, a.z / length) : a;
}

// What is left of `a` without its part along the unit vector `normal`.
static inline Vec3 vec3_flatten(Vec3 a, Vec3 normal) {
    return vec3_step(a, normal, -vec3_dot(a, normal));
}

// A unit quaternion.
typedef struct Rotation {
    Vec3 vector;
    double scalar;
} Rotation;

static inline Rotation rotation_none(void) { return (Rotation){vec3_of(0, 0, 0), 1}; }

static inline Rotation rotation_inverse(Rotation r) {
    return (Rotation){vec3_scale(r.vector, -1), r.scalar};
}

static inline Vec3 rotation_apply(Rotation r, Vec3 a) {
    Vec3 twice = vec3_scale(vec3_cross(r.vector, a), 2);
    return vec3_add(vec3_step(a, twice, r.scalar), vec3_cross(r.vector, twice));
}

// `first`, then `second`.
static inline Rotation rotation_then(Rotation first, Rotation second) {
    Vec3 sum = vec3_step(vec3_scale(first.vector, second.scalar), second.vector, first.scalar);
    return (Rotation){vec3_add(sum, vec3_cross(second.vector, first.vector)),
                      first.scalar * second.scalar - vec3_dot(first.vector, second.vector)};
}

// A part of the rotation, the short way round: none at 0, all of it at 1.
static inline Rotation rotation_part(Rotation r, double part) {
    Vec3 vector = vec3_scale(r.vector, r.scalar < 0 ? -part : part);
    double scalar = 1 + (fabs(r.scalar) - 1) * part;
    double length = sqrt(vec3_dot(vector, vector) + scalar * scalar);
    return (Rotation){vec3_scale(vector, 1 / length), scalar / length};
}

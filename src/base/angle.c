#include "base/angle.h"

double angle_sine(double turns) {
    turns -= floor(turns + 0.5);
    if (fabs(turns) > 0.25) turns = (turns > 0 ? 0.5 : -0.5) - turns;
    double x = turns * 2 * M_PI;
    // Taylor's series, whose next term is below the last bit within a quarter turn.
    double sum = 1;
    for (int n = 21; n > 1; n -= 2) sum = 1 - sum * x * x / (n * (n - 1));
    return x * sum;
}

Rotation rotation_about(Vec3 axis, double turns) {
    return (Rotation){vec3_scale(axis, angle_sine(turns / 2)), angle_cosine(turns / 2)};
}

Rotation rotation_between(Vec3 from, Vec3 to, Vec3 pivot) {
    Vec3 halfway = vec3_add(from, to);
    if (vec3_length(halfway) < 1e-7) return (Rotation){pivot, 0};
    halfway = vec3_unit(halfway);
    return (Rotation){vec3_cross(from, halfway), vec3_dot(from, halfway)};
}

Rotation rotation_toward(Vec3 from, Vec3 to, Vec3 pivot, double turns) {
    Rotation whole = rotation_between(from, to, pivot);
    return vec3_length(whole.vector) <= angle_sine(turns / 2)
               ? whole
               : rotation_about(vec3_unit(whole.vector), turns);
}

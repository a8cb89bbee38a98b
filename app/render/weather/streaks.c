#include "render/weather/streaks.h"

void streaks_add(Streaks *streaks, const Frame *frame, Streak streak) {
    static const int corners[6] = {0, 1, 3, 0, 3, 2};
    const Camera *camera = &frame->camera;
    double pixel = vec3_length(streak.from) * frame->field_of_view * M_PI / 180 / frame->height;
    double half = greater(streak.width, pixel) / 2;
    double opacity = streak.opacity * sqrt(streak.width / (2 * half));
    Vec3 sight = vec3_unit(streak.from);
    Vec3 along = vec3_unit(vec3_flatten(vec3_sub(streak.to, streak.from), sight));
    if (vec3_dot(along, along) == 0) {
        along = camera->up;
        sight = camera->forward;
    }
    Vec3 across = vec3_cross(along, sight);
    const Vec3 ends[2] = {vec3_step(streak.from, along, -half), vec3_step(streak.to, along, half)};
    for (int i = 0; i < 6; i++) {
        Vec3 at = vec3_step(ends[corners[i] / 2], across, corners[i] % 2 == 0 ? -half : half);
        StreakVertex vertex = {{(float)at.x, (float)at.y, (float)at.z},
                               {(float)streak.colour.x, (float)streak.colour.y,
                                (float)streak.colour.z, (float)opacity},
                               {(float)streak.lamp, streak.glows}};
        ARRAY_PUSH(*streaks, vertex);
    }
}

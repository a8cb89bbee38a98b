#include "space/sun.h"

// The hour in each region when it is midnight in region 0.
static const int HOURS_AHEAD[DIRECTION_COUNT] = {0, 12, 8, 20, 16, 4};

Vec3 sun_axis(void) { return vec3_unit(vec3_of(1, 1, 1)); }

Rotation sun_turn(double clock) {
    double half_angle = M_PI * fmod(clock, DAY_TICKS) / DAY_TICKS;
    return (Rotation){vec3_scale(sun_axis(), sin(half_angle)), cos(half_angle)};
}

Vec3 sun_direction(double clock) {
    return rotation_apply(sun_turn(clock), vec3_unit(vec3_of(1, -2, 1)));
}

double sun_hour(int64_t clock, Region region) {
    int64_t local = (clock + HOURS_AHEAD[region] * DAY_TICKS / 24) % DAY_TICKS;
    return (double)local * 24 / DAY_TICKS;
}

int64_t sun_clock_at(double hour, Region region) {
    return (int64_t)((hour + 24 - HOURS_AHEAD[region]) * DAY_TICKS / 24 + 0.5) % DAY_TICKS;
}

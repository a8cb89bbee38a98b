#include "space/sun.h"

// The hour in each region when it is midnight in region 0.
static const int HOURS_AHEAD[DIRECTION_COUNT] = {0, 12, 8, 20, 16, 4};

Vec3 sun_axis(void) { return vec3_unit(vec3_of(1, 1, 1)); }
Vec3 sun_at_midnight(void) { return vec3_unit(vec3_of(1, -2, 1)); }

static int64_t ticks_into_day(int64_t clock, int day, Region region) {
    return (clock + HOURS_AHEAD[region] * (day / 24)) % day;
}

double sun_hour(int64_t clock, int day, Region region) {
    return (double)ticks_into_day(clock, day, region) * 24 / day;
}

bool sun_is_down(int64_t clock, int day, Region region) {
    return fabs(sun_hour(clock, day, region) - 12) > 6;
}

int64_t sun_next_hour(int64_t clock, int day, Region region, double hour) {
    int64_t wanted = (int64_t)floor(hour * day / 24 + 0.5);
    return clock + (wanted + day - ticks_into_day(clock, day, region)) % day;
}

#include "terrain/home.h"

enum { CANDIDATES = 128, BEARINGS = 8, SIGHTS = 8 };

static const int BEARING_STEPS[BEARINGS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

typedef struct Outlook {
    Column column;
    int bearing;
    double score;
} Outlook;

static double altitude_of(const Land *land, Column column) {
    return land_altitude(land, land_point(land, column));
}

// The rise that the player would stand on.
static double rise_at(const Land *land, double altitude) {
    return floor(fmax(altitude, 2) + 3 * land->relief) + 0.8;
}

// Rewards open land, water in sight, and mountains far behind them.
static double view_score(const Land *land, Column from, double altitude, int bearing) {
    double eye = rise_at(land, altitude) + 2;
    double skyline = -INFINITY; // the steepest slope from the eye to the ground so far
    double seen_land = 0;
    double seen_water = 0;
    double highest = 0;
    double hemmed_in = 0;
    double stride = (0.5 + 1.5 * land->breadth) * (bearing % 2 == 1 ? 0.75 : 1);
    Points points = {.scalar = land->scalar};
    for (int sight = 2; sight <= SIGHTS; sight++) {
        int distance = (int)(stride * sight * sight);
        Column column = {PLUS_Y, from.u + BEARING_STEPS[bearing][0] * distance,
                         from.v + BEARING_STEPS[bearing][1] * distance};
        if (space_column_floor(&land->space, column) > land->sea + 2) break;
        points_add(&points, land_point(land, column));
    }
    Samples altitudes = land_altitudes(land, &points, 1);
    for (int sight = 2; sight < 2 + points.count; sight++) {
        int distance = (int)(stride * sight * sight);
        double there = altitudes.at[sight - 2];
        double slope = (fmax(there, 0) - eye) / distance;
        if (sight <= 5) hemmed_in += fmax(slope, 0);
        if (slope < skyline) continue;
        skyline = slope;
        *(there < 0 ? &seen_water : &seen_land) += 1;
        if (sight > 5) highest = fmax(highest, there);
    }
    return 0.6 * seen_land + 1.5 * fmin(seen_water, 2) + 9 * fmin(highest / land->peak, 0.5) -
           12 * hemmed_in;
}

static Outlook candidate(const Land *land, Random *random) {
    int range = land->space.flat ? 900 : land->sea * 3 / 4;
    Outlook outlook = {.column.region = PLUS_Y, .score = -INFINITY};
    outlook.column.u = random_int(random, -range, range);
    outlook.column.v = random_int(random, -range, range);
    int first = 0;
    int count = BEARINGS;
    if (!land->space.flat) {
        // Near an edge and looking along it, with the morning sun behind and the moon ahead.
        int out = land->sea - (int)(5 + random_int(random, 16, 36) * land->breadth);
        outlook.column.u = abs(outlook.column.u);
        outlook.column.v = random_int(random, 0, 1) == 0 ? out : -out;
        first = BEARINGS / 2;
        count = 1;
    }
    double altitude = altitude_of(land, outlook.column);
    if (altitude < 1) return (Outlook){outlook.column, first % BEARINGS, altitude - 1000};
    double views[BEARINGS];
    for (int i = 0; i < BEARINGS; i++) views[i] = view_score(land, outlook.column, altitude, i);
    double comfort = -0.15 * fabs(altitude - 2 - 6 * land->relief);
    for (int i = first; i < first + count; i++) {
        // The picture is wide, so what lies to either side counts too.
        double beside = views[(i + 1) % BEARINGS] + views[(i + BEARINGS - 1) % BEARINGS];
        double score = comfort + views[i % BEARINGS] + 0.6 * beside;
        if (score > outlook.score) outlook = (Outlook){outlook.column, i % BEARINGS, score};
    }
    return outlook;
}

// Ahead and to one side; on a planet, that side which is away from the edge.
static Vec3 place_landmark(const Land *land, Vec3 heading) {
    Vec3 aside = vec3_cross(heading, vec3_of(0, 1, 0));
    if (vec3_dot(aside, land->home) > 0) aside = vec3_scale(aside, -1);
    if (land->space.flat)
        return vec3_step(vec3_step(land->home, heading, 1.7 * land->peak), aside, 0.7 * land->peak);
    Vec3 at = vec3_step(vec3_step(land->home, heading, 2.3 * land->peak), aside, 1.6 * land->peak);
    double limit = land->sea - 1.15 * land->peak;
    return vec3_of(clamp(at.x, -limit, limit), at.y, clamp(at.z, -limit, limit));
}

Start home_settle(Land *land) {
    Random random = {land_seed(land, FIELD_HOME)};
    Outlook best = candidate(land, &random);
    for (int i = 1; i < CANDIDATES; i++) {
        Outlook other = candidate(land, &random);
        if (other.score > best.score) best = other;
    }
    land->home_altitude = fmin(rise_at(land, altitude_of(land, best.column)), land->peak);
    land->home = land_point(land, best.column);
    const int *step = BEARING_STEPS[best.bearing];
    Vec3 heading = vec3_unit(vec3_of(step[0], 0, step[1]));
    land->landmark = place_landmark(land, heading);
    land->glade = vec3_step(land->home, heading, 9 + 12 * land->breadth);
    land->has_home = true;
    int ground = land_ground(land, altitude_of(land, best.column));
    return (Start){vec3_of(best.column.u + 0.5, ground + 1, best.column.v + 0.5), heading};
}

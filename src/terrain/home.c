#include "terrain/home.h"

enum { CANDIDATES = 96, BEARINGS = 8, SIGHTS = 6 };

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

// Rewards ground that falls away nearby, water in sight, and mountains far behind it.
static double view_score(const Land *land, Column from, double altitude, int bearing) {
    double score = 0;
    bool water = false;
    double highest = 0;
    for (int sight = 1; sight <= SIGHTS; sight++) {
        int distance = (int)((1 + 3 * land->breadth) * sight * sight);
        Column column = {PLUS_Y, from.u + BEARING_STEPS[bearing][0] * distance,
                         from.v + BEARING_STEPS[bearing][1] * distance};
        if (space_column_floor(&land->space, column) > land->sea + 4) break;
        double there = altitude_of(land, column);
        if (sight <= 3) score += clamp((altitude - there) / distance * 8, -6, 1);
        water = water || (there < -1 && sight > 1 && sight < SIGHTS);
        if (sight > 3) highest = fmax(highest, there);
    }
    return score + 3 * water + 7 * highest / land->peak;
}

static Outlook candidate(const Land *land, Random *random) {
    int range = land->space.flat ? 900 : land->sea * 3 / 4;
    Outlook outlook = {.column.region = PLUS_Y, .score = -INFINITY};
    outlook.column.u = random_int(random, -range, range);
    outlook.column.v = random_int(random, -range, range);
    int first = 0;
    int count = BEARINGS;
    if (!land->space.flat) {
        // Near one of the four edges, looking at it aslant.
        int side = 2 * random_int(random, 0, 3);
        int out = land->sea - (int)(7 + random_int(random, 20, 50) * land->breadth);
        if (BEARING_STEPS[side][0] != 0) outlook.column.u = BEARING_STEPS[side][0] * out;
        if (BEARING_STEPS[side][1] != 0) outlook.column.v = BEARING_STEPS[side][1] * out;
        first = side + BEARINGS - 1;
        count = 3;
    }
    double altitude = altitude_of(land, outlook.column);
    double comfort = -fabs(altitude - 3 - 8 * land->relief) * 0.3 - (altitude < 2 ? 8 : 0);
    for (int i = first; i < first + count; i++) {
        double score = comfort + view_score(land, outlook.column, altitude, i % BEARINGS);
        if (score > outlook.score) outlook = (Outlook){outlook.column, i % BEARINGS, score};
    }
    for (int i = 0; i < BEARINGS; i += 2) {
        Column beside = {PLUS_Y, outlook.column.u + 2 * BEARING_STEPS[i][0],
                         outlook.column.v + 2 * BEARING_STEPS[i][1]};
        outlook.score -= 3 * fmax(fabs(altitude_of(land, beside) - altitude) - 0.7, 0);
    }
    return outlook;
}

Start home_settle(Land *land) {
    Random random = {land_seed(land, FIELD_HOME)};
    Outlook best = candidate(land, &random);
    for (int i = 1; i < CANDIDATES; i++) {
        Outlook other = candidate(land, &random);
        if (other.score > best.score) best = other;
    }
    land->home = land_point(land, best.column);
    land->has_home = true;
    int ground = land_ground(land, altitude_of(land, best.column));
    const int *step = BEARING_STEPS[best.bearing];
    return (Start){vec3_of(best.column.u + 0.5, ground + 1, best.column.v + 0.5),
                   vec3_unit(vec3_of(step[0], 0, step[1]))};
}

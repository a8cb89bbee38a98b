#include "terrain/home.h"

#include "terrain/biome_sites.h"
#include "terrain/trees.h"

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

// Far enough from a planet's edges for a mountain.
static Vec3 within_face(const Land *land, Vec3 at) {
    double limit = land->space.flat ? INFINITY : land->sea - 1.15 * land->peak;
    return vec3_of(clamp(at.x, -limit, limit), at.y, clamp(at.z, -limit, limit));
}

// Ahead and to one side; on a planet, that side which is away from the edge.
static Vec3 place_landmark(const Land *land, Vec3 heading) {
    Vec3 aside = vec3_cross(heading, vec3_of(0, 1, 0));
    if (vec3_dot(aside, land->home) > 0) aside = vec3_scale(aside, -1);
    if (land->space.flat)
        return vec3_step(vec3_step(land->home, heading, 1.7 * land->peak), aside, 0.7 * land->peak);
    return within_face(
        land, vec3_step(vec3_step(land->home, heading, 2.3 * land->peak), aside, 1.6 * land->peak));
}

typedef enum Scene { SCENE_MEADOW, SCENE_PEAK, SCENE_LAKE, SCENE_BAY, SCENE_HILL, SCENES } Scene;

// A very small planet has only the meadow.
static bool has_room_for_scenes(const Land *land) { return land->space.flat || land->sea >= 64; }

// With room ahead for a scene, which on a planet lies across the middle of the face.
static Outlook inland_candidate(const Land *land, Random *random, int bearing) {
    const int *step = BEARING_STEPS[bearing];
    double range = (land->space.flat ? 1800 : land->sea) * (bearing % 2 == 1 ? 0.75 : 1);
    double back = lerp(0.4, 0.68, random_unit(random)) * range;
    double aside = lerp(-0.3, 0.3, random_unit(random)) * range;
    Column column = {PLUS_Y, (int)(aside * step[1] - back * step[0]),
                     (int)(-aside * step[0] - back * step[1])};
    double altitude = altitude_of(land, column);
    double score =
        view_score(land, column, altitude, bearing) - 0.5 * fabs(altitude - 2 - 4 * land->relief);
    return (Outlook){column, bearing, altitude < 1 ? altitude - 1000 : score};
}

static Outlook best_outlook(const Land *land, Scene scene, Random *random) {
    // Never into the morning sun.
    int bearing = scene == SCENE_MEADOW ? 0 : random_int(random, 2, 6);
    Outlook best = {0};
    for (int i = 0; i < CANDIDATES; i++) {
        Outlook other = scene == SCENE_MEADOW ? candidate(land, random)
                                              : inland_candidate(land, random, bearing);
        if (i == 0 || other.score > best.score) best = other;
    }
    return best;
}

static void choose_climate(Land *land, Random *random) {
    int seen = 0;
    for (int i = 0; i < land->tables.biome_count; i++) {
        const Biome *biome = &land->tables.biomes[i];
        if (!biome->start || random_int(random, 0, seen++) != 0) continue;
        land->home_temperature = biome->temperature;
        land->home_humidity = biome->humidity;
    }
}

static void set_scene(Land *land, Scene scene, Vec3 heading, Random *random) {
    // Where the mountain is, in its own heights; and the radius of the water, in a full-sized land.
    static const struct {
        double ahead, aside, water;
    } scenes[SCENES] = {[SCENE_PEAK] = {2.4, 0.35, 0},
                        [SCENE_LAKE] = {2.5, 0.8, 64},
                        [SCENE_BAY] = {2.3, 1.9, 170},
                        [SCENE_HILL] = {2.7, 1.3, 0}};
    double scale = 0.25 + 0.75 * land->breadth;
    Vec3 aside =
        vec3_scale(vec3_cross(heading, vec3_of(0, 1, 0)), random_int(random, 0, 1) == 0 ? 1 : -1);
    land->view = (Disc){vec3_step(land->home, heading, 56 * scale), 56 * scale};
    if (!has_room_for_scenes(land)) return;
    land->hinterland = (Disc){vec3_step(land->home, heading, -45 * scale), 100 * scale};
    if (scene == SCENE_MEADOW) return;
    land->landmark = within_face(
        land, vec3_step(vec3_step(land->home, heading, scenes[scene].ahead * land->peak), aside,
                        scenes[scene].aside * land->peak));
    double radius = scenes[scene].water * scale;
    land->water =
        (Disc){vec3_step(vec3_step(land->home, heading, 4 + 0.85 * radius), aside, -0.15 * radius),
               radius};
    if (radius > 0) land->home_altitude = fmin(land->home_altitude, rise_at(land, 2));
    if (scene != SCENE_HILL) return;
    land->home_altitude = fmax(land->home_altitude, floor(0.24 * land->peak) + 0.8);
    // Or the height would chill it into another biome.
    land->home_temperature += 0.2;
    land->hill = (Disc){land->home, 10 + 3 * land->home_altitude};
}

// Beside the home or behind it, where most ground could bear trees.
static Disc place_grove(const Land *land, int bearing) {
    enum { RADIUS = 22 };
    Disc grove = {0};
    int most = -1;
    for (int turn = 2; turn <= BEARINGS - 2; turn++) {
        const int *step = BEARING_STEPS[(bearing + turn) % BEARINGS];
        Vec3 centre =
            vec3_step(land->home, vec3_unit(vec3_of(step[0], 0, step[1])), 18 + 14 * land->breadth);
        int fertile = 0;
        for (int i = 0; i < BEARINGS; i++) {
            Column column = column_of(
                PLUS_Y, cell_of(vec3_step(
                            centre, vec3_of(BEARING_STEPS[i][0], 0, BEARING_STEPS[i][1]), 7)));
            double altitude = altitude_of(land, column);
            double slope =
                fabs(altitude_of(land, (Column){PLUS_Y, column.u + 1, column.v + 1}) - altitude);
            fertile += land_cover(land, land_point(land, column), altitude, slope).fertile &&
                       space_column_floor(&land->space, column) + TREE_REACH <= land->sea;
        }
        if (fertile > most) grove = (Disc){centre, RADIUS};
        most = max_int(most, fertile);
    }
    return grove;
}

Start home_settle(Land *land) {
    Random random = {land_seed(land, FIELD_HOME)};
    bool varies = land->version >= 2;
    Scene scene = varies && has_room_for_scenes(land) ? (Scene)random_int(&random, 0, SCENES - 1)
                                                      : SCENE_MEADOW;
    Outlook best = best_outlook(land, scene, &random);
    land->home_altitude = fmin(rise_at(land, altitude_of(land, best.column)), land->peak);
    land->home = land_point(land, best.column);
    const int *step = BEARING_STEPS[best.bearing];
    Vec3 heading = vec3_unit(vec3_of(step[0], 0, step[1]));
    land->landmark = place_landmark(land, heading);
    land->glade = vec3_step(land->home, heading, 9 + 12 * land->breadth);
    land->has_home = true;
    land->home_temperature = 0.1;
    land->home_humidity = -0.1;
    if (varies) {
        choose_climate(land, &random);
        set_scene(land, scene, heading, &random);
        land->grove = place_grove(land, best.bearing);
        biome_sites_choose(land);
    }
    int ground = land_ground(land, altitude_of(land, best.column));
    return (Start){vec3_of(best.column.u + 0.5, ground + 1, best.column.v + 0.5), heading};
}

#include "sim/places/landing.h"

#include "sim/player/vitals.h"
#include "terrain/structures/atlas.h"

// Columns that are tried on each face, and of those, how many are checked against the real blocks.
enum { CANDIDATES = 3000, CHECKS = 24 };

// Blocks from a structure.
enum { WALK = 56 };

// The sine of the height at which a planet is best seen from its moon.
#define BEST_ELEVATION 0.35

// Ticks of air that outlast any voyage.
enum { AIR_FOR_A_VOYAGE = 60 * TICKS_PER_SECOND };

// Blocks: the longest flight that stays low over a cube's face, how far it keeps over the ground,
// and how far over and under a waypoint the surface is looked for.
enum { LONGEST_HOP = 2000, HOP_CLEARANCE = 24, SURFACE_SEARCH = 96 };

static double altitude_of(const Land *land, Column column) {
    return land_altitude(land, land_point(land, column));
}

// Comes down a column to whatever would stop a player. False if that is no place to stand.
static bool come_down_between(const Volume *volume, Column column, int top, int floor,
                              Vec3 *soles) {
    floor = max_int(floor, space_column_floor(&volume->space, column));
    for (int height = min_int(top, volume->space.buildable.high.y); height > floor; height--) {
        Cell cell = column_cell(column, height);
        const StateInfo *info = volume_medium(volume, cell);
        if (!info->solid && info->block->shape != SHAPE_LIQUID) continue;
        // The top of a slab is lower than that of its cell.
        Vec3 up = direction_vector(column.region);
        RayHit hit = {.distance = 0.5};
        Vec3 above = vec3_step(cell_centre(cell), up, 1);
        ray_cast(volume, above, vec3_scale(up, -1), 1.5, RAY_MEETS_SOLIDS, &hit);
        *soles = vec3_step(above, up, info->solid ? -hit.distance : 1);
        return info->solid && !info->block->foliage;
    }
    return false;
}

static bool come_down(const Volume *volume, Column column, Vec3 *soles) {
    return come_down_between(volume, column, INT32_MAX, INT32_MIN, soles);
}

static bool is_promising(const Land *land, Column column) {
    double altitude = altitude_of(land, column);
    if (altitude < (land_has_sea(land) ? 1 : 0)) return false;
    for (int i = 0; i < 4; i++) {
        Column beside = {column.region, column.u + 2 * (i % 2 * 2 - 1),
                         column.v + 2 * (i / 2 * 2 - 1)};
        if (fabs(altitude_of(land, beside) - altitude) > 1.5) return false;
    }
    return true;
}

// No hill or crater wall rises into the view along `outlook`.
static bool has_open_view(const Land *land, Column column, Vec3 outlook) {
    Vec3 ahead = vec3_unit(vec3_flatten(outlook, direction_vector(column.region)));
    Vec3 from = cell_centre(column_cell(column, land->sea));
    double eye = altitude_of(land, column) + 1;
    for (int distance = 2; distance < min_int(200, land->sea / 2); distance += 1 + distance / 3) {
        Column there = column_of(column.region, cell_of(vec3_step(from, ahead, distance)));
        if (altitude_of(land, there) > eye + 0.03 * distance) return false;
    }
    return true;
}

// Tries columns ever farther from `first`; the nearer half must have a view.
static bool search_face(const Chart *chart, int body, Column first, Vec3 outlook, Vec3 *soles) {
    const Land *land = universe_land(chart->universe, body);
    Random random = {land->seed};
    int limit = land->sea * 7 / 8;
    for (int i = 0, checks = 0; i < CANDIDATES && checks < CHECKS; i++) {
        int range =
            i == 0 ? 0 : 3 + (int)((double)land->sea * i * i / CANDIDATES / CANDIDATES) + i / 40;
        Column column = {first.region, first.u + random_int(&random, -range, range),
                         first.v + random_int(&random, -range, range)};
        bool at_start = i == 0 && body == HOME;
        if (!at_start &&
            (max_int(abs(column.u), abs(column.v)) > limit || !is_promising(land, column)))
            continue;
        if (body != HOME && i < CANDIDATES / 2 && !has_open_view(land, column, outlook)) continue;
        checks++;
        if (come_down(chart->volumes[body], column, soles)) return true;
    }
    return false;
}

// Raised enough to have both the horizon and something in the sky in the picture.
static Vec3 outlook_toward(Vec3 sight, Vec3 up) {
    Vec3 level = vec3_flatten(sight, up);
    if (vec3_length(level) < 0.01) return vec3_of(up.y, up.z, up.x);
    return vec3_step(vec3_unit(level), up, clamp(0.7 * vec3_dot(sight, up), 0, 0.5));
}

// A short walk from the structure that voyages are to end near, and facing it.
static bool land_by_structure(const Chart *chart, int body, Landing *landing) {
    Structure *structure = structure_of_landing(universe_structures(chart->universe, body));
    if (structure == NULL) return false;
    const Land *land = structure->land;
    Region region = space_owner(&land->space, structure->entrance);
    Vec3 up = direction_vector(region);
    Vec3 entrance = cell_centre(structure->entrance);
    Random random = {structure->seed};
    bool found = false;
    for (int i = 0, checks = 0; !found && i < CANDIDATES && checks < CHECKS; i++) {
        int range = WALK + i / 8;
        Column column = column_of(region, structure->entrance);
        column.u += random_int(&random, -range, range);
        column.v += random_int(&random, -range, range);
        Vec3 there = cell_centre(column_cell(column, land_ground(land, altitude_of(land, column))));
        if (space_column_floor(&land->space, column) > land->sea - 4 ||
            !is_promising(land, column) ||
            structure_distance(structure, there) < min_int(WALK, land->sea) / 2.0)
            continue;
        checks++;
        found = come_down(chart->volumes[body], column, &landing->soles);
        landing->outlook =
            outlook_toward(vec3_unit(vec3_flatten(vec3_sub(entrance, there), up)), up);
    }
    structure_release(structure);
    return found;
}

Landing landing_find(const Chart *chart, int body) {
    const StarSystem *system = &chart->universe->system;
    double clock = (double)chart->clock;
    Start start = universe_start(chart->universe);
    Landing landing = {body, start.soles, .outlook = start.heading};
    bool natural = chart->universe->recipe.terrain == TERRAIN_NATURAL;
    Column at_start = column_of(PLUS_Y, cell_of(start.soles));
    if (body == HOME && !natural) come_down(chart->volumes[body], at_start, &landing.soles);
    if (body == HOME &&
        (!natural || search_face(chart, body, at_start, start.heading, &landing.soles)))
        return landing;
    if (body != HOME && land_by_structure(chart, body, &landing)) return landing;
    Vec3 sun = system_sun(system, body, vec3_of(0, 0, 0), clock);
    bool moon = system->bodies[body].kind == BODY_MOON;
    Vec3 sight =
        moon
            ? vec3_unit(system_transform(system, system->bodies[body].parent, body, clock).position)
            : vec3_scale(sun, -1);
    double worths[DIRECTION_COUNT];
    EACH_DIRECTION (region) {
        Vec3 up = direction_vector(region);
        double elevation = vec3_dot(sight, up);
        worths[region] = fmin(vec3_dot(sun, up), 0.6);
        if (moon)
            worths[region] =
                (worths[region] > 0.12) + (elevation > 0.12) - fabs(elevation - BEST_ELEVATION);
    }
    for (int tries = 0; tries < DIRECTION_COUNT; tries++) {
        Region best = PLUS_Y;
        EACH_DIRECTION (region) {
            if (worths[region] > worths[best]) best = region;
        }
        worths[best] = -INFINITY;
        Vec3 up = direction_vector(best);
        Column middle = {best, 0, 0};

        Landing here = {
            body,
            vec3_step(cell_centre(column_cell(middle, universe_land(chart->universe, body)->sea)),
                      up, 0.5),
            .outlook = outlook_toward(sight, up)};
        if (natural && search_face(chart, body, middle, outlook_toward(sight, up), &here.soles))
            return here;
        if (tries > 0) continue;
        come_down(chart->volumes[body], middle, &here.soles);
        landing = here;
        if (!natural) break;
    }
    return landing;
}

// The height of the land or the sea in a column, or `otherwise` in an empty world.
static int surface_of(const Chart *chart, int body, Column column, int otherwise) {
    if (chart->universe->recipe.terrain != TERRAIN_NATURAL) return otherwise;
    const Land *land = universe_land(chart->universe, body);
    double altitude = altitude_of(land, column);
    return land_ground(land, land_has_sea(land) ? fmax(altitude, 0) : altitude) + 1;
}

// From the land alone. The level of a hop clears what is sampled on the way; the autopilot climbs
// over whatever else it meets.
static Landing landing_over(const Chart *chart, const Motion *from, Site site) {
    enum { MOST_SAMPLES = 256, SAMPLE_STEP = 8 };
    const Space *space = &chart->universe->system.bodies[site.body].space;
    Region region = space_owner(space, site.cell);
    Vec3 up = direction_vector(region);
    Column column = column_of(region, site.cell);
    int height = region_height(region, site.cell);
    height = max_int(height, surface_of(chart, site.body, column, height));
    Landing landing = {site.body, vec3_step(cell_centre(column_cell(column, height)), up, -0.5),
                       .outlook = outlook_toward(up, up)};
    Vec3 start = from->pose.soles;
    if (from->body != site.body || !box_contains(space->buildable, cell_of(start)) ||
        space_region_at(space, start) != region)
        return landing;
    Vec3 way = vec3_flatten(vec3_sub(landing.soles, start), up);
    if (!space->flat && vec3_length(way) > LONGEST_HOP) return landing;
    int samples = (int)fmin(vec3_length(way) / SAMPLE_STEP + 1, MOST_SAMPLES);
    for (int i = 0; i < samples; i++) {
        Column under = column_of(region, cell_of(vec3_step(start, way, (double)i / samples)));
        height = max_int(height, surface_of(chart, site.body, under, height));
    }
    landing.hops = true;
    landing.level = min_int(height + HOP_CLEARANCE, space->buildable.high.y);
    landing.outlook = outlook_toward(way, up);
    return landing;
}

// The same, on the real blocks.
static Landing landing_at(const Chart *chart, const Motion *from, Site site) {
    Landing landing = landing_over(chart, from, site);
    const Volume *volume = chart->volumes[site.body];
    Region region = space_owner(&volume->space, site.cell);
    Vec3 up = direction_vector(region);
    int height = (int)vec3_dot(landing.soles, up);
    come_down_between(volume, column_of(region, site.cell), height + SURFACE_SEARCH,
                      height - SURFACE_SEARCH, &landing.soles);
    if (landing.hops) landing.level = fmax(landing.level, vec3_dot(landing.soles, up) + 2);
    return landing;
}

bool voyage_start(const Chart *chart, Player *player, Destination to, Error *error) {
    const Body *goal = &chart->universe->system.bodies[to.site.body];
    if (goal->space.flat && !to.has_cell)
        return FAIL(error, "nowhere_to_travel|the flat world has no other body to travel to");
    if (goal->kind == BODY_STAR)
        return FAIL(error, "land_on_star|there is nowhere to land on the star");
    return autopilot_start(&player->voyage, &player->motion, chart->volumes[player->motion.body],
                           to.has_cell ? landing_at(chart, &player->motion, to.site)
                                       : landing_find(chart, to.site.body),
                           error);
}

AirRisk voyage_risk(const Chart *chart, const Player *player, bool peaceful, Destination to) {
    int body = to.site.body;
    const StarSystem *system = &chart->universe->system;
    unsigned gear = inventory_gear(&player->inventory, chart->universe->content);
    if (player->mode != MODE_SURVIVAL || peaceful || (gear >> GEAR_REBREATHER & 1) != 0 ||
        air_capacity(gear) - player->vitals.air_used >= AIR_FOR_A_VOYAGE)
        return AIR_ENOUGH;
    if (system->bodies[body].airless) return AIR_NONE_THERE;
    if (body != player->motion.body) return AIR_NONE_ON_THE_WAY;
    Motion peak = player->motion;
    Landing landing = to.has_cell ? landing_over(chart, &peak, to.site) : landing_find(chart, body);
    peak.pose.soles = autopilot_peak(peak.pose.soles, landing, system);
    return airspace_of(&peak, system, (double)chart->clock).airless ? AIR_NONE_ON_THE_WAY
                                                                    : AIR_ENOUGH;
}

#include "sim/places/viewpoints.h"

#include "light/probe.h"

const char *const VIEWPOINT_NAMES[VIEWPOINT_COUNT] = {"start", "shore", "forest", "mountain",
                                                      "cave",  "edge",  "corner", "planet"};

enum { CANDIDATES = 4000, CAVE_CANDIDATES = 30000, SHORTLIST = 160 };

typedef struct Search {
    const Land *land;
    Volume *volume;
    Random random;
    Vec3 sun;
    SkyMap *sky;
    LightProbe *probe;
    bool underground;
} Search;

typedef struct Candidate {
    Vec3 at, heading; // `at` is on the ground
    double score;
} Candidate;

static Column column_under(Vec3 at) { return column_of(PLUS_Y, cell_of(at)); }

static double altitude_at(const Land *land, Vec3 at) {
    return land_altitude(land, land_point(land, column_under(at)));
}

// The altitude some way ahead and to the right; past an edge there is nothing to see.
static double altitude_ahead(const Land *land, const Candidate *from, double ahead, double right) {
    Vec3 at = vec3_step(vec3_step(from->at, from->heading, ahead),
                        vec3_cross(from->heading, vec3_of(0, 1, 0)), right);
    return space_column_floor(&land->space, column_under(at)) <= land->sea || land->space.flat
               ? altitude_at(land, at)
               : NAN;
}

// A beach that runs away into the picture, with the sea to its right and land across the water.
static double shore_score(const Land *land, const Candidate *here, double altitude) {
    double reach = 0.35 + 0.65 * land->breadth;
    if (altitude < 1 || altitude > 5) return -INFINITY;
    return 3 * (altitude_ahead(land, here, 9 * reach, 4 * reach) < 0) +
           3 * (altitude_ahead(land, here, 26 * reach, 14 * reach) < -1) +
           2 * (altitude_ahead(land, here, 40 * reach, 0) < -1) +
           2 * (altitude_ahead(land, here, 20 * reach, -14 * reach) > 0) +
           clamp(fmax(altitude_ahead(land, here, 110 * reach, -60 * reach), 0) / 6, 0, 3) +
           altitude / 4 - fmax(altitude_ahead(land, here, 90 * reach, 0) - 4, 0) / 3;
}

static double forest_score(const Land *land, const Candidate *here, double altitude) {
    if (altitude < 2 || !(altitude_ahead(land, here, 30, 0) > 1)) return -INFINITY;
    Column ahead = column_under(vec3_step(here->at, here->heading, 16));
    const Biome *biome = land_cover(land, land_point(land, ahead), altitude, 0).biome;
    double trees = 0;
    for (int i = 0; i < biome->tree_count; i++) trees += biome->trees[i].chance;
    return 30 * trees - fabs(altitude_ahead(land, here, 12, 0) - altitude + 1);
}

static double mountain_score(const Land *land, const Candidate *here, double altitude) {
    double distance = 12 + 1.05 * land->peak;
    double summit = altitude_ahead(land, here, distance, 0);
    if (altitude < 1 || isnan(summit)) return -INFINITY;
    return summit - 0.5 * altitude -
           2 * fmax(altitude_ahead(land, here, distance * 0.3, 0) - altitude, 0);
}

static Candidate random_place(Search *search, double range) {
    const Land *land = search->land;
    Vec3 middle = land->space.flat ? land->home : vec3_of(0, 0, 0);
    Vec3 at = vec3_of(0, 0, 0);
    Vec3 heading = at;
    for (int axis = 0; axis < 3; axis += 2) {
        at.axis[axis] =
            floor(middle.axis[axis] + (2 * random_unit(&search->random) - 1) * range) + 0.5;
        heading.axis[axis] = random_unit(&search->random) - 0.4999;
    }
    return (Candidate){at, vec3_unit(heading), 0};
}

// What a fan of rays from the eye of someone standing at a place meets.
typedef struct Prospect {
    double mean, least; // distances; 0 if nobody can stand there
    double wooded, lit; // the shares of rays that end on a tree, and in block light
} Prospect;

static Prospect prospect_from(const Search *search, const Candidate *place, double reach) {
    enum { COLUMNS = 7, RAYS = 3 * COLUMNS };
    const Volume *volume = search->volume;
    Cell feet = cell_of(place->at);
    Cell head = cell_step(feet, PLUS_Y);
    if (volume_get(volume, feet) != STATE_AIR || volume_get(volume, head) != STATE_AIR ||
        !volume_info(volume, cell_step(feet, MINUS_Y))->solid) {
        return (Prospect){0};
    }
    Vec3 right = vec3_cross(place->heading, vec3_of(0, 1, 0));
    Prospect prospect = {.least = reach};
    for (int i = 0; i < RAYS; i++) {
        int row = i / COLUMNS;
        Vec3 along = vec3_step(place->heading, right, (i % COLUMNS - 3) * 0.28);
        along.y = 0.25 * row - 0.08;
        RayHit hit = {.distance = reach};
        if (ray_cast(volume, cell_centre(head), vec3_unit(along), reach, RAY_MEETS_SOLIDS, &hit)) {
            const Block *block = volume_info(volume, hit.cell)->block;
            prospect.wooded += (block->foliage || block->pillar) / (double)RAYS;
            if (search->underground && prospect.least > 3) {
                prospect.lit +=
                    min_int(light_block(light_probe(search->probe, search->volume, search->sky,
                                                    cell_step(hit.cell, hit.face))),
                            6) /
                    (6.0 * RAYS);
            }
        }
        prospect.mean += fmin(hit.distance, reach) / RAYS;
        prospect.least = fmin(prospect.least, hit.distance);
    }
    return prospect;
}

static int compare_scores(const void *a, const void *b) {
    return COMPARE(((const Candidate *)b)->score, ((const Candidate *)a)->score);
}

// The land's shape picks a shortlist, and the real blocks, trees included, decide.
static Candidate find_on_land(Search *search,
                              double (*score)(const Land *, const Candidate *, double)) {
    const Land *land = search->land;
    Candidate *places = NEW_ARRAY(Candidate, CANDIDATES);
    for (Candidate *place = places; place < places + CANDIDATES; place++) {
        *place = random_place(search, land->space.flat ? 700 : fmin(land->sea - 2, 700));
        double altitude = altitude_at(land, place->at);
        place->at.y = land_ground(land, altitude) + 1;
        // Water is at its best against the sun, and everything else with the sun behind.
        place->score = score(land, place, altitude) +
                       (score == shore_score ? 7 : -10) * vec3_dot(place->heading, search->sun);
    }
    qsort(places, CANDIDATES, sizeof *places, compare_scores);
    for (int i = 0; i < SHORTLIST; i++) {
        Prospect seen = prospect_from(search, &places[i], 40);
        double worth = score == forest_score ? 40 * seen.wooded + 2 * fmin(seen.least, 6)
                                             : seen.mean * (score == shore_score ? 0.5 : 1.5);
        places[i].score = seen.least > 0 ? places[i].score + worth : -INFINITY;
    }
    qsort(places, SHORTLIST, sizeof *places, compare_scores);
    Candidate best = places[0];
    free(places);
    return best;
}

// A roomy chamber, best of all one that something in it lights.
static Candidate find_cave(Search *search) {
    search->underground = true;
    const Land *land = search->land;
    int highest = land_ground(land, -land->depth) - 3;
    int lowest = land->space.flat ? -64 : max_int(land->sea - 64, 6);
    Candidate best = {.score = -INFINITY};
    for (int i = 0; i < CAVE_CANDIDATES && lowest <= highest; i++) {
        int shell = random_int(&search->random, lowest, highest);
        Candidate place = random_place(search, land->space.flat ? 64 : fmin(shell - 3, 64));
        place.at.y = shell;
        Prospect seen = prospect_from(search, &place, 24);
        place.score = seen.least > 0
                          ? 12 * seen.lit + 2 * fmin(seen.least, 4) + 0.5 * fmin(seen.mean, 12)
                          : -INFINITY;
        // A floor that leads on, rather than a ledge over a dark pit.
        for (int ahead = 2; ahead <= 10 && seen.least > 0; ahead += 2) {
            RayHit hit;
            Vec3 eye = vec3_add(vec3_step(place.at, place.heading, ahead), vec3_of(0, 1.5, 0));
            if (!ray_cast(search->volume, eye, vec3_of(0, -1, 0), 3.6, RAY_MEETS_SOLIDS, &hit) ||
                hit.distance == 0)
                continue;
            place.score += 1.5 + light_block(light_probe(search->probe, search->volume, search->sky,
                                                         cell_step(hit.cell, PLUS_Y))) /
                                     4.0;
        }
        if (place.score > best.score) best = place;
    }
    return best;
}

// From the air, along the stretch of a sunlit edge of region 0 that has the most green land.
static Vantage view_of_edge(const Land *land, Vec3 out) {
    double clear = 9 + 0.3 * land->peak;
    Vantage best = {0};
    int most = -1;
    for (int n = 0; n < 16; n++) {
        int along = n % 2 * 2;
        double heading = n % 4 < 2 ? 1 : -1;
        Vantage view = {.soles = vec3_scale(out, land->sea + clear),
                        .look = vec3_scale(out, -0.45)};
        view.soles.y += 2;
        view.soles.axis[along] = -heading * land->sea * (0.9 - 0.25 * (n >> 2));
        view.look.axis[along] = heading;
        int dry = 0;
        for (int step = 1; step <= 10; step++) {
            Vec3 at = vec3_scale(out, land->sea - 2 - clear * (step % 2));
            at.axis[along] = view.soles.axis[along] + heading * step * clear * 0.5;
            double altitude = altitude_at(land, at);
            const Biome *biome =
                land_cover(land, land_point(land, column_under(at)), altitude, 0).biome;
            if (fabs(at.axis[along]) < land->sea && altitude > 0)
                dry += biome->humidity > 0 ? 2 : 1;
        }
        if (dry > most) best = view;
        most = max_int(most, dry);
    }
    return best;
}

// From the air, on the side that the sun shines on.
static Vantage view_of_cube(const Search *search, Viewpoint kind) {
    const Land *land = search->land;
    Vec3 out = vec3_of(search->sun.x < 0 ? -1 : 1, 1, search->sun.z < 0 ? -1 : 1);
    if (kind == VIEWPOINT_EDGE) return view_of_edge(land, out);
    if (kind == VIEWPOINT_CORNER) {
        return (Vantage){
            .soles = vec3_scale(vec3_of(out.x, 1.01, out.z), land->sea + 8 + 0.3 * land->peak),
            .look = vec3_scale(out, -1)};
    }
    Vec3 soles =
        vec3_scale(vec3_of(out.x, 1.002, out.z * 0.72), 2.4 * land->sea + 1.5 * land->peak);
    return (Vantage){.soles = soles, .look = vec3_sub(vec3_of(0, 0.05 * land->sea, 0), soles)};
}

static Candidate find_lit_cave(Search *search, const Generator *generator) {
    LightProbe probe = {0};
    search->probe = &probe;
    search->sky = sky_map_create(search->volume, generator_ceiling(generator));
    Candidate best = find_cave(search);
    sky_map_destroy(search->sky);
    light_probe_free(&probe);
    search->probe = NULL;
    return best;
}

bool viewpoint_find(const Chart *chart, int from, Viewpoint kind, Vantage *vantage, Error *error) {
    const StarSystem *system = &chart->universe->system;
    int body = from != system->star ? from : HOME;
    Search search = {.land = universe_land(chart->universe, body),
                     .volume = chart->volumes[body],
                     .random = {(uint64_t)kind},
                     .sun = system_sun(system, body, vec3_of(0, 0, 0), (double)chart->clock)};
    if (kind == VIEWPOINT_START) {
        Start start = universe_start(chart->universe);
        *vantage = (Vantage){HOME, start.soles, start.heading,
                             chart->universe->recipe.terrain == TERRAIN_EMPTY};
        return true;
    }
    if (kind >= VIEWPOINT_EDGE) {
        if (search.land->space.flat)
            return FAIL(error, "not_in_flat_world|the flat world has no %s", VIEWPOINT_NAMES[kind]);
        *vantage = view_of_cube(&search, kind);
        vantage->body = body;
        vantage->in_air = true;
        return true;
    }
    if (chart->universe->recipe.terrain == TERRAIN_EMPTY)
        return FAIL(error, "not_in_empty_world|an empty world has no %s", VIEWPOINT_NAMES[kind]);
    if (kind == VIEWPOINT_CAVE && body != from)
        return FAIL(error, "no_cave_in_space|there is no cave in deep space");
    Candidate best = kind == VIEWPOINT_CAVE
                         ? find_lit_cave(&search, chart->universe->generators[body])
                         : find_on_land(&search, kind == VIEWPOINT_SHORE    ? shore_score
                                                 : kind == VIEWPOINT_FOREST ? forest_score
                                                                            : mountain_score);
    if (isinf(best.score))
        return FAIL(error, "place_not_found|no %s was found near the start", VIEWPOINT_NAMES[kind]);
    *vantage = (Vantage){
        body, best.at,
        vec3_add(best.heading, vec3_of(0, kind == VIEWPOINT_MOUNTAIN ? 0.22 : -0.06, 0)), false};
    return true;
}

#include "terrain/layout.h"

#include <assert.h>
#include <stdio.h>

#include "base/angle.h"
#include "base/text.h"

enum { FEWEST_PLANETS = 5, MOST_PLANETS = 7, MOST_MOONS = 2, SMALLEST_SIZE = 64 };

// The most bodies that the generator lays out. Day lengths depend on it, so it never changes.
enum { LAYOUT_BODIES = 24 };
_Static_assert((int)LAYOUT_BODIES <= (int)MAX_BODIES, "a system has room for its layout");

static const int PLANET_SIZES[] = {384, 448, 640, 768, 896, 1024, 1280, 1536, 2048};
static const int GIANT_SIZES[] = {8192, 10240, 12288};

// In home's days. A moon that circles faster than its planet turns lingers in the sky.
#define HOME_YEAR 24.0
#define FIRST_MONTH 0.72

typedef struct Planner {
    StarSystem *system;
    Random random;
    unsigned named; // a bit for each beginning of a name that is taken
    int type_count;
    Traits types[MAX_PLANET_TYPES];
} Planner;

static double between(Planner *planner, double low, double high) {
    return lerp(low, high, random_unit(&planner->random));
}

static int pick(Planner *planner, size_t count) {
    return random_int(&planner->random, 0, (int)count - 1);
}

// Days differ by a share of their place in the list, so no two bodies have the same.
static int day_of(const Planner *planner, double home_days) {
    int steps = (int)(home_days * DAY_TICKS / DAY_STEP / LAYOUT_BODIES);
    return (steps * LAYOUT_BODIES + planner->system->count % LAYOUT_BODIES) * DAY_STEP;
}

static void measure(Body *body, const Land *land) {
    body->ground = land->sea + 1;
    body->summit = body->ground + land->peak;
    body->sky = fmin(90 + 0.4 * body->ground, 500 + 0.04 * body->ground);
}

static void invent_name(Planner *planner, char name[BODY_NAME_SIZE]) {
    static const char *const starts[] = {"ar", "bel", "cor", "dra", "el",  "fen", "gal", "hes",
                                         "il", "kor", "lum", "mar", "nev", "or",  "pel", "quor",
                                         "ru", "sel", "tal", "um",  "vor", "wy",  "zen", "ys"};
    static const char *const ends[] = {"a",   "is",  "on",  "ia",  "eth", "ara", "ion", "une",
                                       "ida", "ove", "yra", "ess", "ux",  "emi", "and", "ir"};
    _Static_assert(COUNT_OF(starts) >= LAYOUT_BODIES, "no two names begin alike");
    int start = 0;
    do start = pick(planner, COUNT_OF(starts));
    while ((planner->named >> start & 1) != 0);
    planner->named |= 1U << start;
    snprintf(name, BODY_NAME_SIZE, "%s%s", starts[start], ends[pick(planner, COUNT_OF(ends))]);
}

static Body *add_body(Planner *planner, int parent, int type, int size) {
    StarSystem *system = planner->system;
    bool moon = parent != system->star;
    Body body = {.kind = moon ? BODY_MOON : BODY_PLANET,
                 .parent = parent,
                 .type = type,
                 .airless = planner->types[type].air == 0,
                 .size = size,
                 .space = space_cube(size),
                 .influence = 0.9 * size + 130};
    invent_name(planner, body.name);
    double gravity = moon ? between(planner, 0.2, 0.42)
                          : planner->types[type].gravity * between(planner, 0.92, 1);
    body.gravity = floor(HOME_GRAVITY * gravity * 100) / 100;
    body.day = day_of(planner, between(planner, 0.6, 1.9));
    Land land;
    land_init(&land, body.space, 0);
    measure(&body, &land);
    system->bodies[system->count] = body;
    return &system->bodies[system->count++];
}

// A type with that role, by chance; home's if there is none.
static int pick_type(Planner *planner, unsigned role, unsigned taken) {
    int chosen = 0;
    for (int type = 1, seen = 0; type < planner->type_count; type++) {
        if ((planner->types[type].roles & role) != 0 && (taken >> type & 1) == 0 &&
            pick(planner, (size_t)++seen) == 0)
            chosen = type;
    }
    return chosen;
}

// A bit for each type with a role, but for the first `most` of them.
static unsigned types_past(const Planner *planner, unsigned role, int most) {
    unsigned past = 0;
    for (int type = 1; type < planner->type_count; type++) {
        if ((planner->types[type].roles & role) != 0 && most-- <= 0) past |= 1U << type;
    }
    return past;
}

// The types that every system has come first, so a mod's never pushes out one that the goals need.
static void add_planets(Planner *planner) {
    int others = random_int(&planner->random, FEWEST_PLANETS, MOST_PLANETS) - 1;
    while (others < MOST_PLANETS - 1 && types_past(planner, ROLE_PLANET, others) != 0) others++;
    int giant = pick(planner, (size_t)others);
    size_t first_size = (size_t)pick(planner, COUNT_OF(PLANET_SIZES));
    unsigned taken = types_past(planner, ROLE_PLANET, others);
    for (int i = 0; i < others; i++) {
        int type = pick_type(planner, ROLE_PLANET, taken);
        if (type == 0) type = pick_type(planner, ROLE_RARE_PLANET, taken);
        taken |= 1U << type;
        // The step shares no factor with the count, so no size comes twice.
        int size = PLANET_SIZES[(first_size + 4 * (size_t)i) % COUNT_OF(PLANET_SIZES)];
        if (i == giant) size = GIANT_SIZES[pick(planner, COUNT_OF(GIANT_SIZES))];
        add_body(planner, planner->system->star, type, size);
    }
}

static void tilt_orbit(Planner *planner, Orbit *orbit, double most_turns) {
    Rotation node = rotation_about(vec3_of(0, 1, 0), between(planner, 0, 1));
    Rotation tilt = rotation_about(rotation_apply(node, vec3_of(1, 0, 0)),
                                   between(planner, 0.3, 1) * most_turns);
    orbit->first = rotation_apply(tilt, vec3_of(1, 0, 0));
    orbit->second = rotation_apply(tilt, vec3_of(0, 0, -1));
    orbit->phase = between(planner, 0, 1);
}

// Each moon's influence has a ring of its own, outside the planet's corners and inside the
// planet's influence.
static void add_moons(Planner *planner, int parent) {
    Body *planet = &planner->system->bodies[parent];
    int count = random_int(&planner->random, parent == HOME || planet->size > 1000, MOST_MOONS);
    double inside = 1.25 * planet->size + 30;
    for (int i = 0; i < count; i++) {
        bool first = parent == HOME && i == 0;
        double share = first ? 0.5 : between(planner, 0.12, 0.3);
        int size = (int)(planet->size * share);
        size = max_int(first ? size : size - size % SMALLEST_SIZE, SMALLEST_SIZE);
        Body *moon = add_body(planner, parent,
                              pick_type(planner, first ? ROLE_FIRST_MOON : ROLE_MOON,
                                        first ? types_past(planner, ROLE_FIRST_MOON, 1) : 0),
                              size);
        if (first) snprintf(moon->name, sizeof moon->name, "moon");
        moon->orbit.radius = inside + 1.15 * moon->influence;
        inside = moon->orbit.radius + 1.15 * moon->influence;
        moon->day = day_of(planner, first ? FIRST_MONTH : between(planner, 1.3, 2) * (i + 1));
        tilt_orbit(planner, &moon->orbit, 0.05);
    }
    planet->influence = fmax(inside, 3 * planet->size + 400);
}

static double three_halves_power(double value) { return value * sqrt(value); }

// The warmer a planet's type, the nearer it is to the star.
static void space_planets(Planner *planner, int end) {
    StarSystem *system = planner->system;
    double inside = 0;
    for (unsigned placed = 1U << system->star; placed != (1U << end) - 1;) {
        Body *next = NULL;
        for (Body *body = system->bodies; body < system->bodies + end; body++) {
            if ((placed >> (body - system->bodies) & 1) == 0 &&
                (next == NULL ||
                 planner->types[body->type].warmth > planner->types[next->type].warmth))
                next = body;
        }
        assert(next != NULL);
        placed |= 1U << (next - system->bodies);
        next->orbit.radius = inside + 1.15 * next->influence;
        inside = next->orbit.radius + 1.15 * next->influence;
        tilt_orbit(planner, &next->orbit, next == system->bodies ? 0 : 0.008);
    }
    // The star gets a gap of its own, and looks the same size from every home.
    double gap = 0.45 * system->bodies[HOME].orbit.radius + 4000;
    double home_radius = system->bodies[HOME].orbit.radius + gap;
    Body *star = &system->bodies[system->star];
    star->size = 2 * (int)(0.036 * home_radius);
    star->ground = star->summit = star->size / 2.0;
    system->radius = star->influence = inside + gap;
    for (Body *body = system->bodies; body < system->bodies + system->count; body++) {
        if (body->kind == BODY_PLANET) {
            // Home's first days have no planet before the sun.
            if (body != system->bodies)
                body->orbit.phase =
                    system->bodies[HOME].orbit.phase + 0.1 + 0.6 * body->orbit.phase;
            body->orbit.radius += gap;
            body->orbit.period =
                HOME_YEAR * DAY_TICKS * three_halves_power(body->orbit.radius / home_radius);
        } else if (body->kind == BODY_MOON) {
            // It keeps one side toward its planet.
            body->orbit.period =
                1 / (1.0 / body->day + 1 / system->bodies[body->parent].orbit.period);
        }
    }
}

static void hang_moon(StarSystem *system, const Layout *layout) {
    Orbit *orbit = &system->bodies[system_find(system, "moon")].orbit;
    Vec3 eye = layout->start.soles;
    Vec3 left = vec3_cross(vec3_of(0, 1, 0), layout->start.heading);
    double aside = 0.3;
    double height = 0.42;
    if (layout->home->version >= 2) {
        // On the side that the mountain leaves free.
        Random random = {hash_mix(land_seed(layout->home, FIELD_HOME))};
        aside = lerp(0.15, 0.75, random_unit(&random));
        if (vec3_dot(vec3_sub(layout->home->landmark, eye), left) > 0) aside = -aside;
        height = lerp(0.27, 0.5, random_unit(&random));
    }
    Vec3 along =
        vec3_unit(vec3_add(vec3_step(layout->start.heading, left, aside), vec3_of(0, height, 0)));
    double passed = vec3_dot(eye, along);
    double range =
        sqrt(passed * passed + orbit->radius * orbit->radius - vec3_dot(eye, eye)) - passed;
    Rotation turn = system_place(system, HOME, (double)layout->clock).turn;
    orbit->first = vec3_unit(rotation_apply(turn, vec3_step(eye, along, range)));
    orbit->second = vec3_unit(vec3_cross(vec3_of(0, 1, 0), orbit->first));
    orbit->phase = -(double)layout->clock / orbit->period;
}

bool system_lay_out(StarSystem *system, const Layout *layout, const Content *content,
                    Error *error) {
    *system = system_of_one(layout->home->space);
    if (!layout->home->space.flat) measure(&system->bodies[HOME], layout->home);
    if (layout->alone) return true;
    Planner planner = {.system = system, .random = {hash_mix(~hash_text(layout->seed))}};
    planner.type_count = terrain_type_count(layout->tables);
    for (int type = 0; type < planner.type_count; type++) {
        TerrainTables tables;
        if (!terrain_tables_read(&tables, layout->tables, type, content, error)) return false;
        planner.types[type] = tables.traits;
    }
    system->bodies[HOME].parent = system->star = system->count++;
    system->bodies[system->star] = (Body){.name = "sun",
                                          .kind = BODY_STAR,
                                          .parent = NO_BODY,
                                          .space.buildable = box_empty(),
                                          .day = DAY_TICKS};
    add_planets(&planner);
    int planets_end = system->count;
    for (int i = 0; i < planets_end; i++) {
        if (i != system->star) add_moons(&planner, i);
    }
    space_planets(&planner, planets_end);
    hang_moon(system, layout);
    // Home's other moons begin on its night side.
    for (Body *body = system->bodies + system_find(system, "moon") + 1;
         body < system->bodies + system->count && body->parent == HOME; body++)
        body->orbit.phase = system->bodies[HOME].orbit.phase + 0.3 * (body->orbit.phase - 1);
    return true;
}

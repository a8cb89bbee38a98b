#include "terrain/landforms.h"

#include "base/hash.h"
#include "terrain/noise.h"

#include "terrain/noise.h"

// How far a feature reaches, as a multiple of its radius.
#define SKIRT 1.5

// A shape by the distance from its centre, both in radii. It is 0 from SKIRT on.
typedef double (*Profile)(double out, double radius);

// Each cube of a lattice may hold one feature. None reaches more than half a cube, so only the
// eight cubes nearest to the point are looked at.
static double scatter(uint64_t seed, Vec3 point, double spacing, double chance, Profile profile) {
    Vec3 at = vec3_scale(point, 1 / spacing);
    Cell first = cell_of(vec3_sub(at, vec3_of(0.5, 0.5, 0.5)));
    Box cubes = {first, cell_add(first, cell_at(1, 1, 1))};
    double sum = 0;
    EACH_CELL (cube, cubes) {
        uint64_t hash = hash_point(seed, cube.x, cube.y, cube.z);
        if (hash_unit(hash) >= chance) continue;
        Vec3 jitter = cell_corner(
            cell_at((int)(hash & 255), (int)(hash >> 8 & 255), (int)(hash >> 16 & 255)));
        double radius = lerp(0.6, 1, (double)(hash >> 24 & 255) / 255) * 0.5 / SKIRT;
        double out =
            vec3_length(vec3_sub(at, vec3_step(cell_corner(cube), jitter, 1.0 / 256))) / radius;
        if (out < SKIRT) sum += profile(out, radius * spacing);
    }
    return sum;
}

double dunes(const Land *land, Vec3 point) {
    uint64_t seed = land_seed(land, FIELD_DUNES);
    double phase = (point.x + 0.7 * point.y + 0.5 * point.z) / (20 + 26 * land->relief) +
                   1.6 * noise(seed, point, 90 * land->relief);
    phase -= floor(phase);
    // A long slope into the wind, and a short one behind.
    double crest = lesser(phase / 0.7, (1 - phase) / 0.3);
    double field = smoothstep(-0.3, 0.2, noise(seed + 1, point, 260 * land->breadth));
    return land->tables.form.dunes * 7 * land->relief * crest * field;
}

static double bowl(double out, double radius) {
    double rim = smoothstep(SKIRT, 0.9, out) * smoothstep(0.5, 1, out);
    return lesser(0.3 * radius, 3 + 0.14 * radius) * (0.5 * rim - smoothstep(0.98, 0.4, out));
}

double craters(const Land *land, Vec3 point, int stride) {
    enum { SMALLEST = 22 };
    double sum = 0;
    uint64_t seed = land_seed(land, FIELD_CRATERS);
    for (int spacing = SMALLEST; spacing < 1.5 * land->sea; spacing *= 2, seed++) {
        double chance = land->tables.form.craters * (spacing == SMALLEST ? 0.5 : 0.9);
        if (spacing > 4 * stride) sum += scatter(seed, point, spacing, chance, bowl);
    }
    // Those of a large planet would otherwise be all floor and plateau.
    return sum / (1 + fabs(sum) / (2.5 * land->depth));
}

static double cone(double out, double radius) {
    (void)radius;
    double rise = 1 - out / SKIRT;
    return 1.9 * rise * rise - 1.3 * smoothstep(0.45, 0, out);
}

double volcanoes(const Land *land, Vec3 point) {
    return lesser(scatter(land_seed(land, FIELD_VOLCANOES), point, 30 + 4 * land->peak,
                          land->tables.form.volcanoes, cone),
                  0.96);
}

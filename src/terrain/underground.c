#include "terrain/underground.h"

#include "terrain/noise.h"

// The fields are sampled every STEP cells and interpolated between.
enum {
    STEP = 4,
    SAMPLES = CHUNK_SIDE / STEP + 1,
    FULL_ROOF = 4,
    CORE_SHELLS = 6,
    GROTTO_DEPTH = 8
};

// Lava stands in bands of shells that repeat all the way down, each on a floor without caves.
enum { LAVA_DEPTH = 88, LAVA_PERIOD = 96, LAVA_BAND = 8, LAVA_FLOOR = 2 };

#define TUNNEL_RADIUS 0.062F
#define CAVERN_LEVEL 0.4F

// A tunnel winds where `a` and `b` are both near zero.
typedef struct CaveSample {
    float a, b, cavern;
} CaveSample;

double underground_scale(const Land *land) {
    return land->space.flat ? 1 : fmin(1, land->sea / 150.0);
}

static bool is_rock(const Land *land, State state) {
    return state == land->tables.materials[MATERIAL_ROCK] ||
           state == land->tables.materials[MATERIAL_DEEP_ROCK];
}

static CaveSample tunnel_fields(const Land *land, Vec3 at) {
    uint64_t seed = land_seed(land, FIELD_TUNNELS);
    double wavelength = 40 + 26 * underground_scale(land);
    return (CaveSample){(float)noise(seed, at, wavelength), (float)noise(seed + 1, at, wavelength),
                        0};
}

int cave_roof(const Land *land, Column column, int ground, bool near_water) {
    Vec3 at = cell_corner(column_cell(column, ground));
    if (near_water || noise(land_seed(land, FIELD_MOUTHS), at, 90 * land->relief) < 0.05 ||
        (land->has_home && vec3_length(vec3_sub(land_point(land, column), land->home)) < 9)) {
        return FULL_ROOF;
    }
    CaveSample fields = tunnel_fields(land, at);
    float away = sqrtf(fields.a * fields.a + fields.b * fields.b) / TUNNEL_RADIUS;
    return clamp_int((int)ceilf((away - 1.15F) * 2), 0, FULL_ROOF);
}

static CaveSample mix(CaveSample from, CaveSample to, int step) {
    float t = (float)step / STEP;
    return (CaveSample){from.a + (to.a - from.a) * t, from.b + (to.b - from.b) * t,
                        from.cavern + (to.cavern - from.cavern) * t};
}

// Interpolation stays between the corners' values, so most cubes are ruled out by those alone.
static bool may_hold_cave(const CaveSample corners[8]) {
    unsigned sides = 0;
    for (int i = 0; i < 8; i++) {
        if (corners[i].cavern > CAVERN_LEVEL) return true;
        sides |= (unsigned)(corners[i].a < TUNNEL_RADIUS) |
                 (unsigned)(corners[i].a > -TUNNEL_RADIUS) << 1 |
                 (unsigned)(corners[i].b < TUNNEL_RADIUS) << 2 |
                 (unsigned)(corners[i].b > -TUNNEL_RADIUS) << 3;
    }
    return sides == 15;
}

static void hollow(const Land *land, Cell cell, State *state) {
    int shell = space_shell(&land->space, cell);
    if (shell < land_bottom(land) + CORE_SHELLS) return;
    int below = land->sea - (int)(LAVA_DEPTH * underground_scale(land)) - shell;
    int band = below < 0 ? LAVA_PERIOD : below % LAVA_PERIOD;
    if (band < LAVA_BAND) {
        *state = land->tables.materials[MATERIAL_LAVA];
    } else if (band >= LAVA_BAND + LAVA_FLOOR) {
        *state = STATE_AIR;
    }
}

static void carve_cube(const Land *land, Cell low, const CaveSample corners[8],
                       const uint8_t *depths, State *states) {
    for (int y = 0; y < STEP; y++) {
        for (int z = 0; z < STEP; z++) {
            CaveSample left =
                mix(mix(corners[0], corners[2], y), mix(corners[4], corners[6], y), z);
            CaveSample right =
                mix(mix(corners[1], corners[3], y), mix(corners[5], corners[7], y), z);
            for (int x = 0; x < STEP; x++) {
                Cell cell = cell_add(low, cell_at(x, y, z));
                int index = chunk_index(cell);
                CaveSample at = mix(left, right, x);
                // Caverns close up toward the surface.
                float level = CAVERN_LEVEL + 0.015F * (float)max_int(0, 24 - depths[index]);
                bool open =
                    at.a * at.a + at.b * at.b < TUNNEL_RADIUS * TUNNEL_RADIUS || at.cavern > level;
                if (open && depths[index] > 0) hollow(land, cell, &states[index]);
            }
        }
    }
}

void carve_caves(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                 State states[CHUNK_CELLS]) {
    Cell origin = chunk_origin(place);
    CaveSample samples[SAMPLES][SAMPLES][SAMPLES];
    Box points = {cell_at(0, 0, 0), cell_at(SAMPLES - 1, SAMPLES - 1, SAMPLES - 1)};
    EACH_CELL (point, points) {
        Vec3 at = vec3_step(cell_corner(origin), cell_corner(point), STEP);
        CaveSample *sample = &samples[point.y][point.z][point.x];
        *sample = tunnel_fields(land, at);
        sample->cavern = (float)noise_layers(land_seed(land, FIELD_CAVERNS), at,
                                             30 + 34 * underground_scale(land), 3);
    }
    Box cubes = {points.low, cell_sub(points.high, cell_at(1, 1, 1))};
    EACH_CELL (cube, cubes) {
        CaveSample corners[8];
        for (int i = 0; i < 8; i++)
            corners[i] = samples[cube.y + (i >> 1 & 1)][cube.z + (i >> 2)][cube.x + (i & 1)];
        Cell low = cell_add(origin, cell_at(cube.x * STEP, cube.y * STEP, cube.z * STEP));
        if (may_hold_cave(corners)) carve_cube(land, low, corners, depths, states);
    }
}

void grow_grottoes(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                   State states[CHUNK_CELLS]) {
    const State *materials = land->tables.materials;
    uint64_t seed = land_seed(land, FIELD_GROTTOES);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (states[i] != STATE_AIR || depths[i] < GROTTO_DEPTH) continue;
        Cell cell = cell_add(chunk_origin(place), chunk_index_cell(i));
        Cell floor = cell_step(cell, direction_opposite(space_owner(&land->space, cell)));
        // A floor in the next chunk stays bare, which is lost among the patches.
        if (!cell_equal(chunk_place(floor), place) || !is_rock(land, states[chunk_index(floor)]))
            continue;
        double luck = hash_unit(hash_point(seed, cell.x, cell.y, cell.z));
        if (noise(seed, cell_centre(cell), 44) < 0.2 + 0.14 * luck) continue;
        states[chunk_index(floor)] = materials[MATERIAL_CAVE_FLOOR];
        if (luck < 0.2)
            states[i] = materials[luck < 0.05 ? MATERIAL_CAVE_GLOW : MATERIAL_CAVE_PLANT];
    }
}

// A ball that noise eats into.
static void lay_vein(const Land *land, const Ore *ore, Cell centre, Box chunk, State *states) {
    Box cells = box_intersect(box_grow(box_of_cell(centre), (int)ore->radius), chunk);
    EACH_CELL (cell, cells) {
        State *state = &states[chunk_index(cell)];
        if (!is_rock(land, *state)) continue;
        Vec3 offset = cell_corner(cell_sub(cell, centre));
        double out = vec3_dot(offset, offset) / (ore->radius * ore->radius);
        if (out <= 1 &&
            out - 0.55 < noise(land_seed(land, FIELD_ORES), cell_centre(cell), ore->radius + 1)) {
            *state = ore->block;
        }
    }
}

void lay_ores(const Land *land, Cell place, State states[CHUNK_CELLS]) {
    Box chunk = chunk_box(place);
    Box reach = box_grow(chunk, ORE_MAX_RADIUS);
    Box cubes = {cell_at(reach.low.x >> 4, reach.low.y >> 4, reach.low.z >> 4),
                 cell_at(reach.high.x >> 4, reach.high.y >> 4, reach.high.z >> 4)};
    for (int i = 0; i < land->tables.ore_count; i++) {
        const Ore *ore = &land->tables.ores[i];
        EACH_CELL (cube, cubes) {
            uint64_t hash =
                hash_point(land_seed(land, FIELD_ORES) + (uint64_t)i, cube.x, cube.y, cube.z);
            if (hash_unit(hash) >= ore->chance) continue;
            Cell centre =
                cell_at(cube.x * 16 + (int)(hash & 15), cube.y * 16 + (int)(hash >> 4 & 15),
                        cube.z * 16 + (int)(hash >> 8 & 15));
            double depth =
                (land->sea - space_shell(&land->space, centre)) / underground_scale(land);
            if (depth >= ore->shallowest && depth <= ore->deepest)
                lay_vein(land, ore, centre, chunk, states);
        }
    }
}

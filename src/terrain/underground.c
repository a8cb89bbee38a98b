#include "terrain/underground.h"

#include "terrain/noise.h"

// The fields are sampled every STEP cells and interpolated between.
enum {
    STEP = 4,
    SAMPLES = CHUNK_SIDE / STEP + 1,
    SAMPLE_COUNT = SAMPLES * SAMPLES * SAMPLES,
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
    return land->space.flat ? 1 : lesser(1, land->sea / 150.0);
}

static bool is_rock(const Land *land, State state) {
    return state == land->tables.materials[MATERIAL_ROCK] ||
           state == land->tables.materials[MATERIAL_DEEP_ROCK];
}

// Leaves `cavern` alone.
static void sample_tunnels(const Land *land, const Points *points, CaveSample *samples) {
    uint64_t seed = land_seed(land, FIELD_TUNNELS);
    double wavelength = 40 + 26 * underground_scale(land);
    Samples a = noise_at_points(seed, points, wavelength);
    Samples b = noise_at_points(seed + 1, points, wavelength);
    for (int i = 0; i < points->count; i++) {
        samples[i].a = (float)a.at[i];
        samples[i].b = (float)b.at[i];
    }
}

void find_roofs(const Land *land, Mouth *mouths, int count) {
    Points grounds = {.scalar = land->scalar};
    for (int i = 0; i < count; i++)
        points_add(&grounds, cell_corner(column_cell(mouths[i].column, mouths[i].ground)));
    Samples chances = noise_at_points(land_seed(land, FIELD_MOUTHS), &grounds, 90 * land->relief);
    Points open = {.scalar = land->scalar};
    int asked[POINTS_BATCH] = {0};
    for (int i = 0; i < count; i++) {
        mouths[i].roof = FULL_ROOF;
        if (mouths[i].near_water || chances.at[i] < 0.05 ||
            (land->has_home &&
             vec3_length(vec3_sub(land_point(land, mouths[i].column), land->home)) < 9))
            continue;
        asked[open.count] = i;
        points_add(&open, points_at(&grounds, i));
    }
    CaveSample fields[POINTS_BATCH];
    sample_tunnels(land, &open, fields);
    for (int i = 0; i < open.count; i++) {
        float away = sqrtf(fields[i].a * fields[i].a + fields[i].b * fields[i].b) / TUNNEL_RADIUS;
        mouths[asked[i]].roof = clamp_int((int)ceilf((away - 1.15F) * 2), 0, FULL_ROOF);
    }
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

// Four cells along x.
typedef float Four __attribute__((vector_size(STEP * sizeof(float))));
typedef int32_t FourTruths __attribute__((vector_size(STEP * sizeof(int32_t))));

static void carve_cube(const Land *land, Cell low, const CaveSample corners[8],
                       const uint8_t *depths, State *states) {
    const Four t = {0, 0.25F, 0.5F, 0.75F};
    for (int y = 0; y < STEP; y++) {
        CaveSample edges[4];
        for (int i = 0; i < 4; i++)
            edges[i] = mix(corners[i + (i & 2)], corners[i + (i & 2) + 2], y);
        for (int z = 0; z < STEP; z++) {
            CaveSample left = mix(edges[0], edges[2], z);
            CaveSample right = mix(edges[1], edges[3], z);
            Four a = left.a + (right.a - left.a) * t;
            Four b = left.b + (right.b - left.b) * t;
            Four cavern = left.cavern + (right.cavern - left.cavern) * t;
            FourTruths tunnel = a * a + b * b < TUNNEL_RADIUS * TUNNEL_RADIUS;
            FourTruths either = tunnel | (cavern > CAVERN_LEVEL);
            if ((either[0] | either[1] | either[2] | either[3]) == 0) continue;
            for (int x = 0; x < STEP; x++) {
                Cell cell = cell_add(low, cell_at(x, y, z));
                int index = chunk_index(cell);
                // Caverns close up toward the surface.
                float level = CAVERN_LEVEL + 0.015F * (float)max_int(0, 24 - depths[index]);
                if ((tunnel[x] != 0 || cavern[x] > level) && depths[index] > 0)
                    hollow(land, cell, &states[index]);
            }
        }
    }
}

void carve_caves(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                 State states[CHUNK_CELLS]) {
    Cell origin = chunk_origin(place);
    CaveSample samples[SAMPLE_COUNT]; // x runs fastest, then z
    for (int done = 0; done < SAMPLE_COUNT; done += POINTS_BATCH) {
        Points points = {.scalar = land->scalar};
        for (int i = done; i < min_int(done + POINTS_BATCH, SAMPLE_COUNT); i++) {
            Cell point = cell_at(i % SAMPLES, i / (SAMPLES * SAMPLES), i / SAMPLES % SAMPLES);
            points_add(&points, vec3_step(cell_corner(origin), cell_corner(point), STEP));
        }
        sample_tunnels(land, &points, &samples[done]);
        Samples caverns = noise_layers_at_points(land_seed(land, FIELD_CAVERNS), &points,
                                                 30 + 34 * underground_scale(land), 3);
        for (int i = 0; i < points.count; i++) samples[done + i].cavern = (float)caverns.at[i];
    }
    Box cubes = {cell_at(0, 0, 0), cell_at(SAMPLES - 2, SAMPLES - 2, SAMPLES - 2)};
    EACH_CELL (cube, cubes) {
        CaveSample corners[8];
        for (int i = 0; i < 8; i++)
            corners[i] = samples[((cube.y + (i >> 1 & 1)) * SAMPLES + cube.z + (i >> 2)) * SAMPLES +
                                 cube.x + (i & 1)];
        Cell low = cell_add(origin, cell_at(cube.x * STEP, cube.y * STEP, cube.z * STEP));
        if (may_hold_cave(corners)) carve_cube(land, low, corners, depths, states);
    }
}

// Cells that wait for their noise.
typedef struct Batch {
    Points centres;
    int indices[POINTS_BATCH];
    double bars[POINTS_BATCH]; // what each is compared with
} Batch;

// True when it is full.
static bool batch_add(Batch *batch, Cell cell, double bar) {
    batch->indices[batch->centres.count] = chunk_index(cell);
    batch->bars[batch->centres.count] = bar;
    points_add(&batch->centres, cell_centre(cell));
    return batch->centres.count == POINTS_BATCH;
}

static Cell floor_under(const Land *land, Cell cell) {
    return cell_step(cell, direction_opposite(space_owner(&land->space, cell)));
}

// The bars are the cells' luck.
static void grow_batch(const Land *land, Batch *batch, State *states) {
    const State *materials = land->tables.materials;
    Samples patches = noise_at_points(land_seed(land, FIELD_GROTTOES), &batch->centres, 44);
    for (int i = 0; i < batch->centres.count; i++) {
        double luck = batch->bars[i];
        if (patches.at[i] < 0.2 + 0.14 * luck) continue;
        // On a border, two cells can have one floor.
        State *floor =
            &states[chunk_index(floor_under(land, cell_of(points_at(&batch->centres, i))))];
        if (!is_rock(land, *floor)) continue;
        *floor = materials[MATERIAL_CAVE_FLOOR];
        if (luck < 0.2)
            states[batch->indices[i]] =
                materials[luck < 0.05 ? MATERIAL_CAVE_GLOW : MATERIAL_CAVE_PLANT];
    }
    batch->centres.count = 0;
}

static bool is_deep_air(State state, uint8_t depth) {
    return (state == STATE_AIR) & (depth >= GROTTO_DEPTH);
}

void grow_grottoes(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                   State states[CHUNK_CELLS]) {
    Batch batch = {.centres.scalar = land->scalar};
    for (int row = 0; row < CHUNK_CELLS; row += CHUNK_SIDE) {
        uint8_t any = 0;
        for (int i = row; i < row + CHUNK_SIDE; i++) any |= is_deep_air(states[i], depths[i]);
        for (int i = row; any != 0 && i < row + CHUNK_SIDE; i++) {
            if (!is_deep_air(states[i], depths[i])) continue;
            Cell cell = cell_add(chunk_origin(place), chunk_index_cell(i));
            Cell floor = floor_under(land, cell);
            // A floor in the next chunk stays bare, which is lost among the patches.
            if (!is_rock(land, states[chunk_index(floor)]) ||
                !cell_equal(chunk_place(floor), place))
                continue;
            uint64_t hash = hash_point(land_seed(land, FIELD_GROTTOES), cell.x, cell.y, cell.z);
            if (batch_add(&batch, cell, hash_unit(hash))) grow_batch(land, &batch, states);
        }
    }
    grow_batch(land, &batch, states);
}

static void lay_batch(const Land *land, const Ore *ore, Batch *batch, State *states) {
    Samples bites = noise_at_points(land_seed(land, FIELD_ORES), &batch->centres, ore->radius + 1);
    for (int i = 0; i < batch->centres.count; i++) {
        if (batch->bars[i] < bites.at[i]) states[batch->indices[i]] = ore->block;
    }
    batch->centres.count = 0;
}

// A ball that noise eats into.
static void lay_vein(const Land *land, const Ore *ore, Cell centre, Box chunk, State *states) {
    Box cells = box_intersect(box_grow(box_of_cell(centre), (int)ore->radius), chunk);
    if (box_is_empty(cells)) return;
    Batch batch = {.centres.scalar = land->scalar};
    double squared = ore->radius * ore->radius;
    EACH_CELL (cell, cells) {
        Cell offset = cell_sub(cell, centre);
        int away = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
        if (away > squared || !is_rock(land, states[chunk_index(cell)])) continue;
        if (batch_add(&batch, cell, away / squared - 0.55)) lay_batch(land, ore, &batch, states);
    }
    lay_batch(land, ore, &batch, states);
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

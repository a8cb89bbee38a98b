#include "terrain/caves.h"

#include <string.h>

#include "base/system.h"
#include "terrain/noise.h"

// The fields are sampled every STEP cells and interpolated between.
enum {
    STEP = 4,
    CUBES = CHUNK_SIDE / STEP,
    SAMPLES = CUBES + 1,
    SAMPLE_COUNT = SAMPLES * SAMPLES * SAMPLES
};

enum { FULL_ROOF = 4, CORE_SHELLS = 6 };

// Lava stands in bands of shells that repeat all the way down, each on a floor without caves.
enum { LAVA_DEPTH = 88, LAVA_PERIOD = 96, LAVA_BAND = 8, LAVA_FLOOR = 2 };

#define TUNNEL_RADIUS 0.062F
#define CAVERN_LEVEL 0.4F

// A tunnel winds where its two fields are both near zero.
enum { TUNNEL_A, TUNNEL_B, CAVERN, CAVE_FIELDS };

static Samples sample_tunnels(const Land *land, const Points *points, int field) {
    return noise_at_points(land_seed(land, FIELD_TUNNELS) + (uint64_t)field, points,
                           40 + 26 * underground_scale(land));
}

static Samples sample_caverns(const Land *land, const Points *points) {
    return noise_layers_at_points(land_seed(land, FIELD_CAVERNS), points,
                                  30 + 34 * underground_scale(land), 3);
}

uint32_t caves_near(const Land *land, const Points *points) {
    Samples as = sample_tunnels(land, points, TUNNEL_A);
    Samples bs = sample_tunnels(land, points, TUNNEL_B);
    Samples caverns = sample_caverns(land, points);
    uint32_t near = 0;
    for (int i = 0; i < points->count; i++) {
        bool in_tunnel =
            as.at[i] * as.at[i] + bs.at[i] * bs.at[i] < 1.5 * TUNNEL_RADIUS * TUNNEL_RADIUS;
        near |= (uint32_t)(in_tunnel || caverns.at[i] > CAVERN_LEVEL - 0.02) << i;
    }
    return near;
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
    Samples as = sample_tunnels(land, &open, TUNNEL_A);
    Samples bs = sample_tunnels(land, &open, TUNNEL_B);
    for (int i = 0; i < open.count; i++) {
        float a = (float)as.at[i];
        float b = (float)bs.at[i];
        float away = sqrtf(a * a + b * b) / TUNNEL_RADIUS;
        mouths[asked[i]].roof = clamp_int((int)ceilf((away - 1.15F) * 2), 0, FULL_ROOF);
    }
}

// By field, with x running fastest and then z.
typedef float Lattice[CAVE_FIELDS][SAMPLE_COUNT];

static void sample_lattice(const Land *land, Cell origin, Lattice lattice) {
    Points points = {.scalar = land->scalar};
    int done = 0;
    Box corners = {cell_at(0, 0, 0), cell_at(CUBES, CUBES, CUBES)};
    EACH_CELL (corner, corners) {
        points_add(&points, vec3_step(cell_corner(origin), cell_corner(corner), STEP));
        if (points.count < min_int(POINTS_BATCH, SAMPLE_COUNT - done)) continue;
        const Samples fields[CAVE_FIELDS] = {sample_tunnels(land, &points, TUNNEL_A),
                                             sample_tunnels(land, &points, TUNNEL_B),
                                             sample_caverns(land, &points)};
        for (int field = 0; field < CAVE_FIELDS; field++) {
            for (int i = 0; i < points.count; i++)
                lattice[field][done + i] = (float)fields[field].at[i];
        }
        done += points.count;
        points.count = 0;
    }
}

// The four rows of samples around a row of cubes are at these offsets, by y and then z.
static const int AROUND[4] = {0, SAMPLES, SAMPLES *SAMPLES, SAMPLES *SAMPLES + SAMPLES};

// Interpolation stays between the corners' values, so many rows are ruled out by those alone.
static bool may_hold_cave(Lattice lattice, int first) {
    enum { IN_TUNNEL = 15, IN_CAVERN = 16 };
    int sides[CUBES] = {0};
    for (int corner = 0; corner < 8; corner++) {
        int at = first + AROUND[corner >> 1] + (corner & 1);
        for (int i = 0; i < CUBES; i++) {
            float a = lattice[TUNNEL_A][at + i];
            float b = lattice[TUNNEL_B][at + i];
            sides[i] |= (a < TUNNEL_RADIUS) | (a > -TUNNEL_RADIUS) << 1 | (b < TUNNEL_RADIUS) << 2 |
                        (b > -TUNNEL_RADIUS) << 3 |
                        (lattice[CAVERN][at + i] > CAVERN_LEVEL) * IN_CAVERN;
        }
    }
    int any = 0;
    for (int i = 0; i < CUBES; i++) any |= sides[i] >= IN_TUNNEL;
    return any != 0;
}

static inline float mix(float from, float to, int step) {
    return from + (to - from) * ((float)step / STEP);
}

static inline float mix_around(const float *samples, int y, int z) {
    return mix(mix(samples[AROUND[0]], samples[AROUND[2]], y),
               mix(samples[AROUND[1]], samples[AROUND[3]], y), z);
}

// Makes a byte of `hollow` 1 for each cell of a row that is in a cave; `y` and `z` are within its
// cubes. A word holds the four cells of a cube, so that one loop goes over the eight cubes at once.
static bool find_hollows(Lattice lattice, int first, int y, int z, const uint8_t *depths,
                         uint8_t hollow[CHUNK_SIDE]) {
    uint32_t covers[CUBES];
    uint32_t found[CUBES];
    uint32_t any = 0;
    memcpy(covers, depths, sizeof covers);
    for (int i = 0; i < CUBES; i++) {
        float ends[CAVE_FIELDS][2];
#pragma GCC unroll 6
        for (int n = 0; n < 2 * CAVE_FIELDS; n++)
            ends[n / 2][n % 2] = mix_around(&lattice[n / 2][first + i + n % 2], y, z);
        found[i] = 0;
#pragma GCC unroll 4
        for (int x = 0; x < STEP; x++) {
            float a = mix(ends[TUNNEL_A][0], ends[TUNNEL_A][1], x);
            float b = mix(ends[TUNNEL_B][0], ends[TUNNEL_B][1], x);
            int depth = (int)(covers[i] >> 8 * x & 255);
            // Caverns close up toward the surface.
            int shallow = 24 - depth;
            float level = CAVERN_LEVEL + 0.015F * (float)(shallow & ~(shallow >> 31));
            int open = (a * a + b * b < TUNNEL_RADIUS * TUNNEL_RADIUS) |
                       (mix(ends[CAVERN][0], ends[CAVERN][1], x) > level);
            found[i] |= (uint32_t)(open & (depth > 0)) << 8 * x;
        }
        any |= found[i];
    }
    memcpy(hollow, found, sizeof found);
    return any != 0;
}

// What a cave holds at a shell: air, lava, or else the `solid` that was there.
static State filling_at(const Land *land, int shell, State solid) {
    if (shell < land_bottom(land) + CORE_SHELLS) return solid;
    int below = land->sea - (int)(LAVA_DEPTH * underground_scale(land)) - shell;
    int band = below < 0 ? LAVA_PERIOD : below % LAVA_PERIOD;
    return band < LAVA_BAND                ? land->tables.materials[MATERIAL_LAVA]
           : band < LAVA_BAND + LAVA_FLOOR ? solid
                                           : STATE_AIR;
}

bool caves_hold_lava(const Land *land, int low, int high) {
    while (low <= high && filling_at(land, low, STATE_AIR) == STATE_AIR) low++;
    return low <= high;
}

static void carve(const Land *land, Cell place, const uint8_t *depths, State *states) {
    Lattice lattice;
    sample_lattice(land, chunk_origin(place), lattice);
    int lowest = 0;
    int highest = 0;
    space_shells(&land->space, chunk_box(place), &lowest, &highest);
    while (lowest <= highest && filling_at(land, lowest, UINT16_MAX) == STATE_AIR) lowest++;
    bool only_air = lowest > highest;
    for (int cubes = 0; cubes < CUBES * CUBES; cubes++) {
        int first = (cubes / CUBES * SAMPLES + cubes % CUBES) * SAMPLES;
        if (!may_hold_cave(lattice, first)) continue;
        for (int n = 0; n < STEP * STEP; n++) {
            Cell start =
                cell_at(0, cubes / CUBES * STEP + n / STEP, cubes % CUBES * STEP + n % STEP);
            State *row = &states[chunk_index(start)];
            uint8_t hollow[CHUNK_SIDE];
            if (!find_hollows(lattice, first, n / STEP, n % STEP, &depths[chunk_index(start)],
                              hollow))
                continue;
            if (only_air) {
                for (int x = 0; x < CHUNK_SIDE; x++) row[x] &= (State)(hollow[x] - 1);
                continue;
            }
            Cell cell = cell_add(chunk_origin(place), start);
            for (int x = 0; x < CHUNK_SIDE; x++, cell.x++) {
                if (hollow[x] != 0)
                    row[x] = filling_at(land, space_shell(&land->space, cell), row[x]);
            }
        }
    }
}

WITH_AVX2 static void carve_wide(const Land *land, Cell place, const uint8_t *depths,
                                 State *states) {
    carve(land, place, depths, states);
}

void carve_caves(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                 State states[CHUNK_CELLS]) {
    (land->scalar ? carve : carve_wide)(land, place, depths, states);
}

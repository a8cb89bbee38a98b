#include "terrain/underground.h"

#include <string.h>

#include "base/system.h"
#include "terrain/noise.h"

enum { GROTTO_DEPTH = 8 };

static bool is_rock(const Land *land, State state) {
    return (state == land->tables.materials[MATERIAL_ROCK]) |
           (state == land->tables.materials[MATERIAL_DEEP_ROCK]);
}

// Cells that wait for their noise.
typedef struct Batch {
    Points centres;
    int indices[POINTS_BATCH];
    double bars[POINTS_BATCH]; // what each is compared with
} Batch;

// True when it is full. A cell that is not wanted is written and not counted, which saves a branch.
static bool add_to_batch(Batch *batch, Cell cell, double bar, bool wanted) {
    batch->indices[batch->centres.count] = chunk_index(cell);
    batch->bars[batch->centres.count] = bar;
    points_add(&batch->centres, cell_centre(cell));
    batch->centres.count -= !wanted;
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

static void grow_at(const Land *land, Cell cell, Batch *batch, State *states) {
    Cell floor = floor_under(land, cell);
    // A floor in the next chunk stays bare, which is lost among the patches.
    if (!is_rock(land, states[chunk_index(floor)]) ||
        !cell_equal(chunk_place(floor), chunk_place(cell)))
        return;
    uint64_t hash = hash_point(land_seed(land, FIELD_GROTTOES), cell.x, cell.y, cell.z);
    if (add_to_batch(batch, cell, hash_unit(hash), true)) grow_batch(land, batch, states);
}

static void grow(const Land *land, Cell place, const uint8_t *depths, State *states) {
    Batch batch = {.centres.scalar = land->scalar};
    // Where the chunk has one up, the floors of a row lie together and rule out most of its cells.
    unsigned regions = space_regions(&land->space, chunk_box(place));
    Direction down = direction_opposite((Region)lowest_bit(regions));
    bool has_one_up = !has_several_bits(regions);
    int to_floor = chunk_index(cell_step(cell_at(1, 1, 1), down)) - chunk_index(cell_at(1, 1, 1));
    for (int row = 0; row < CHUNK_CELLS; row += CHUNK_SIDE) {
        uint8_t hopeful[CHUNK_SIDE];
        for (int x = 0; x < CHUNK_SIDE; x++)
            hopeful[x] = (states[row + x] == STATE_AIR) & (depths[row + x] >= GROTTO_DEPTH);
        if (has_one_up && row + to_floor >= 0 && row + to_floor <= CHUNK_CELLS - CHUNK_SIDE) {
            for (int x = 0; x < CHUNK_SIDE; x++)
                hopeful[x] &= is_rock(land, states[row + to_floor + x]);
        }
        uint64_t eights[CHUNK_SIDE / 8];
        memcpy(eights, hopeful, sizeof eights);
        if ((eights[0] | eights[1] | eights[2] | eights[3]) == 0) continue;
        for (int i = 0; i < CHUNK_SIDE / 8; i++) {
            for (; eights[i] != 0; eights[i] &= eights[i] - 1) {
                Cell cell = chunk_index_cell(row + 8 * i + lowest_bit(eights[i]) / 8);
                grow_at(land, cell_add(chunk_origin(place), cell), &batch, states);
            }
        }
    }
    grow_batch(land, &batch, states);
}

static void lay_batch(const Land *land, const Ore *ore, Batch *batch, State *states) {
    Samples bites = noise_at_points(land_seed(land, FIELD_ORES), &batch->centres, ore->radius + 1);
    for (int i = 0; i < batch->centres.count; i++) {
        const State either[2] = {states[batch->indices[i]], ore->block};
        states[batch->indices[i]] = either[batch->bars[i] < bites.at[i]];
    }
    batch->centres.count = 0;
}

// A ball that noise eats into.
static void lay_vein(const Land *land, const Ore *ore, Cell centre, Box chunk, Batch *batch,
                     State *states) {
    Box cells = box_intersect(box_grow(box_of_cell(centre), (int)ore->radius), chunk);
    double squared = ore->radius * ore->radius;
    EACH_CELL (cell, cells) {
        Cell offset = cell_sub(cell, centre);
        int away = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
        bool wanted = (away <= squared) & is_rock(land, states[chunk_index(cell)]);
        if (add_to_batch(batch, cell, away / squared - 0.55, wanted))
            lay_batch(land, ore, batch, states);
    }
}

static void lay_ores(const Land *land, Cell place, State *states) {
    Batch batch = {.centres.scalar = land->scalar};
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
                lay_vein(land, ore, centre, chunk, &batch, states);
        }
        lay_batch(land, ore, &batch, states);
    }
}

static void enrich(const Land *land, Cell place, const uint8_t *depths, State *states) {
    lay_ores(land, place, states);
    grow(land, place, depths, states);
}

WITH_AVX2 static void enrich_wide(const Land *land, Cell place, const uint8_t *depths,
                                  State *states) {
    enrich(land, place, depths, states);
}

void enrich_underground(const Land *land, Cell place, const uint8_t depths[CHUNK_CELLS],
                        State states[CHUNK_CELLS]) {
    (land->scalar ? enrich : enrich_wide)(land, place, depths, states);
}

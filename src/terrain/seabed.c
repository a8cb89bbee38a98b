#include "terrain/seabed.h"

// A bed whose field is below this leaves the ground bare.
#define BARE_LEVEL (-0.22)

// Each kind of bed has a field, and a column has the highest of those that suit it.
typedef struct Patches {
    const Seabed *beds[POINTS_BATCH];
    double best[POINTS_BATCH], second[POINTS_BATCH];
} Patches;

static void find_patches(const Land *land, const Points *points, const double *altitudes,
                         const Cover *covers, Patches *patches) {
    for (int i = 0; i < points->count; i++) patches->best[i] = patches->second[i] = BARE_LEVEL;
    for (int kind = 0; kind < land->tables.seabed_count; kind++) {
        const Seabed *bed = &land->tables.seabeds[kind];
        Samples field = noise_at_points(land_seed(land, FIELD_SEABEDS) + (uint64_t)kind, points,
                                        40 + 50 * land->breadth);
        for (int i = 0; i < points->count; i++) {
            double depth = -altitudes[i];
            if (depth <= bed->shallowest || depth > bed->deepest ||
                (bed->reef_count > 0 && covers[i].biome->frozen))
                continue;
            patches->second[i] = greater(patches->second[i], lesser(field.at[i], patches->best[i]));
            if (field.at[i] <= patches->best[i]) continue;
            patches->best[i] = field.at[i];
            patches->beds[i] = bed;
        }
    }
}

// Heads of one colour each, which sink away toward the rim of the patch.
static void raise_reefs(const Land *land, const Points *points, const Patches *patches,
                        SeaColumn *columns) {
    Samples heads = noise_at_points(land_seed(land, FIELD_REEFS), points, 6.5);
    Samples colours = noise_at_points(land_seed(land, FIELD_REEFS) + 1, points, 13);
    for (int i = 0; i < points->count; i++) {
        const Seabed *bed = patches->beds[i];
        if (bed == NULL || bed->reef_count == 0) continue;
        double inside = smoothstep(-0.02, 0.08, patches->best[i] - patches->second[i]);
        int room = land->sea - 2 - columns[i].ground;
        columns[i].reef_height =
            (uint8_t)max_int(min_int((int)((heads.at[i] + 0.09) * 8 * inside), room), 0);
        columns[i].reef = bed->reef[(int)((colours.at[i] + 2) * 4.5) % bed->reef_count];
    }
}

static void sow(const Land *land, const Seabed *bed, Column column, SeaColumn *own) {
    uint64_t hash =
        hash_point(land_seed(land, FIELD_SEABEDS), column.u, column.v, (int)column.region);
    const Growth *growth = growth_pick(&bed->plants, hash_unit(hash));
    // The top of the sea stays clear, for it may be ice.
    int room = land->sea - 1 - own->ground - own->reef_height;
    if (growth == NULL || room < growth->shortest) return;
    own->height = (uint8_t)growth_height(growth, hash, room);
    own->stem = growth->stem[column.region];
    own->tip = growth->tip[column.region];
}

void seabed_plan(const Land *land, Column first, const Points *points, const double *altitudes,
                 Cover *covers, SeaColumn *columns) {
    bool has_water = false;
    for (int i = 0; i < points->count; i++) {
        columns[i] = (SeaColumn){.ground = land_ground(land, altitudes[i])};
        has_water |= altitudes[i] < 0;
    }
    if (!has_water) return;
    Patches patches = {0};
    find_patches(land, points, altitudes, covers, &patches);
    bool has_reef = false;
    for (int i = 0; i < points->count; i++) {
        // Past an edge the ground of a column is not in its region.
        Column column = {first.region, first.u + i, first.v};
        if (columns[i].ground <= space_column_floor(&land->space, column)) patches.beds[i] = NULL;
        has_reef |= patches.beds[i] != NULL && patches.beds[i]->reef_count > 0;
    }
    if (has_reef) raise_reefs(land, points, &patches, columns);
    for (int i = 0; i < points->count; i++) {
        const Seabed *bed = patches.beds[i];
        if (bed == NULL) continue;
        if (bed->ground != STATE_AIR) covers[i].top = covers[i].soil = bed->ground;
        sow(land, bed, (Column){first.region, first.u + i, first.v}, &columns[i]);
    }
}

void seabed_draw(const SeaColumn *columns, Region region, Cell place, State states[CHUNK_CELLS]) {
    int low = 0;
    int high = 0;
    region_heights(region, chunk_box(place), &low, &high);
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        const SeaColumn *own = &columns[i];
        int reef_top = own->ground + own->reef_height;
        int top = reef_top + own->height;
        Column column = {region, i % CHUNK_SIDE, i / CHUNK_SIDE};
        for (int shell = max_int(own->ground + 1, low); shell <= min_int(top, high); shell++) {
            states[chunk_index(column_cell(column, shell))] = shell <= reef_top ? own->reef
                                                              : shell < top     ? own->stem
                                                                                : own->tip;
        }
    }
}

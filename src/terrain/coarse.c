#include "terrain/coarse.h"

#include <pthread.h>
#include <string.h>

#include "terrain/structures/drawing.h"

// Up to this level each tree stands where it really does.
enum { TRUE_TREE_LEVEL = 2, KEPT_TILES = 6, TILE_COLUMNS = SAMPLE_SIDE * SAMPLE_SIDE };

// Heights are coarse planes above that of the sea.
typedef struct Pile {
    int8_t ground, crown_low, crown_high;
    State top, under, trunk, leaves;
} Pile;

// The columns of a sample in one region. The samples above and below it share them.
typedef struct Tile {
    int level;
    Column first;
    Pile piles[TILE_COLUMNS];
} Tile;

struct Sampler {
    const Land *land;
    const Content *content;
    StructureAtlas *structures;
    pthread_mutex_t lock;
    Tile *kept[KEPT_TILES];
    int oldest;
};

Sampler *sampler_create(const Land *land, const Content *content, StructureAtlas *structures) {
    Sampler *sampler = NEW(Sampler);
    *sampler = (Sampler){.land = land, .content = content, .structures = structures};
    pthread_mutex_init(&sampler->lock, NULL);
    return sampler;
}

void sampler_destroy(Sampler *sampler) {
    for (int i = 0; i < KEPT_TILES; i++) free(sampler->kept[i]);
    pthread_mutex_destroy(&sampler->lock);
    free(sampler);
}

// A tie rounds down, which leaves a beach level with the sea.
static int8_t plane_of(double altitude, int level) {
    return (int8_t)(((int)floor(altitude) + (1 << level >> 1) - 1) >> level);
}

void coarse_limits(const Land *land, int level, int *floor, int *ceiling) {
    int sea = coarse_sea_plane(land, level);
    *floor = sea + plane_of(-land->depth, level) - 1;
    *ceiling = sea + plane_of(land->peak + TREE_MAX_TRUNK + TREE_CROWN, level) + 1;
}

static Column fine_column(const Tile *tile, int index) {
    int stride = 1 << tile->level;
    return (Column){tile->first.region, (tile->first.u + index % SAMPLE_SIDE) * stride + stride / 2,
                    (tile->first.v + index / SAMPLE_SIDE) * stride + stride / 2};
}

// Of the columns at `indices`. Level ground is told from the coarse neighbours, and only the rest
// is measured block by block.
static Samples slopes_at(const Land *land, const Tile *tile, const double *altitudes,
                         const int *indices, int count) {
    int stride = 1 << tile->level;
    Samples slopes = {0};
    Points next[2] = {{.scalar = land->scalar}, {.scalar = land->scalar}};
    int rough[POINTS_BATCH] = {0};
    for (int i = 0; i < count; i++) {
        int index = indices[i];
        int beside = index % SAMPLE_SIDE > 0 ? index - 1 : index + 1;
        int behind = index >= SAMPLE_SIDE ? index - SAMPLE_SIDE : index + SAMPLE_SIDE;
        double here = altitudes[index];
        double slope =
            greater(fabs(altitudes[beside] - here), fabs(altitudes[behind] - here)) / stride;
        slopes.at[i] = stride <= 4 ? 1.15 * slope : slope;
        if (stride <= 4 || (here < 0.2 * land->peak && slope < 0.6)) continue;
        Column column = fine_column(tile, index);
        rough[next[0].count] = i;
        points_add(&next[0], land_point(land, (Column){column.region, column.u + 1, column.v}));
        points_add(&next[1], land_point(land, (Column){column.region, column.u, column.v + 1}));
    }
    for (int side = 0; side < 2 && next[side].count > 0; side++) {
        Samples there = land_altitudes(land, &next[side], stride);
        for (int n = 0; n < next[side].count; n++) {
            int i = rough[n];
            slopes.at[i] = greater(slopes.at[i], fabs(there.at[n] - altitudes[indices[i]]));
        }
    }
    return slopes;
}

static State sea_of(const Sampler *sampler, const Cover *cover, double altitude) {
    State top = land_sea_top(sampler->land, cover, altitude);
    const StateInfo *info = content_state(sampler->content, top);
    if (info->block->shape != SHAPE_LIQUID) return top;
    return state_with_variant(info, (altitude < -1) + (altitude < -3) + (altitude < -6));
}

static Pile make_pile(const Sampler *sampler, const Tile *tile, int index, double altitude,
                      Cover cover) {
    const Land *land = sampler->land;
    Column column = fine_column(tile, index);
    if (altitude < 0 && land_has_sea(land)) {
        State sea = sea_of(sampler, &cover, altitude);
        return (Pile){.top = sea, .under = sea};
    }
    Pile pile = {.ground = plane_of(altitude, tile->level),
                 .top = cover.top,
                 .under = tile->level == 1 ? cover.soil : cover.subsoil};
    if (tile->level <= TRUE_TREE_LEVEL || !cover.fertile) return pile;
    double luck = hash_unit(hash_point(land->seed, column.u, column.v, (int)column.region));
    // A cell that holds a whole wood shows what most of it is, or it would be speckle.
    if (tile->level > 4) luck = 0.3 + 0.2 * luck;
    const TreeKind *kind = tree_likely_over(land, cover.biome, land_point(land, column), luck);
    if (kind != NULL) {
        pile.ground = plane_of(altitude + tree_crown(kind->form, kind->shortest).high, tile->level);
        pile.top = kind->leaves;
    }
    return pile;
}

static void plant(const Land *land, const Tree *tree, Tile *tile) {
    int level = tile->level;
    Crown crown = tree_crown(tree->kind->form, tree->trunk);
    double base = tree->ground - land->sea + 1;
    Column root = {tree->root.region, (tree->root.u >> level) - tile->first.u,
                   (tree->root.v >> level) - tile->first.v};
    int reach = 4 >> level;
    for (int v = max_int(root.v - reach, 0); v <= min_int(root.v + reach, SAMPLE_SIDE - 1); v++) {
        for (int u = max_int(root.u - reach, 0); u <= min_int(root.u + reach, SAMPLE_SIDE - 1);
             u++) {
            Pile *pile = &tile->piles[v * SAMPLE_SIDE + u];
            Column column = fine_column(tile, v * SAMPLE_SIDE + u);
            double out = vec3_length(vec3_of(column.u - tree->root.u - 0.5, 0,
                                             column.v - tree->root.v - 0.5)) /
                         crown.radius;
            if (out > 1) continue;
            double fall = tree->kind->form == TREE_CONE ? 0.7 * out : 0.3 * out * out;
            int8_t high = plane_of(base + lerp(crown.high, crown.low, fall), level);
            if (pile->leaves != STATE_AIR && high <= pile->crown_high) continue;
            pile->crown_high = high;
            pile->crown_low = (int8_t)min_int(plane_of(base + crown.low, level), high - 1);
            pile->leaves = tree->kind->leaves;
            if (u == root.u && v == root.v)
                pile->trunk = level == 1 ? tree->kind->trunk : pile->leaves;
        }
    }
}

// The next batch of columns from `*next` on, without those past an edge, where the region has no
// land.
static Points next_columns(const Land *land, const Tile *tile, int *next,
                           int indices[POINTS_BATCH]) {
    int floor = 0;
    int ceiling = 0;
    coarse_limits(land, tile->level, &floor, &ceiling);
    Points points = {.scalar = land->scalar};
    for (; *next < TILE_COLUMNS && points.count < POINTS_BATCH; ++*next) {
        Column column = fine_column(tile, *next);
        if (space_column_floor(&land->space, column) >> tile->level >= ceiling) continue;
        indices[points.count] = *next;
        points_add(&points, land_point(land, column));
    }
    return points;
}

static void make_piles(const Sampler *sampler, Tile *tile) {
    const Land *land = sampler->land;
    int indices[POINTS_BATCH];
    double altitudes[TILE_COLUMNS] = {0};
    for (int next = 0; next < TILE_COLUMNS;) {
        Points points = next_columns(land, tile, &next, indices);
        Samples batch = land_altitudes(land, &points, 1 << tile->level);
        for (int i = 0; i < points.count; i++) altitudes[indices[i]] = batch.at[i];
    }
    memset(tile->piles, 0, sizeof tile->piles);
    for (int next = 0; next < TILE_COLUMNS;) {
        Points points = next_columns(land, tile, &next, indices);
        double heights[POINTS_BATCH] = {0};
        for (int i = 0; i < points.count; i++) heights[i] = altitudes[indices[i]];
        Samples slopes = slopes_at(land, tile, altitudes, indices, points.count);
        Cover covers[POINTS_BATCH];
        land_covers(land, &points, heights, slopes.at, 1 << tile->level, covers);
        for (int i = 0; i < points.count; i++)
            tile->piles[indices[i]] = make_pile(sampler, tile, indices[i], heights[i], covers[i]);
    }
}

static void make_tile(const Sampler *sampler, Tile *tile) {
    const Land *land = sampler->land;
    make_piles(sampler, tile);
    if (tile->level > TRUE_TREE_LEVEL) return;
    Plots plots = plots_around(fine_column(tile, 0), fine_column(tile, TILE_COLUMNS - 1));
    Tree *trees = NEW_ARRAY(Tree, (size_t)plots.count);
    int count =
        structures_fell_trees(sampler->structures, trees, trees_in_plots(land, plots, trees));
    for (int i = 0; i < count; i++) plant(land, &trees[i], tile);
    free(trees);
}

// Fills in the piles of a tile whose level and place are set.
static void fetch_tile(Sampler *sampler, Tile *tile) {
    bool found = false;
    pthread_mutex_lock(&sampler->lock);
    for (int i = 0; i < KEPT_TILES && !found; i++) {
        const Tile *kept = sampler->kept[i];
        found = kept != NULL && kept->level == tile->level &&
                memcmp(&kept->first, &tile->first, sizeof tile->first) == 0;
        if (found) *tile = *kept;
    }
    pthread_mutex_unlock(&sampler->lock);
    if (found) return;
    make_tile(sampler, tile);
    pthread_mutex_lock(&sampler->lock);
    free(sampler->kept[sampler->oldest]);
    sampler->kept[sampler->oldest] = memory_copy(tile, sizeof *tile);
    sampler->oldest = (sampler->oldest + 1) % KEPT_TILES;
    pthread_mutex_unlock(&sampler->lock);
}

// `height` is above the plane of the sea.
static State state_in_pile(const Pile *pile, State rock, int height) {
    if (height < pile->ground)
        return height == pile->ground - 1   ? pile->top
               : height >= pile->ground - 3 ? pile->under
                                            : rock;
    return height < pile->crown_low ? pile->trunk : pile->leaves;
}

static void draw_region(Sampler *sampler, Box box, Tile *tile, State *states) {
    const Land *land = sampler->land;
    Region region = tile->first.region;
    int low = 0;
    int high = 0;
    int floor = 0;
    int ceiling = 0;
    region_heights(region, box, &low, &high);
    coarse_limits(land, tile->level, &floor, &ceiling);
    if (low >= ceiling) return;
    State rock = land->tables.materials[MATERIAL_ROCK];
    const Pile buried = {.top = rock, .under = rock};
    if (high >= floor) fetch_tile(sampler, tile);
    int sea = coarse_sea_plane(land, tile->level);
    int step = sample_index(column_cell((Column){region & ~1U, 0, 0}, 1)) * direction_sign(region);
    for (int i = 0; i < TILE_COLUMNS; i++) {
        const Pile *pile = high >= floor ? &tile->piles[i] : &buried;
        Column column = {region, tile->first.u + i % SAMPLE_SIDE, tile->first.v + i / SAMPLE_SIDE};
        int shell = max_int(low, space_column_floor(&land->space, column));
        if (space_owner(&land->space, column_cell(column, shell)) != region) shell++;
        int top =
            pile->leaves != STATE_AIR ? max_int(pile->ground, pile->crown_high) : pile->ground;
        int last = min_int(high, sea + top - 1);
        int index = sample_index(cell_sub(column_cell(column, min_int(shell, high)), box.low));
        for (; shell <= last; shell++, index += step)
            states[index] = state_in_pile(pile, rock, shell - sea);
    }
}

void sampler_draw(Sampler *sampler, int level, Cell place, State states[SAMPLE_CELLS]) {
    Box box = sample_box(place);
    unsigned regions = space_regions(&sampler->land->space, box);
    Tile *tile = NEW(Tile);
    EACH_DIRECTION (region) {
        if ((regions >> region & 1) == 0) continue;
        tile->level = level;
        tile->first = column_of(region, box.low);
        draw_region(sampler, box, tile, states);
    }
    free(tile);
    structures_draw_far(sampler->structures, level, place, states);
}

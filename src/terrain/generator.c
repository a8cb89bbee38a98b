#include "terrain/generator.h"

#include <limits.h>
#include <pthread.h>
#include <string.h>

#include "base/system.h"
#include "terrain/caverns.h"
#include "terrain/caves.h"
#include "terrain/seabed.h"
#include "terrain/structures/drawing.h"
#include "terrain/underground.h"

enum {
    TILE_COLUMNS = CHUNK_SIDE * CHUNK_SIDE,
    TILE_PLOTS = (CHUNK_SIDE + 2 * TREE_REACH) / TREE_PLOT + 2,
    CACHE_SIDE = 16,
    SOIL_DEPTH = 3,
    SUBSOIL_DEPTH = 8,
    CORE_SHELLS = 4,
    DEEP_ROCK_DEPTH = 56,
};

// The surface over one chunk's footprint in one region. All the chunks of a column share it.
typedef struct Tile {
    Column place; // in chunks
    int highest;  // no block is above this shell
    int tree_count;
    Stack stacks[TILE_COLUMNS];
    bool has_seabed; // `sea` is filled in
    SeaColumn sea[TILE_COLUMNS];
    Tree trees[TILE_PLOTS * TILE_PLOTS];
} Tile;

struct Generator {
    const Content *content;
    bool empty;
    Land land;
    Start start;
    pthread_mutex_t cache_lock;
    Tile *cache[CACHE_SIDE * CACHE_SIDE * 2];
    StructureAtlas *structures;
    Sampler *sampler;
};

static StructureAtlas *make_atlas(const Generator *generator, const GeneratorRecipe *recipe) {
    BodyClass body_class = recipe->space.flat  ? BODY_IS_FLAT
                           : recipe->body == 0 ? BODY_IS_HOME
                           : recipe->moon      ? BODY_IS_MOON
                                               : BODY_IS_PLANET;
    StructureSetting setting = {&generator->land, generator->content, generator_ceiling(generator),
                                generator->start.soles};
    return structure_atlas_create(recipe->empty ? NULL : recipe->structure_kinds, setting,
                                  body_class);
}

Generator *generator_create(const GeneratorRecipe *recipe, const Content *content, Error *error) {
    Generator *generator = NEW(Generator);
    if (!terrain_tables_read(&generator->land.tables, recipe->tables, recipe->type, content,
                             error)) {
        free(generator);
        return NULL;
    }
    generator->content = content;
    generator->empty = recipe->empty;
    generator->land.version = recipe->version;
    generator->land.scalar = recipe->scalar || !system_has_avx2();
    uint64_t seed = hash_text(recipe->seed);
    land_init(&generator->land, recipe->space,
              recipe->body == 0 ? seed : hash_combine(seed, (uint64_t)recipe->body));
    Start afloat = {vec3_of(0.5, generator->land.sea + 1, 0.5), vec3_of(0, 0, -1)};
    generator->start = recipe->empty || recipe->body != 0 ? afloat : home_settle(&generator->land);
    generator->structures = make_atlas(generator, recipe);
    generator->sampler = sampler_create(&generator->land, content, generator->structures);
    pthread_mutex_init(&generator->cache_lock, NULL);
    return generator;
}

void generator_destroy(Generator *generator) {
    if (generator == NULL) return;
    for (size_t i = 0; i < COUNT_OF(generator->cache); i++) free(generator->cache[i]);
    pthread_mutex_destroy(&generator->cache_lock);
    sampler_destroy(generator->sampler);
    structure_atlas_destroy(generator->structures);
    free(generator);
}

const Land *generator_land(const Generator *generator) { return &generator->land; }
StructureAtlas *generator_structures(const Generator *generator) { return generator->structures; }
Start generator_start(const Generator *generator) { return generator->start; }

void generator_forget(Generator *generator) {
    pthread_mutex_lock(&generator->cache_lock);
    for (size_t i = 0; i < COUNT_OF(generator->cache); i++) {
        free(generator->cache[i]);
        generator->cache[i] = NULL;
    }
    pthread_mutex_unlock(&generator->cache_lock);
}

void generator_sample(Generator *generator, int level, Cell place, State states[SAMPLE_CELLS]) {
    memset(states, 0, SAMPLE_CELLS * sizeof *states);
    if (!generator->empty) sampler_draw(generator->sampler, level, place, states);
}

int generator_ceiling(const Generator *generator) {
    const Land *land = &generator->land;
    if (generator->empty) return land->space.buildable.low.y - 1;
    return min_int(land_ground(land, land->peak) + TREE_MAX_TRUNK + TREE_CROWN,
                   land->space.buildable.high.y);
}

// One row of a tile, from the column `first`. `altitudes` points into a padded square of them.
static void make_stacks(const Land *land, Column first, const double *altitudes, Stack *stacks,
                        SeaColumn *sea) {
    _Static_assert((int)POINTS_BATCH >= (int)CHUNK_SIDE, "a row is one batch");
    static const int sides[4] = {-1, 1, -PADDED_SIDE, PADDED_SIDE};
    Points points = {.scalar = land->scalar};
    double slopes[CHUNK_SIDE] = {0};
    double lowest[CHUNK_SIDE];
    Mouth mouths[CHUNK_SIDE];
    for (int u = 0; u < CHUNK_SIDE; u++) {
        Column column = {first.region, first.u + u, first.v};
        points_add(&points, land_point(land, column));
        lowest[u] = altitudes[u];
        for (int i = 0; i < 4; i++) {
            slopes[u] = greater(slopes[u], fabs(altitudes[u + sides[i]] - altitudes[u]));
            lowest[u] = lesser(lowest[u], altitudes[u + sides[i]]);
        }
        mouths[u] = (Mouth){column, land_ground(land, altitudes[u]), lowest[u] < 2, 0};
    }
    Cover covers[CHUNK_SIDE];
    land_covers(land, &points, altitudes, slopes, 1, covers);
    if (sea != NULL) seabed_plan(land, first, &points, altitudes, covers, sea);
    find_roofs(land, mouths, CHUNK_SIDE);
    for (int u = 0; u < CHUNK_SIDE; u++) {
        const Mouth *mouth = &mouths[u];
        // Past an edge the ground of a column is not in its region, and may not be there.
        bool rooted =
            mouth->roof > 0 && mouth->ground >= space_column_floor(&land->space, mouth->column);
        stacks[u] = (Stack){
            .ground = mouth->ground,
            .roof =
                (mouth->near_water ? land_ground(land, lowest[u]) : mouth->ground) - mouth->roof,
            .top = covers[u].top,
            .soil = covers[u].soil,
            .subsoil = covers[u].subsoil,
            .plant = rooted ? land_plant(land, mouth->column, &covers[u], altitudes[u]) : STATE_AIR,
            .sea_top = land_sea_top(land, &covers[u], altitudes[u]),
        };
    }
}

static void make_tile(const Generator *generator, Column place, Tile *tile) {
    const Land *land = &generator->land;
    Column first = {place.region, place.u * CHUNK_SIDE, place.v * CHUNK_SIDE};
    double altitudes[PADDED_LAYER];
    for (int done = 0; done < PADDED_LAYER; done += POINTS_BATCH) {
        Points points = {.scalar = land->scalar};
        for (int i = done; i < min_int(done + POINTS_BATCH, PADDED_LAYER); i++)
            points_add(&points,
                       land_point(land, (Column){place.region, first.u + i % PADDED_SIDE - 1,
                                                 first.v + i / PADDED_SIDE - 1}));
        Samples batch = land_altitudes(land, &points, 1);
        memcpy(&altitudes[done], batch.at, (size_t)points.count * sizeof *altitudes);
    }
    tile->has_seabed = land->tables.seabed_count > 0 && land_has_sea(land);
    for (ptrdiff_t v = 0; v < CHUNK_SIDE; v++)
        make_stacks(land, (Column){place.region, first.u, first.v + (int)v},
                    &altitudes[(v + 1) * PADDED_SIDE + 1], &tile->stacks[v * CHUNK_SIDE],
                    tile->has_seabed ? &tile->sea[v * CHUNK_SIDE] : NULL);
    tile->place = place;
    tile->highest = land->sea;
    for (int i = 0; i < TILE_COLUMNS; i++)
        tile->highest = max_int(tile->highest, tile->stacks[i].ground + 1);
    Column last = {place.region, first.u + CHUNK_SIDE - 1, first.v + CHUNK_SIDE - 1};
    tile->tree_count = trees_in_plots(land, plots_around(first, last), tile->trees);
    tile->tree_count = structures_fell_trees(generator->structures, tile->trees, tile->tree_count);
    for (const Tree *tree = tile->trees; tree < tile->trees + tile->tree_count; tree++)
        tile->highest = max_int(tile->highest, tree->ground + tree->trunk + TREE_CROWN);
}

static void fetch_tile(Generator *generator, Column place, Tile *tile) {
    int region = (int)place.region;
    int slot = ((place.u + 5 * region) & (CACHE_SIDE - 1)) +
               ((place.v + 7 * region) & (CACHE_SIDE - 1)) * CACHE_SIDE;
    Tile **cached = &generator->cache[2 * slot + (region >= 2)];
    pthread_mutex_lock(&generator->cache_lock);
    bool found = *cached != NULL && memcmp(&(*cached)->place, &place, sizeof place) == 0;
    if (found) *tile = **cached;
    pthread_mutex_unlock(&generator->cache_lock);
    if (found) return;
    make_tile(generator, place, tile);
    pthread_mutex_lock(&generator->cache_lock);
    if (*cached == NULL) *cached = NEW(Tile);
    **cached = *tile;
    pthread_mutex_unlock(&generator->cache_lock);
}

// A chunk in the making.
typedef struct Draft {
    Cell place;
    bool has_ground;
    State states[CHUNK_CELLS];
    uint8_t depths[CHUNK_CELLS]; // for carve_caves
    Tile tiles[3];               // a chunk meets at most three regions
} Draft;

// A row of stacks, laid out for loops that the compiler turns into vector code. Heights are counted
// from the chunk's lowest shell, and cut off well outside it.
typedef struct StackRow {
    int16_t first[CHUNK_SIDE]; // the lowest that the region owns
    int16_t ground[CHUNK_SIDE], roof[CHUNK_SIDE], deep_rock[CHUNK_SIDE];
    State top[CHUNK_SIDE], soil[CHUNK_SIDE], subsoil[CHUNK_SIDE], plant[CHUNK_SIDE],
        sea_top[CHUNK_SIDE];
    int highest; // nothing is drawn above this
    bool whole;  // the region owns all of it
} StackRow;

static int16_t height_from(int low, int shell) {
    return (int16_t)clamp_int(shell - low, -1000, 1000);
}

// `step` is 0 if one stack serves for all.
static void lay_out_row(const Land *land, Column first, const Stack *stacks, ptrdiff_t step,
                        int low, StackRow *row, Draft *draft) {
    int deep_rock = land->sea - (int)(DEEP_ROCK_DEPTH * underground_scale(land));
    bool frayed = deep_rock > low - 3 && deep_rock < low + CHUNK_SIDE;
    row->highest = height_from(low, land->sea);
    row->whole = true;
    for (int u = 0; u < CHUNK_SIDE; u++) {
        const Stack *stack = &stacks[u * step];
        Column column = {first.region, first.u + u, first.v};
        int lowest = max_int(low, space_column_floor(&land->space, column));
        if (space_owner(&land->space, column_cell(column, lowest)) != column.region) lowest++;
        row->first[u] = height_from(low, lowest);
        row->ground[u] = height_from(low, stack->ground);
        row->roof[u] = height_from(low, stack->roof + 1);
        row->deep_rock[u] = height_from(
            low,
            deep_rock + (frayed ? (int)(hash_point(land->seed, column.u, column.v, 0) % 3) : 0));
        row->top[u] = stack->top;
        row->soil[u] = stack->soil;
        row->subsoil[u] = stack->subsoil;
        row->plant[u] = stack->plant;
        row->sea_top[u] = stack->sea_top;
        row->highest = max_int(row->highest, row->ground[u] + 1);
        row->whole &= lowest == low;
        draft->has_ground |= lowest <= stack->ground && lowest < low + CHUNK_SIDE;
    }
}

static inline State pick(bool first, State a, State b) {
    return (State)((a & -first) | (b & ~-first));
}

static void draw_layer(const Land *land, const StackRow *row, int low, int16_t height,
                       State *restrict states, uint8_t *restrict depths) {
    const State *materials = land->tables.materials;
    int shell = low + height;
    bool core = shell < land_bottom(land) + CORE_SHELLS;
    State rock = materials[MATERIAL_ROCK];
    State deep_rock = materials[MATERIAL_DEEP_ROCK];
    State water = shell < land->sea ? materials[MATERIAL_WATER] : STATE_AIR;
    const State *over = shell == land->sea ? row->sea_top : row->plant;
    // The cells at these depths take `over`.
    int16_t over_from = (int16_t)(shell == land->sea ? INT16_MIN : shell < land->sea ? 0 : -1);
    for (ptrdiff_t u = 0; u < CHUNK_SIDE; u++) {
        int16_t depth = (int16_t)(row->ground[u] - height);
        State state = pick(depth >= over_from, over[u], water);
        state = pick(depth >= 0, row->top[u], state);
        state = pick(depth > 0, row->soil[u], state);
        state = pick(depth > SOIL_DEPTH, row->subsoil[u], state);
        states[u] =
            pick(depth > SUBSOIL_DEPTH, pick(height < row->deep_rock[u], deep_rock, rock), state);
        int16_t cover = (int16_t)(row->roof[u] - height);
        cover = (int16_t)(cover < 0 ? 0 : cover);
        depths[u] = (uint8_t)(cover > UINT8_MAX ? UINT8_MAX : cover);
    }
    for (int u = 0; core && u < CHUNK_SIDE; u++) states[u] = materials[MATERIAL_CORE];
}

// Fills the cells of a row of columns that their region owns.
static void draw_row(const Land *land, Column first, const StackRow *row, int low, Draft *draft) {
    Region upward = first.region & ~1U;
    int across = chunk_index(column_cell((Column){upward, 1, 0}, 0));
    int step = chunk_index(column_cell((Column){upward, 0, 0}, 1)) * direction_sign(first.region);
    int index = chunk_index(column_cell(first, low));
    for (int height = 0; height <= min_int(row->highest, CHUNK_SIDE - 1); height++, index += step) {
        if (row->whole && across == 1) {
            draw_layer(land, row, low, (int16_t)height, &draft->states[index],
                       &draft->depths[index]);
            continue;
        }
        State states[CHUNK_SIDE];
        uint8_t depths[CHUNK_SIDE];
        draw_layer(land, row, low, (int16_t)height, states, depths);
        for (int u = 0; u < CHUNK_SIDE; u++) {
            if (height < row->first[u]) continue;
            draft->states[index + u * across] = states[u];
            draft->depths[index + u * across] = depths[u];
        }
    }
}

// Returns whether `tile` was filled, which it is not far above or below the surface.
static bool draw_region(Generator *generator, Region region, Tile *tile, Draft *draft) {
    const Land *land = &generator->land;
    int low = 0;
    int high = 0;
    region_heights(region, chunk_box(draft->place), &low, &high);
    if (low > generator_ceiling(generator)) return false;
    // Far enough down the surface makes no difference, and need not be worked out.
    int seabed = land_ground(land, -land->depth);
    const Stack buried = {.ground = seabed, .roof = seabed};
    bool near_surface = high > seabed - CHUNK_SIDE;
    if (near_surface) fetch_tile(generator, column_of(region, draft->place), tile);
    if (near_surface && low > tile->highest) return false;
    Column first = column_of(region, chunk_origin(draft->place));
    for (ptrdiff_t v = 0; v < CHUNK_SIDE; v++, first.v++) {
        StackRow row;
        lay_out_row(land, first, near_surface ? &tile->stacks[v * CHUNK_SIDE] : &buried,
                    near_surface, low, &row, draft);
        draw_row(land, first, &row, low, draft);
    }
    if (near_surface && tile->has_seabed && low < land->sea && high > seabed)
        seabed_draw(tile->sea, region, draft->place, draft->states);
    return near_surface;
}

WITH_AVX2 static bool draw_region_wide(Generator *generator, Region region, Tile *tile,
                                       Draft *draft) {
    return draw_region(generator, region, tile, draft);
}

typedef struct TileSource {
    Generator *generator;
    Tile *tile;
} TileSource;

static const Stack *fetch_stacks(void *context, Column place) {
    const TileSource *source = context;
    fetch_tile(source->generator, place, source->tile);
    return source->tile->stacks;
}

Chunk *generator_make_chunk(Generator *generator, Cell place) {
    if (generator->empty) return chunk_create(STATE_AIR);
    const Land *land = &generator->land;
    Draft *draft = memory_resize(NULL, 1, sizeof *draft);
    memset(draft, 0, offsetof(Draft, tiles));
    draft->place = place;
    unsigned regions = space_regions(&land->space, chunk_box(place));
    Tile *tiles_end = draft->tiles;
    EACH_DIRECTION (region) {
        if ((regions >> region & 1) != 0 &&
            (land->scalar ? draw_region : draw_region_wide)(generator, region, tiles_end, draft))
            tiles_end++;
    }
    if (draft->has_ground) {
        carve_caves(land, place, draft->depths, draft->states);
        caverns_draw(land, place, draft->states);
        enrich_underground(land, place, draft->depths, draft->states);
    }
    for (const Tile *tile = draft->tiles; tile < tiles_end; tile++) {
        for (int i = 0; i < tile->tree_count; i++)
            tree_draw(&tile->trees[i], generator->content, place, draft->states);
    }
    structures_draw(generator->structures, place,
                    (StackSource){&(TileSource){generator, draft->tiles}, fetch_stacks},
                    draft->states);
    Chunk *chunk = chunk_pack(draft->states);
    free(draft);
    return chunk;
}

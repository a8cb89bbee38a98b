#include "terrain/generator.h"

#include <limits.h>
#include <pthread.h>
#include <string.h>

#include "terrain/trees.h"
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

typedef struct Stack {
    int ground, roof; // shells: the highest solid cell, and the highest that a cave may take
    State top, soil, subsoil, plant, sea_top;
} Stack;

// The surface over one chunk's footprint in one region. All the chunks of a column share it.
typedef struct Tile {
    Column place; // in chunks
    int highest;  // no block is above this shell
    int tree_count;
    Stack stacks[TILE_COLUMNS];
    Tree trees[TILE_PLOTS * TILE_PLOTS];
} Tile;

struct Generator {
    const Content *content;
    bool empty;
    Land land;
    Start start;
    pthread_mutex_t cache_lock;
    Tile *cache[CACHE_SIDE * CACHE_SIDE * 2];
    Sampler *sampler;
};

Generator *generator_create(const GeneratorRecipe *recipe, const Content *content, Error *error) {
    Generator *generator = NEW(Generator);
    if (!terrain_tables_read(&generator->land.tables, recipe->tables, recipe->type, content,
                             error)) {
        free(generator);
        return NULL;
    }
    generator->content = content;
    generator->empty = recipe->empty;
    uint64_t seed = hash_text(recipe->seed);
    land_init(&generator->land, recipe->space,
              recipe->body == 0 ? seed : hash_combine(seed, (uint64_t)recipe->body));
    Start afloat = {vec3_of(0.5, generator->land.sea + 1, 0.5), vec3_of(0, 0, -1)};
    generator->start = recipe->empty || recipe->body != 0 ? afloat : home_settle(&generator->land);
    generator->sampler = sampler_create(&generator->land, content);
    pthread_mutex_init(&generator->cache_lock, NULL);
    return generator;
}

void generator_destroy(Generator *generator) {
    if (generator == NULL) return;
    for (size_t i = 0; i < COUNT_OF(generator->cache); i++) free(generator->cache[i]);
    pthread_mutex_destroy(&generator->cache_lock);
    sampler_destroy(generator->sampler);
    free(generator);
}

const Land *generator_land(const Generator *generator) { return &generator->land; }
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

// `altitude` points into a padded square of them.
static Stack make_stack(const Land *land, Column column, const double *altitude) {
    static const int sides[4] = {-1, 1, -PADDED_SIDE, PADDED_SIDE};
    double slope = 0;
    double lowest = *altitude;
    for (int i = 0; i < 4; i++) {
        slope = fmax(slope, fabs(altitude[sides[i]] - *altitude));
        lowest = fmin(lowest, altitude[sides[i]]);
    }
    Cover cover = land_cover(land, land_point(land, column), *altitude, slope);
    int ground = land_ground(land, *altitude);
    bool near_water = lowest < 2;
    int roof = cave_roof(land, column, ground, near_water);
    // Past an edge the ground of a column is not in its region, and may not be there.
    bool rooted = roof > 0 && ground >= space_column_floor(&land->space, column);
    return (Stack){
        .ground = ground,
        .roof = (near_water ? land_ground(land, lowest) : ground) - roof,
        .top = cover.top,
        .soil = cover.soil,
        .subsoil = cover.subsoil,
        .plant = rooted ? land_plant(land, column, &cover, *altitude) : STATE_AIR,
        .sea_top = land_sea_top(land, &cover, *altitude),
    };
}

static void make_tile(const Land *land, Column place, Tile *tile) {
    Column first = {place.region, place.u * CHUNK_SIDE, place.v * CHUNK_SIDE};
    double altitudes[PADDED_LAYER];
    for (int i = 0; i < PADDED_LAYER; i++) {
        Column column = {place.region, first.u + i % PADDED_SIDE - 1,
                         first.v + i / PADDED_SIDE - 1};
        altitudes[i] = land_altitude(land, land_point(land, column));
    }
    tile->place = place;
    tile->highest = land->sea;
    for (int i = 0; i < TILE_COLUMNS; i++) {
        int u = i % CHUNK_SIDE;
        int v = i / CHUNK_SIDE;
        tile->stacks[i] = make_stack(land, (Column){place.region, first.u + u, first.v + v},
                                     &altitudes[(v + 1) * PADDED_SIDE + u + 1]);
        tile->highest = max_int(tile->highest, tile->stacks[i].ground + 1);
    }
    tile->tree_count = 0;
    for (int v = floor_div(first.v - TREE_REACH, TREE_PLOT);
         v * TREE_PLOT < first.v + CHUNK_SIDE + TREE_REACH; v++) {
        for (int u = floor_div(first.u - TREE_REACH, TREE_PLOT);
             u * TREE_PLOT < first.u + CHUNK_SIDE + TREE_REACH; u++) {
            Tree *tree = &tile->trees[tile->tree_count];
            if (!tree_in_plot(land, (Column){place.region, u, v}, tree)) continue;
            tile->highest = max_int(tile->highest, tree->ground + tree->trunk + TREE_CROWN);
            tile->tree_count++;
        }
    }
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
    make_tile(&generator->land, place, tile);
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

static State state_in_stack(const Land *land, const Stack *stack, int deep_rock, int shell) {
    const State *materials = land->tables.materials;
    int depth = stack->ground - shell;
    if (depth > SUBSOIL_DEPTH)
        return materials[shell < deep_rock ? MATERIAL_DEEP_ROCK : MATERIAL_ROCK];
    if (depth >= 0)
        return depth == 0 ? stack->top : depth <= SOIL_DEPTH ? stack->soil : stack->subsoil;
    if (shell <= land->sea) return shell == land->sea ? stack->sea_top : materials[MATERIAL_WATER];
    return depth == -1 ? stack->plant : STATE_AIR;
}

// Fills the cells of one column from shell `low` to `high` that its region owns.
static void draw_stack(const Land *land, Column column, const Stack *stack, int low, int high,
                       Draft *draft) {
    low = max_int(low, space_column_floor(&land->space, column));
    if (space_owner(&land->space, column_cell(column, low)) != column.region) low++;
    high = min_int(high, max_int(stack->ground + 1, land->sea));
    if (low > high) return;
    int deep_rock = land->sea - (int)(DEEP_ROCK_DEPTH * underground_scale(land)) +
                    (int)(hash_point(land->seed, column.u, column.v, 0) % 3);
    int index = chunk_index(column_cell(column, low));
    int step = chunk_index(column_cell((Column){column.region & ~1U, 0, 0}, 1)) *
               direction_sign(column.region);
    for (int shell = low; shell <= high; shell++, index += step) {
        bool core = shell < land_bottom(land) + CORE_SHELLS;
        draft->states[index] = core ? land->tables.materials[MATERIAL_CORE]
                                    : state_in_stack(land, stack, deep_rock, shell);
        draft->depths[index] = (uint8_t)clamp_int(stack->roof - shell + 1, 0, UINT8_MAX);
    }
    draft->has_ground = draft->has_ground || low <= stack->ground;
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
    for (int i = 0; i < TILE_COLUMNS; i++) {
        Column column = {region, first.u + i % CHUNK_SIDE, first.v + i / CHUNK_SIDE};
        draw_stack(land, column, near_surface ? &tile->stacks[i] : &buried, low, high, draft);
    }
    return near_surface;
}

Chunk *generator_make_chunk(Generator *generator, Cell place) {
    if (generator->empty) return chunk_create(STATE_AIR);
    const Land *land = &generator->land;
    Draft *draft = NEW(Draft);
    draft->place = place;
    unsigned regions = space_regions(&land->space, chunk_box(place));
    Tile *tiles_end = draft->tiles;
    EACH_DIRECTION (region) {
        if ((regions >> region & 1) != 0 && draw_region(generator, region, tiles_end, draft))
            tiles_end++;
    }
    if (draft->has_ground) {
        carve_caves(land, place, draft->depths, draft->states);
        lay_ores(land, place, draft->states);
        grow_grottoes(land, place, draft->depths, draft->states);
    }
    for (const Tile *tile = draft->tiles; tile < tiles_end; tile++) {
        for (int i = 0; i < tile->tree_count; i++)
            tree_draw(&tile->trees[i], generator->content, place, draft->states);
    }
    Chunk *chunk = chunk_pack(draft->states);
    free(draft);
    return chunk;
}

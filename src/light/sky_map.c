#include "light/sky_map.h"

#include <limits.h>

enum { TILE_COLUMNS = CHUNK_SIDE * CHUNK_SIDE, UNSHADED = INT_MIN, LOOK_AHEAD = 6 };

typedef struct Tile {
    Column place; // in chunks
    int layer;    // the height, in chunks, of the next one to scan
    int open;     // columns that are still UNSHADED
    int heights[TILE_COLUMNS];
} Tile;

enum { SUMMITS_SHIFT = 3, SUMMITS_SIDE = 1 << SUMMITS_SHIFT };

// For each of a square of tiles, the highest layer that may hold blocks. There is none for a square
// in which nothing is above the ceiling.
typedef struct Summits {
    Column place; // in squares
    int layers[SUMMITS_SIDE][SUMMITS_SIDE];
} Summits;

struct SkyMap {
    Volume *volume;
    int ceiling;
    Map tiles, summits;
};

static MapKey tile_key(Column place) { return (MapKey){place.u, place.v, (int)place.region, 0}; }

static bool shades(const SkyMap *map, State state) {
    return content_state(map->volume->content, state)->optics >= OPTICS_SHADES;
}

SkyMap *sky_map_create(Volume *volume, int ceiling) {
    SkyMap *map = NEW(SkyMap);
    *map = (SkyMap){.volume = volume, .ceiling = ceiling};
    return map;
}

SkyMap *sky_map_create_like(const SkyMap *other) {
    SkyMap *map = sky_map_create(other->volume, other->ceiling);
    MAP_EACH (Summits, summits, &other->summits) {
        map_put(&map->summits, tile_key(summits->place), memory_copy(summits, sizeof *summits));
    }
    return map;
}

void sky_map_destroy(SkyMap *map) {
    if (map == NULL) return;
    MAP_EACH (Tile, tile, &map->tiles) {
        free(tile);
    }
    MAP_EACH (Summits, summits, &map->summits) {
        free(summits);
    }
    map_free(&map->tiles);
    map_free(&map->summits);
    free(map);
}

static Column square_of(Column place) {
    return (Column){place.region, place.u >> SUMMITS_SHIFT, place.v >> SUMMITS_SHIFT};
}

static int *layer_in(Summits *summits, Column place) {
    return &summits->layers[place.v & (SUMMITS_SIDE - 1)][place.u & (SUMMITS_SIDE - 1)];
}

static int top_layer(const SkyMap *map, Column place) {
    Summits *summits = map_get(&map->summits, tile_key(square_of(place)));
    return summits != NULL ? *layer_in(summits, place) : map->ceiling >> CHUNK_SHIFT;
}

static Summits *require_summits(SkyMap *map, Column square) {
    Summits *summits = map_get(&map->summits, tile_key(square));
    if (summits != NULL) return summits;
    summits = NEW(Summits);
    summits->place = square;
    for (int i = 0; i < SUMMITS_SIDE * SUMMITS_SIDE; i++)
        summits->layers[i / SUMMITS_SIDE][i % SUMMITS_SIDE] = map->ceiling >> CHUNK_SHIFT;
    map_put(&map->summits, tile_key(square), summits);
    return summits;
}

static void drop_tile(SkyMap *map, Column place) {
    free(map_get(&map->tiles, tile_key(place)));
    map_remove(&map->tiles, tile_key(place));
}

void sky_map_include(SkyMap *map, Cell place) {
    unsigned regions = space_regions(&map->volume->space, chunk_box(place));
    EACH_DIRECTION (region) {
        if ((regions >> region & 1) == 0) continue;
        Column tile = column_of(region, place);
        int layer = region_height(region, place);
        if (layer <= top_layer(map, tile)) continue;
        *layer_in(require_summits(map, square_of(tile)), tile) = layer;
        drop_tile(map, tile);
    }
}

static Tile *require_tile(SkyMap *map, Column place) {
    Tile *tile = map_get(&map->tiles, tile_key(place));
    if (tile != NULL) return tile;
    tile = NEW(Tile);
    *tile = (Tile){.place = place, .layer = top_layer(map, place), .open = TILE_COLUMNS};
    for (int i = 0; i < TILE_COLUMNS; i++) tile->heights[i] = UNSHADED;
    map_put(&map->tiles, tile_key(place), tile);
    return tile;
}

static int tile_index(Column column) { return (column.v & 31) * CHUNK_SIDE + (column.u & 31); }

static void scan_layer(const SkyMap *map, Tile *tile, const Chunk *chunk) {
    int bottom = tile->layer-- * CHUNK_SIDE;
    if (chunk->bits == 0 && !shades(map, chunk->palette[0])) return;
    State states[CHUNK_CELLS];
    chunk_unpack(chunk, states);
    for (int i = 0; i < TILE_COLUMNS; i++) {
        if (tile->heights[i] != UNSHADED) continue;
        Column column = {tile->place.region, i % CHUNK_SIDE, i / CHUNK_SIDE};
        int first = chunk_index(column_cell(column, bottom));
        int step = chunk_index(column_cell(column, bottom + 1)) - first;
        for (int up = CHUNK_SIDE - 1; up >= 0; up--) {
            State state = states[first + up * step];
            if (state == STATE_AIR || !shades(map, state)) continue;
            tile->heights[i] = bottom + up;
            tile->open--;
            break;
        }
    }
}

// The lowest layer of a tile that has cells in its region.
static int floor_layer(const SkyMap *map, Column place) {
    Column inner = {place.region, place.u * CHUNK_SIDE, place.v * CHUNK_SIDE};
    return space_column_floor(&map->volume->space, inner) >> CHUNK_SHIFT;
}

// Scans down to `layer`. Without `wanted` it loads what is missing.
static bool scan_tile(SkyMap *map, Tile *tile, int layer, ChunkWanted wanted, void *context) {
    layer = max_int(layer, floor_layer(map, tile->place));
    while (tile->open > 0 && tile->layer >= layer) {
        Cell place = column_cell(tile->place, tile->layer);
        if (wanted != NULL && volume_find(map->volume, place) == NULL) {
            for (int ahead = tile->layer; ahead >= max_int(layer, tile->layer - LOOK_AHEAD);
                 ahead--) {
                wanted(context, column_cell(tile->place, ahead));
            }
            return false;
        }
        scan_layer(map, tile, volume_require(map->volume, place)->chunk);
    }
    return true;
}

bool sky_map_prepare(SkyMap *map, Box cells, ChunkWanted wanted, void *context) {
    unsigned regions = space_regions(&map->volume->space, cells);
    Box places = chunk_places(cells);
    bool ready = true;
    EACH_DIRECTION (region) {
        if ((regions >> region & 1) == 0) continue;
        int low = 0;
        int high = 0;
        region_heights(region, places, &low, &high);
        Column first = column_of(region, places.low);
        Column last = column_of(region, places.high);
        for (int v = first.v; v <= last.v; v++) {
            for (int u = first.u; u <= last.u; u++) {
                ready = scan_tile(map, require_tile(map, (Column){region, u, v}), low, wanted,
                                  context) &&
                        ready;
            }
        }
    }
    return ready;
}

static void fill_window(SkyMap *map, Region region, Box window, Box cells,
                        uint8_t (*lowest_open)[WINDOW_SIDE]) {
    int bottom = 0;
    int top = 0;
    region_heights(region, window, &bottom, &top);
    Column corner = column_of(region, window.low);
    Column first = column_of(region, cells.low);
    Column last = column_of(region, cells.high);
    for (Column column = first; column.v <= last.v; column.v++) {
        const Tile *tile = NULL;
        for (column.u = first.u; column.u <= last.u; column.u++) {
            if (tile == NULL || (column.u & 31) == 0) {
                tile = require_tile(
                    map, (Column){region, column.u >> CHUNK_SHIFT, column.v >> CHUNK_SHIFT});
            }
            int open = tile->heights[tile_index(column)] + 1;
            if (!map->volume->space.flat)
                open = max_int(open, space_column_floor(&map->volume->space, column));
            lowest_open[column.v - corner.v][column.u - corner.u] =
                (uint8_t)(clamp_int(open, bottom, top + 1) - bottom);
        }
    }
}

void sky_map_window(SkyMap *map, Cell place, Box cells, SkyWindow *window) {
    sky_map_prepare(map, cells, NULL, NULL);
    window->regions = space_regions(&map->volume->space, cells);
    EACH_DIRECTION (region) {
        if ((window->regions >> region & 1) == 0) continue;
        fill_window(map, region, box_grow(chunk_box(place), WINDOW_MARGIN), cells,
                    window->lowest_open[region]);
    }
}

int sky_map_height(const SkyMap *map, Column column) {
    Column place = {column.region, column.u >> CHUNK_SHIFT, column.v >> CHUNK_SHIFT};
    const Tile *tile = map_get(&map->tiles, tile_key(place));
    return tile != NULL ? tile->heights[tile_index(column)] : UNSHADED;
}

// The cells of a box and all that lie under them in a region.
static Box with_all_below(const SkyMap *map, Region region, Box box) {
    const Space *space = &map->volume->space;
    Column column = column_of(region, box.low);
    int floor = space->flat ? space_column_floor(space, column) - CHUNK_SIDE : 0;
    return box_join(box, box_of_cell(column_cell(column, floor)));
}

static Box follow_cell(SkyMap *map, Region region, Cell cell) {
    Tile *tile = map_get(&map->tiles, tile_key(column_of(region, chunk_place(cell))));
    if (tile == NULL) return with_all_below(map, region, box_of_cell(cell));
    Column column = column_of(region, cell);
    int *recorded = &tile->heights[tile_index(column)];
    int before = *recorded;
    int scanned = (tile->layer + 1) * CHUNK_SIDE;
    int height = region_height(region, cell);
    if (height < before) return box_empty();
    // Light further down may date from an earlier tile that had been scanned deeper.
    if (height < scanned) return with_all_below(map, region, box_of_cell(cell));
    while (height >= scanned && !shades(map, volume_get(map->volume, column_cell(column, height))))
        height--;
    *recorded = height >= scanned ? height : UNSHADED;
    tile->open += (*recorded == UNSHADED) - (before == UNSHADED);
    int lowest = min_int(before, *recorded);
    if (lowest == UNSHADED) return with_all_below(map, region, box_of_cell(cell));
    return box_between(cell, column_cell(column, lowest));
}

static Box follow_box(SkyMap *map, Region region, Box box) {
    Box places = chunk_places(box);
    EACH_CELL (place, places) {
        drop_tile(map, column_of(region, place));
    }
    return with_all_below(map, region, box);
}

int sky_map_apply(SkyMap *map, const Change *change, Box changed[DIRECTION_COUNT]) {
    if (change->single && shades(map, change->before) == shades(map, change->after)) return 0;
    Box places = chunk_places(change->box);
    EACH_CELL (place, places) {
        sky_map_include(map, place);
    }
    // A tile scans whole chunks, so it also records cells that lie just outside its region.
    Box chunks = {chunk_origin(places.low), chunk_box(places.high).high};
    unsigned scanning = space_regions(&map->volume->space, chunks);
    unsigned holding = space_regions(&map->volume->space, change->box);
    int count = 0;
    EACH_DIRECTION (region) {
        if ((scanning >> region & 1) == 0) continue;
        Box box = change->single ? follow_cell(map, region, change->box.low)
                                 : follow_box(map, region, change->box);
        if ((holding >> region & 1) != 0 && !box_is_empty(box)) changed[count++] = box;
    }
    return count;
}

void sky_map_trim(SkyMap *map, Vec3 position, double radius) {
    ARRAY(Column) far = {0};
    MAP_EACH (Tile, tile, &map->tiles) {
        int layer = region_height(tile->place.region, chunk_place(cell_of(position)));
        if (box_distance(chunk_box(column_cell(tile->place, layer)), position) > radius)
            ARRAY_PUSH(far, tile->place);
    }
    for (size_t i = 0; i < far.count; i++) drop_tile(map, far.items[i]);
    ARRAY_FREE(far);
}

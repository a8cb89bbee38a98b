#include "ui/screens/map_tiles.h"

#include "base/system.h"

enum {
    ATLAS_TILES = 32,
    ATLAS_SIDE = ATLAS_TILES * MAP_TILE_SIDE,
    SLOTS = ATLAS_TILES * ATLAS_TILES
};

// Points. The largest window then needs about half of the slots.
#define LEAST_PIXEL 1.2

// Levels up in which a stand-in is looked for.
enum { COARSEST_STAND_IN = 3 };

typedef struct Tile {
    TileKey key;
    uint64_t wanted_at; // the last round that had it in sight; 0 for a free slot
    uint32_t revision;  // of what was explored when it was painted
    bool is_final;
} Tile;

struct MapTiles {
    MapPainter painter;
    GLuint texture;
    Tile slots[SLOTS];
    Map by_key;
    uint64_t round;
};

typedef struct Wish {
    TileKey key;
    double rank;
} Wish;

static MapKey key_of(TileKey key) { return (MapKey){key.x, key.y, key.level, 0}; }
static double side_of(int level) { return ldexp(MAP_TILE_SIDE, level); }

MapTiles *map_tiles_create(const Client *client, int body, const Unfolding *unfolding) {
    MapTiles *tiles = NEW(MapTiles);
    tiles->painter = (MapPainter){*unfolding, body, client_land(client, body),
                                  client_content(client), .explored = client_explored(client)};
    tiles->texture = texture_create(UNIT_PICTURES, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return tiles;
}

void map_tiles_destroy(MapTiles *tiles) {
    if (tiles == NULL) return;
    map_painter_free(&tiles->painter);
    glDeleteTextures(1, &tiles->texture);
    map_free(&tiles->by_key);
    free(tiles);
}

// The tiles in a window, as a box whose z is their level.
static Box tiles_in_sight(const MapWindow *window) {
    int level = max_int((int)ceil(log2(LEAST_PIXEL / window->scale)), 0);
    double side = side_of(level);
    PlanePoint low = map_window_to_plane(window, window->rect.x, window->rect.y);
    PlanePoint high =
        map_window_to_plane(window, rect_right(window->rect), rect_bottom(window->rect));
    return (Box){cell_of(vec3_of(low.x / side, low.y / side, level)),
                 cell_of(vec3_of(high.x / side, high.y / side, level))};
}

static void bind(const MapTiles *tiles) {
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURES);
    glBindTexture(GL_TEXTURE_2D, tiles->texture);
}

// A new one takes the slot that has been out of sight the longest.
static Tile *tile_for(MapTiles *tiles, TileKey key) {
    Tile *tile = map_get(&tiles->by_key, key_of(key));
    if (tile != NULL) return tile;
    tile = tiles->slots;
    for (Tile *other = tiles->slots; other < tiles->slots + SLOTS; other++) {
        if (other->wanted_at < tile->wanted_at) tile = other;
    }
    if (tile->wanted_at != 0) map_remove(&tiles->by_key, key_of(tile->key));
    *tile = (Tile){key, .wanted_at = tiles->round};
    map_put(&tiles->by_key, key_of(key), tile);
    return tile;
}

static void paint(MapTiles *tiles, TileKey key) {
    uint8_t pixels[MAP_TILE_SIDE * MAP_TILE_SIDE * 4];
    Tile *tile = tile_for(tiles, key);
    int slot = (int)(tile - tiles->slots);
    tile->is_final = map_paint(&tiles->painter, key, pixels);
    tile->revision = tiles->painter.explored->revision;
    bind(tiles);
    glTexSubImage2D(GL_TEXTURE_2D, 0, slot % ATLAS_TILES * MAP_TILE_SIDE,
                    slot / ATLAS_TILES * MAP_TILE_SIDE, MAP_TILE_SIDE, MAP_TILE_SIDE, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

static int compare_wishes(const void *a, const void *b) {
    return COMPARE(((const Wish *)a)->rank, ((const Wish *)b)->rank);
}

int map_tiles_paint(MapTiles *tiles, const MapWindow *window, double seconds) {
    double until = system_seconds() + seconds;
    ARRAY(Wish) wishes = {0};
    Box sight = tiles_in_sight(window);
    tiles->round++;
    EACH_CELL (place, sight) {
        TileKey key = {place.z, place.x, place.y};
        Tile *tile = map_get(&tiles->by_key, key_of(key));
        if (tile != NULL) tile->wanted_at = tiles->round;
        if (tile != NULL && (tile->is_final || tile->revision == tiles->painter.explored->revision))
            continue;
        double apart = hypot(key.x + 0.5 - window->centre.x / side_of(key.level),
                             key.y + 0.5 - window->centre.y / side_of(key.level));
        ARRAY_PUSH(wishes, (Wish){key, apart + (tile != NULL ? ATLAS_TILES : 0)});
    }
    ARRAY_SORT(wishes, compare_wishes);
    size_t done = 0;
    while (done < wishes.count && (done == 0 || system_seconds() < until))
        paint(tiles, wishes.items[done++].key);
    int left = (int)(wishes.count - done);
    ARRAY_FREE(wishes);
    return left;
}

static Rect rect_of(const MapWindow *window, TileKey key) {
    double side = side_of(key.level);
    PlanePoint corner = map_window_to_screen(window, (PlanePoint){key.x * side, key.y * side});
    return (Rect){corner.x, corner.y, side * window->scale, side * window->scale};
}

// Draws the part of a tile that is within `room`. False if it has not been painted.
static bool draw_tile(const MapTiles *tiles, Canvas *canvas, const MapWindow *window, TileKey key,
                      Rect room) {
    const Tile *tile = map_get(&tiles->by_key, key_of(key));
    if (tile == NULL) return false;
    Rect whole = rect_of(window, key);
    Rect part = rect_within(whole, room);
    if (part.width <= 0 || part.height <= 0) return true;
    int slot = (int)(tile - tiles->slots);
    int row = slot / ATLAS_TILES;
    double unit = 1.0 / ATLAS_TILES / whole.width;
    Rect uv = {(double)(slot % ATLAS_TILES) / ATLAS_TILES + (part.x - whole.x) * unit,
               (double)row / ATLAS_TILES + (part.y - whole.y) * unit, part.width * unit,
               part.height * unit};
    canvas_tile(canvas, part, uv, LAYER_THUMBNAIL, ~0U);
    return true;
}

// They show where no tile is ready.
static void draw_blank_faces(const Unfolding *unfolding, Canvas *canvas, const MapWindow *window) {
    canvas_fill(canvas, window->rect, colour_shaded(MAP_BESIDE, 1));
    for (int i = 0; i < unfolding->count; i++) {
        PlanePoint centre = map_window_to_screen(window, unfolding->faces[i].centre);
        Rect face = rect_within(
            rect_grow((Rect){centre.x, centre.y, 0, 0}, unfolding->half * window->scale),
            window->rect);
        if (face.width > 0 && face.height > 0)
            canvas_fill(canvas, face, colour_shaded(MAP_BLANK, 1));
    }
}

void map_tiles_draw(const MapTiles *tiles, Canvas *canvas, const MapWindow *window) {
    draw_blank_faces(&tiles->painter.unfolding, canvas, window);
    bind(tiles);
    Box sight = tiles_in_sight(window);
    EACH_CELL (place, sight) {
        Rect room =
            rect_within(rect_of(window, (TileKey){place.z, place.x, place.y}), window->rect);
        bool drawn = false;
        for (int up = 0; !drawn && up <= COARSEST_STAND_IN; up++)
            drawn = draw_tile(tiles, canvas, window,
                              (TileKey){place.z + up, place.x >> up, place.y >> up}, room);
        for (int i = 0; !drawn && i < 4; i++)
            draw_tile(tiles, canvas, window,
                      (TileKey){place.z - 1, 2 * place.x + i % 2, 2 * place.y + i / 2}, room);
    }
}

#include "ui/screens/map_painter.h"

#include "formats/colour.h"
#include "terrain/trees.h"

// A sketch has a row and a column more than its tile, above and to the left, for the slopes.
enum { SIDE = MAP_TILE_SIDE + 1, PIXELS = SIDE * SIDE };

// Up to this level each tree is where it really stands.
enum { TRUE_TREE_LEVEL = 1 };

typedef struct Sketch {
    TileKey key;
    int stride;
    const UnfoldedFace *faces[PIXELS]; // NULL beside the cross
    Column columns[PIXELS];
    double seen[PIXELS]; // from 0 to 1
    double altitudes[PIXELS];
    Vec3 colours[PIXELS]; // from 0 to 255
} Sketch;

void map_painter_free(MapPainter *painter) { ARRAY_FREE(painter->colours); }

static Vec3 channels_of(uint32_t colour) {
    return vec3_of(colour_channel(colour, 0), colour_channel(colour, 1), colour_channel(colour, 2));
}

static Vec3 colour_of(MapPainter *painter, State state) {
    enum { IS_KNOWN = 1 << 24 };
    while (painter->colours.count <= state) ARRAY_PUSH(painter->colours, 0);
    uint32_t *colour = &painter->colours.items[state];
    if (*colour == 0)
        *colour = IS_KNOWN | material_colour(painter->content, &(ModelMaterial){.state = state});
    return channels_of(*colour);
}

static PlanePoint point_of(const Sketch *sketch, int index) {
    int row = index / SIDE;
    return (PlanePoint){((double)sketch->key.x * MAP_TILE_SIDE + index % SIDE - 0.5) *
                            sketch->stride,
                        ((double)sketch->key.y * MAP_TILE_SIDE + row - 0.5) * sketch->stride};
}

// Blends the four nearest plots, which rounds off the corners of what is explored.
static double share_seen(const MapPainter *painter, Column column) {
    enum { PLOT = 1 << EXPLORED_SHIFT };
    int half = (int)painter->unfolding.half;
    int u = column.u - PLOT / 2;
    int v = column.v - PLOT / 2;
    double seen[4];
    for (int i = 0; i < 4; i++) {
        Column plot = {column.region,
                       clamp_int(u + i % 2 * PLOT, -half, half - 1) >> EXPLORED_SHIFT,
                       clamp_int(v + i / 2 * PLOT, -half, half - 1) >> EXPLORED_SHIFT};
        seen[i] = explored_has(painter->explored, painter->body, plot);
    }
    double across = (double)(u & (PLOT - 1)) / PLOT;
    return smoothstep(0.35, 1,
                      lerp(lerp(seen[0], seen[1], across), lerp(seen[2], seen[3], across),
                           (double)(v & (PLOT - 1)) / PLOT));
}

// The next batch of the sketch's pixels that are on a face, from `*next` on.
static Points next_points(const Land *land, const Sketch *sketch, int *next,
                          int indices[POINTS_BATCH]) {
    Points points = {.scalar = land->scalar};
    for (; *next < PIXELS && points.count < POINTS_BATCH; ++*next) {
        if (sketch->faces[*next] == NULL) continue;
        indices[points.count] = *next;
        points_add(&points, land_point(land, sketch->columns[*next]));
    }
    return points;
}

// The altitude of the pixel to the left with a `step` of 1, or above with SIDE.
static double altitude_before(const Sketch *sketch, int index, int step) {
    bool has_one = index % SIDE > 0 && index >= SIDE && sketch->faces[index - step] != NULL;
    return sketch->altitudes[has_one ? index - step : index];
}

static Vec3 colour_of_sea(MapPainter *painter, const Cover *cover, double altitude, double light) {
    const Land *land = painter->land;
    State top = land_sea_top(land, cover, altitude);
    Vec3 surface = colour_of(painter, top);
    if (content_block(painter->content, top)->shape != SHAPE_LIQUID) return surface;
    double deep = sqrt(fmin(-altitude / land->depth, 1));
    Vec3 shallows = vec3_lerp(vec3_scale(surface, 1.25), colour_of(painter, cover->top), 0.4);
    Vec3 water = vec3_lerp(shallows, vec3_scale(surface, lerp(1.2, 0.45, deep)),
                           smoothstep(0, 4, -altitude));
    return vec3_scale(water, lerp(1, light, 0.25));
}

static Vec3 colour_at(MapPainter *painter, const Sketch *sketch, int index, const Cover *cover) {
    const Land *land = painter->land;
    double here = sketch->altitudes[index];
    double left = altitude_before(sketch, index, 1);
    double above = altitude_before(sketch, index, SIDE);
    // From afar slopes are gentler, and are made more of.
    double rise = (2 * here - left - above) / sketch->stride * (1 + 0.5 * sketch->key.level);
    double light = 1 + 0.42 * rise / (1 + fabs(rise));
    if (here < 0 && land_has_sea(land)) return colour_of_sea(painter, cover, here, light);
    Vec3 colour = colour_of(painter, cover->top);
    if (sketch->key.level > TRUE_TREE_LEVEL && cover->fertile) {
        Column column = sketch->columns[index];
        double luck = hash_unit(hash_point(land->seed, column.u, column.v, (int)column.region));
        const TreeKind *kind = tree_likely_over(land, cover->biome, land_point(land, column), luck);
        if (kind != NULL)
            colour = vec3_lerp(colour, vec3_scale(colour_of(painter, kind->leaves), 0.85), 0.7);
    }
    double interval = 8 * sqrt(sketch->stride);
    double band = floor(here / interval);
    if (band != floor(left / interval) || band != floor(above / interval)) light *= 0.9;
    return vec3_scale(colour, light * lerp(0.97, 1.12, clamp(here / land->peak, 0, 1)));
}

static void paint_ground(MapPainter *painter, Sketch *sketch) {
    const Land *land = painter->land;
    int indices[POINTS_BATCH];
    for (int next = 0; next < PIXELS;) {
        Points points = next_points(land, sketch, &next, indices);
        if (points.count == 0) break;
        Samples altitudes = land_altitudes(land, &points, sketch->stride);
        Samples slopes = {0};
        for (int i = 0; i < points.count; i++) {
            double here = sketch->altitudes[indices[i]] = altitudes.at[i];
            slopes.at[i] = fmax(fabs(here - altitude_before(sketch, indices[i], 1)),
                                fabs(here - altitude_before(sketch, indices[i], SIDE))) /
                           sketch->stride;
        }
        Cover covers[POINTS_BATCH];
        land_covers(land, &points, altitudes.at, slopes.at, sketch->stride, covers);
        for (int i = 0; i < points.count; i++)
            sketch->colours[indices[i]] = colour_at(painter, sketch, indices[i], &covers[i]);
    }
}

// A ball of leaves, lit as the hills are.
static void paint_tree(MapPainter *painter, Sketch *sketch, const UnfoldedFace *face,
                       const Tree *tree) {
    PlanePoint root = unfolded_point(face, cell_centre(column_cell(tree->root, 0)));
    PlanePoint first = point_of(sketch, 0);
    double x = (root.x - first.x) / sketch->stride;
    double y = (root.y - first.y) / sketch->stride;
    double radius = fmax(tree_crown(tree->kind->form, tree->trunk).radius / sketch->stride, 0.75);
    Vec3 leaves = colour_of(painter, tree->kind->leaves != STATE_AIR ? tree->kind->leaves
                                                                     : tree->kind->trunk);
    for (int row = max_int((int)(y - radius), 0); row < SIDE && row <= y + radius; row++) {
        for (int at = max_int((int)(x - radius), 0); at < SIDE && at <= x + radius; at++) {
            if (hypot(at - x, row - y) <= radius)
                sketch->colours[row * SIDE + at] =
                    vec3_scale(leaves, 0.92 - 0.2 * (at - x + row - y) / radius);
        }
    }
}

static void paint_trees(MapPainter *painter, Sketch *sketch, const UnfoldedFace *face) {
    Column low = {face->region, INT32_MAX, INT32_MAX};
    Column high = {face->region, INT32_MIN, INT32_MIN};
    for (int i = 0; i < PIXELS; i++) {
        Column column = sketch->columns[i];
        if (sketch->faces[i] != face) continue;
        low = (Column){face->region, min_int(low.u, column.u), min_int(low.v, column.v)};
        high = (Column){face->region, max_int(high.u, column.u), max_int(high.v, column.v)};
    }
    if (low.u > high.u) return;
    Plots plots = plots_around(low, high);
    Tree *trees = NEW_ARRAY(Tree, (size_t)plots.count);
    for (int i = 0, count = trees_in_plots(painter->land, plots, trees); i < count; i++)
        paint_tree(painter, sketch, face, &trees[i]);
    free(trees);
}

bool map_paint(MapPainter *painter, TileKey key,
               uint8_t pixels[MAP_TILE_SIDE * MAP_TILE_SIDE * 4]) {
    const Unfolding *unfolding = &painter->unfolding;
    Sketch *sketch = NEW(Sketch);
    sketch->key = key;
    sketch->stride = 1 << key.level;
    bool any = false;
    bool all = true;
    for (int i = 0; i < PIXELS; i++) {
        PlanePoint point = point_of(sketch, i);
        if ((sketch->faces[i] = unfolding_face_at(unfolding, point)) == NULL) continue;
        sketch->columns[i] = unfolded_column(sketch->faces[i], point);
        sketch->seen[i] = share_seen(painter, sketch->columns[i]);
        any = any || sketch->seen[i] > 0;
        all = all && sketch->seen[i] >= 1;
    }
    if (any) paint_ground(painter, sketch);
    for (int i = 0; any && key.level <= TRUE_TREE_LEVEL && i < unfolding->count; i++)
        paint_trees(painter, sketch, &unfolding->faces[i]);
    for (int i = 0; i < MAP_TILE_SIDE * MAP_TILE_SIDE; i++) {
        int index = (i / MAP_TILE_SIDE + 1) * SIDE + i % MAP_TILE_SIDE + 1;
        Vec3 colour =
            sketch->faces[index] == NULL
                ? channels_of(MAP_BESIDE)
                : vec3_lerp(channels_of(MAP_BLANK), sketch->colours[index], sketch->seen[index]);
        for (int channel = 0; channel < 3; channel++)
            pixels[4 * i + channel] = (uint8_t)clamp(colour.axis[channel], 0, 255);
        pixels[4 * i + 3] = 255;
    }
    free(sketch);
    return all;
}

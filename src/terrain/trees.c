#include "terrain/trees.h"

#include "terrain/caves.h"
#include "terrain/noise.h"

#define THICKEST_GROVE 1.35
#define GROVE_CHANCE 0.16

// Woods thin out into glades and thicken into groves.
static double thickness(const Land *land, Vec3 point) {
    double field = noise(land_seed(land, FIELD_GLADES), point, 70 * land->relief);
    double thick = lerp(0.15, THICKEST_GROVE, smoothstep(-0.3, 0.25, field));
    return lerp(thick, 0.05, disc_share(land->view, point, 0.8));
}

// No plot with worse luck than this has a tree.
static double best_chance(const TerrainTables *tables) {
    double best = 0;
    for (const Biome *biome = tables->biomes; biome < tables->biomes + tables->biome_count;
         biome++) {
        double sum = 0;
        for (int i = 0; i < biome->tree_count; i++) sum += biome->trees[i].chance;
        best = greater(best, sum);
    }
    return best * THICKEST_GROVE;
}

Crown tree_crown(TreeForm form, int trunk) {
    static const Crown crowns[TREE_FORMS] = {
        [TREE_ROUND] = {3.1, -2, 2.4}, [TREE_SLIM] = {2.3, -4, 3},  [TREE_BROAD] = {4.8, -2.5, 3},
        [TREE_CONE] = {2.6, -9, 1},    [TREE_FLAT] = {4.2, 1, 3.5}, [TREE_COLUMN] = {0.6, -14, 0},
        [TREE_BOULDER] = {1.8, -14, 0}};
    Crown crown = crowns[form];
    return (Crown){crown.radius, greater(trunk + crown.low, 0), trunk + crown.high};
}

const TreeKind *tree_likely_over(const Land *land, const Biome *biome, Vec3 point, double luck) {
    if (biome->tree_count == 0) return NULL;
    luck /= thickness(land, point);
    for (const TreeKind *kind = biome->trees; kind < biome->trees + biome->tree_count; kind++) {
        double radius = tree_crown(kind->form, 0).radius;
        luck -= kind->chance * 2.8 * radius * radius / (TREE_PLOT * TREE_PLOT);
        if (luck < 0) return kind;
    }
    return NULL;
}

static const TreeKind *choose_kind(const Land *land, const Biome *biome, Vec3 point, double luck) {
    // However few trees its biome has, the grove by the home has the first kind.
    if (biome->tree_count > 0 && luck < GROVE_CHANCE * disc_share(land->grove, point, 0.7))
        return biome->trees;
    luck /= thickness(land, point);
    for (int i = 0; i < biome->tree_count; i++) {
        luck -= biome->trees[i].chance;
        if (luck < 0) return &biome->trees[i];
    }
    return NULL;
}

Plots plots_around(Column low, Column high) {
    Column first = {low.region, floor_div(low.u - TREE_REACH, TREE_PLOT),
                    floor_div(low.v - TREE_REACH, TREE_PLOT)};
    int width = floor_div(high.u + TREE_REACH, TREE_PLOT) - first.u + 1;
    return (Plots){first, width, width * (floor_div(high.v + TREE_REACH, TREE_PLOT) - first.v + 1)};
}

// Places where a tree may stand, which wait to be looked at together.
typedef struct Roots {
    Points points;
    Tree trees[POINTS_BATCH]; // with `seed` as the state of their random numbers
    double lucks[POINTS_BATCH], altitudes[POINTS_BATCH];
} Roots;

static void add_root(Roots *roots, Vec3 point, Tree tree, double luck, double altitude) {
    roots->trees[roots->points.count] = tree;
    roots->lucks[roots->points.count] = luck;
    roots->altitudes[roots->points.count] = altitude;
    points_add(&roots->points, point);
}

static void try_plot(const Land *land, Column plot, double worst_luck, Roots *roots) {
    Random random = {hash_point(land_seed(land, FIELD_TREES), plot.u, plot.v, (int)plot.region)};
    // The last row of each plot stays free, so that no two trunks touch.
    Column root = plot;
    root.u = plot.u * TREE_PLOT + random_int(&random, 0, TREE_PLOT - 2);
    root.v = plot.v * TREE_PLOT + random_int(&random, 0, TREE_PLOT - 2);
    double luck = random_unit(&random);
    if (luck > worst_luck) return;
    Vec3 point = land_point(land, root);
    if (!land->has_home ||
        lesser(vec3_length(vec3_sub(point, land->home)),
               vec3_length(vec3_sub(point, land->glade))) >= 9 + 12 * land->breadth)
        add_root(roots, point, (Tree){.root = root, .seed = random.state}, luck, 0);
}

// Those on dry land whose biome and luck give them a kind of tree.
static void choose_kinds(const Land *land, const Roots *roots, Roots *chosen) {
    Samples altitudes = land_altitudes(land, &roots->points, 1);
    Cover covers[POINTS_BATCH];
    land_covers(land, &roots->points, altitudes.at, (Samples){0}.at, 1, covers);
    for (int i = 0; i < roots->points.count; i++) {
        Tree tree = roots->trees[i];
        Vec3 point = points_at(&roots->points, i);
        tree.ground = land_ground(land, altitudes.at[i]);
        if (altitudes.at[i] < 1 ||
            space_column_floor(&land->space, tree.root) + TREE_REACH > tree.ground)
            continue;
        tree.kind = choose_kind(land, covers[i].biome, point, roots->lucks[i]);
        if (tree.kind != NULL) add_root(chosen, point, tree, 0, altitudes.at[i]);
    }
}

static Samples slopes_at(const Land *land, const Roots *roots) {
    Samples slopes = {0};
    for (int side = 0; side < 4; side++) {
        Points beside = {.scalar = land->scalar};
        for (int i = 0; i < roots->points.count; i++) {
            Column root = roots->trees[i].root;
            points_add(&beside,
                       land_point(land, (Column){root.region, root.u + (side == 0) - (side == 1),
                                                 root.v + (side == 2) - (side == 3)}));
        }
        Samples altitudes = land_altitudes(land, &beside, 1);
        for (int i = 0; i < beside.count; i++)
            slopes.at[i] = greater(slopes.at[i], fabs(altitudes.at[i] - roots->altitudes[i]));
    }
    return slopes;
}

// Appends the trees that have soil under them and room over them, and returns the new end.
static Tree *grow_trees(const Land *land, const Roots *roots, Tree *end) {
    Roots chosen = {.points.scalar = land->scalar};
    choose_kinds(land, roots, &chosen);
    int count = chosen.points.count;
    if (count == 0) return end;
    Samples slopes = slopes_at(land, &chosen);
    Cover covers[POINTS_BATCH];
    land_covers(land, &chosen.points, chosen.altitudes, slopes.at, 1, covers);
    Mouth mouths[POINTS_BATCH];
    for (int i = 0; i < count; i++)
        mouths[i] = (Mouth){chosen.trees[i].root, chosen.trees[i].ground, false, 0};
    find_roofs(land, mouths, count);
    uint32_t by_ravines = land_by_ravines(land, &chosen.points);
    for (int i = 0; i < count; i++) {
        Tree tree = chosen.trees[i];
        Random random = {tree.seed};
        tree.trunk = min_int(random_int(&random, tree.kind->shortest, tree.kind->tallest),
                             land->space.buildable.high.y - tree.ground - TREE_CROWN);
        tree.seed = random.state;
        if (covers[i].fertile && mouths[i].roof >= 2 && (by_ravines >> i & 1) == 0 &&
            tree.trunk >= tree.kind->shortest)
            *end++ = tree;
    }
    return end;
}

int trees_in_plots(const Land *land, Plots plots, Tree *trees) {
    double worst_luck = best_chance(&land->tables);
    Roots roots = {.points.scalar = land->scalar};
    Tree *end = trees;
    for (int i = 0; i < plots.count; i++) {
        Column plot = {plots.first.region, plots.first.u + i % plots.width,
                       plots.first.v + i / plots.width};
        try_plot(land, plot, worst_luck, &roots);
        if (roots.points.count < (i + 1 < plots.count ? POINTS_BATCH : 1)) continue;
        end = grow_trees(land, &roots, end);
        roots.points.count = 0;
    }
    return (int)(end - trees);
}

// Offsets are Cells whose x and z are the column's u and v, and whose y is 1 just over the ground.
typedef struct Pen {
    const Tree *tree;
    const Content *content;
    Box chunk;
    State *states;
    Random random;
} Pen;

static void put(Pen *pen, Cell offset, State state) {
    const Tree *tree = pen->tree;
    Column column = {tree->root.region, tree->root.u + offset.x, tree->root.v + offset.z};
    Cell cell = column_cell(column, tree->ground + offset.y);
    if (!box_contains(pen->chunk, cell)) return;
    State *there = &pen->states[chunk_index(cell)];
    const Block *block = content_block(pen->content, *there);
    bool wood = state == tree->kind->trunk;
    if (*there == STATE_AIR || block->shape == SHAPE_PLANT || (wood && block->foliage))
        *there = state;
}

// A number from 0 to 1 that belongs to one cell of this tree.
static double grain(const Pen *pen, Cell offset) {
    return hash_unit(hash_point(pen->tree->seed, offset.x, offset.y, offset.z));
}

static void limb(Pen *pen, Cell from, Cell to) {
    Cell span = cell_sub(to, from);
    int steps = max_int(1, max_int(abs(span.y), max_int(abs(span.x), abs(span.z))));
    for (int i = 0; i <= steps; i++) {
        put(pen, cell_of(vec3_step(cell_centre(from), cell_corner(span), (double)i / steps)),
            pen->tree->kind->trunk);
    }
}

// A ragged ball of leaves that is cut off `below` cells under its centre.
static void crown(Pen *pen, Cell centre, double width, double height, int below) {
    Cell reach = cell_at((int)width, (int)height, (int)width);
    Box offsets = {cell_at(-reach.x, -below, -reach.z), reach};
    EACH_CELL (at, offsets) {
        double out =
            (at.x * at.x + at.z * at.z) / (width * width) + at.y * at.y / (height * height);
        Cell offset = cell_add(centre, at);
        if (out < 1.05 - 0.3 * grain(pen, offset)) put(pen, offset, pen->tree->kind->leaves);
    }
}

// A point `reach` cells out toward one of the four diagonal quarters.
static Cell outward(Pen *pen, int quarter, int reach, int height) {
    int across = random_int(&pen->random, 0, reach - 1);
    const Cell points[4] = {{{reach, height, across}},
                            {{-across, height, reach}},
                            {{-reach, height, -across}},
                            {{across, height, -reach}}};
    return points[quarter % 4];
}

static void draw_round(Pen *pen, int trunk) {
    crown(pen, cell_at(0, trunk, 0), 2.7 + 0.6 * random_unit(&pen->random), 2.6, 1);
    int quarter = random_int(&pen->random, 0, 3);
    crown(pen, outward(pen, quarter, 2, trunk - 1), 2.1, 1.7, 1);
    crown(pen, outward(pen, quarter + 2, 1, trunk + 1), 2.1, 1.8, 1);
}

static void draw_slim(Pen *pen, int trunk) { crown(pen, cell_at(0, trunk - 1, 0), 2.45, 4.1, 2); }

static void draw_broad(Pen *pen, int trunk) {
    crown(pen, cell_at(0, trunk + 1, 0), 3.4, 2.4, 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        Cell end = outward(pen, quarter, 3, max_int(trunk - random_int(&pen->random, 0, 2), 5));
        limb(pen, cell_at(0, max_int(2, end.y - 2), 0), end);
        crown(pen, end, 2.9, 2.2, 1);
    }
}

// Tiers that widen toward the ground, wide and narrow in turn.
static void draw_cone(Pen *pen, int trunk) {
    for (int y = 3; y <= trunk + 2; y++) {
        int down = trunk + 2 - y;
        double width = down < 2 ? 0.6 : lesser(0.95 + 0.27 * down, 3.7) - (down % 2 == 1 ? 1 : 0);
        crown(pen, cell_at(0, y, 0), down < 2 ? width : greater(width, 1.2), 0.9, 0);
    }
}

static void draw_flat(Pen *pen, int trunk) {
    int quarter = random_int(&pen->random, 0, 3);
    for (int i = 0; i < 2; i++) {
        Cell end = outward(pen, quarter + 2 * i, 2, trunk + 2 - i * 2 + (i == 1));
        limb(pen, cell_at(0, trunk - i, 0), end);
        crown(pen, cell_add(end, cell_at(0, 1, 0)), 3.9 - i, 1.3, 0);
    }
}

static void draw_boulder(Pen *pen, int size) {
    crown(pen, cell_at(0, 0, 0), 1.4 + 0.5 * size, 1.1 + 0.6 * size, 1);
}

void tree_draw(const Tree *tree, const Content *content, Cell place, State states[CHUNK_CELLS]) {
    static void (*const draw[TREE_FORMS])(Pen *, int) = {
        [TREE_ROUND] = draw_round, [TREE_SLIM] = draw_slim, [TREE_BROAD] = draw_broad,
        [TREE_CONE] = draw_cone,   [TREE_FLAT] = draw_flat, [TREE_BOULDER] = draw_boulder};
    Pen pen = {.tree = tree, .content = content, .chunk = chunk_box(place), .random = {tree->seed}};
    pen.states = states;
    int low = 0;
    int high = 0;
    region_heights(tree->root.region, pen.chunk, &low, &high);
    if (tree->ground - 1 > high || tree->ground + tree->trunk + TREE_CROWN < low) return;
    TreeForm form = tree->kind->form;
    int size = form == TREE_BOULDER ? min_int(tree->trunk, 3) : tree->trunk;
    limb(&pen, cell_at(0, 1, 0), cell_at(0, form == TREE_BOULDER ? 1 : size, 0));
    if (draw[form] != NULL) draw[form](&pen, size);
}

#include "terrain/structures/siting.h"

#include "terrain/structures/assembly.h"
#include "terrain/structures/ground.h"

enum { EDGES = 12, CORNERS = 8 };

// Places that are looked at, and of those how many are built on: for a plot, and for a counted
// structure at each leniency.
enum { PLOT_PLACES = 8, PLOT_BUILDS = 3, COUNTED_PLACES = 160, COUNTED_BUILDS = 40 };

// One, two or three faces, and a column of the first. On an edge, only its coordinate along the
// edge matters.
typedef struct Spot {
    int count;
    Region faces[3];
    Cell cell;
} Spot;

static uint64_t kind_seed(const Land *land, const StructureKind *kind) {
    return hash_combine(land->seed, kind->seed);
}

static int face_count(const StructureKind *kind) {
    return kind->anchor == ANCHOR_EDGE ? 2 : kind->anchor == ANCHOR_CORNER ? 3 : 1;
}

static int side_count(const StructureKind *kind) {
    return kind->anchor == ANCHOR_EDGE     ? EDGES
           : kind->anchor == ANCHOR_CORNER ? CORNERS
                                           : DIRECTION_COUNT;
}

// An edge runs along the axis `side / 4`.
static Spot spot_of_side(const StructureKind *kind, int side) {
    Spot spot = {.count = face_count(kind), .faces = {(Region)side}};
    for (int i = 0; spot.count > 1 && i < spot.count; i++)
        spot.faces[i] =
            direction_along(spot.count == 2 ? (side / 4 + 1 + i) % 3 : i, (side >> i & 1) != 0);
    return spot;
}

// The cell of a spot at a shell.
static Cell spot_cell(const Spot *spot, int shell) {
    Cell cell = spot->cell;
    for (int i = 0; i < spot->count; i++)
        cell = column_cell(column_of(spot->faces[i], cell), shell);
    return cell;
}

// On an edge the column moves with the height, so the two are found together.
static int spot_ground(const Land *land, const Spot *spot) {
    int ground = land->sea;
    for (int i = 0; i < (spot->count > 1 ? 4 : 1); i++)
        ground = ground_natural(land, column_of(spot->faces[0], spot_cell(spot, ground)));
    return ground;
}

static bool is_promising(const StructureSetting *setting, const StructureKind *kind,
                         const Spot *spot, int ground, Leniency leniency) {
    const Land *land = setting->land;
    int altitude = ground - land->sea;
    if (leniency >= ANY_GROUND) return true;
    if (kind->anchor == ANCHOR_SEABED) {
        int least = leniency == STRICT ? kind->depth.least : min_int(kind->depth.least, 3);
        if (-altitude < least || -altitude > kind->depth.most) return false;
    } else if (land_has_sea(land) && altitude < 0) {
        return false;
    }
    return leniency > STRICT ||
           (altitude >= kind->altitude.least && altitude <= kind->altitude.most &&
            preference_has_top(&kind->preference, land, setting->content,
                               column_of(spot->faces[0], spot_cell(spot, ground))));
}

// Its +z points to the next face, or on a corner to whichever leaves +x pointing to the third.
static Orientation orientation_at(const Spot *spot, int index, Random *random) {
    Region up = spot->faces[index];
    if (spot->count == 1) return (Orientation)(orientation_upright(up) + random_int(random, 0, 3));
    Region next = spot->faces[(index + 1) % spot->count];
    Region third = spot->faces[(index + 2) % spot->count];
    Orientation orientation = orientation_make(up, next);
    return spot->count == 2 || turn_of(orientation).images[0] == third
               ? orientation
               : orientation_make(up, third);
}

static Anchor anchor_at(const Land *land, const StructureKind *kind, const Spot *spot, int ground,
                        Random *random) {
    Anchor anchor = {.count = spot->count,
                     .buried = kind->anchor != ANCHOR_SEABED && kind->depth.most > 0};
    int shell = land_has_sea(land) && kind->anchor != ANCHOR_SEABED && !anchor.buried
                    ? max_int(ground, land->sea)
                    : ground;
    if (anchor.buried)
        shell -= (int)(random_int(random, kind->depth.least, kind->depth.most) *
                       greater(underground_scale(land), 0.4));
    for (int i = 0; i < spot->count; i++) {
        anchor.cells[i] = spot_cell(spot, shell);
        anchor.orientations[i] = orientation_at(spot, i, random);
    }
    return anchor;
}

static Anchor anchor_at_core(const StructureKind *kind) {
    Anchor anchor = {.count = DIRECTION_COUNT, .buried = true};
    EACH_DIRECTION (up) {
        anchor.orientations[up] = orientation_upright(up);
        Turn turn = turn_of(anchor.orientations[up]);
        Cell cell = cell_at(0, 0, 0);
        for (int axis = 0; axis < 3; axis++)
            cell = column_cell(column_of(turn.images[axis], cell), axis == 1 ? kind->height : 0);
        anchor.cells[up] = cell;
    }
    return anchor;
}

// Counts the attempt in `builds`, if the spot is worth one.
static Structure *build_at(const StructureSetting *setting, const StructureKind *kind,
                           const Spot *spot, Leniency leniency, Random *random, int *builds) {
    Anchor anchor;
    if (kind->anchor == ANCHOR_CORE) {
        anchor = anchor_at_core(kind);
    } else {
        int ground = spot_ground(setting->land, spot);
        if (!is_promising(setting, kind, spot, ground, leniency)) return NULL;
        anchor = anchor_at(setting->land, kind, spot, ground, random);
    }
    ++*builds;
    return structure_assemble(setting, kind, &anchor, random_next(random), leniency);
}

// So that the plots of different kinds do not line up.
static int grid_offset(const Land *land, const StructureKind *kind) {
    return (int)(kind_seed(land, kind) % (uint64_t)kind->spacing);
}

// The axes along which a side's plots are counted; -1 for none.
static void plot_axes(const Spot *spot, int side, int axes[2]) {
    int up = direction_axis(spot->faces[0]);
    axes[0] = spot->count == 1 ? plane_u_axis(up) : spot->count == 2 ? side / 4 : -1;
    axes[1] = spot->count == 1 ? plane_v_axis(up) : -1;
}

void siting_plots(const StructureSetting *setting, const StructureKind *kind, Box box,
                  PlotList *plots) {
    const Land *land = setting->land;
    box = box_intersect(box, land->space.buildable);
    if (box_is_empty(box)) return;
    int lowest = land_ground(land, -land->depth) -
                 (kind->anchor != ANCHOR_SEABED) * kind->depth.most -
                 max_int(DEEPEST_PIECE, kind->radius) - 2 * APRON;
    int offset = grid_offset(land, kind);
    unsigned regions = face_count(kind) == 1 ? space_regions(&land->space, box) : ~0U;
    for (int side = 0; side < side_count(kind); side++) {
        Spot spot = spot_of_side(kind, side);
        bool near = (regions >> side & 1) != 0;
        for (int i = 0, low = 0, high = 0; near && i < spot.count; i++) {
            region_heights(spot.faces[i], box, &low, &high);
            near = high >= lowest && low <= setting->ceiling;
        }
        if (!near) continue;
        int axes[2];
        IntRange ranges[2] = {{0, 0}, {0, 0}};
        plot_axes(&spot, side, axes);
        for (int i = 0; i < 2 && axes[i] >= 0; i++)
            ranges[i] = (IntRange){floor_div(box.low.axis[axes[i]] - offset, kind->spacing),
                                   floor_div(box.high.axis[axes[i]] - offset, kind->spacing)};
        for (int v = ranges[1].least; v <= ranges[1].most; v++) {
            for (int u = ranges[0].least; u <= ranges[0].most; u++)
                ARRAY_PUSH(*plots, (Plot){side, u, v});
        }
    }
}

// How far from the middle of a face an origin may be.
static int face_limit(const Land *land, const StructureKind *kind) {
    return land->space.flat ? FLAT_HALF_WIDTH - 2 * kind->radius
                            : max_int(land->sea - kind->radius / 2 - APRON, 0);
}

Structure *siting_plan_plot(const StructureSetting *setting, const StructureKind *kind, Plot plot) {
    const Land *land = setting->land;
    Random random = {hash_point(kind_seed(land, kind), plot.u, plot.v, plot.side)};
    Spot spot = spot_of_side(kind, plot.side);
    int axes[2];
    IntRange ranges[2];
    plot_axes(&spot, plot.side, axes);
    // Mitred pieces may pass the radius a little. A plot that the face's end cuts has less chance.
    int margin = kind->radius + APRON + 1;
    int limit = face_limit(land, kind);
    double chance = kind->chance;
    for (int i = 0; i < 2 && axes[i] >= 0; i++) {
        int first = (i == 0 ? plot.u : plot.v) * kind->spacing + grid_offset(land, kind);
        ranges[i] = (IntRange){max_int(first + margin, -limit),
                               min_int(first + kind->spacing - 1 - margin, limit)};
        if (ranges[i].most < ranges[i].least) return NULL;
        chance *= (double)(ranges[i].most - ranges[i].least + 1 + 2 * margin) / kind->spacing;
    }
    if (random_unit(&random) >= chance) return NULL;
    Structure *structure = NULL;
    for (int i = 0, builds = 0; structure == NULL && i < PLOT_PLACES && builds < PLOT_BUILDS; i++) {
        for (int n = 0; n < 2 && axes[n] >= 0; n++)
            spot.cell.axis[axes[n]] = random_int(&random, ranges[n].least, ranges[n].most);
        structure = build_at(setting, kind, &spot, STRICT, &random, &builds);
    }
    return structure;
}

// Somewhere on the body; on home, within the kind's distance of the start while it can be, and then
// ever farther.
static Vec3 counted_point(const StructureSetting *setting, const StructureKind *kind,
                          Leniency leniency, int tries, Random *random) {
    const Land *land = setting->land;
    double range = land->has_home ? kind->distance.most : land->sea;
    if (land->has_home && leniency > STRICT) range = (range + 40) * (1 + tries / 20.0);
    if (!land->space.flat) range = lesser(range, land->has_home ? 2 * land->sea : land->sea);
    Vec3 point = land->has_home ? setting->start : vec3_of(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) point.axis[axis] += range * (2 * random_unit(random) - 1);
    return point;
}

// The face, edge or corner that is nearest to a point.
static Spot spot_near(const Land *land, const StructureKind *kind, Vec3 point) {
    Spot spot = {.count = face_count(kind), .faces = {PLUS_Y}, .cell = cell_of(point)};
    int limit = face_limit(land, kind);
    for (int i = 0; i < spot.count && !land->space.flat; i++) {
        spot.faces[i] = direction_nearest(point);
        point.axis[direction_axis(spot.faces[i])] = 0;
    }
    for (int axis = 0; axis < 3; axis++)
        spot.cell.axis[axis] = clamp_int(spot.cell.axis[axis], -limit, limit);
    return spot;
}

static bool is_at_distance(const StructureSetting *setting, const StructureKind *kind,
                           const Spot *spot) {
    double distance =
        vec3_length(vec3_sub(cell_centre(spot_cell(spot, setting->land->sea)), setting->start));
    return !setting->land->has_home || kind->anchor == ANCHOR_CORE ||
           (distance >= kind->distance.least && distance <= kind->distance.most);
}

static bool collides_with_any(const Structure *structure, const Structures *others) {
    for (size_t i = 0; i < others->count; i++) {
        if (structures_collide(structure, others->items[i])) return true;
    }
    return false;
}

Structure *siting_plan_counted(const StructureSetting *setting, const StructureKind *kind,
                               int number, const Structures *others) {
    Random random = {hash_combine(kind_seed(setting->land, kind), (uint64_t)number)};
    for (Leniency leniency = STRICT; leniency < LENIENCIES; leniency++) {
        for (int i = 0, builds = 0; i < COUNTED_PLACES && builds < COUNTED_BUILDS; i++) {
            Spot spot =
                spot_near(setting->land, kind, counted_point(setting, kind, leniency, i, &random));
            if (leniency == STRICT && !is_at_distance(setting, kind, &spot)) continue;
            Structure *structure = build_at(setting, kind, &spot, leniency, &random, &builds);
            if (structure != NULL && !collides_with_any(structure, others)) return structure;
            structure_release(structure);
        }
    }
    return NULL;
}

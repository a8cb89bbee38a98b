#include "terrain/caverns.h"

#include "terrain/caves.h"

// In cells: the thickness of the lining, how far a lake lies under the rim, the least rock between
// a cavern and the deepest sea, and what is left alone round the core.
enum { LINING = 3, LAKE_SINK = 2, SEA_ROOF = 2, CORE_ROOM = 24, PLACES_TRIED = 8 };

_Static_assert((int)GROWTH_MAX_SPREAD <= (int)LINING, "caps stay within a cavern's box");

// Sets its middle as near to a cell as the cube allows. False if it may not be there.
static bool place_cavern(const Land *land, Box cube, Cell near, Cavern *cavern) {
    Region up = space_owner(&land->space, near);
    Column low = column_of(up, cube.low);
    Column at = column_of(up, near);
    int reach = cavern->radius + LINING;
    int under = cavern->dip + LINING + 1;
    int over = cavern->rise + LINING;
    at.u = clamp_int(at.u, low.u + reach, low.u + CAVERN_CUBE - 1 - reach);
    at.v = clamp_int(at.v, low.v + reach, low.v + CAVERN_CUBE - 1 - reach);
    int lowest = 0;
    int highest = 0;
    region_heights(up, cube, &lowest, &highest);
    highest = min_int(highest, land_ground(land, -land->depth) - SEA_ROOF);
    int shell = min_int(max_int(region_height(up, near), lowest + under), highest - over);
    cavern->centre = at;
    cavern->shell = shell;
    cavern->box = box_between(column_cell((Column){up, at.u - reach, at.v - reach}, shell - under),
                              column_cell((Column){up, at.u + reach, at.v + reach}, shell + over));
    return shell - under >= max_int(lowest, land_bottom(land) + CORE_ROOM) &&
           space_regions(&land->space, cavern->box) == 1U << up &&
           !caves_hold_lava(land, shell - under, shell + over);
}

bool cavern_near(const Land *land, Cell cell, Cavern *cavern) {
    if (land->tables.cavern_count == 0) return false;
    Box cube;
    for (int axis = 0; axis < 3; axis++) {
        cube.low.axis[axis] = floor_div(cell.axis[axis], CAVERN_CUBE) * CAVERN_CUBE;
        cube.high.axis[axis] = cube.low.axis[axis] + CAVERN_CUBE - 1;
    }
    Random random = {
        hash_point(land_seed(land, FIELD_CHAMBERS), cube.low.x, cube.low.y, cube.low.z)};
    // On a planet many are lost to the borders of its regions.
    double chance = land->space.flat ? 0.45 : 0.85;
    if (random_unit(&random) >= chance) return false;
    double scale = 0.4 + 0.6 * underground_scale(land);
    cavern->kind = &land->tables.caverns[random_int(&random, 0, land->tables.cavern_count - 1)];
    cavern->has_lake = random_unit(&random) < cavern->kind->lake_chance;
    cavern->radius = (int)(random_int(&random, 18, 27) * scale);
    cavern->rise = (int)(random_int(&random, 9, 14) * scale);
    cavern->dip = cavern->has_lake ? 7 : 3;
    for (int i = 0; i < PLACES_TRIED; i++) {
        Cell near = cube.low;
        for (int axis = 0; axis < 3; axis++)
            near.axis[axis] += random_int(&random, 0, CAVERN_CUBE - 1);
        if (place_cavern(land, cube, near, cavern)) return true;
    }
    return false;
}

// A growth that waits to learn whether a tunnel has taken the cell that it grows from.
typedef struct Sprout {
    const Growth *growth;
    Column column;
    int root, step, height; // `step` is 1 from the floor and -1 from the roof
} Sprout;

typedef struct Drawing {
    const Land *land;
    Cavern cavern;
    Box chunk;
    int low, high; // the chunk's shells
    State *states;
    ARRAY(Sprout) sprouts;
} Drawing;

// The cells over `floor` and under `roof` are hollow. Lake water needs rock from `seal` up.
typedef struct Span {
    Column column;
    int floor, roof, seal;
    bool lined, flecked;
} Span;

static int lake_level(const Cavern *cavern) { return cavern->shell - LAKE_SINK; }

static double distance_out(const Cavern *cavern, Column column) {
    int u = column.u - cavern->centre.u;
    int v = column.v - cavern->centre.v;
    return sqrt(u * u + v * v);
}

// The fields only ever shrink it, so a lake stays within a bowl that follows from its measures.
static Span span_of(const Cavern *cavern, Column column, double bays, double swell, double knots) {
    double away = distance_out(cavern, column);
    double out = away / cavern->radius * (1 + 0.45 * smoothstep(-0.4, 0.4, bays));
    double inside = greater(1 - out * out, 0);
    double dip = cavern->dip * inside * clamp(0.7 + 1.3 * swell, 0, 1);
    double rise = cavern->rise * sqrt(inside) * clamp(0.85 + 0.3 * swell + 0.2 * knots, 0, 1);
    double pinch = cavern->kind->pillars * smoothstep(0.25, 0.6, -knots) * 0.62 * (dip + rise);
    double bowl = away / (cavern->radius + LINING);
    Span span = {column, .floor = cavern->shell - (int)floor(dip - pinch + 0.5),
                 .roof = cavern->shell + 1 + (int)floor(rise - pinch),
                 .seal = cavern->shell - LINING - (int)(cavern->dip * (1 - bowl * bowl)),
                 .lined = out<1.15, .flecked = knots> 0.3};
    span.roof = max_int(span.roof, span.floor + 1);
    return span;
}

static void hollow_column(const Drawing *drawing, const Span *span) {
    const Cavern *cavern = &drawing->cavern;
    const CavernKind *kind = cavern->kind;
    int level = cavern->has_lake ? lake_level(cavern) : INT32_MIN;
    int from = min_int(span->floor - LINING + 1, span->seal);
    int to = min_int(span->roof + LINING - 1, cavern->shell + cavern->rise + LINING);
    State lining = span->flecked ? kind->flecks : kind->lining;
    from = max_int(from, drawing->low);
    to = min_int(to, drawing->high);
    int index = chunk_index(column_cell(span->column, from));
    int step = chunk_index(column_cell(span->column, drawing->low + 1)) -
               chunk_index(column_cell(span->column, drawing->low));
    for (int shell = from; shell <= to; shell++, index += step) {
        State *state = &drawing->states[index];
        if (shell > span->floor && shell < span->roof) {
            *state = shell <= level ? kind->lake : STATE_AIR;
        } else if (*state == STATE_AIR ? shell <= level && shell >= span->seal : span->lined) {
            *state = shell == span->floor && shell >= level ? kind->floor : lining;
        }
    }
}

static void sow_column(Drawing *drawing, const Span *span) {
    const Cavern *cavern = &drawing->cavern;
    int room = span->roof - span->floor - 1;
    int water = cavern->has_lake ? max_int(lake_level(cavern) - span->floor, 0) : 0;
    uint64_t hash = hash_point(land_seed(drawing->land, FIELD_CHAMBERS), span->column.u,
                               span->column.v, cavern->shell);
    const Growth *growth = growth_pick(&cavern->kind->standing, hash_unit(hash));
    int limit = water > 0 ? min_int(water, room) : room - 1;
    int taken = water;
    if (growth != NULL && growth->submerged == (water > 0) &&
        limit - growth->spread >= growth->shortest) {
        int height = growth_height(growth, hash, limit - growth->spread);
        ARRAY_PUSH(drawing->sprouts, (Sprout){growth, span->column, span->floor, 1, height});
        taken = max_int(taken, height);
    }
    hash = hash_mix(hash);
    growth = growth_pick(&cavern->kind->hanging, hash_unit(hash));
    limit = room - max_int(taken, water + 2);
    if (growth != NULL && limit >= growth->shortest)
        ARRAY_PUSH(drawing->sprouts, (Sprout){growth, span->column, span->roof, -1,
                                              growth_height(growth, hash, limit)});
}

static void draw_columns(Drawing *drawing, const Column *columns, int count) {
    const Land *land = drawing->land;
    Points points = {.scalar = land->scalar};
    for (int i = 0; i < count; i++)
        points_add(&points, cell_centre(column_cell(columns[i], drawing->cavern.shell)));
    uint64_t seed = land_seed(land, FIELD_CHAMBERS);
    Samples bays = noise_at_points(seed, &points, 17);
    Samples swells = noise_at_points(seed + 1, &points, 13);
    Samples knots = noise_at_points(seed + 2, &points, 6.5);
    for (int i = 0; i < count; i++) {
        Span span = span_of(&drawing->cavern, columns[i], bays.at[i], swells.at[i], knots.at[i]);
        if (box_contains(drawing->chunk, column_cell(columns[i], drawing->low)))
            hollow_column(drawing, &span);
        sow_column(drawing, &span);
    }
}

// Those of the chunk, and those whose caps may reach into it.
static void hollow_chunk(Drawing *drawing) {
    Region up = drawing->cavern.centre.region;
    Box near = box_intersect(box_grow(drawing->chunk, GROWTH_MAX_SPREAD), drawing->cavern.box);
    Column first = column_of(up, near.low);
    Column last = column_of(up, near.high);
    Column columns[POINTS_BATCH];
    int count = 0;
    for (Column column = first; column.v <= last.v; column.v++) {
        for (column.u = first.u; column.u <= last.u; column.u++) {
            if (distance_out(&drawing->cavern, column) > drawing->cavern.radius + LINING) continue;
            columns[count++] = column;
            if (count < POINTS_BATCH) continue;
            draw_columns(drawing, columns, count);
            count = 0;
        }
    }
    draw_columns(drawing, columns, count);
}

static void put(const Drawing *drawing, Column column, int shell, State instead_of, State state) {
    Cell cell = column_cell(column, shell);
    if (box_contains(drawing->chunk, cell) && drawing->states[chunk_index(cell)] == instead_of)
        drawing->states[chunk_index(cell)] = state;
}

// A disc whose rim droops.
static void draw_cap(const Drawing *drawing, const Sprout *sprout) {
    int spread = min_int(sprout->growth->spread, 1 + sprout->height / 3);
    for (int v = -spread; v <= spread; v++) {
        for (int u = -spread; u <= spread; u++) {
            int out = u * u + v * v;
            Column column = {sprout->column.region, sprout->column.u + u, sprout->column.v + v};
            if (out > spread * spread + 1) continue;
            int height = sprout->height - (spread > 1 && out > (spread - 1) * (spread - 1) + 1);
            put(drawing, column, sprout->root + sprout->step * height, STATE_AIR,
                sprout->growth->tip[column.region]);
        }
    }
}

static void draw_sprout(const Drawing *drawing, const Sprout *sprout) {
    const Growth *growth = sprout->growth;
    const CavernKind *kind = drawing->cavern.kind;
    Region up = sprout->column.region;
    put(drawing, sprout->column, sprout->root, STATE_AIR, kind->lining);
    for (int n = 1; n <= sprout->height; n++) {
        put(drawing, sprout->column, sprout->root + sprout->step * n,
            growth->submerged ? kind->lake : STATE_AIR,
            n < sprout->height ? growth->stem[up] : growth->tip[up]);
    }
    if (growth->spread > 0) draw_cap(drawing, sprout);
}

static void draw_sprouts(const Drawing *drawing) {
    for (size_t done = 0; done < drawing->sprouts.count; done += POINTS_BATCH) {
        const Sprout *sprouts = &drawing->sprouts.items[done];
        Points roots = {.scalar = drawing->land->scalar};
        for (int i = 0; i < min_int((int)(drawing->sprouts.count - done), POINTS_BATCH); i++)
            points_add(&roots, cell_corner(column_cell(sprouts[i].column, sprouts[i].root)));
        uint32_t undermined = caves_near(drawing->land, &roots);
        for (int i = 0; i < roots.count; i++) {
            if ((undermined >> i & 1) == 0) draw_sprout(drawing, &sprouts[i]);
        }
    }
}

void caverns_draw(const Land *land, Cell place, State states[CHUNK_CELLS]) {
    Drawing drawing = {.land = land, .chunk = chunk_box(place)};
    drawing.states = states;
    if (!cavern_near(land, drawing.chunk.low, &drawing.cavern) ||
        box_is_empty(box_intersect(drawing.chunk, drawing.cavern.box)))
        return;
    region_heights(drawing.cavern.centre.region, drawing.chunk, &drawing.low, &drawing.high);
    hollow_chunk(&drawing);
    draw_sprouts(&drawing);
    ARRAY_FREE(drawing.sprouts);
}

#include "sim/places/explored.h"

#include <stdio.h>

// Blocks that are seen round a player: from the sea's level, and at most.
#define LEAST_SIGHT 80.0
#define MOST_SIGHT 224.0

enum { PLOT_SIDE = 1 << EXPLORED_SHIFT, ROW_DIGITS = SHEET_SIDE / 4 };

static MapKey key_of(int body, Column place) {
    return (MapKey){place.u, place.v, (int32_t)place.region, body};
}

static Column sheet_of(Column plot) {
    return (Column){plot.region, plot.u >> SHEET_SHIFT, plot.v >> SHEET_SHIFT};
}

void explored_free(Explored *explored) {
    for (size_t i = 0; i < explored->slots.count; i++) free(explored->slots.items[i]);
    ARRAY_FREE(explored->slots);
    map_free(&explored->by_place);
    *explored = (Explored){0};
}

bool explored_has(const Explored *explored, int body, Column plot) {
    const MapSheet *sheet = map_get(&explored->by_place, key_of(body, sheet_of(plot)));
    return sheet != NULL &&
           (sheet->rows[plot.v & (SHEET_SIDE - 1)] >> (plot.u & (SHEET_SIDE - 1)) & 1) != 0;
}

static int plots_in(const MapSheet *sheet) {
    int count = 0;
    for (int v = 0; sheet != NULL && v < SHEET_SIDE; v++)
        count += __builtin_popcount(sheet->rows[v]);
    return count;
}

int64_t explored_area(const Explored *explored, int body) {
    int64_t plots = 0;
    MAP_EACH (const MapSheet, sheet, &explored->by_place) {
        if (sheet->body == body) plots += plots_in(sheet);
    }
    return plots * PLOT_SIDE * PLOT_SIDE;
}

void explored_put(Explored *explored, const MapSheet *sheet) {
    while (explored->slots.count <= (size_t)sheet->slot) ARRAY_PUSH(explored->slots, NULL);
    MapSheet *own = explored->slots.items[sheet->slot];
    if (own == NULL) own = explored->slots.items[sheet->slot] = NEW(MapSheet);
    MapKey former = key_of(own->body, own->place);
    if (map_get(&explored->by_place, former) == own) map_remove(&explored->by_place, former);
    *own = *sheet;
    own->revision = ++explored->revision;
    map_put(&explored->by_place, key_of(own->body, own->place), own);
}

// The sheets that changed last are spared, as those round the player have only just been begun.
static int slot_for_new_sheet(const Explored *explored) {
    enum { RECENT = 4 * MOST_SHEETS };
    if (explored->slots.count < MOST_SHEETS) return (int)explored->slots.count;
    int best = 0;
    int64_t least = INT64_MAX;
    for (int slot = 0; slot < MOST_SHEETS; slot++) {
        const MapSheet *sheet = explored->slots.items[slot];
        if (sheet == NULL) return slot;
        int64_t age = explored->revision - sheet->revision;
        int64_t worth = (age < RECENT ? RECENT - age : 0) + plots_in(sheet);
        if (worth >= least) continue;
        least = worth;
        best = slot;
    }
    return best;
}

static void reveal(Explored *explored, int body, Column plot) {
    if (explored_has(explored, body, plot)) return;
    MapKey key = key_of(body, sheet_of(plot));
    if (map_get(&explored->by_place, key) == NULL)
        explored_put(explored,
                     &(MapSheet){slot_for_new_sheet(explored), body, .place = sheet_of(plot)});
    MapSheet *sheet = map_get(&explored->by_place, key);
    sheet->rows[plot.v & (SHEET_SIDE - 1)] |= 1U << (plot.u & (SHEET_SIDE - 1));
    sheet->revision = ++explored->revision;
}

// A face runs from `-half` to one less than `half`.
static void reveal_disc(Explored *explored, int body, Column centre, int radius, int half) {
    int last_u = min_int(centre.u + radius, half - 1) >> EXPLORED_SHIFT;
    int last_v = min_int(centre.v + radius, half - 1) >> EXPLORED_SHIFT;
    for (int v = max_int(centre.v - radius, -half) >> EXPLORED_SHIFT; v <= last_v; v++) {
        for (int u = max_int(centre.u - radius, -half) >> EXPLORED_SHIFT; u <= last_u; u++) {
            int across = u * PLOT_SIDE + PLOT_SIDE / 2 - centre.u;
            int along = v * PLOT_SIDE + PLOT_SIDE / 2 - centre.v;
            if (across * across + along * along <= radius * radius)
                reveal(explored, body, (Column){centre.region, u, v});
        }
    }
}

void explored_look_round(Explored *explored, const StarSystem *system, int body, Vec3 position) {
    const Body *of = &system->bodies[body];
    const Space *space = &of->space;
    if (of->kind == BODY_STAR || body_space_share(of, position) >= 1) return;
    Region region = space_region_at(space, position);
    Vec3 up = direction_vector(region);
    double height = vec3_dot(position, up) - (space->flat ? 0 : of->ground);
    double sight = clamp(LEAST_SIGHT + height, LEAST_SIGHT, MOST_SIGHT);
    if (space->flat) {
        reveal_disc(explored, body, column_of(region, cell_of(position)), (int)sight,
                    FLAT_HALF_WIDTH);
        return;
    }
    Vec3 below = vec3_step(position, up, -height);
    for (int axis = 0; axis < 3; axis++)
        below.axis[axis] = clamp(below.axis[axis], -of->ground, of->ground);
    EACH_DIRECTION (face) {
        double gap = of->ground - vec3_dot(below, direction_vector(face));
        if (gap < sight)
            reveal_disc(explored, body, column_of(face, cell_of(below)),
                        (int)sqrt(sight * sight - gap * gap), (int)of->ground);
    }
}

json_t *map_sheet_to_json(const MapSheet *sheet) {
    char digits[SHEET_SIDE * ROW_DIGITS + 1];
    for (size_t v = 0; v < SHEET_SIDE; v++)
        snprintf(digits + v * ROW_DIGITS, ROW_DIGITS + 1, "%08x", sheet->rows[v]);
    return json_pack("[iiiis]", sheet->body, (int)sheet->place.region, sheet->place.u,
                     sheet->place.v, digits);
}

bool map_sheet_from_json(MapSheet *sheet, json_t *json, const StarSystem *system) {
    int region = 0;
    const char *digits = NULL;
    size_t length = (size_t)SHEET_SIDE * ROW_DIGITS;
    if (json_unpack(json, "[iiiis]", &sheet->body, &region, &sheet->place.u, &sheet->place.v,
                    &digits) != 0 ||
        sheet->body < 0 || sheet->body >= system->count || region < 0 ||
        region >= DIRECTION_COUNT || strspn(digits, "0123456789abcdef") != length)
        return false;
    sheet->place.region = (Region)region;
    for (size_t v = 0; v < SHEET_SIDE; v++) {
        char row[ROW_DIGITS + 1] = "";
        memcpy(row, digits + v * ROW_DIGITS, ROW_DIGITS);
        sheet->rows[v] = (uint32_t)strtoul(row, NULL, 16);
    }
    return true;
}

#include "terrain/structures/fitting.h"

#include <limits.h>

#include "terrain/structures/ground.h"

enum {
    TALLEST_PIER = 24,
    GROUNDWORK = 16, // how far below the lowest sample of the ground a piece may change it
    START_CLEARANCE = 20,
    CORE_TOP = 3,
};

static void measure(PlacedPiece *piece) {
    const PieceKind *kind = piece->kind;
    Cell last = cell_at(kind->size.x - 1, kind->size.y - 1 + piece->added, kind->size.z - 1);
    piece->box = box_between(piece->corner, piece_to_body(piece, last));
    piece->floor = region_height(piece->up, piece->corner) + kind->origin.y + piece->added;
}

static void move_floor(PlacedPiece *piece, int floor) {
    piece->corner = piece_to_body(piece, cell_at(0, floor - piece->floor, 0));
    measure(piece);
}

// By whole repeats, to the nearest that is not under water.
static void stretch(PlacedPiece *piece, int ground, int lowest) {
    int period = piece->kind->stretch.most - piece->kind->stretch.least + 1;
    int wanted = max_int(ground - piece->floor + period / 2, lowest - piece->floor + period - 1);
    piece->added = max_int(wanted / period, 0) * period;
    measure(piece);
}

// The lowest shell at which a floor is dry.
static int dry_shell(const Fit *fit) {
    const Land *land = fit->setting->land;
    return land_has_sea(land) && fit->structure->kind->anchor != ANCHOR_SEABED ? land->sea
                                                                               : INT_MIN / 2;
}

static bool is_in_bounds(const Fit *fit, const PlacedPiece *piece) {
    const Space *space = &fit->setting->land->space;
    const StructureKind *kind = fit->structure->kind;
    int low = 0;
    int high = 0;
    region_heights(piece->up, piece->box, &low, &high);
    Column first = column_of(piece->up, piece->box.low);
    Column last = column_of(piece->up, piece->box.high);
    Column origin = column_of(piece->up, fit->structure->origin);
    int out = max_int(max_int(origin.u - first.u, last.u - origin.u),
                      max_int(origin.v - first.v, last.v - origin.v));
    if (high > fit->setting->ceiling || (out > kind->radius && !piece->mitred) ||
        out > kind->radius + APRON ||
        low < region_height(piece->up, fit->structure->origin) - DEEPEST_PIECE ||
        box_volume(box_intersect(piece->box, space->buildable)) < box_volume(piece->box))
        return false;
    if (space->flat || fit->leniency == ANY_FIT) return true;
    if (kind->anchor != ANCHOR_CORE && low <= CORE_TOP) return false;
    if (!piece->mitred)
        return low > max_int(space_column_floor(space, first), space_column_floor(space, last));
    if (kind->anchor != ANCHOR_EDGE) return true;
    // It must keep off the corners.
    int axis = direction_axis(piece->turn.images[0]);
    return low > max_int(cells_from_centre(piece->box.low.axis[axis]),
                         cells_from_centre(piece->box.high.axis[axis]));
}

static bool suits_ground(const Fit *fit, const PlacedPiece *piece, Survey ground) {
    int slope = fit->structure->kind->slope + (fit->leniency > STRICT ? 2 : 0);
    bool dry = ground.lowest >= dry_shell(fit);
    Cell size = piece->kind->size;
    if (fit->leniency >= ANY_GROUND) return true;
    if (ground.has_cave && fit->leniency == STRICT && piece->footing != FOOTING_PIERS) return false;
    switch (piece->footing) {
    case FOOTING_LEVEL:
        return dry && ground.highest - piece->floor <= slope &&
               piece->floor - ground.lowest <= slope && piece->floor >= dry_shell(fit);
    case FOOTING_FOLLOW:
        return dry && ground.highest - ground.lowest <= 1 + max_int(size.x, size.z) * 2 / 3;
    case FOOTING_PIERS:
        return ground.highest - piece->floor <= slope &&
               piece->floor - ground.lowest <= TALLEST_PIER && piece->floor >= dry_shell(fit);
    default: return true;
    }
}

static bool fit_buried(const Fit *fit, PlacedPiece *piece) {
    const Land *land = fit->setting->land;
    int top = piece->floor - piece->kind->origin.y + piece->kind->size.y - 1;
    piece->reach = box_grow(piece->box, 1);
    return piece->footing == FOOTING_INSIDE || fit->covered || fit->leniency == ANY_FIT ||
           top < land_ground(land, -land->depth) ||
           top < ground_survey(land, piece->up, piece->box, INT_MAX).lowest;
}

static bool fit_exposed(const Fit *fit, PlacedPiece *piece) {
    const StructureSetting *setting = fit->setting;
    const PieceKind *kind = piece->kind;
    Survey ground = {piece->floor, piece->floor, piece->floor, false};
    if (piece->footing != FOOTING_NONE)
        ground = ground_survey(setting->land, piece->up, piece->box,
                               piece->mitred && !piece_stretches(kind) ? piece->floor : INT_MAX);
    if (piece_stretches(kind)) {
        stretch(piece, ground.mean, dry_shell(fit));
    } else if (fit->settles) {
        move_floor(piece, max_int(ground.mean, dry_shell(fit) + (fit->leniency >= ANY_GROUND)));
    }
    if (piece->footing == FOOTING_FOLLOW) {
        // Its neighbours may level the ground, and samples miss a little.
        int spare = fit->structure->kind->slope + 3;
        piece->box = box_at_shells(piece->up, piece->box, ground.lowest - kind->origin.y - spare,
                                   max_int(ground.highest, dry_shell(fit)) + kind->size.y + spare);
    }
    int bottom = 0;
    int top = 0;
    region_heights(piece->up, piece->box, &bottom, &top);
    Box around = box_grow(piece->box, APRON);
    piece->reach = box_at_shells(
        piece->up, around, min_int(ground.lowest, piece->floor) - GROUNDWORK, setting->ceiling);
    piece->reach = box_join(piece->reach, box_at_shells(piece->up, around, bottom - 1, top));
    return suits_ground(fit, piece, ground);
}

bool piece_fit(const Fit *fit, PlacedPiece *piece) {
    measure(piece);
    if (!(piece_is_exposed(piece) ? fit_exposed : fit_buried)(fit, piece) ||
        !is_in_bounds(fit, piece))
        return false;
    double clearance = !piece_is_exposed(piece)      ? 4
                       : fit->leniency >= ANY_GROUND ? APRON + 2
                                                     : START_CLEARANCE;
    return !fit->setting->land->has_home ||
           box_distance(piece_is_exposed(piece) ? piece->reach : piece->box, fit->setting->start) >
               clearance - (piece_is_exposed(piece) ? APRON : 0);
}

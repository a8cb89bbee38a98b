// What stands above the ground, in cells of 2^level blocks. Roads and what is under the sea are
// left out, and so is all past the level at which a tower is a speck.
#include "terrain/digest.h"
#include "terrain/structures/drawing.h"
#include "terrain/structures/ground.h"

enum { HIGHEST_LEVEL = 3, STATURE_AT_HIGHEST = 6 };

// Blocks over and under a floor, in which the sampled land is cleared and filled.
enum { CLEARING = 16, FILLING = 12 };

typedef struct FarDrawing {
    const Structure *structure;
    int level;
    Box sample;
    State *states;
} FarDrawing;

// Coarse shells are counted from the sea, as the land's are.
static int coarse_shell(const FarDrawing *drawing, int shell) {
    const Land *land = drawing->structure->land;
    return coarse_sea_plane(land, drawing->level) + ((shell - land->sea - 1) >> drawing->level);
}

// The highest block of a coarse cell, if the piece has as much there as half a wall; or air.
static State reduce(const FarDrawing *drawing, const PlacedPiece *piece, Column column, int shell) {
    const Structure *structure = drawing->structure;
    int stride = 1 << drawing->level;
    int bottom = structure->land->sea + 1 +
                 (shell - coarse_sea_plane(structure->land, drawing->level)) * stride;
    Column first = {column.region, column.u * stride, column.v * stride};
    Column last = {column.region, first.u + stride - 1, first.v + stride - 1};
    Box cells = box_intersect(piece->box, box_between(column_cell(first, bottom),
                                                      column_cell(last, bottom + stride - 1)));
    int count = 0;
    int highest = bottom - 1;
    State top = STATE_AIR;
    EACH_CELL (cell, cells) {
        State state = STATE_AIR;
        if (!piece_state_in(structure, piece, piece_from_body(piece, cell), cell, &state) ||
            !state_shows_afar(structure->content, state))
            continue;
        count++;
        if (region_height(piece->up, cell) > highest) top = state;
        highest = max_int(highest, region_height(piece->up, cell));
    }
    return count >= stride * stride / 2 ? top : STATE_AIR;
}

static void draw_column(const FarDrawing *drawing, const PlacedPiece *piece, Column column) {
    const Land *land = drawing->structure->land;
    int bottom = 0;
    int top = 0;
    region_heights(piece->up, piece->box, &bottom, &top);
    int floor = coarse_shell(drawing, piece->floor);
    bool levels = piece->footing == FOOTING_LEVEL && piece->floor >= land->sea;
    int lowest = coarse_shell(drawing, max_int(piece->floor - FILLING, land->sea));
    int highest = coarse_shell(drawing, levels ? max_int(top, piece->floor + CLEARING) : top);
    for (int shell = lowest; shell <= highest; shell++) {
        Cell cell = column_cell(column, shell);
        if (!box_contains(drawing->sample, cell) || space_owner(&land->space, cell) != piece->up)
            continue;
        State *state = &drawing->states[sample_index(cell_sub(cell, drawing->sample.low))];
        State own = reduce(drawing, piece, column, shell);
        if (own != STATE_AIR || (levels && shell > floor)) {
            *state = own;
        } else if (levels && *state == STATE_AIR) {
            *state = land->tables.materials[MATERIAL_ROCK];
        }
    }
}

// Levelling clears cells, so those pieces go first.
static void draw_structure(const FarDrawing *drawing) {
    size_t count = drawing->structure->pieces.count;
    for (size_t i = 0; i < 2 * count; i++) {
        const PlacedPiece *piece = &drawing->structure->pieces.items[i < count ? i : i - count];
        if (!piece_is_exposed(piece) || piece->footing == FOOTING_FOLLOW ||
            (piece->footing == FOOTING_LEVEL) != (i < count))
            continue;
        Column low = column_of(piece->up, piece->box.low);
        Column high = column_of(piece->up, piece->box.high);
        for (int v = low.v >> drawing->level; v <= high.v >> drawing->level; v++) {
            for (int u = low.u >> drawing->level; u <= high.u >> drawing->level; u++)
                draw_column(drawing, piece, (Column){piece->up, u, v});
        }
    }
}

void structures_draw_far(StructureAtlas *atlas, int level, Cell place, State states[SAMPLE_CELLS]) {
    if (level > HIGHEST_LEVEL) return;
    Box sample = sample_box(place);
    Structures near = {0};
    structures_in_box_taller(atlas, box_grow(coarse_blocks(sample, level), 1 << level),
                             level == HIGHEST_LEVEL ? STATURE_AT_HIGHEST : 1, &near);
    for (size_t i = 0; i < near.count; i++)
        draw_structure(&(FarDrawing){near.items[i], level, sample, states});
    structures_free(&near);
}

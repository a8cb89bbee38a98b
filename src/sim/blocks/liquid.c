#include "sim/blocks/liquid.h"

static bool is_liquid(const StateInfo *info) { return info->block->shape == SHAPE_LIQUID; }

static bool is_source(const StateInfo *info) {
    return is_liquid(info) && info->variant == LIQUID_SOURCE;
}

static int rise(const Volume *volume, Cell from, Direction side) {
    return space_shell(&volume->space, cell_step(from, side)) - space_shell(&volume->space, from);
}

// The block under a cell, or NULL on an edge or at the bottom of the world, where there is none.
static const StateInfo *block_under(const Volume *volume, Cell cell) {
    Direction down = direction_opposite(space_owner(&volume->space, cell));
    bool lower = rise(volume, cell, down) < 0 &&
                 box_contains(volume->space.buildable, cell_step(cell, down));
    return lower ? volume_medium(volume, cell_step(cell, down)) : NULL;
}

static bool spreads(const Volume *volume, Cell cell, const StateInfo *liquid) {
    const StateInfo *under = block_under(volume, cell);
    if (under == NULL || !under->replaceable) return true;
    // A flow that reaches a sea ends in it, but the sea itself spreads at every depth.
    return is_liquid(under) &&
           (under->block != liquid->block || (is_source(liquid) && is_source(under)));
}

static bool touches_other_liquid(const Volume *volume, Cell cell, const Block *own) {
    EACH_DIRECTION (side) {
        const StateInfo *other = volume_medium(volume, cell_step(cell, side));
        if (is_liquid(other) && other->block != own) return true;
    }
    return false;
}

// What flows into a cell from around it.
typedef struct Inflow {
    const Block *block;
    int thinness; // 0 for a fall
    int sources;  // beside it, in the same shell
} Inflow;

static Inflow find_inflow(const Volume *volume, Cell cell, const Block *only) {
    Inflow best = {NULL, LIQUID_THINNEST + 1, 0};
    EACH_DIRECTION (side) {
        const StateInfo *from = volume_medium(volume, cell_step(cell, side));
        if (!is_liquid(from) || from->block->missing || (only != NULL && from->block != only))
            continue;
        int height = rise(volume, cell, side);
        if (height < 0) continue;
        best.sources += height == 0 && is_source(from) && from->block->liquid.renews;
        if (height == 0 && !spreads(volume, cell_step(cell, side), from)) continue;
        int thinness =
            height > 0 ? 0 : from->variant % LIQUID_FALLING + from->block->liquid.thinning;
        if (thinness < best.thinness) best = (Inflow){from->block, thinness, best.sources};
    }
    return best;
}

State liquid_next(const Volume *volume, Cell cell) {
    State state = volume_get(volume, cell);
    const StateInfo *info = content_medium(volume->content, state);
    if (!info->replaceable || info->block->missing || !box_contains(volume->space.buildable, cell))
        return state;
    if (is_liquid(info) && info->block->liquid.hardens_to != STATE_AIR &&
        touches_other_liquid(volume, cell, info->block)) {
        return info->block->liquid.hardens_to;
    }
    if (is_source(info)) return state;
    Inflow inflow = find_inflow(volume, cell, is_liquid(info) ? info->block : NULL);
    if (inflow.block == NULL) return is_liquid(info) ? STATE_AIR : state;
    int level = inflow.thinness == 0 ? LIQUID_FALLING : inflow.thinness;
    if (inflow.sources >= 2 && inflow.block->liquid.renews) {
        const StateInfo *under = block_under(volume, cell);
        if (under == NULL || !under->replaceable || is_source(under)) level = LIQUID_SOURCE;
    }
    return block_state(inflow.block, STANCE_NATURAL, level);
}

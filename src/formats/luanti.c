#include "formats/luanti.h"

#include "formats/names.h"

// A "facedir" is 4 * the way that a node's top points + quarter turns about it, and gives the way
// that its back points. These are in our frame, where Luanti's z is reversed.
static const Direction TOPS[6] = {PLUS_Y, MINUS_Z, PLUS_Z, PLUS_X, MINUS_X, MINUS_Y};
static const Direction BACKS[6][4] = {
    {MINUS_Z, PLUS_X, PLUS_Z, MINUS_X}, {MINUS_Y, PLUS_X, PLUS_Y, MINUS_X},
    {PLUS_Y, PLUS_X, MINUS_Y, MINUS_X}, {MINUS_Z, MINUS_Y, PLUS_Z, PLUS_Y},
    {MINUS_Z, PLUS_Y, PLUS_Z, MINUS_Y}, {MINUS_Z, MINUS_X, PLUS_Z, PLUS_X}};

// A "wallmounted" value is the side that a node hangs on; here, the way out from there.
static const Direction OUTWARD[8] = {MINUS_Y, PLUS_Y,  MINUS_X, PLUS_X,
                                     PLUS_Z,  MINUS_Z, MINUS_Y, PLUS_Y};

static State mounted_state(const StateInfo *info, int param2) {
    Direction out = OUTWARD[param2 % 8];
    bool on_wall = direction_axis(out) != 1;
    if (info->block->shape == SHAPE_LADDER)
        return block_state(info->block, orientation_make(on_wall ? PLUS_Y : PLUS_X, out), 0);
    return on_wall ? block_state(info->block, orientation_make(PLUS_Y, out), VARIANT_WALL)
                   : block_state(info->block, orientation_upright(out), 0);
}

static State turned_state(const StateInfo *info, State state, int param2) {
    const Block *block = info->block;
    int top = param2 / 4 % 6;
    int turns = param2 % 4;
    if (block->fronted)
        return block_state(block,
                           orientation_make(TOPS[top], direction_opposite(BACKS[top][turns])),
                           VARIANT_FACED);
    switch (block->shape) {
    case SHAPE_CUBE: return block->pillar ? state_with_up(block, TOPS[top]) : state;
    case SHAPE_SLAB: return state_with_up(block, TOPS[top]);
    case SHAPE_LADDER:
    case SHAPE_TORCH: return mounted_state(info, param2);
    case SHAPE_DOOR:
        // Luanti opens a door by turning its node, which is undone here.
        if ((info->variant & VARIANT_OPEN) != 0)
            turns = (turns + ((info->variant & VARIANT_MIRRORED) != 0 ? 1 : 3)) % 4;
        break;
    case SHAPE_BED:
        if (info->variant == 0) return state_with_up(block, TOPS[top]);
        break;
    case SHAPE_STAIRS:
    case SHAPE_GATE:
    case SHAPE_TRAPDOOR: break;
    default: return state;
    }
    return block_state(block, orientation_make(TOPS[top], BACKS[top][turns]), info->variant);
}

bool luanti_material(const Content *content, const char *name, int param2, ModelMaterial *material,
                     Error *error) {
    if (!named_material(content, GAME_LUANTI, name, name, material, error)) return false;
    material->state =
        turned_state(content_state(content, material->state), material->state, param2);
    return true;
}

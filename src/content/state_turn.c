#include "content/state_turn.h"

State state_turned(const Content *content, State state, Turn turn, Region from, Region to) {
    const StateInfo *info = content_state(content, state);
    const Block *block = info->block;
    if (info->stance == STANCE_NATURAL && (block->plain_cube || turn_direction(turn, from) == to))
        return state;
    Orientation stance = state_orientation(info, from);
    int variant =
        info->variant ^ (block->shape == SHAPE_DOOR && turn_mirrors(turn) ? VARIANT_MIRRORED : 0);
    State turned = block_state(block,
                               orientation_make(turn_direction(turn, orientation_up(stance)),
                                                turn_direction(turn, orientation_facing(stance))),
                               variant);
    return state_with_combination(content_state(content, turned), info->combination);
}

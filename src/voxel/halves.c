#include "voxel/halves.h"

Placement placement_whole(const Content *content, Cell cell, State state) {
    const StateInfo *info = content_state(content, state);
    if (!state_is_half(info)) return (Placement){1, {cell}, {state}};
    return (Placement){2,
                       {cell, cell_step(cell, half_other_side(info))},
                       {state, state_with_variant(info, half_other_variant(info))}};
}

bool find_other_half(const Volume *volume, Cell cell, Cell *other) {
    const StateInfo *info = volume_info(volume, cell);
    if (!state_is_half(info)) return false;
    *other = cell_step(cell, half_other_side(info));
    const StateInfo *half = volume_info(volume, *other);
    return half->block == info->block && half->stance == info->stance && state_is_half(half) &&
           half_is_second(half) != half_is_second(info);
}

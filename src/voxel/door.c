#include "voxel/door.h"

Placement placement_whole(const Content *content, Cell cell, State state) {
    const StateInfo *info = content_state(content, state);
    if (info->block->shape != SHAPE_DOOR) return (Placement){1, {cell}, {state}};
    return (Placement){2,
                       {cell, cell_step(cell, door_other_side(info))},
                       {state, state_with_variant(info, info->variant ^ VARIANT_UPPER)}};
}

Direction door_other_side(const StateInfo *half) {
    Direction up = orientation_up(half->stance);
    return (half->variant & VARIANT_UPPER) != 0 ? direction_opposite(up) : up;
}

bool door_other_half(const Volume *volume, Cell cell, Cell *other) {
    const StateInfo *info = volume_info(volume, cell);
    if (info->block->shape != SHAPE_DOOR) return false;
    *other = cell_step(cell, door_other_side(info));
    const StateInfo *half = volume_info(volume, *other);
    return half->block == info->block && half->stance == info->stance &&
           ((half->variant ^ info->variant) & VARIANT_UPPER) != 0;
}

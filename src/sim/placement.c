#include "sim/placement.h"

typedef struct Site {
    Volume *volume;
    const Block *block;
    Cell cell;
    Direction up, facing; // the player's
    Direction face;       // of the block that was clicked
    bool high;            // the click was on a ceiling, or on the upper half of a wall
} Site;

static bool is_wall(const Site *site) {
    return direction_axis(site->face) != direction_axis(site->up);
}

static Direction side_up(const Site *site) {
    return site->high ? direction_opposite(site->up) : site->up;
}

// A block that stands as its region would stand it is stored as natural, and so equals terrain.
static State upright(const Site *site, Direction up) {
    bool natural = up == space_owner(&site->volume->space, site->cell);
    return block_state(site->block, natural ? STANCE_NATURAL : orientation_upright(up), 0);
}

// The second of a pair of doors is hinged on the other side.
static int door_hinge(const Site *site, Orientation stance) {
    Cell beside = cell_step(site->cell, orientation_turn_direction(stance, PLUS_X));
    const StateInfo *info = volume_info(site->volume, beside);
    bool paired = info->block == site->block && info->stance == stance &&
                  (info->variant & VARIANT_MIRRORED) == 0;
    return paired ? VARIANT_MIRRORED : 0;
}

static State choose_state(const Site *site, State item) {
    const Block *block = site->block;
    Orientation ahead = orientation_make(site->up, site->facing);
    // Out from the wall that was clicked, or else back toward the player.
    Direction outward = is_wall(site) ? site->face : direction_opposite(site->facing);
    switch (block->shape) {
    case SHAPE_PAINT:
    case SHAPE_LIQUID: return item;
    case SHAPE_SLAB: return upright(site, side_up(site));
    case SHAPE_STAIRS: return block_state(block, orientation_make(side_up(site), site->facing), 0);
    case SHAPE_DOOR: return block_state(block, ahead, door_hinge(site, ahead));
    case SHAPE_TRAPDOOR:
        return block_state(block, orientation_make(side_up(site), direction_opposite(outward)), 0);
    case SHAPE_LADDER: return block_state(block, orientation_make(site->up, outward), 0);
    case SHAPE_TORCH:
        return is_wall(site) ? block_state(block, orientation_make(site->up, outward), VARIANT_WALL)
                             : block_state(block, orientation_upright(site->up), 0);
    case SHAPE_LANTERN: return upright(site, is_wall(site) ? site->up : site->face);
    default: return upright(site, block->pillar && is_wall(site) ? site->face : site->up);
    }
}

// A slab laid on the open side of one like it makes a whole block.
static bool doubles_slab(const Site *site, Cell cell, bool clicked) {
    const StateInfo *info = volume_info(site->volume, cell);
    if (info->block != site->block || site->block->doubled == STATE_AIR) return false;
    return !clicked ||
           site->face ==
               orientation_up(state_orientation(info, space_owner(&site->volume->space, cell)));
}

static bool check_room(Volume *volume, Cell cell, Error *error) {
    if (!box_contains(volume->space.buildable, cell)) {
        return FAIL(error, "%d %d %d is outside the buildable space", cell.x, cell.y, cell.z);
    }
    const StateInfo *info = volume_info(volume, cell);
    return info->replaceable || FAIL(error, "%s is in the way", info->block->name);
}

// Whether a block reaches the middle of one side of its cell, as the top of a low slab does not.
static bool reaches_side(Volume *volume, Cell cell, Direction side) {
    Vec3 middle = vec3_step(cell_centre(cell), direction_vector(side), 0.5);
    Vec3 margin = vec3_of(1 / 16.0, 1 / 16.0, 1 / 16.0);
    Bounds parts[SHAPE_MAX_PARTS];
    int count = volume_bounds(volume, cell, parts);
    for (int i = 0; i < count; i++) {
        if (bounds_overlap(parts[i], (Bounds){vec3_sub(middle, margin), vec3_add(middle, margin)}))
            return true;
    }
    return false;
}

static bool check_support(Volume *volume, Cell cell, State state, Error *error) {
    const StateInfo *info = content_state(volume->content, state);
    Direction side = PLUS_Y;
    if (!state_support(info, space_owner(&volume->space, cell), &side)) return true;
    const StateInfo *support = volume_info(volume, cell_step(cell, side));
    return (support->solid && support->block != info->block &&
            reaches_side(volume, cell_step(cell, side), direction_opposite(side))) ||
           FAIL(error, "there is nothing there to hold %s%s", info->block->name,
                info->block->shape == SHAPE_LADDER ? ", which hangs on a wall" : "");
}

bool placement_plan(Volume *volume, const Pose *pose, const RayHit *hit, State item,
                    Placement *placement, Error *error) {
    Site site = {.volume = volume,
                 .block = content_block(volume->content, item),
                 .cell = cell_step(hit->cell, hit->face),
                 .up = pose->region,
                 .facing = direction_nearest(pose->aim.heading),
                 .face = hit->face};
    if (volume_info(volume, hit->cell)->replaceable) {
        site.cell = hit->cell;
        site.face = site.up;
    }
    double above_middle =
        vec3_dot(vec3_sub(hit->point, vec3_of(0.5, 0.5, 0.5)), direction_vector(site.up));
    site.high = is_wall(&site) ? above_middle > 0 : site.face != site.up;

    bool doubles_clicked = doubles_slab(&site, hit->cell, true);
    if (doubles_clicked || doubles_slab(&site, site.cell, false)) {
        *placement =
            (Placement){1, {doubles_clicked ? hit->cell : site.cell}, {site.block->doubled}};
        return true;
    }
    State state = choose_state(&site, item);
    *placement = (Placement){1, {site.cell}, {state}};
    if (!check_room(volume, site.cell, error) || !check_support(volume, site.cell, state, error))
        return false;
    if (site.block->shape != SHAPE_DOOR) return true;
    const StateInfo *lower = content_state(volume->content, state);
    placement->count = 2;
    placement->cells[1] = cell_step(site.cell, site.up);
    placement->states[1] = state_with_variant(lower, lower->variant | VARIANT_UPPER);
    return check_room(volume, placement->cells[1], error);
}

bool door_other_half(Volume *volume, Cell cell, Cell *other) {
    const StateInfo *info = volume_info(volume, cell);
    if (info->block->shape != SHAPE_DOOR) return false;
    Direction up = orientation_up(info->stance);
    *other = cell_step(cell, (info->variant & VARIANT_UPPER) != 0 ? direction_opposite(up) : up);
    const StateInfo *half = volume_info(volume, *other);
    return half->block == info->block && half->stance == info->stance &&
           ((half->variant ^ info->variant) & VARIANT_UPPER) != 0;
}

#include "sim/player/placement.h"

typedef struct Spot {
    const Volume *volume;
    const Block *block;
    Cell cell;
    Direction up, facing; // the player's
    Direction face;       // of the block that was clicked
    bool high;            // the click was on a ceiling, or on the upper half of a wall
} Spot;

static bool is_wall(const Spot *spot) {
    return direction_axis(spot->face) != direction_axis(spot->up);
}

static Direction side_up(const Spot *spot) {
    return spot->high ? direction_opposite(spot->up) : spot->up;
}

// A block that stands as its region would stand it is stored as natural, and so equals terrain.
static State upright(const Spot *spot, Direction up) {
    bool natural = up == space_owner(&spot->volume->space, spot->cell);
    return block_state(spot->block, natural ? STANCE_NATURAL : orientation_upright(up), 0);
}

// The second of a pair of doors is hinged on the other side.
static int door_hinge(const Spot *spot, Orientation stance) {
    Cell beside = cell_step(spot->cell, orientation_turn_direction(stance, PLUS_X));
    const StateInfo *info = volume_info(spot->volume, beside);
    bool paired = info->block == spot->block && info->stance == stance &&
                  (info->variant & VARIANT_MIRRORED) == 0;
    return paired ? VARIANT_MIRRORED : 0;
}

static State choose_state(const Spot *spot, State item) {
    const Block *block = spot->block;
    Orientation ahead = orientation_make(spot->up, spot->facing);
    // Out from the wall that was clicked, or else back toward the player.
    Direction outward = is_wall(spot) ? spot->face : direction_opposite(spot->facing);
    Orientation back = orientation_make(spot->up, direction_opposite(spot->facing));
    if (block->fronted) return block_state(block, back, VARIANT_FACED);
    switch (block->shape) {
    case SHAPE_PAINT:
    case SHAPE_LIQUID: return item;
    case SHAPE_SLAB: return upright(spot, side_up(spot));
    case SHAPE_STAIRS: return block_state(block, orientation_make(side_up(spot), spot->facing), 0);
    case SHAPE_DOOR: return block_state(block, ahead, door_hinge(spot, ahead));
    case SHAPE_GATE: return block_state(block, ahead, 0);
    case SHAPE_TRAPDOOR:
        return block_state(block, orientation_make(side_up(spot), direction_opposite(outward)), 0);
    case SHAPE_LADDER: return block_state(block, orientation_make(spot->up, outward), 0);
    case SHAPE_TORCH:
        return is_wall(spot) ? block_state(block, orientation_make(spot->up, outward), VARIANT_WALL)
                             : block_state(block, orientation_upright(spot->up), 0);
    case SHAPE_BOXES: return block_state(block, back, 0);
    case SHAPE_LANTERN: return upright(spot, is_wall(spot) ? spot->up : spot->face);
    case SHAPE_PLANT: return upright(spot, block->stacks && !is_wall(spot) ? spot->face : spot->up);
    default: return upright(spot, block->pillar && is_wall(spot) ? spot->face : spot->up);
    }
}

// A slab laid on the open side of one like it makes a whole block.
static bool doubles_slab(const Spot *spot, Cell cell, bool clicked) {
    const StateInfo *info = volume_info(spot->volume, cell);
    if (info->block != spot->block || spot->block->doubled == STATE_AIR) return false;
    return !clicked ||
           spot->face ==
               orientation_up(state_orientation(info, space_owner(&spot->volume->space, cell)));
}

static bool check_room(const Volume *volume, Cell cell, Error *error) {
    if (!box_contains(volume->space.buildable, cell)) {
        return FAIL(error, "cell_not_buildable|%d %d %d is outside the buildable space", cell.x,
                    cell.y, cell.z);
    }
    const StateInfo *info = volume_info(volume, cell);
    return info->replaceable ||
           FAIL(error, "in_the_way|%s{block} is in the way", info->block->name);
}

// Whether a block reaches the middle of one side of its cell, as the top of a low slab does not.
static bool reaches_side(const Volume *volume, Cell cell, Direction side) {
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

static bool check_support(const Volume *volume, Cell cell, State state, Error *error) {
    const StateInfo *info = content_state(volume->content, state);
    Direction side = PLUS_Y;
    if (!state_support(info, space_owner(&volume->space, cell), &side)) return true;
    const StateInfo *support = volume_info(volume, cell_step(cell, side));
    if (support->block->stacks && state_bears(support, info)) return true;
    if (support->solid && support->block != info->block &&
        reaches_side(volume, cell_step(cell, side), direction_opposite(side)))
        return true;
    error_set(error, "no_support|there is nothing there to hold %s{block}", info->block->name);
    if (info->block->shape == SHAPE_LADDER)
        error_append(error, "hangs_on_wall|, which hangs on a wall");
    return false;
}

// Placing makes no liquid, so what is submerged needs a source of its own.
static bool check_medium(const Spot *spot, Error *error) {
    const StateInfo *liquid = content_state(spot->volume->content, spot->block->submerged_in);
    return spot->block->submerged_in == STATE_AIR ||
           volume_medium(spot->volume, spot->cell) == liquid ||
           FAIL(error, "needs_liquid|%s{block} can be placed only in %s{block}", spot->block->name,
                liquid->block->name);
}

// Sowing never takes the place of a crop.
static bool check_soil(const Spot *spot, Error *error) {
    const Volume *volume = spot->volume;
    if (spot->block->rules.grows_on == STATE_AIR) return true;
    const Block *soil = content_block(volume->content, spot->block->rules.grows_on);
    const Block *there = volume_info(volume, spot->cell)->block;
    Direction down = direction_opposite(space_owner(&volume->space, spot->cell));
    if (volume_info(volume, cell_step(spot->cell, down))->block != soil)
        return FAIL(error, "needs_soil|%s{block} grows only on %s{block}", spot->block->name,
                    soil->name);
    return there->shape == SHAPE_NONE ||
           FAIL(error, "in_the_way|%s{block} is in the way", there->name);
}

// Its head points away from the player, in the cell beyond or else in this one. Failing that it
// lies across, and where two cells are not to be had it is a short one.
static State choose_bed(const Spot *spot, const Pose *pose) {
    Direction aside = orientation_turn_direction(orientation_make(spot->up, spot->facing), PLUS_X);
    const struct {
        Direction facing;
        int variant;
    } ways[] = {{spot->facing, VARIANT_FACED},
                {spot->facing, VARIANT_HEAD},
                {aside, VARIANT_FACED},
                {direction_opposite(aside), VARIANT_FACED}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        State state =
            block_state(spot->block, orientation_make(spot->up, ways[i].facing), ways[i].variant);
        Cell other = placement_whole(spot->volume->content, spot->cell, state).cells[1];
        if (check_room(spot->volume, other, &(Error){0}) &&
            !box_contains(bounds_cells(pose_bounds(pose)), other))
            return state;
    }
    return upright(spot, spot->up);
}

bool placement_plan(const Volume *volume, const Pose *pose, const RayHit *hit, State item,
                    Placement *placement, Error *error) {
    Spot spot = {.volume = volume,
                 .block = content_block(volume->content, item),
                 .cell = cell_step(hit->cell, hit->face),
                 .up = pose->region,
                 .facing = direction_nearest(pose->aim.heading),
                 .face = hit->face};
    const StateInfo *clicked = volume_info(volume, hit->cell);
    if (clicked->replaceable) {
        spot.cell = hit->cell;
        spot.face = spot.up;
    }
    // A stack grows away from its root, whether it stands or hangs.
    if (clicked->block->stacks && spot.block->stacks) {
        spot.face =
            orientation_up(state_orientation(clicked, space_owner(&volume->space, hit->cell)));
        spot.cell = cell_step(hit->cell, spot.face);
    }
    double above_middle =
        vec3_dot(vec3_sub(hit->point, vec3_of(0.5, 0.5, 0.5)), direction_vector(spot.up));
    spot.high = is_wall(&spot) ? above_middle > 0 : spot.face != spot.up;

    bool doubles_clicked = doubles_slab(&spot, hit->cell, true);
    if (doubles_clicked || doubles_slab(&spot, spot.cell, false)) {
        *placement =
            (Placement){1, {doubles_clicked ? hit->cell : spot.cell}, {spot.block->doubled}};
        return true;
    }
    State state =
        spot.block->shape == SHAPE_BED ? choose_bed(&spot, pose) : choose_state(&spot, item);
    *placement = placement_whole(volume->content, spot.cell, state);
    return check_room(volume, spot.cell, error) && check_soil(&spot, error) &&
           check_medium(&spot, error) &&
           check_support(volume, spot.cell, placement->states[0], error) &&
           (placement->count == 1 || check_room(volume, placement->cells[1], error));
}

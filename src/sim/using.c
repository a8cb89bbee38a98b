// What the second button does: using a block, eating, or placing.
#include "sim/placement.h"
#include "sim/player.h"
#include "sim/transfers.h"

// Whether a solid would overlap the box after the changes. A fence's arms depend on its neighbours,
// so a block can also push one into the player from the next cell.
static bool would_hit(Volume *volume, const Placement *placement, Bounds body) {
    Box cells = bounds_cells(body);
    bool stuck = collision_overlaps(volume, body);
    EACH_CELL (cell, cells) {
        const StateInfo *info = volume_info(volume, cell);
        bool changes = false;
        unsigned links = 0;
        EACH_DIRECTION (side) {
            const StateInfo *beside = volume_info(volume, cell_step(cell, side));
            for (int i = 0; i < placement->count; i++) {
                const StateInfo *placed = content_state(volume->content, placement->states[i]);
                if (cell_equal(placement->cells[i], cell_step(cell, side))) beside = placed;
                if (cell_equal(placement->cells[i], cell)) {
                    info = placed;
                    changes = true;
                }
            }
            links |= (unsigned)state_takes_links(beside) << side;
        }
        Bounds bounds[SHAPE_MAX_PARTS];
        int count = info->solid && (changes || !stuck)
                        ? state_bounds(info, space_owner(&volume->space, cell), links, bounds)
                        : 0;
        for (int i = 0; i < count; i++) {
            if (bounds_overlap(body, bounds_move(bounds[i], cell_corner(cell)))) return true;
        }
    }
    return false;
}

// A door that swings into the player pushes them aside, by no more than its own thickness.
static bool step_aside(Pose *pose, Volume *volume, const Placement *swing) {
    enum { THICKNESS = 3 }; // sixteenths
    Bounds body = pose_bounds(pose);
    for (int sixteenths = 1; sixteenths <= THICKNESS; sixteenths++) {
        EACH_DIRECTION (way) {
            double distance = collision_room(volume, body, way, sixteenths / 16.0);
            Vec3 push = vec3_scale(direction_vector(way), distance);
            if (would_hit(volume, swing, bounds_move(body, push))) continue;
            pose_shift(pose, push);
            return true;
        }
    }
    return false;
}

static Placement plan_swing(Volume *volume, Cell cell) {
    Placement swing = {.count = 1, .cells = {cell}};
    swing.count += door_other_half(volume, cell, &swing.cells[1]);
    int open = ~volume_info(volume, cell)->variant & VARIANT_OPEN;
    for (int i = 0; i < swing.count; i++) {
        const StateInfo *info = volume_info(volume, swing.cells[i]);
        swing.states[i] = state_with_variant(info, (info->variant & ~VARIANT_OPEN) | open);
    }
    return swing;
}

static bool swing(Player *player, Things *things, Volume *volume, Deed *deed, Error *error) {
    Placement placement = plan_swing(volume, deed->cell);
    Pose *pose = &player->motion.pose;
    if (would_hit(volume, &placement, pose_bounds(pose)) && !step_aside(pose, volume, &placement))
        return FAIL(error, "the player is in the way");
    for (int i = 0; i < placement.count; i++)
        volume_set(volume, placement.cells[i], placement.states[i]);
    deed->state = placement.states[0];
    player_report(player, things, EVENT_SWING, HAPPENING_USE, deed);
    return true;
}

static bool eat(Player *player, const Block *food, Error *error) {
    if (player->vitals.wounds == 0) return FAIL(error, "the player is not hurt, and needs no food");
    player->vitals.wounds = max_int(player->vitals.wounds - food->item.heals, 0);
    Slot eaten = slot_take(&player->inventory.slots[player->inventory.selected], 1);
    player_announce(player, EVENT_EAT, player->motion.pose.eye, eaten.item);
    return true;
}

static bool place(Player *player, Things *things, Volume *volume, const RayHit *hit, Deed *deed,
                  Error *error) {
    Slot *hand = &player->inventory.slots[player->inventory.selected];
    Placement placement;
    if (!placement_plan(volume, &player->motion.pose, hit, hand->item, &placement, error))
        return false;
    if (would_hit(volume, &placement, pose_bounds(&player->motion.pose)))
        return FAIL(error, "the player is in the way");
    Porter porter = {.things = things, .volume = volume};
    for (int i = 0; i < placement.count; i++) {
        State buried = volume_get(volume, placement.cells[i]);
        volume_set(volume, placement.cells[i], placement.states[i]);
        if (player->mode == MODE_SURVIVAL && content_state(volume->content, buried)->replaceable)
            porter_spill_block(&porter, (Site){player->motion.body, placement.cells[i]}, buried);
    }
    *deed = (Deed){placement.cells[0], placement.states[0]};
    player_report(player, things, EVENT_PLACE, HAPPENING_PLACE, deed);
    if (player->mode == MODE_SURVIVAL) slot_take(hand, 1);
    return true;
}

bool player_place(Player *player, Things *things, Volume *volume, bool sneaking, Deed *deed,
                  Error *error) {
    RayHit hit;
    bool aimed = player_require_target(player, volume, &hit, error);
    Cell cell = aimed ? hit.cell : cell_of(player->motion.pose.eye);
    *deed = (Deed){cell, volume_get(volume, cell)};
    const Block *target =
        content_block(volume->content, aimed && !sneaking ? deed->state : STATE_AIR);
    if (target->shape == SHAPE_DOOR || target->shape == SHAPE_TRAPDOOR)
        return swing(player, things, volume, deed, error);
    if (target->rules.use != USE_NONE || target->scripted) {
        if (target->rules.use == USE_BED) {
            player->has_bed = true;
            player->bed = (Site){player->motion.body, cell};
        }
        player_report(player, things, EVENT_USE, HAPPENING_USE, deed);
        return true;
    }
    const Slot *hand = inventory_hand(&player->inventory);
    const Block *held = content_block(volume->content, hand->item);
    if (hand->item == STATE_AIR || (player->mode == MODE_SURVIVAL && hand->count == 0))
        return aimed && FAIL(error, "the hand is empty; 'select' an item first");
    if (held->shape != SHAPE_ITEM) return aimed && place(player, things, volume, &hit, deed, error);
    deed->state = hand->item;
    if (held->item.heals > 0 && hand->count > 0) {
        if (!eat(player, held, error)) return false;
    } else if (!held->scripted) {
        return FAIL(error, "%s cannot be placed", held->name);
    }
    ARRAY_PUSH(things->happenings,
               (Happening){HAPPENING_USE, player->motion.body, cell, volume_get(volume, cell),
                           deed->state, .of_item = true});
    return true;
}

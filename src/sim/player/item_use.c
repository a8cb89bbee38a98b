#include "sim/player/item_use.h"

// What an item becomes when it is filled with a liquid or, if that is NULL, with any. Air if none.
static State filled_with(const Content *content, State empty, const Block *liquid) {
    for (size_t i = 0; empty != STATE_AIR && i < content->blocks.count; i++) {
        const Block *full = content->blocks.items[i];
        const Block *held = content_block(content, full->item.places);
        if (full->item.becomes == empty && held->shape == SHAPE_LIQUID &&
            (liquid == NULL || held == liquid))
            return block_plain_state(full);
    }
    return STATE_AIR;
}

bool item_works_on_blocks(const Content *content, State item) {
    const ItemRules *rules = &content_block(content, item)->item;
    return rules->tool == TOOL_HOE || rules->places != STATE_AIR ||
           filled_with(content, item, NULL) != STATE_AIR;
}

// A plant that stands on the ground is hoed away with it.
static bool plan_till(const Volume *volume, Cell cell, Placement *writes, Error *error) {
    Region up = space_owner(&volume->space, cell);
    if (volume_info(volume, cell)->block->shape == SHAPE_PLANT)
        cell = cell_step(cell, direction_opposite(up));
    const Block *ground = volume_info(volume, cell)->block;
    if (ground->rules.tills_to == STATE_AIR)
        return FAIL(error, "cannot_till|%s{block} cannot be tilled", ground->name);
    Cell above = cell_step(cell, space_owner(&volume->space, cell));
    const Block *cover = volume_info(volume, above)->block;
    *writes =
        (Placement){1 + (cover->shape == SHAPE_PLANT), {cell, above}, {ground->rules.tills_to}};
    return cover->shape == SHAPE_NONE || cover->shape == SHAPE_PLANT ||
           FAIL(error, "in_the_way|%s{block} is in the way", cover->name);
}

static bool plan_scoop(const Player *player, const Volume *volume, Plan *plan, Error *error) {
    const Pose *pose = &player->motion.pose;
    RayHit hit;
    if (!ray_cast(volume, pose->eye, pose_forward(pose), PLAYER_REACH, RAY_MEETS_SOURCES, &hit) ||
        filled_with(volume->content, inventory_hand(&player->inventory)->item,
                    volume_info(volume, hit.cell)->block) == STATE_AIR)
        return FAIL(error, "nothing_to_scoop|there is no still water or lava in reach");
    *plan = (Plan){PLAN_DIG, hit.cell, volume_get(volume, hit.cell),
                   .writes = {1, {hit.cell}, {STATE_AIR}},
                   .face = cell_step(cell_at(0, 0, 0), hit.face)};
    return true;
}

bool item_use_plan(const Player *player, const Volume *volume, Plan *plan, Error *error) {
    const ItemRules *held =
        &content_block(volume->content, inventory_hand(&player->inventory)->item)->item;
    if (held->tool != TOOL_HOE && held->places == STATE_AIR)
        return plan_scoop(player, volume, plan, error);
    RayHit hit;
    Placement writes;
    if (!player_require_target(player, volume, &hit, error) ||
        !(held->tool == TOOL_HOE
              ? plan_till(volume, hit.cell, &writes, error)
              : placement_plan(volume, &player->motion.pose, &hit, held->places, &writes, error)))
        return false;
    *plan = (Plan){PLAN_PLACE, writes.cells[0], writes.states[0], writes,
                   .face = cell_step(cell_at(0, 0, 0), hit.face)};
    return true;
}

bool item_use_is_of_bucket(const Plan *plan, const Player *player, const Content *content) {
    return content_block(content, plan->state)->shape == SHAPE_LIQUID &&
           content_block(content, inventory_hand(&player->inventory)->item)->shape == SHAPE_ITEM;
}

static bool carries(const Inventory *inventory, State item) {
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        if (inventory->slots[i].item == item) return true;
    }
    return false;
}

Slot item_use_exchange(const Plan *plan, Player *player, const Content *content) {
    Inventory *inventory = &player->inventory;
    Slot *hand = &inventory->slots[inventory->selected];
    bool fills = plan->kind == PLAN_DIG;
    State next = fills ? filled_with(content, hand->item, content_block(content, plan->state))
                       : content_block(content, hand->item)->item.becomes;
    Slot stack = next != STATE_AIR ? slot_of(content, next, 1) : (Slot){0};
    if (player->mode != MODE_SURVIVAL) {
        if (fills && !carries(inventory, next)) inventory_pour(inventory, &stack);
        return (Slot){0};
    }
    slot_take(hand, 1);
    if (hand->count == 0) slots_pour(hand, 1, &stack);
    inventory_pour(inventory, &stack);
    return stack;
}

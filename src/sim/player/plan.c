#include "sim/player/plan.h"

#include "sim/player/bow.h"
#include "sim/player/item_use.h"

#include "sim/player/vitals.h"

static const ItemRules *tool_for(const Player *player, const Content *content, const Block *block) {
    const Slot *hand = inventory_hand(&player->inventory);
    const ItemRules *tool = &content_block(content, hand->item)->item;
    return hand->count > 0 && tool->tool != TOOL_NONE && tool->tool == block->rules.dug_with ? tool
                                                                                             : NULL;
}

bool player_can_dig(const Player *player, const Content *content, const Block *block,
                    Error *error) {
    if (block->unbreakable) return FAIL(error, "cannot_dig|%s{block} cannot be dug", block->name);
    const ItemRules *tool = tool_for(player, content, block);
    if (player->mode == MODE_CREATIVE || (tool != NULL ? tool->tier : 0) >= block->rules.tier)
        return true;
    const Block *least = content_least_tool(content, block);
    return least != NULL ? FAIL(error, "needs_tool|%s{block} needs a %s{block} or better",
                                block->name, least->name)
                         : FAIL(error, "cannot_dig|%s{block} cannot be dug", block->name);
}

int player_dig_ticks(const Player *player, const Content *content, const Block *block) {
    const ItemRules *tool = tool_for(player, content, block);
    return max_int(block->rules.hardness / (tool != NULL ? tool->speed : 1), 1);
}

static bool may_change_things(const Player *player, Error *error) {
    return player->role > ROLE_VISITOR || FAIL(error, "visitor|a visitor can change nothing");
}

bool plan_dig(const Player *player, const Volume *volume, Plan *plan, Error *error) {
    RayHit hit;
    if (!may_change_things(player, error) || !player_require_target(player, volume, &hit, error))
        return false;
    *plan = (Plan){PLAN_DIG, hit.cell, volume_get(volume, hit.cell),
                   .writes = {1, {hit.cell}, {volume_info(volume, hit.cell)->block->submerged_in}},
                   .face = cell_step(cell_at(0, 0, 0), hit.face)};
    plan->writes.count += find_other_half(volume, hit.cell, &plan->writes.cells[1]);
    return player_can_dig(player, volume->content, content_block(volume->content, plan->state),
                          error);
}

// Whether a solid would overlap the box after the changes. A fence's arms depend on its neighbours,
// so a block can also push one into the player from the next cell.
static bool would_hit(const Volume *volume, const Placement *placement, Bounds body) {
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

static bool spares_others(const Player *player, const Volume *volume, Crowd crowd,
                          const Placement *writes, Error *error) {
    Box near = box_grow(box_of_cell(writes->cells[0]), 2);
    for (size_t i = 0; i < crowd.count; i++) {
        const Player *other = crowd.players[i];
        Bounds body = pose_bounds(&other->motion.pose);
        if (other->id != player->id && other->online && other->motion.body == player->motion.body &&
            !box_is_empty(box_intersect(near, bounds_cells(body))) &&
            would_hit(volume, writes, body))
            return FAIL(error, "player_in_the_way|%s is in the way", other->name);
    }
    return true;
}

// A door that swings into the player pushes them aside, by no more than its own thickness.
static bool make_way(const Pose *pose, const Volume *volume, Plan *plan) {
    enum { THICKNESS = 3 }; // sixteenths
    Bounds body = pose_bounds(pose);
    if (!would_hit(volume, &plan->writes, body)) return true;
    for (int sixteenths = 1; plan->kind == PLAN_SWING && sixteenths <= THICKNESS; sixteenths++) {
        EACH_DIRECTION (way) {
            plan->push = vec3_scale(direction_vector(way),
                                    collision_room(volume, body, way, sixteenths / 16.0));
            if (!would_hit(volume, &plan->writes, bounds_move(body, plan->push))) return true;
        }
    }
    return false;
}

static Placement plan_swing(const Volume *volume, Cell cell) {
    Placement swing = {.count = 1, .cells = {cell}};
    swing.count += find_other_half(volume, cell, &swing.cells[1]);
    int open = ~volume_info(volume, cell)->variant & VARIANT_OPEN;
    for (int i = 0; i < swing.count; i++) {
        const StateInfo *info = volume_info(volume, swing.cells[i]);
        swing.states[i] = state_with_variant(info, (info->variant & ~VARIANT_OPEN) | open);
    }
    return swing;
}

static bool plan_item(const Player *player, const Volume *volume, const Block *held, Plan *plan,
                      Error *error) {
    const Slot *hand = inventory_hand(&player->inventory);
    plan->kind = PLAN_USE_ITEM;
    plan->state = hand->item;
    if (item_is_food(&held->item) && hand->count > 0)
        return vitals_can_eat(&player->vitals, &held->item, error);
    if (item_is_bow(&held->item)) return bow_can_draw(player, volume, error);
    if (is_put_on_by_use(held)) {
        Inventory trial = player->inventory;
        return equipment_put_on(&trial, volume->content, trial.selected, error);
    }
    return held->scripted || FAIL(error, "cannot_place|%s{block} cannot be placed", held->name);
}

bool plan_place(const Player *player, const Volume *volume, Crowd crowd, bool sneaking, Plan *plan,
                Error *error) {
    if (!may_change_things(player, error)) return false;
    RayHit hit;
    bool aimed = player_require_target(player, volume, &hit, error);
    Cell cell = aimed ? hit.cell : cell_of(player->motion.pose.eye);
    *plan = (Plan){PLAN_USE_BLOCK, cell, .state = volume_get(volume, cell)};
    if (aimed) plan->face = cell_step(cell_at(0, 0, 0), hit.face);
    const Block *target =
        content_block(volume->content, aimed && !sneaking ? plan->state : STATE_AIR);
    const Slot *hand = inventory_hand(&player->inventory);
    const Block *held = content_block(volume->content, hand->item);
    if (target->shape == SHAPE_DOOR || target->shape == SHAPE_TRAPDOOR ||
        target->shape == SHAPE_GATE) {
        plan->kind = PLAN_SWING;
        plan->writes = plan_swing(volume, cell);
    } else if (target->rules.use != USE_NONE || target->scripted) {
        return true;
    } else if (hand->item == STATE_AIR || (player->mode == MODE_SURVIVAL && hand->count == 0)) {
        return aimed && FAIL(error, "hand_empty|the hand is empty; 'select' an item first");
    } else if (item_works_on_blocks(volume->content, hand->item)) {
        // A potato that is not aimed at a field is eaten.
        if (!item_use_plan(player, volume, plan, error))
            return strcmp(error->code, "in_the_way") != 0 &&
                   plan_item(player, volume, held, plan, &(Error){0});
        if (plan->kind == PLAN_DIG) return true;
    } else if (held->shape == SHAPE_ITEM) {
        return plan_item(player, volume, held, plan, error);
    } else {
        plan->kind = PLAN_PLACE;
        if (!aimed ||
            !placement_plan(volume, &player->motion.pose, &hit, hand->item, &plan->writes, error))
            return false;
    }
    plan->cell = plan->writes.cells[0];
    plan->state = plan->writes.states[0];
    return (make_way(&player->motion.pose, volume, plan) ||
            FAIL(error, "self_in_the_way|the player is in the way")) &&
           spares_others(player, volume, crowd, &plan->writes, error);
}

ScriptEvent plan_event(const Plan *plan, const Player *player, const Volume *volume) {
    bool of_item = plan->kind == PLAN_USE_ITEM;
    return (ScriptEvent){.kind = plan->kind == PLAN_DIG     ? SCRIPT_EVENT_DIG
                                 : plan->kind == PLAN_PLACE ? SCRIPT_EVENT_PLACE
                                                            : SCRIPT_EVENT_USE,
                         .body = player->motion.body,
                         .cell = plan->cell,
                         .state = of_item ? volume_get(volume, plan->cell) : plan->state,
                         .item = inventory_hand(&player->inventory)->item,
                         .of_item = of_item,
                         .player = player->id,
                         .face = plan->face,
                         .repeated = plan->repeated};
}

int plan_questions(const Plan *plan, const Player *player, const Volume *volume,
                   ScriptEvent questions[2]) {
    ScriptEvent event = plan_event(plan, player, volume);
    questions[0] = event;
    if (plan->kind == PLAN_SWING) questions[0].state = volume_get(volume, plan->cell);
    if (event.kind == SCRIPT_EVENT_USE || plan->writes.count < 2) return 1;
    event.cell = plan->writes.cells[1];
    event.state =
        plan->kind == PLAN_PLACE ? plan->writes.states[1] : volume_get(volume, event.cell);
    questions[1] = event;
    return 2;
}

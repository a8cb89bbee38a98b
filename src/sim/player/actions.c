#include "sim/player/actions.h"

#include "content/yield.h"
#include "sim/player/item_use.h"
#include "sim/player/vitals.h"

// Blocks a second.
#define THROWING_SPEED 6.0

// Ticks between two blows.
enum { BLOW_PERIOD = 16 };

static void toss(Outcome *outcome, Cell cell, Slot stack) {
    if (stack.count > 0)
        outcome->tosses[outcome->toss_count++] =
            (Toss){.position = cell_centre(cell), .stack = stack};
}

// What does not fit in the inventory, or all if there is none, falls where the block was.
static void yield(const Content *content, State state, Cell cell, Inventory *inventory,
                  Outcome *outcome) {
    Amount stacks[MAX_DROPS];
    int count = state_yield(content, state, outcome->luck, cell, stacks);
    for (int i = 0; i < count; i++) {
        Slot stack = slot_of(content, stacks[i].item, stacks[i].count);
        if (inventory != NULL) inventory_pour(inventory, &stack);
        toss(outcome, cell, stack);
    }
}

static void apply_to_player(const Plan *plan, Player *player, const Content *content,
                            Outcome *outcome) {
    Slot *hand = &player->inventory.slots[player->inventory.selected];
    const Block *block = content_block(content, plan->state);
    bool survival = player->mode == MODE_SURVIVAL;
    const Block *held = content_block(content, hand->item);
    if (plan->kind == PLAN_PLACE && held->item.tool == TOOL_HOE) {
        if (survival) player_wear_down(player, hand);
    } else if ((plan->kind == PLAN_PLACE && held->shape == SHAPE_ITEM) ||
               item_use_is_of_bucket(plan, player, content)) {
        toss(outcome, cell_of(player->motion.pose.eye), item_use_exchange(plan, player, content));
    } else if (plan->kind == PLAN_DIG && survival) {
        if (block->shape != SHAPE_PLANT) player_wear_down(player, hand);
        yield(content, plan->state, plan->cell, &player->inventory, outcome);
    } else if (plan->kind == PLAN_PLACE && survival) {
        slot_take(hand, 1);
    } else if (plan->kind == PLAN_SWING) {
        pose_shift(&player->motion.pose, plan->push);
    } else if (plan->kind == PLAN_USE_BLOCK && block->rules.use == USE_BED) {
        player->has_bed = outcome->uses_bed = true;
        player->bed = (Site){player->motion.body, plan->cell};
    } else if (plan->kind == PLAN_USE_BLOCK && block->rules.use >= USE_CHEST) {
        player->has_opened = true;
        player->opened = (Site){player->motion.body, plan->cell};
    } else if (plan->kind == PLAN_USE_ITEM && item_is_food(&block->item) && hand->count > 0) {
        vitals_eat(&player->vitals, &block->item);
        player_announce(player, EVENT_EAT, player->motion.pose.eye, slot_take(hand, 1).item);
    } else if (plan->kind == PLAN_USE_ITEM && is_put_on_by_use(block)) {
        equipment_put_on(&player->inventory, content, player->inventory.selected, &(Error){0});
        player_announce(player, EVENT_WEAR, player->motion.pose.eye, plan->state);
    } else if (plan->kind == PLAN_USE_ITEM && item_is_bow(&block->item)) {
        player->drawn = 1;
        player_announce(player, EVENT_DRAW, player->motion.pose.eye, plan->state);
    }
}

void plan_apply(const Plan *plan, Player *player, Volume *volume, Outcome *outcome) {
    static const EventKind events[] = {EVENT_DIG, EVENT_PLACE, EVENT_SWING, EVENT_USE};
    bool of_item = plan->kind == PLAN_USE_ITEM;
    outcome->body = player->motion.body;
    outcome->events[outcome->event_count++] = plan_event(plan, player, volume);
    for (int i = 0; i < plan->writes.count; i++) {
        Cell cell = plan->writes.cells[i];
        if (plan->kind == PLAN_PLACE && player->mode == MODE_SURVIVAL &&
            volume_info(volume, cell)->replaceable)
            yield(volume->content, volume_get(volume, cell), cell, NULL, outcome);
        volume_set(volume, cell, plan->writes.states[i]);
    }
    if (!of_item) player_announce(player, events[plan->kind], cell_centre(plan->cell), plan->state);
    apply_to_player(plan, player, volume->content, outcome);
}

bool player_throw(Player *player, const Volume *volume, Slot *from, int count, Outcome *outcome,
                  Error *error) {
    const Pose *pose = &player->motion.pose;
    if (player->role == ROLE_VISITOR) return FAIL(error, "visitor|a visitor can change nothing");
    if (from->count == 0) return FAIL(error, "nothing_to_throw|there is nothing in hand to throw");
    if (!box_contains(volume->space.buildable, cell_of(pose->eye)))
        return FAIL(error,
                    "too_high_to_throw|what is thrown this far from the ground would be lost");
    player_announce(player, EVENT_THROW, pose->eye, from->item);
    outcome->body = player->motion.body;
    outcome->tosses[outcome->toss_count++] =
        (Toss){pose->eye, vec3_scale(pose_forward(pose), THROWING_SPEED),
               slot_take(from, min_int(count, from->count)), TICKS_PER_SECOND};
    return true;
}

// One that is refused takes as long, so a client's prediction of the next stays right.
static void attempt(const Plan *plan, Player *player, Volume *volume, Veto veto, Outcome *outcome) {
    if (veto.allows == NULL || veto.allows(veto.context, plan))
        plan_apply(plan, player, volume, outcome);
}

// A tick with the button held, in survival. True when the block is dug, or cannot be.
static bool keep_digging(Player *player, Volume *volume, Veto veto, Outcome *outcome) {
    Digging *digging = &player->digging;
    Plan plan = {.state = STATE_AIR};
    if (!plan_dig(player, volume, &plan, &(Error){0})) {
        digging->done = 0;
        if (plan.state != STATE_AIR)
            player_announce(player, EVENT_REFUSAL, cell_centre(plan.cell), plan.state);
        return plan.state != STATE_AIR;
    }
    int done = cell_equal(plan.cell, digging->cell) ? digging->done : 0;
    *digging = (Digging){
        plan.cell, done + 1,
        player_dig_ticks(player, volume->content, content_block(volume->content, plan.state))};
    if (digging->done < digging->needed) {
        if (done % BLOW_PERIOD == 0)
            player_announce(player, EVENT_BLOW, cell_centre(plan.cell), plan.state);
        return false;
    }
    digging->done = 0;
    attempt(&plan, player, volume, veto, outcome);
    return true;
}

// A press acts at once; a button that stays down acts again after each wait.
static bool is_due(int *wait, bool held) {
    *wait = held ? max_int(*wait - 1, 0) : 0;
    return held && *wait == 0;
}

static void announce_swing(Player *player, EventKind kind) {
    player_announce(player, kind, player->motion.pose.eye,
                    inventory_hand(&player->inventory)->item);
}

// For a tick with the button held; true if it is taken from the blocks. A press that began on them
// only pauses for whoever comes between, and a blow that knocks its target away digs nothing.
static bool strike(Player *player, const Command *command, const Volume *volume, Outcome *outcome) {
    bool was_digging = player->dig_wait > 0 || player->digging.done > 0;
    if (!command_has_target(command)) {
        if (player->strike_wait == 0 && !was_digging &&
            !player_target(player, volume, &(RayHit){0})) {
            player->strike_wait = REPEAT_TICKS;
            announce_swing(player, EVENT_STRIKE);
        }
        return player->strike_wait > REPEAT_TICKS;
    }
    if (was_digging) {
        player->dig_wait = 1;
    } else if (player->strike_wait == 0) {
        player->strike_wait = STRIKE_PERIOD;
        outcome->strikes = true;
        announce_swing(player, EVENT_STRIKE);
    }
    return true;
}

static void dig(Player *player, const Command *command, Volume *volume, Veto veto,
                Outcome *outcome) {
    Plan plan;
    bool held = command_holds(command, ACTION_DIG);
    player->strike_wait -= player->strike_wait > 0;
    if ((held && strike(player, command, volume, outcome)) || !is_due(&player->dig_wait, held)) {
        player->digging.done = 0;
    } else if (player->mode == MODE_SURVIVAL) {
        if (keep_digging(player, volume, veto, outcome)) player->dig_wait = REPEAT_TICKS / 2;
    } else if (plan_dig(player, volume, &plan, &(Error){0})) {
        attempt(&plan, player, volume, veto, outcome);
        player->dig_wait = REPEAT_TICKS;
    }
}

// A target leaves only the item's own use, as of food. A creature is used once for each press.
static void place(Player *player, const Command *command, Volume *volume, Crowd crowd, Veto veto,
                  Outcome *outcome) {
    Plan plan;
    bool is_press = player->place_wait == 0;
    if (!is_due(&player->place_wait, command_holds(command, ACTION_PLACE))) return;
    bool has_target = command_has_target(command);
    bool spares_blocks = has_target || command_holds(command, ACTION_SNEAK);
    if (!(has_target && command->target.has_use) &&
        plan_place(player, volume, crowd, spares_blocks, &plan, &(Error){0}) &&
        (!has_target || plan.kind == PLAN_USE_ITEM)) {
        plan.repeated = !is_press;
        if (is_press || !item_use_is_of_bucket(&plan, player, volume->content))
            attempt(&plan, player, volume, veto, outcome);
        player->place_wait = REPEAT_TICKS;
    } else if (command->target.kind == TARGET_CREATURE) {
        outcome->handles = is_press;
        if (is_press && command->target.has_use) announce_swing(player, EVENT_HANDLE);
        player->place_wait = REPEAT_TICKS;
    }
}

void player_act(Player *player, const Command *command, Volume *volume, Crowd crowd, Veto veto,
                Outcome *outcome) {
    Error refusal;
    bool sneaking = command_holds(command, ACTION_SNEAK);
    dig(player, command, volume, veto, outcome);
    if (player->drawn > 0) {
        bow_tick(player, volume, command_holds(command, ACTION_PLACE), &outcome->shot);
    } else {
        place(player, command, volume, crowd, veto, outcome);
    }
    Inventory *inventory = &player->inventory;
    if (is_due(&player->throw_wait, command_holds(command, ACTION_THROW)) &&
        player_throw(player, volume, &inventory->slots[inventory->selected],
                     sneaking ? STACK_LIMIT : 1, outcome, &refusal))
        player->throw_wait = REPEAT_TICKS;
}

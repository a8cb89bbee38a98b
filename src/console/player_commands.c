// Commands that move the player, or act as the player.
#include "base/text.h"
#include "console/call.h"
#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward", "back", "left",  "right",     "jump",       "sneak", "sprint",
    "crawl",   "dig",  "place", "roll_left", "roll_right", "throw"};

static bool run_status(Call *call) {
    const Motion *motion = &call->player->motion;
    const Pose *pose = &motion->pose;
    const StarSystem *system = world_system(call->world);
    Transform place = system_place(system, motion->body, (double)world_sim(call->world)->clock);
    reply(call, "tick", json_integer(world_sim(call->world)->tick));
    reply(call, "body", json_string(system->bodies[motion->body].name));
    reply(call, "region", json_integer(pose->region));
    reply(call, "position", vec3_to_json(pose->soles));
    reply(call, "eye", vec3_to_json(pose->eye));
    reply(call, "velocity", vec3_to_json(motion->velocity));
    reply(call, "up", vec3_to_json(direction_vector(pose->region)));
    reply(call, "forward", vec3_to_json(pose_forward(pose)));
    reply(call, "on_ground", json_boolean(motion->on_ground));
    reply(call, "flying", json_boolean(motion->flying));
    reply(call, "stuck", json_boolean(collision_overlaps(call->volume, pose_bounds(pose))));
    reply(call, "system_position", vec3_to_json(transform_point(&place, pose->eye)));
    reply(call, "travelling", json_boolean(call->player->voyage.leg != LEG_NONE));
    reply(call, "at_limit", json_boolean(motion->at_limit));
    reply(call, "height", json_real(round(pose->height * 100) / 100));
    const Player *player = call->player;
    const Content *content = call->volume->content;
    int air = air_capacity(inventory_gear(&player->inventory, content)) - player->vitals.air_used;
    reply(call, "health", json_integer(FULL_HEALTH - player->vitals.wounds));
    reply(call, "air", json_integer(max_int(air, 0) / TICKS_PER_SECOND));
    reply(call, "fuel", json_integer(player_fuel(player, content) / TICKS_PER_SECOND));
    return reply(call, "mode", json_string(MODE_NAMES[call->player->mode]));
}

static bool run_look(Call *call) {
    Vec3 along;
    if (!call_vector(call, 0, &along)) return false;
    double longest = fmax(fabs(along.x), fmax(fabs(along.y), fabs(along.z)));
    if (longest == 0) return FAIL(call->error, "the direction must not be zero");
    call->player->voyage.turns_view = false;
    pose_look(&call->player->motion.pose,
              vec3_of(along.x / longest, along.y / longest, along.z / longest));
    return true;
}

static bool read_actions(Call *call, unsigned *actions) {
    *actions = 0;
    for (int i = 0; i < call->count; i++) {
        int action = 0;
        if (!text_to_choice(call->arguments[i], "an action", ACTION_NAMES, ACTION_COUNT, &action,
                            call->error))
            return false;
        *actions |= 1U << action;
    }
    return true;
}

static bool run_hold(Call *call) {
    unsigned actions = 0;
    if (!read_actions(call, &actions)) return false;
    call->console->held |= actions;
    return true;
}

static bool run_release(Call *call) {
    unsigned actions = 0;
    if (!read_actions(call, &actions)) return false;
    call->console->held &= call->count > 0 ? ~actions : 0;
    // So that holding a button again is a new press, although no tick has passed.
    if ((call->console->held >> ACTION_DIG & 1) == 0) call->player->dig_wait = 0;
    if ((call->console->held >> ACTION_PLACE & 1) == 0) call->player->place_wait = 0;
    return true;
}

static bool run_fly(Call *call) {
    bool on = false;
    bool earned = false;
    if (!call_switch(call, 0, "flying", &on) || (on && !call_may_fly(call, NO_BODY, &earned)))
        return false;
    call->player->motion.flying = on;
    call->player->on_jetpack = earned;
    return true;
}

static bool run_mode(Call *call) {
    int mode = 0;
    if (!text_to_choice(call->arguments[0], "the mode", MODE_NAMES, MODE_COUNT, &mode, call->error))
        return false;
    call->player->mode = (Mode)mode;
    if (mode == MODE_SURVIVAL) inventory_keep_stock(&call->player->inventory);
    return true;
}

static bool run_target(Call *call) {
    RayHit hit;
    bool found = player_target(call->player, call->volume, &hit);
    reply(call, "cell", found ? cell_to_json(hit.cell) : json_null());
    return reply(call, "face",
                 found ? cell_to_json(cell_step(cell_at(0, 0, 0), hit.face)) : json_null());
}

static bool reply_plan(Call *call, const Plan *plan) {
    return reply(call, "cell", cell_to_json(plan->cell)) && reply_block(call, plan->state);
}

static bool run_dig(Call *call) {
    world_load_surroundings(call->world);
    Plan plan;
    return sim_dig(world_sim(call->world), call->player, &plan, call->error) &&
           reply_plan(call, &plan);
}

static bool run_place(Call *call) {
    world_load_surroundings(call->world);
    Plan plan;
    bool sneaking = (call->console->held >> ACTION_SNEAK & 1) != 0;
    return sim_place(world_sim(call->world), call->player, sneaking, &plan, call->error) &&
           reply_plan(call, &plan);
}

static bool run_give(Call *call) {
    State item = STATE_AIR;
    int count = 1;
    if (!call_item(call, 0, &item) ||
        (call->count == 2 && !text_to_int(call->arguments[1], "the count", 1,
                                          INVENTORY_SLOTS * STACK_LIMIT, &count, call->error))) {
        return false;
    }
    return inventory_add(&call->player->inventory, slot_of(call->volume->content, item, count)) ||
           FAIL(call->error, "there is no room to carry %d more", count);
}

static bool run_select(Call *call) {
    State item = STATE_AIR;
    if (!call_item(call, 0, &item)) return false;
    bool creative = call->player->mode == MODE_CREATIVE;
    if (inventory_select(&call->player->inventory, item, creative)) return true;
    // Paint of another colour is another item, so its colour is named.
    char name[STATE_TEXT_SIZE];
    state_to_text(call->volume->content, item, name);
    const Block *block = content_block(call->volume->content, item);
    return FAIL(call->error, creative ? "there is no room to carry %s" : "the player has no %s",
                block->shape == SHAPE_PAINT ? name : block->name);
}

static bool run_inventory(Call *call) {
    const Inventory *inventory = &call->player->inventory;
    const Content *content = call->volume->content;
    json_t *items = json_object();
    for (const Slot *slot = inventory->slots; slot < inventory->slots + INVENTORY_SLOTS; slot++) {
        tally(items, content_block(content, slot->item)->name, slot->count);
    }
    State hand = inventory_hand(inventory)->item;
    reply(call, "items", items);
    return reply(call, "selected",
                 hand != STATE_AIR ? json_string(content_block(content, hand)->name) : json_null());
}

const ConsoleCommand PLAYER_COMMANDS[] = {
    {"status", "", "where the player is and how they move", TAKES(0), run_status},

    {"look", "DX DY DZ", "turns the view along a vector", TAKES(3), run_look},
    {"hold", "ACTION...", "holds down actions such as forward, jump and dig", ~TAKES(0), run_hold},
    {"release", "[ACTION...]", "lets go of those actions, or of all", ~0U, run_release},
    {"fly", "on|off", "starts or stops flying", TAKES(1), run_fly},
    {"mode", "creative|survival", "in survival, digging adds a block and placing spends one",
     TAKES(1), run_mode},
    {"target", "", "the cell in reach along the view, and the face that is seen", TAKES(0),
     run_target},
    {"dig", "", "digs the target", TAKES(0), run_dig},
    {"place", "", "places the held block against the target, or swings a door", TAKES(0),
     run_place},
    {"give", "ITEM [N]", "adds to the inventory", TAKES(1) | TAKES(2), run_give},
    {"select", "ITEM", "takes an item in hand", TAKES(1), run_select},
    {"inventory", "", "counts what the player carries", TAKES(0), run_inventory},
    {NULL, NULL, NULL, 0, NULL},
};

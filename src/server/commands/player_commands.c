// Commands that move the player, or act as the player.
#include "base/catalogue.h"
#include "base/parse.h"
#include "server/commands/actor.h"
#include "sim/creatures/creatures.h"
#include "sim/player/creature_use.h"
#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"
#include "sim/tick/blows.h"
#include "sim/tick/riding.h"
#include "sim/tick/targets.h"

static bool run_status(Call *call) {
    const Motion *motion = &call->player->motion;
    const Pose *pose = &motion->pose;
    const StarSystem *system = system_of(call);
    Transform place = system_place(system, motion->body, (double)sim_of(call)->clock);
    reply(call, "tick", json_integer(sim_of(call)->tick));
    reply(call, "body", json_string(system->bodies[motion->body].name));
    reply(call, "region", json_integer(pose->region));
    reply(call, "position", vec3_to_json(pose->soles));
    reply(call, "eye", vec3_to_json(pose->eye));
    reply(call, "velocity", vec3_to_json(motion->velocity));
    reply(call, "up", vec3_to_json(direction_vector(pose->region)));
    reply(call, "forward", vec3_to_json(pose_forward(pose)));
    reply(call, "on_ground", json_boolean(motion->on_ground));
    reply(call, "flying", json_boolean(motion->flying));
    reply(call, "stuck", json_boolean(collision_overlaps(volume_of(call), pose_bounds(pose))));
    reply(call, "system_position", vec3_to_json(transform_point(&place, pose->eye)));
    reply(call, "travelling", json_boolean(call->player->voyage.leg != LEG_NONE));
    reply(call, "mount",
          motion->mount.id != 0 ? json_integer((json_int_t)motion->mount.id) : json_null());
    reply(call, "at_limit", json_boolean(motion->at_limit));
    reply(call, "height", json_real(round(pose->height * 100) / 100));
    const Player *player = call->player;
    const Content *content = call->content;
    int air = air_capacity(inventory_gear(&player->inventory, content)) - player->vitals.air_used;
    reply(call, "health", json_integer(FULL_HEALTH - player->vitals.wounds));
    reply(call, "food", json_integer(vitals_food(&player->vitals)));
    reply(call, "armour", json_integer(equipment_armour(&player->inventory, content)));
    reply(call, "air", json_integer(max_int(air, 0) / TICKS_PER_SECOND));
    reply(call, "fuel", json_integer(player_fuel(player, content) / TICKS_PER_SECOND));
    return reply(call, "mode", json_string(MODE_NAMES[call->player->mode]));
}

static bool run_look(Call *call) {
    Vec3 along;
    if (!call_vector(call, 0, &along)) return false;
    double longest = fmax(fabs(along.x), fmax(fabs(along.y), fabs(along.z)));
    if (longest == 0) return FAIL(call->error, "zero_direction|the direction must not be zero");
    player_of(call)->voyage.turns_view = false;
    pose_look(&player_of(call)->motion.pose,
              vec3_of(along.x / longest, along.y / longest, along.z / longest));
    return true;
}

static bool read_actions(Call *call, unsigned *actions) {
    *actions = 0;
    for (int i = 0; i < call->count; i++) {
        int action = 0;
        if (!parse_choice(call->arguments[i], "an action", ACTION_NAMES, ACTION_COUNT, &action,
                          call->error))
            return false;
        *actions |= 1U << action;
    }
    return true;
}

static bool run_hold(Call *call) {
    unsigned actions = 0;
    if (!read_actions(call, &actions)) return false;
    toolkit_of(call)->held |= actions;
    return true;
}

static bool run_release(Call *call) {
    unsigned actions = 0;
    if (!read_actions(call, &actions)) return false;
    toolkit_of(call)->held &= call->count > 0 ? ~actions : 0;
    // So that holding a button again is a new press, although no tick has passed.
    if ((toolkit_of(call)->held >> ACTION_DIG & 1) == 0) player_of(call)->dig_wait = 0;
    if ((toolkit_of(call)->held >> ACTION_PLACE & 1) != 0) return true;
    player_of(call)->place_wait = 0;
    sim_release_bow(sim_of(call), player_of(call));
    return true;
}

static bool run_fly(Call *call) {
    bool on = false;
    bool earned = false;
    if (!call_switch(call, 0, N_("flying"), &on) || (on && !actor_may_fly(call, NO_BODY, &earned)))
        return false;
    player_of(call)->motion.flying = on;
    player_of(call)->on_jetpack = earned;
    return true;
}

static bool run_mode(Call *call) {
    int mode = 0;
    if (!parse_choice(call->arguments[0], "the mode", MODE_NAMES, MODE_COUNT, &mode, call->error))
        return false;
    player_of(call)->mode = (Mode)mode;
    if (mode == MODE_SURVIVAL) inventory_keep_stock(&player_of(call)->inventory);
    return true;
}

static bool run_target(Call *call) {
    RayHit hit;
    bool found = player_target(call->player, volume_of(call), &hit);
    reply(call, "cell", found ? cell_to_json(hit.cell) : json_null());
    return reply(call, "face",
                 found ? cell_to_json(cell_step(cell_at(0, 0, 0), hit.face)) : json_null());
}

static bool dig_or_place(Call *call, bool digs) {
    world_load_surroundings(world_of(call), call->player);
    Plan plan;
    bool sneaking = (toolkit_of(call)->held >> ACTION_SNEAK & 1) != 0;
    // It takes no time, so one who may not cheat must wait afterwards for as long as it would have.
    RayHit hit;
    int ticks = digs && call->player->mode == MODE_SURVIVAL &&
                        player_target(call->player, volume_of(call), &hit)
                    ? player_dig_ticks(call->player, call->content,
                                       volume_info(volume_of(call), hit.cell)->block)
                    : 2;
    Role role = actor_borrow_rights(call);
    bool ok = digs ? sim_dig(sim_of(call), player_of(call), &plan, call->error)
                   : sim_place(sim_of(call), player_of(call), sneaking, &plan, call->error);
    player_of(call)->role = role;
    if (ok && call->rights.role < ROLE_BUILDER)
        world_presence(world_of(call), call->player)->busy_ticks = ticks;
    return ok && reply(call, "cell", cell_to_json(plan.cell)) && reply_block(call, plan.state);
}

static bool run_dig(Call *call) { return dig_or_place(call, true); }

// Whoever is in reach along the view. What a joined player aims by has come in a reply, and has
// been answered by `look` and then by this, so the server looks back by two of their round trips.
static Aimed find_aimed(Call *call) {
    enum { SPARE_TICKS = 6 };
    world_load_surroundings(world_of(call), call->player);
    int ping = world_presence(world_of(call), call->player)->ping;
    int hindsight = ping > 0 ? SPARE_TICKS + 2 * min_int(ping, 1000) * TICKS_PER_SECOND / 1000 : 0;
    LineOfSight line = line_of_sight(call->player, &(Command){0}, volume_of(call));
    Role role = actor_borrow_rights(call);
    Aimed target = targets_find(sim_of(call), call->player, &line, hindsight);
    if (!targets_confirm(sim_of(call), call->player, &line, target)) target.kind = TARGET_NONE;
    player_of(call)->role = role;
    return target;
}

static bool run_attack(Call *call) {
    Aimed target = find_aimed(call);
    Player *player = player_of(call);
    if (target.kind == TARGET_NONE)
        return FAIL(call->error, "nothing_to_hit|there is nothing to hit within reach");
    int damage = 0;
    if (!blow_strike(sim_of(call), player, target, pose_forward(&player->motion.pose), &damage,
                     call->error))
        return false;
    player_announce(player, EVENT_STRIKE, player->motion.pose.eye, STATE_AIR);
    // As after digging.
    if (call->rights.role < ROLE_BUILDER)
        world_presence(world_of(call), player)->busy_ticks = STRIKE_PERIOD + player->strike_wait;
    bool is_creature = target.kind == TARGET_CREATURE;
    reply(call, "id", is_creature ? json_integer((json_int_t)target.id) : json_null());
    if (!is_creature)
        reply(call, "player", json_string(sim_of(call)->players.items[target.id]->name));
    return reply(call, "damage", json_integer(damage));
}

// A creature for which there is no use is passed over, as a script cannot see it come by.
static bool run_place(Call *call) {
    Aimed target = find_aimed(call);
    if (target.kind != TARGET_CREATURE) return dig_or_place(call, false);
    const Entity *entity = entities_find(&sim_of(call)->entities, target.id);
    Sighting seen = creature_sighting(entity, sim_of(call)->tick);
    if (creature_use_of(&seen, call->player, call->content) == CREATURE_USE_NONE)
        return dig_or_place(call, false);
    Handling handling = HANDLING_NONE;
    if (!riding_use_creature(sim_of(call), player_of(call), target.id, &handling, call->error))
        return false;
    player_announce(player_of(call), EVENT_HANDLE, call->player->motion.pose.eye, STATE_AIR);
    reply(call, "id", json_integer((json_int_t)target.id));
    return reply(call, "use", json_string(HANDLING_NAMES[handling]));
}

static bool run_give(Call *call) {
    State item = STATE_AIR;
    int count = 1;
    if (!call_item(call, 0, &item) ||
        (call->count == 2 && !parse_int(call->arguments[1], "the count", 1,
                                        INVENTORY_SLOTS * STACK_LIMIT, &count, call->error))) {
        return false;
    }
    return inventory_add(&player_of(call)->inventory, slot_of(call->content, item, count)) ||
           FAIL(call->error, "no_room_for_more|there is no room to carry %d more", count);
}

static bool run_select(Call *call) {
    State item = STATE_AIR;
    if (!call_item(call, 0, &item)) return false;
    bool creative = call->player->mode == MODE_CREATIVE;
    if (inventory_select(&player_of(call)->inventory, item, creative)) return true;
    // Paint of another colour is another item, so its colour is named.
    char name[STATE_TEXT_SIZE];
    state_to_text(call->content, item, name);
    const Block *block = content_block(call->content, item);
    return FAIL(call->error,
                creative ? "no_room|there is no room to carry %s{block}"
                         : "not_carried|the player has no %s{block}",
                block->shape == SHAPE_PAINT ? name : block->name);
}

// The first slot from one to another that has the item, or -1.
static int slot_with(const Inventory *inventory, State item, int first, int end) {
    for (int slot = first; slot < end; slot++) {
        if (item != STATE_AIR && inventory->slots[slot].item == item) return slot;
    }
    return -1;
}

static bool run_equip(Call *call) {
    State item = STATE_AIR;
    if (!call_item(call, 0, &item)) return false;
    Inventory *inventory = &player_of(call)->inventory;
    const char *name = content_block(call->content, item)->name;
    int slot = slot_with(inventory, item, 0, INVENTORY_SLOTS);
    if (slot >= 0) return equipment_put_on(inventory, call->content, slot, call->error);
    return slot_with(inventory, item, SLOT_ARMOUR, CARRIED_SLOTS) >= 0
               ? FAIL(call->error, "already_worn|%s{block} is worn already", name)
               : FAIL(call->error, "not_carried|the player has no %s{block}", name);
}

static bool run_unequip(Call *call) {
    State item = STATE_AIR;
    if (!call_item(call, 0, &item)) return false;
    Inventory *inventory = &player_of(call)->inventory;
    int worn = slot_with(inventory, item, SLOT_ARMOUR, CARRIED_SLOTS);
    return worn >= 0 ? equipment_take_off(inventory, call->content, worn, call->error)
                     : FAIL(call->error, "not_worn|%s{block} is not worn",
                            content_block(call->content, item)->name);
}

static bool run_inventory(Call *call) {
    const Inventory *inventory = &call->player->inventory;
    const Content *content = call->content;
    json_t *items = json_object();
    json_t *worn = json_object();
    for (int i = 0; i < CARRIED_SLOTS; i++) {
        const Slot *slot = &inventory->slots[i];
        tally(slot_is_worn(i) ? worn : items, content_block(content, slot->item)->name,
              slot->count);
    }
    State hand = inventory_hand(inventory)->item;
    reply(call, "items", items);
    reply(call, "worn", worn);
    return reply(call, "selected",
                 hand != STATE_AIR ? json_string(content_block(content, hand)->name) : json_null());
}

const Handler PLAYER_HANDLERS[] = {
    {"status", run_status},
    {"look", run_look},
    {"hold", run_hold},
    {"release", run_release},
    {"fly", run_fly},
    {"mode", run_mode},
    {"target", run_target},
    {"dig", run_dig},
    {"attack", run_attack},
    {"place", run_place},
    {"give", run_give},
    {"select", run_select},
    {"inventory", run_inventory},
    {"equip", run_equip},
    {"unequip", run_unequip},
    {NULL, NULL},
};

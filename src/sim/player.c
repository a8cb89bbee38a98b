#include "sim/player.h"

// Blocks a second.
#define THROWING_SPEED 6.0

const char *const MODE_NAMES[MODE_COUNT] = {"creative", "survival"};

Box player_surroundings(const Player *player) {
    return box_grow(movement_reach(&player->motion), (int)PLAYER_REACH);
}

bool player_target(const Player *player, Volume *volume, RayHit *hit) {
    const Pose *pose = &player->motion.pose;
    return ray_cast(volume, pose->eye, pose_forward(pose), PLAYER_REACH, RAY_MEETS_BLOCKS, hit);
}

bool player_require_target(const Player *player, Volume *volume, RayHit *hit, Error *error) {
    return player_target(player, volume, hit) ||
           FAIL(error, "no block is in reach (%g blocks along the view)", PLAYER_REACH);
}

void player_announce(Player *player, EventKind kind, Vec3 position, State state) {
    events_add(&player->events, (Event){kind, player->motion.body, position, state, 0});
}

void player_report(Player *player, Things *things, EventKind kind, HappeningKind happening,
                   const Deed *deed) {
    player_announce(player, kind, cell_centre(deed->cell), deed->state);
    ARRAY_PUSH(things->happenings,
               (Happening){happening, player->motion.body, deed->cell, deed->state,
                           .item = inventory_hand(&player->inventory)->item});
}

void player_receive(Player *player, Things *things, Cell cell, Slot stack) {
    if (stack.item == STATE_AIR) return;
    inventory_pour(&player->inventory, &stack);
    drops_spill(things, (Site){player->motion.body, cell}, stack);
}

bool player_throw(Player *player, Things *things, const Volume *volume, Slot *from, int count,
                  Error *error) {
    const Pose *pose = &player->motion.pose;
    if (from->count == 0) return FAIL(error, "there is nothing in hand to throw");
    if (!box_contains(volume->space.buildable, cell_of(pose->eye)))
        return FAIL(error, "what is thrown this far from the ground would be lost");
    player_announce(player, EVENT_THROW, pose->eye, from->item);
    drop_add(things, (Drop){.body = player->motion.body,
                            .position = pose->eye,
                            .velocity = vec3_scale(pose_forward(pose), THROWING_SPEED),
                            .stack = slot_take(from, min_int(count, from->count)),
                            .wait = TICKS_PER_SECOND});
    return true;
}

// A press acts at once; a button that stays down acts again after each wait.
static bool is_due(int *wait, bool held) {
    *wait = held ? max_int(*wait - 1, 0) : 0;
    return held && *wait == 0;
}

static void act(Player *player, Things *things, const Command *command, Volume *volume) {
    Deed deed;
    Error refusal;
    bool survival = player->mode == MODE_SURVIVAL;
    bool sneaking = command_holds(command, ACTION_SNEAK);
    if (!is_due(&player->dig_wait, command_holds(command, ACTION_DIG))) {
        player->digging.done = 0;
    } else if (survival ? player_keep_digging(player, things, volume)
                        : player_dig(player, things, volume, &deed, &refusal)) {
        player->dig_wait = survival ? REPEAT_TICKS / 2 : REPEAT_TICKS;
    }
    if (is_due(&player->place_wait, command_holds(command, ACTION_PLACE)) &&
        player_place(player, things, volume, sneaking, &deed, &refusal))
        player->place_wait = REPEAT_TICKS;
    Inventory *inventory = &player->inventory;
    if (is_due(&player->throw_wait, command_holds(command, ACTION_THROW)) &&
        player_throw(player, things, volume, &inventory->slots[inventory->selected],
                     sneaking ? STACK_LIMIT : 1, &refusal))
        player->throw_wait = REPEAT_TICKS;
}

bool player_tick(Player *player, Things *things, const Command *command, Volume *volume,
                 const Airspace *air) {
    Motion *motion = &player->motion;
    Motion before = *motion;
    bool held_still = !volume_has(volume, movement_reach(motion));
    movement_tick(motion, command, volume, air);
    if (held_still) return false;
    Cell feet = cell_of(pose_anchor(&motion->pose));
    if (motion->on_ground && motion->wet == 0 && box_contains(volume->space.buildable, feet)) {
        player->has_footing = true;
        player->footing = (Site){motion->body, feet};
    }
    if (!volume_has(volume, player_surroundings(player))) return true;
    events_follow_motion(&player->events, &before, motion, volume);
    act(player, things, command, volume);
    State taken =
        drops_gather(things, motion->body, pose_bounds(&motion->pose), &player->inventory);
    if (taken != STATE_AIR) player_announce(player, EVENT_GATHER, motion->pose.soles, taken);
    return true;
}

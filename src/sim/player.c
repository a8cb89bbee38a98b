#include "sim/player.h"

#include "sim/placement.h"

const char *const MODE_NAMES[MODE_COUNT] = {"creative", "survival"};

Box player_surroundings(const Player *player) {
    return box_grow(movement_reach(&player->motion), (int)PLAYER_REACH);
}

bool player_target(const Player *player, Volume *volume, RayHit *hit) {
    const Pose *pose = &player->motion.pose;
    return ray_cast(volume, pose->eye, pose_forward(pose), PLAYER_REACH, RAY_MEETS_BLOCKS, hit);
}

static bool require_target(const Player *player, Volume *volume, RayHit *hit, Error *error) {
    return player_target(player, volume, hit) ||
           FAIL(error, "no block is in reach (%g blocks along the view)", PLAYER_REACH);
}

static void announce(Player *player, EventKind kind, const Deed *deed) {
    events_add(&player->events,
               (Event){kind, player->motion.body, cell_centre(deed->cell), deed->state, 0});
}

bool player_dig(Player *player, Volume *volume, Deed *deed, Error *error) {
    RayHit hit;
    if (!require_target(player, volume, &hit, error)) return false;
    *deed = (Deed){hit.cell, volume_get(volume, hit.cell)};
    const Block *block = content_block(volume->content, deed->state);
    if (block->unbreakable) return FAIL(error, "%s cannot be dug", block->name);
    if (player->mode == MODE_SURVIVAL &&
        !inventory_add(&player->inventory, item_of(volume->content, deed->state), 1)) {
        return FAIL(error, "there is no room to carry %s", block->name);
    }
    Cell other;
    if (door_other_half(volume, hit.cell, &other)) volume_set(volume, other, STATE_AIR);
    volume_set(volume, hit.cell, STATE_AIR);
    announce(player, EVENT_DIG, deed);
    return true;
}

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

bool player_place(Player *player, Volume *volume, bool sneaking, Deed *deed, Error *error) {
    RayHit hit;
    if (!require_target(player, volume, &hit, error)) return false;
    Shape aimed_at = volume_info(volume, hit.cell)->block->shape;
    bool swings = !sneaking && (aimed_at == SHAPE_DOOR || aimed_at == SHAPE_TRAPDOOR);
    bool spends = !swings && player->mode == MODE_SURVIVAL;
    const Slot *hand = inventory_hand(&player->inventory);
    Placement placement;
    if (swings) {
        placement = plan_swing(volume, hit.cell);
    } else if (hand->item == STATE_AIR || (spends && hand->count == 0)) {
        return FAIL(error, "the hand is empty; 'select' an item first");
    } else if (!placement_plan(volume, &player->motion.pose, &hit, hand->item, &placement, error)) {
        return false;
    }
    Pose *pose = &player->motion.pose;
    if (would_hit(volume, &placement, pose_bounds(pose)) &&
        !(swings && step_aside(pose, volume, &placement))) {
        return FAIL(error, "the player is in the way");
    }
    for (int i = 0; i < placement.count; i++)
        volume_set(volume, placement.cells[i], placement.states[i]);
    if (spends) inventory_spend(&player->inventory);
    *deed = (Deed){placement.cells[0], placement.states[0]};
    announce(player, swings ? EVENT_SWING : EVENT_PLACE, deed);
    return true;
}

// A press acts at once; a button that stays down acts again after each wait.
static bool is_due(int *wait, bool held) {
    *wait = held ? max_int(*wait - 1, 0) : 0;
    return held && *wait == 0;
}

void player_tick(Player *player, const Command *command, Volume *volume, const Airspace *air) {
    Motion before = player->motion;
    movement_tick(&player->motion, command, volume, air);
    if (!volume_has(volume, player_surroundings(player))) return;
    events_follow_motion(&player->events, &before, &player->motion, volume);
    Deed deed;
    Error refusal;
    if (is_due(&player->dig_wait, command_holds(command, ACTION_DIG)) &&
        player_dig(player, volume, &deed, &refusal)) {
        player->dig_wait = REPEAT_TICKS;
    }
    if (is_due(&player->place_wait, command_holds(command, ACTION_PLACE)) &&
        player_place(player, volume, command_holds(command, ACTION_SNEAK), &deed, &refusal)) {
        player->place_wait = REPEAT_TICKS;
    }
}

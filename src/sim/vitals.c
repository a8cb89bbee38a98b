#include "sim/vitals.h"

// A fall of this many blocks at home does no harm, and each further block does a point of it.
#define SAFE_FALL 3.5

// Ticks.
enum {
    BURN_PERIOD = 30,
    CHOKE_PERIOD = 40,
    HEAL_PERIOD = 10 * TICKS_PER_SECOND,
    AMULET_PERIOD = 60
};

static void hurt(Player *player, int points, Harm harm, int pause) {
    Vitals *vitals = &player->vitals;
    if (points <= 0 || vitals->grace > 0 || (pause > 0 && vitals->smarting > 0)) return;
    vitals->wounds = min_int(vitals->wounds + points, FULL_HEALTH);
    vitals->harm = harm;
    vitals->smarting = pause;
    vitals->rested = 0;
    player_announce(player, EVENT_HURT, player->motion.pose.soles, STATE_AIR);
}

// The ground takes the speed that the player had into it, whichever way was down before.
static int fall_harm(const Motion *before, const Motion *after, const Airspace *air) {
    if (!after->on_ground || before->on_ground || after->flying || before->flying || after->wet > 0)
        return 0;
    double speed = fmax(air->gravity * TICK - vec3_dot(before->velocity, air->up), 0);
    return (int)fmin(ceil(speed * speed / (2 * HOME_GRAVITY) - SAFE_FALL), FULL_HEALTH);
}

static int heat_around(const Pose *pose, Volume *volume) {
    int heat = 0;
    Box cells = bounds_cells(pose_bounds(pose));
    EACH_CELL (cell, cells) {
        heat = max_int(heat, volume_info(volume, cell)->block->rules.burns);
    }
    return heat;
}

static void breathe(Player *player, Volume *volume, const Airspace *air, unsigned gear) {
    Vitals *vitals = &player->vitals;
    bool under =
        volume_info(volume, cell_of(player->motion.pose.eye))->block->shape == SHAPE_LIQUID;
    int capacity = air_capacity(gear);
    if ((!under && !air->airless) || (gear >> GEAR_REBREATHER & 1) != 0) {
        vitals->air_used = max_int(min_int(vitals->air_used, capacity) - capacity / 180, 0);
    } else if (vitals->air_used < capacity) {
        vitals->air_used++;
    } else {
        hurt(player, 1, under ? HARM_DROWNING : HARM_VACUUM, CHOKE_PERIOD);
    }
}

// Rest alone heals only the worse half.
static void heal(Vitals *vitals, unsigned gear) {
    bool charmed = (gear >> GEAR_AMULET & 1) != 0;
    if (vitals->wounds <= (charmed ? 0 : FULL_HEALTH / 2) || vitals->wounds == FULL_HEALTH ||
        ++vitals->rested < (charmed ? AMULET_PERIOD : HEAL_PERIOD))
        return;
    vitals->wounds--;
    vitals->rested = 0;
}

void vitals_tick(Player *player, const Motion *before, Volume *volume, const Airspace *air) {
    Vitals *vitals = &player->vitals;
    const Motion *motion = &player->motion;
    unsigned gear = inventory_gear(&player->inventory, volume->content);
    vitals->smarting -= vitals->smarting > 0;
    vitals->grace -= vitals->grace > 0;
    if ((gear >> GEAR_BOOTS & 1) == 0) hurt(player, fall_harm(before, motion, air), HARM_FALL, 0);
    if ((gear >> GEAR_SHIELD & 1) == 0)
        hurt(player, heat_around(&motion->pose, volume), HARM_HEAT, BURN_PERIOD);
    breathe(player, volume, air, gear);
    heal(vitals, gear);
}

// The first cell from there upward with `height` cells of plain air, or just past the last that is
// buildable.
static Cell first_clear(Volume *volume, Cell cell, int height) {
    Region up = space_owner(&volume->space, cell);
    for (int clear = 0; clear < height; cell = cell_step(cell, up)) {
        const StateInfo *info = volume_info(volume, cell);
        clear = info->replaceable && info->block->shape != SHAPE_LIQUID ? clear + 1 : 0;
    }
    for (; height > 0; height--) cell = cell_step(cell, direction_opposite(up));
    return cell;
}

// Where there is no room for a box, the player keeps everything.
static void leave_backpack(Player *player, Things *things, Volume *volume) {
    Inventory *inventory = &player->inventory;
    inventory_put_back(inventory);
    inventory_keep_stock(inventory);
    bool empty = true;
    for (int i = 0; i < INVENTORY_SLOTS; i++) empty = empty && inventory->slots[i].count == 0;
    if (empty || !player->has_footing) return;
    Site site = {player->footing.body, first_clear(volume, player->footing.cell, 1)};
    for (size_t i = 0; i < volume->content->blocks.count; i++) {
        const Block *block = volume->content->blocks.items[i];
        if (block->rules.use != USE_LOST_BOX ||
            !volume_set(volume, site.cell, block_plain_state(block)))
            continue;
        Container *box = container_at(things, site, volume);
        for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
            box->slots[slot] = inventory->slots[slot];
            inventory->slots[slot] = (Slot){0};
        }
        return;
    }
}

void player_respawn(Player *player, Things *things, Volume *const *volumes, Vec3 start,
                    bool at_start) {
    if (player->mode == MODE_SURVIVAL)
        leave_backpack(player, things, volumes[player->footing.body]);
    Site site = player->bed;
    if (at_start || !player->has_bed ||
        volume_info(volumes[site.body], site.cell)->block->rules.use != USE_BED)
        site = (Site){HOME, cell_of(start)};
    Volume *volume = volumes[site.body];
    Cell cell = first_clear(volume, site.cell, 2);
    Motion *motion = &player->motion;
    motion->body = site.body;
    motion->flying = player->on_jetpack = player->has_footing = false;
    movement_teleport(
        motion, volume,
        vec3_step(cell_centre(cell), direction_vector(space_owner(&volume->space, cell)), -0.5));
    player->voyage = (Voyage){0};
    player->vitals =
        (Vitals){.grace = GRACE,
                 .harm = player->vitals.wounds == FULL_HEALTH ? player->vitals.harm : HARM_NONE};
    player_announce(player, EVENT_DEATH, motion->pose.soles, STATE_AIR);
}

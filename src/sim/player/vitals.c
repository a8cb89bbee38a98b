#include "sim/player/vitals.h"

// A fall of this many blocks at home does no harm, and each further block does a point of it.
#define SAFE_FALL 3.5

// Ticks.
enum {
    BURN_PERIOD = 30,
    CHOKE_PERIOD = 40,
    HEAL_DELAY = 10 * TICKS_PER_SECOND, // from a harm to the first point that heals
    HEAL_PERIOD = 4 * TICKS_PER_SECOND,
    AMULET_PERIOD = 60
};

// Effort: in a tick, on top of that at rest; and for each wound that heals.
enum { WALKING = 1, SPRINTING = 5, SWIMMING = 2, DIGGING = 2, HEALING = EFFORT_A_POINT / 3 };

bool vitals_can_eat(const Vitals *vitals, const ItemRules *food, Error *error) {
    if (vitals->hunger > 0 || (food->heals > 0 && vitals->wounds > 0)) return true;
    return food->heals > 0 ? FAIL(error, "not_hurt|the player is not hurt, and needs no food")
                           : FAIL(error, "not_hungry|the player is not hungry");
}

void vitals_eat(Vitals *vitals, const ItemRules *food) {
    if (vitals->wounds < FULL_HEALTH) vitals->wounds = max_int(vitals->wounds - food->heals, 0);
    vitals->hunger = max_int(vitals->hunger - item_food(food), 0);
    vitals->effort = 0;
}

void vitals_wound(Vitals *vitals, int points, Harm harm, Culprit culprit) {
    // The first harm that kills is the one that is told of.
    if (vitals->wounds == FULL_HEALTH) return;
    vitals->wounds = min_int(vitals->wounds + points, FULL_HEALTH);
    vitals->harm = harm;
    vitals->culprit = culprit;
    vitals->rested = 0;
}

void player_hurt(Player *player, int points, Harm harm, int pause) {
    Vitals *vitals = &player->vitals;
    if (points <= 0 || vitals->grace > 0 || (pause > 0 && vitals->hurt_cooldown > 0)) return;
    vitals_wound(vitals, points, harm, (Culprit){0});
    vitals->hurt_cooldown = max_int(vitals->hurt_cooldown, pause);
    player_announce(player, EVENT_HURT, player->motion.pose.soles, STATE_AIR);
}

// The ground takes the speed that the player had into it, whichever way was down before.
static int fall_harm(const Motion *before, const Motion *after, const Airspace *air) {
    if (!after->on_ground || before->on_ground || after->flying || before->flying || after->wet > 0)
        return 0;
    double speed = fmax(air->gravity * TICK - vec3_dot(before->velocity, air->up), 0);
    return (int)fmin(ceil(speed * speed / (2 * HOME_GRAVITY) - SAFE_FALL), FULL_HEALTH);
}

static int heat_around(const Pose *pose, const Volume *volume) {
    int heat = 0;
    Box cells = bounds_cells(pose_bounds(pose));
    EACH_CELL (cell, cells) {
        heat = max_int(heat, volume_info(volume, cell)->block->rules.burns);
    }
    return heat;
}

static void breathe(Player *player, const Volume *volume, const Airspace *air, unsigned gear) {
    Vitals *vitals = &player->vitals;
    bool under =
        volume_medium(volume, cell_of(player->motion.pose.eye))->block->shape == SHAPE_LIQUID;
    int capacity = air_capacity(gear);
    if ((!under && !air->airless) || (gear >> GEAR_REBREATHER & 1) != 0) {
        vitals->air_used = max_int(min_int(vitals->air_used, capacity) - capacity / 180, 0);
    } else if (vitals->air_used < capacity) {
        vitals->air_used++;
    } else {
        player_hurt(player, 1, under ? HARM_DROWNING : HARM_VACUUM, CHOKE_PERIOD);
    }
}

static void heal(Vitals *vitals, unsigned gear) {
    bool charmed = (gear >> GEAR_AMULET & 1) != 0;
    if (vitals->wounds == 0 || vitals->wounds == FULL_HEALTH ||
        (vitals_are_famished(vitals) && !charmed) ||
        ++vitals->rested < (charmed ? AMULET_PERIOD : HEAL_DELAY))
        return;
    vitals->wounds--;
    vitals->rested = charmed ? 0 : HEAL_DELAY - HEAL_PERIOD;
    if (!charmed) vitals->effort += HEALING;
}

static int effort_of_moving(const Motion *motion) {
    double pace =
        vec3_length(vec3_flatten(motion->velocity, direction_vector(motion->pose.region)));
    if (motion->flying || motion->mount.id != 0 || pace < 1) return 0;
    if (motion->wet > 0.5) return SWIMMING;
    return pace > PLAYER_PHYSIQUE.walk_speed + 0.5 ? SPRINTING : WALKING;
}

static void tire(Player *player) {
    Vitals *vitals = &player->vitals;
    vitals->effort +=
        1 + effort_of_moving(&player->motion) + (player->digging.done > 0 ? DIGGING : 0);
    if (vitals->effort < EFFORT_A_POINT) return;
    vitals->effort -= EFFORT_A_POINT;
    vitals->hunger = min_int(vitals->hunger + 1, FULL_FOOD);
}

void vitals_tick(Player *player, const Motion *before, const Volume *volume, const Airspace *air) {
    Vitals *vitals = &player->vitals;
    const Motion *motion = &player->motion;
    if (vitals->lingers) return;
    unsigned gear = inventory_gear(&player->inventory, volume->content);
    vitals->hurt_cooldown -= vitals->hurt_cooldown > 0;
    vitals->grace -= vitals->grace > 0;
    if ((gear >> GEAR_BOOTS & 1) == 0)
        player_hurt(player, fall_harm(before, motion, air), HARM_FALL, 0);
    if ((gear >> GEAR_SHIELD & 1) == 0)
        player_hurt(player, heat_around(&motion->pose, volume), HARM_HEAT, BURN_PERIOD);
    breathe(player, volume, air, gear);
    heal(vitals, gear);
    tire(player);
}

// Health, hunger and air.
#pragma once

#include "sim/player/player.h"

// Ticks: of air without a suit and with one, and of safety after coming back.
enum {
    BREATH = 15 * TICKS_PER_SECOND,
    SUIT_AIR = 600 * TICKS_PER_SECOND,
    GRACE = 5 * TICKS_PER_SECOND
};

// With this much food or less, one neither heals nor sprints.
enum { LOW_FOOD = 6 };

// The effort that costs a point of food. A tick at rest takes one.
enum { EFFORT_A_POINT = 240 * TICKS_PER_SECOND };

static inline int vitals_food(const Vitals *vitals) { return FULL_FOOD - vitals->hunger; }
static inline bool vitals_are_famished(const Vitals *vitals) {
    return vitals_food(vitals) <= LOW_FOOD;
}

// What only heals, as all food did in API 1, feeds as much.
static inline int item_food(const ItemRules *item) {
    return item->food > 0 ? item->food : item->heals;
}
static inline bool item_is_food(const ItemRules *item) { return item_food(item) > 0; }

// False, with a message, if it would do no good.
bool vitals_can_eat(const Vitals *vitals, const ItemRules *food, Error *error);
void vitals_eat(Vitals *vitals, const ItemRules *food);

static inline int air_capacity(unsigned gear) {
    return (gear >> GEAR_SUIT & 1) != 0 ? SUIT_AIR : BREATH;
}

// Adds wounds, whatever protects the player.
void vitals_wound(Vitals *vitals, int points, Harm harm, Culprit culprit);

// A harm that is nobody's doing. With a `pause`, it does nothing until the last such harm is that
// many ticks ago.
void player_hurt(Player *player, int points, Harm harm, int pause);

// After a tick of movement from `before`.
void vitals_tick(Player *player, const Motion *before, const Volume *volume, const Airspace *air);

// Health and air.
#pragma once

#include "sim/player/player.h"

// Ticks: of air without a suit and with one, and of safety after coming back.
enum {
    BREATH = 15 * TICKS_PER_SECOND,
    SUIT_AIR = 600 * TICKS_PER_SECOND,
    GRACE = 5 * TICKS_PER_SECOND
};

static inline int air_capacity(unsigned gear) {
    return (gear >> GEAR_SUIT & 1) != 0 ? SUIT_AIR : BREATH;
}

// With a `pause`, it does nothing until the last such harm is that many ticks ago.
void player_hurt(Player *player, int points, Harm harm, int pause);

// After a tick of movement from `before`.
void vitals_tick(Player *player, const Motion *before, const Volume *volume, const Airspace *air);

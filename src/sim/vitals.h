// Health and air, and what follows when they run out.
#pragma once

#include "sim/player.h"

// Ticks: of air without a suit and with one, and of safety after coming back.
enum {
    BREATH = 15 * TICKS_PER_SECOND,
    SUIT_AIR = 600 * TICKS_PER_SECOND,
    GRACE = 5 * TICKS_PER_SECOND
};

static inline int air_capacity(unsigned gear) {
    return (gear >> GEAR_SUIT & 1) != 0 ? SUIT_AIR : BREATH;
}

// After a tick of movement from `before`.
void vitals_tick(Player *player, const Motion *before, Volume *volume, const Airspace *air);

// Leaves the backpack in a lost box where the player last stood, and brings them back whole at
// their bed or, if there is none or with `at_start`, at `start` on home.
void player_respawn(Player *player, Things *things, Volume *const *volumes, Vec3 start,
                    bool at_start);

// Coming back after a death, at a place where it is safe to stand.
#pragma once

#include "sim/tick/sim.h"

// Leaves the backpack in a lost box where the player last stood, and brings them back whole: on or
// beside their bed, or near the start if they have none, it is not safe, or with `at_start`.
void player_respawn(Sim *sim, Player *player, bool at_start);

// Puts the player at a safe place near the start, at rest and upright.
void player_put_at_start(Sim *sim, Player *player);

// The creature's side of riding; sim/movement/mount.h has the rider's. The player's `mount` says
// who rides what, and a creature is free again as soon as that no longer names it.
#pragma once

#include "sim/creatures/keeping.h"
#include "sim/tick/sim.h"

// As sim_use_creature, and carries a mounting out.
bool riding_use_creature(Sim *sim, Player *player, EntityId id, Handling *handling, Error *error);

// Puts a player's mount under them. They get down if it has died or, while they were away, has
// strayed or been taken.
void riding_carry(Sim *sim, Player *player);

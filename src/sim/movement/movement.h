// One tick of walking, climbing, swimming or flying: a function of the motion so far, a command,
// the blocks around and the airspace, and of nothing else.
#pragma once

#include "sim/movement/flight.h"

// The cells that the next tick may read. Until all are loaded, the player is held still.
Box movement_reach(const Motion *motion);

void movement_tick(Motion *motion, const Command *command, const Volume *volume,
                   const Airspace *air);

// Puts the soles at a place, at rest and upright in its region, and on no mount.
void movement_teleport(Motion *motion, const Volume *volume, Vec3 soles);

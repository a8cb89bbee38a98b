// A player's blows, at creatures and, in a world that allows it, at other players.
#pragma once

#include "sim/tick/sim.h"

// With what is in hand, along a unit vector, at a target that targets_confirm has passed. `damage`
// is what they took. It fails where the rules or a mod protect them.
bool blow_strike(Sim *sim, Player *player, Aimed target, Vec3 along, int *damage, Error *error);

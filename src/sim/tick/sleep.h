// Sleeping through the night. It passes on a face once all who play there are asleep; as there is
// one clock, the same hours pass everywhere else.
#pragma once

#include "sim/tick/sim.h"

// For a player who has just used their bed. By day, or from a mount, it does nothing.
void sleep_lie_down(Sim *sim, Player *player);

// Wakes those who cannot sleep on, counts the rest, and lets nights pass.
void sleep_tick(Sim *sim);

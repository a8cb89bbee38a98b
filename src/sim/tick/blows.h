// Players hitting each other, in a world that allows it.
#pragma once

#include "sim/tick/sim.h"

// For a tick in which a player holds the button that digs: hurts whoever is first along their view.
void blow_strike(Sim *sim, const Player *player);

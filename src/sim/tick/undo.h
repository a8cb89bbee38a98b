// Undo and redo: swapping the cells and items of a step with those of the world.
#pragma once

#include "sim/tick/sim.h"

// The player's last step, or the last that they undid. Spilt items that they have picked up are
// taken back. `changed` counts cells.
bool sim_undo(Sim *sim, Player *player, bool redo, int64_t *changed, Error *error);

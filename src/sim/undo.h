// Undo and redo: swapping the cells and items of a step with those of the world.
#pragma once

#include "sim/sim.h"

// Spilt items that have been picked up are taken back from `inventory`.
// `changed` counts cells.
bool sim_undo(Sim *sim, Volume *const *volumes, bool redo, Inventory *inventory, int64_t *changed,
              Error *error);

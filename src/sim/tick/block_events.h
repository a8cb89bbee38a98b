// Tells the scripts which of the blocks that they watch a player has added or removed. There is one
// event for each kind of block in each chunk, so that a large edit makes few.
#pragma once

#include "sim/tick/sim.h"

// For the writes in a body's journal. `step` is theirs, or NULL.
void block_events_note(Sim *sim, int body, const Step *step);

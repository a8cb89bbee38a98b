// What follows from a change of blocks. Whoever has written to a volume commits its journal, once
// for each whole act: the writes join the history, timers start and stop, containers spill, and
// drops, liquids and loose blocks wake. Committing empties the journal.
#pragma once

#include "sim/tick/sim.h"

// As a new step for a player to undo, if anything has changed; else it returns NULL.
Step *commit_step(Sim *sim, int player, int body);

// Into a step that has just begun. With `holds`, a clipboard holds what containers spill.
void commit_into(Sim *sim, Step *step, bool holds);

// As a consequence of a step, or of none. Returns the step that it has joined, or NULL.
Step *commit_consequence(Sim *sim, int body, StepId cause);

// What a player did under the rules. In creative that is a step. To undo a survival player's
// digging would be to make the block again, so it is none, and undo spares what they have built.
Step *commit_act(Sim *sim, const Player *player, int body);

// The survival half of that.
void commit_play(Sim *sim, int body);

// For items that are moved on a step's account, or with NULL on nobody's.
TransferContext sim_transfer_context(Sim *sim, int body, Step *step);

// The part of a commit that keeps tables, timers and containers in step with one write.
void commit_cell_data(Sim *sim, const TransferContext *context, const Write *write);

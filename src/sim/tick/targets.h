// Whom a player's click is for, as the server sees it. A client says whom it showed under the
// crosshair and when, and is believed only if they really were there then.
#pragma once

#include "sim/tick/sim.h"

// At the end of a tick: notes where the creatures near each player are.
void targets_note_creatures(Sim *sim);

// After a player's move, which was made at `clock`.
void targets_note_player(Sim *sim, const Player *player, int64_t clock);

// For a player whose client has not said: whoever is along the line now, or else was there last,
// up to `hindsight` ticks ago.
Aimed targets_find(Sim *sim, const Player *player, const LineOfSight *line, int hindsight);

// Whether the target is there to be clicked, and is or was within reach along the line.
bool targets_confirm(const Sim *sim, const Player *player, const LineOfSight *line, Aimed target);

// False, with a message, if a plan would place a block inside a creature.
bool targets_allow(const Sim *sim, const Player *player, const Plan *plan, Error *error);

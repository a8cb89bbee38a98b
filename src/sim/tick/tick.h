// One tick: begin it, run each player who has a command, and finish it. The blocks that it changes
// are committed, and left in the volumes' change logs.
#pragma once

#include "sim/player/act.h"
#include "sim/tick/sim.h"

void sim_begin_tick(Sim *sim);
void sim_run_player(Sim *sim, Player *player, const Command *command);
void sim_finish_tick(Sim *sim);

// With the bodies where they are at another clock: the one at which a client predicted the move.
void sim_run_player_at(Sim *sim, Player *player, const Command *command, int64_t clock);

// Takes the next timer that has run out, and starts it again if it is its block's own. After each
// tick call it until it is false, however many there are, and let the scripts hear of each.
bool sim_take_timer(Sim *sim, ScriptEvent *event);

// Asks the referee. A plan is also refused if the answer has changed what it was made from.
bool sim_allows(Sim *sim, const Player *player, const Plan *plan, Error *error);

// Each does one whole action between ticks or, with a message, nothing.
bool sim_dig(Sim *sim, Player *player, Plan *plan, Error *error);
bool sim_place(Sim *sim, Player *player, bool sneaking, Plan *plan, Error *error);
bool sim_perform(Sim *sim, Player *player, const Act *act, Error *error); // any but ACT_MOVE

// Between ticks, lets go of the bow if it is drawn.
void sim_release_bow(Sim *sim, Player *player);

// Carrying out what a player does. It changes the player and the blocks; all else that follows is
// listed for the server, and a client that is only predicting throws that list away.
#pragma once

#include "sim/player/bow.h"
#include "sim/player/plan.h"

// A stack that leaves a player or a block.
typedef struct Toss {
    Vec3 position, velocity;
    Slot stack;
    int wait; // ticks until it can be picked up
} Toss;

// Of one tick or action, in the frame of `body`. All zero is nothing.
typedef struct Outcome {
    int body;
    uint64_t luck; // for content/yield.h; set by the caller, and only on a server
    int toss_count, event_count;
    Toss tosses[3 * MAX_DROPS + 1]; // a dig, the two cells of a door, and a throw
    ScriptEvent events[2];
    Shot shot;
    bool uses_bed;
    bool strikes, handles; // the command's target, if it is where the player says
    int wounds;            // that the surroundings have given
} Outcome;

void plan_apply(const Plan *plan, Player *player, Volume *volume, Outcome *outcome);

// `from` is a slot of the inventory or of a container, or what is lifted.
bool player_throw(Player *player, const Volume *volume, Slot *from, int count, Outcome *outcome,
                  Error *error);

// A tick of the buttons that dig or strike, place or use, and throw.
void player_act(Player *player, const Command *command, Volume *volume, Crowd crowd, Veto veto,
                Outcome *outcome);

// One tick of one player. It is a function of the player, the command and the surroundings alone,
// so a client that runs it ahead gets the server's result.
#pragma once

#include "sim/player/actions.h"

typedef struct Surroundings {
    Volume *volume; // of the player's body
    const StarSystem *system;
    int64_t clock;
    bool peaceful;
    Crowd crowd;
    Veto veto;
} Surroundings;

// False if the blocks around are not loaded, and so the player could not act.
bool player_step(Player *player, const Command *command, const Surroundings *around,
                 Outcome *outcome);

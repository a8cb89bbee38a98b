// What a player does whose result a client can predict. Client and server carry these out by the
// same functions, and neither trusts a field.
#pragma once

#include "sim/items/sorting.h"
#include "sim/player/step.h"

typedef enum ActKind {
    ACT_MOVE,   // one tick of `command`, at `clock`
    ACT_LOOK,   // only its aim, in a tick for which the player is held still
    ACT_SORT,   // `sort`, on the backpack and the open container
    ACT_THROW,  // up to `count` from `slot`, which is numbered as in a Sort
    ACT_CRAFT,  // the content's `recipe`, up to `count` times
    ACT_FLY,    // starts flying with `on`, if the player has the means, and else stops
    ACT_CLOSE,  // puts back what is lifted, and closes the container
    ACT_LINGER, // with `on`, a player who has just come back stays safe until their next act
    ACT_KINDS
} ActKind;

typedef struct Act {
    ActKind kind;
    Command command;
    int64_t clock;
    Sort sort;
    int slot, count, recipe;
    bool on;
} Act;

// The command without what no player could have asked for in that pose, such as an aim that is no
// unit vector.
Command command_checked(const Command *command, const Pose *pose);

// Carries out any kind but ACT_MOVE, which is player_step's. `opened` may be NULL.
bool player_perform(Player *player, const Act *act, const Surroundings *around, Container *opened,
                    Outcome *outcome, Error *error);

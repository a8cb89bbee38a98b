// What using a creature would do, as far as that can be told by looking at it. It decides whether a
// click is for the creature or for the item in hand, and what the player is told beforehand.
#pragma once

#include "sim/player/player.h"
#include "sim/player/sighting.h"

typedef enum Handling {
    HANDLING_NONE,
    HANDLING_FEED,
    HANDLING_TAME,
    HANDLING_SHEAR,
    HANDLING_RIDE,
    HANDLING_STAY,
    HANDLING_FOLLOW,
    HANDLING_COUNT
} Handling;

Handling handling_of(const Sighting *seen, const Player *player, const Content *content);

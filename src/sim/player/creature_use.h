// What using a creature would do, as far as that can be told by looking at it. It decides whether a
// click is for the creature or for the item in hand, and what the player is told beforehand.
#pragma once

#include "sim/player/player.h"
#include "sim/player/sighting.h"

typedef enum CreatureUse {
    CREATURE_USE_NONE,
    CREATURE_USE_FEED,
    CREATURE_USE_TAME,
    CREATURE_USE_SHEAR,
    CREATURE_USE_RIDE,
    CREATURE_USE_STAY,
    CREATURE_USE_FOLLOW,
    CREATURE_USE_ITEM, // whatever a mod has the item in hand do
    CREATURE_USE_TALK, // whatever a mod has the creature say
    CREATURE_USE_COUNT
} CreatureUse;

CreatureUse creature_use_of(const Sighting *seen, const Player *player, const Content *content);

// Whether it can be seen that it would be refused.
bool creature_use_is_futile(CreatureUse use, const Sighting *seen);

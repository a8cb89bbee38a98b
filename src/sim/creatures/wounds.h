// Hurting a creature, and its death.
#pragma once

#include "sim/creatures/context.h"

typedef struct Wound {
    int damage;
    Vec3 along; // the way that it is knocked, or zero; a length of 1 is a usual blow
    Target by;
} Wound;

// It flinches, it and its herd are alarmed, and the attacker's pets join in. Returns the damage
// that it took. One that dies leaves its drops at once, and its body for DYING_TICKS.
int creature_hurt(const CreatureContext *context, Entity *entity, Wound wound);

// The pets near a player turn on a creature that they fight.
void creatures_defend(const CreatureContext *context, const Player *player, const Entity *foe);

// What heat, or being out of its water, does in the time of one thought.
void creature_suffer(const CreatureContext *context, Entity *entity);

// `speed` is that at which it has hit the ground.
void creature_land(const CreatureContext *context, Entity *entity, double speed);

// Arrows and whatever else is shot. Each falls toward the down of where it is, and its whole path
// in a tick is swept. None lasts much over a minute, which bounds how many there are.
#pragma once

#include "sim/tick/sim.h"

// How much of a body's gravity they feel.
#define MISSILE_WEIGHT 0.5

// Ticks for which one flies at most, and then stays stuck.
enum { LONGEST_FLIGHT = 20 * TICKS_PER_SECOND, LONGEST_STICKING = 60 * TICKS_PER_SECOND };

// A player's. It hits creatures but for their own, and other players if the world allows that.
void missile_shoot(Sim *sim, const Player *player, int body, const Shot *shot);

// A creature's, lobbed so as to reach a point. It hits only players and tame creatures, and is gone
// when it hits anything.
void missile_spit(Sim *sim, const Entity *creature, State item, int damage, Vec3 from, Vec3 to);

// It may be removed or become a drop, and mods that hear of its hit may remove other entities.
void missile_tick(Sim *sim, Entity *entity);

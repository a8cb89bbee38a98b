// Where creatures meet the rest of the simulation: players, missiles and the scripts.
#pragma once

#include "sim/creatures/creatures.h"
#include "sim/creatures/keeping.h"
#include "sim/creatures/wounds.h"
#include "sim/tick/sim.h"

CreatureContext sim_creature_context(Sim *sim);

// Their part of a tick.
void sim_run_creatures(Sim *sim);

// A mod may refuse a player's blow, and without `pvp` nobody hurts another's tame one. Returns the
// damage, or 0 with a message. The mods may have removed the entity by then.
int sim_hurt_creature(Sim *sim, Entity *entity, Wound wound, Error *error);

// Uses what is in hand on it, unless a mod refuses. The caller has checked that it is in reach, and
// carries out a mounting. The mods may have removed the entity by then.
bool sim_use_creature(Sim *sim, Player *player, Entity *entity, Handling *handling, Error *error);

bool sim_hunter_near(Sim *sim, int body, Vec3 point, double distance);

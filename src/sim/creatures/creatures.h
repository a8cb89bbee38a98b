// A world's creatures: which are awake, a tick of each, and which are forgotten.
#pragma once

#include "sim/creatures/context.h"
#include "sim/player/sighting.h"

// Blocks from a player: within which creatures are awake, and wild ones are remembered.
enum { AWAKE_RADIUS = 64, MEMORY_RADIUS = 128 };

// In a world.
enum { MOST_CREATURES = 50000 };

void population_free(Population *population);

// Takes a creature over, and wakes it. NULL if the world has as many as it can.
Entity *creatures_add(const CreatureContext *context, int body, Creature *creature);

// One that is never forgotten, upright in its region. It fails where it has no room, and for a
// hunter in a peaceful world.
Entity *creatures_spawn(const CreatureContext *context, const Species *species, int body,
                        Vec3 soles, Error *error);

// Removes the hunters if the world has become peaceful. A tick does this too.
void creatures_keep_peace(const CreatureContext *context);

void creatures_tick(const CreatureContext *context);

// Its species is there.
Sighting creature_sighting(const Entity *entity, int64_t tick);

// Whether it overlaps a block.
bool creature_is_stuck(const Creature *creature, const Volume *volume);

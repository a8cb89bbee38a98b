// What happens once at a structure: its chests are filled, its creatures appear, and the scripts
// hear of it. The world's saved values remember which of these have happened.
#pragma once

#include "server/world/world.h"
#include "terrain/structures/atlas.h"

// Lets a grid's containers find their loot.
void world_stock_containers(World *world, Grid *grid);

// For each tick. It waits for no chunk that is deferred.
void world_approach_structures(World *world);

// The structure that an event is of: a reference.
Structure *world_structure_of(const World *world, const ScriptEvent *event);

// Which chunks the server has in memory: those round each player who is online, and those with
// unsaved changes.
//
// There are two policies for a chunk that the tick needs and lacks. At first it waits, so that a
// script always gets the same result. One that defers reads no file and generates nothing; what
// needs the chunk holds still until a worker has brought it.
#pragma once

#include "server/world/world.h"

void world_defer_loading(World *world, bool defers);

// Each is for the chunks that a player's next tick or action may read. The first waits for them.
// The second does so too unless loading is deferred, and then it asks for those a little beyond.
void world_load_surroundings(World *world, const Player *player);
void world_prepare_surroundings(World *world, const Player *player);

// Drops the saved chunks that no player is near.
void world_trim(World *world);

// The same if many have come since the last time. The first is for the end of a tick; the second
// for a script, which may work its way across the world without moving a player.
void world_trim_if_grown(World *world);
void world_trim_if_crowded(World *world);

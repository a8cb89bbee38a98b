// A server's world with one player in it, for tests that need no client.
#pragma once

#include "server/world/making.h"
#include "server/world/players.h"
#include "server/world/residency.h"
#include "server/world/tick.h"
#include "support/testing.h"

// Each has the first player online, and one worker. NULL after a failure.
World *lone_open(const char *path, bool read_only, Error *error);
World *lone_open_scratch(const WorldRecipe *recipe, Error *error);

static inline Player *lone_player(const World *world) { return world->sim.players.items[0]; }
static inline int lone_body(const World *world) { return lone_player(world)->motion.body; }
static inline Volume *lone_volume(const World *world) { return world->volumes[lone_body(world)]; }
static inline Loader *lone_loader(const World *world) { return world->loaders[lone_body(world)]; }

// It loads nothing first.
void lone_tick(World *world, const Command *command);

// As storage_trouble, in English.
const char *lone_trouble(const World *world);

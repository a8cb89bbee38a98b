// New worlds and new players.
#pragma once

#include "sim/player/player.h"
#include "terrain/universe.h"

// At the start, as the generator makes it.
Player making_player(const Universe *universe, const char *name, Role role, Mode mode);

// The universe of a new world.
Universe *making_universe(const Content *content, const WorldRecipe *recipe, Error *error);

// Makes the file of such a world.
bool world_create(const char *path, const Content *content, const WorldRecipe *recipe, Mode mode,
                  Error *error);

// Trees that grow during play, in the forms that the generator gives them.
#pragma once

#include "server/world/world.h"

// Its trunk begins at `site` and runs along that cell's up. False, with nothing changed, if a block
// or a player is in the trunk's way. Its crown leaves out what is taken.
bool world_grow_tree(World *world, Site site, const TreeKind *kind);

// Choosing where a player starts: open lowland in region 0 with something to look at. Generator 1
// has one scene, a meadow that on a planet is near an edge; generator 2 picks a scene and a biome.
#pragma once

#include "terrain/land.h"

typedef struct Start {
    Vec3 soles;
    Vec3 heading;
} Start;

// Sets the land's home, which shapes the ground around it, and returns the start there.
Start home_settle(Land *land);

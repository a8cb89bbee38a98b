// The soft patch of shade on the ground under a figure, which shows where it stands in any light.
#pragma once

#include "render/tile.h"
#include "sim/movement/pose.h"

enum { MAX_SHADE_TILES = 16 };

// The tiles lie on the tops of blocks, and are counted from `soles`. Returns how many there are.
int ground_shade(const Volume *volume, Vec3 soles, Region region, Tile tiles[MAX_SHADE_TILES]);

// Finds the way from under a roof to the open sky, for someone who flies and crawls.
#pragma once

#include "voxel/volume.h"

// Whether nothing solid is above a cell, in the region that owns it.
bool is_under_open_sky(const Volume *volume, Cell cell);

// Sets `turn` to the end of the first straight stretch of the shortest way, which is `from` itself
// under open sky. False if there is no way within a few hundred cells.
bool way_out_find(const Volume *volume, Cell from, Cell *turn);

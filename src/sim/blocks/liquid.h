// The shell rule. A liquid falls to an open neighbour of lower shell; where there is none it
// spreads within its shell and thins; it never enters a higher shell. Falling along each cell's own
// down instead would feed itself round an edge and never drain.
#pragma once

#include "voxel/volume.h"

// What the rule makes of a cell as things stand: its own state when it is at rest.
State liquid_next(const Volume *volume, Cell cell);

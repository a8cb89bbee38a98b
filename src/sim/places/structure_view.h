// Where to hover to see a structure.
#pragma once

#include "sim/places/viewpoints.h"
#include "terrain/structures/structure.h"

// It takes in all that is above the ground; of one that has nothing there, it is at the entrance.
// It may load chunks.
Vantage structure_vantage(const Chart *chart, int body, const Structure *structure);

// Chance alone may leave a small home without a desert or a grove, and so without what some recipe
// needs. From generator 2 on each biome has a site there, round which the climate is its own.
#pragma once

#include "terrain/land.h"

// Once the land has its home. A planet too small for all of them gets those that fit.
void biome_sites_choose(Land *land);

// Shapes of land that only some planet types have. Each reads the point that a column samples, so
// it runs over edges as the rest of the ground does.
#pragma once

#include "terrain/land_plan.h"

// Blocks to add to the altitude.
double dunes(const Land *land, Vec3 point);
double craters(const Land *land, Vec3 point, int stride);

// The share of the way up to the land's peak.
double volcanoes(const Land *land, Vec3 point);

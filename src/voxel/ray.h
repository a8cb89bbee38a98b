// Picking: the first block that a ray meets, by exact traversal of the grid.
#pragma once

#include "voxel/volume.h"

typedef struct RayHit {
    Cell cell;
    Direction face; // the outward normal of the side that was entered
    double distance;
    Vec3 point; // within the unit cell
} RayHit;

typedef enum RayMeets {
    RAY_MEETS_BLOCKS, // all but liquids
    RAY_MEETS_SOLIDS,
    RAY_MEETS_SOURCES, // blocks, and the sources of liquids
} RayMeets;

// `along` has unit length. A solid that holds `origin` is met at distance 0; other things that hold
// it are passed through.
bool ray_cast(const Volume *volume, Vec3 origin, Vec3 along, double reach, RayMeets meets,
              RayHit *hit);

// Whether a ray meets a box, and where it enters: that is negative if it starts inside.
bool ray_enters(Bounds bounds, Vec3 origin, Vec3 along, double *distance, Direction *face);

// Which cells a placed block takes and how it stands in them, judged from where the player looks.
// Every rule is in terms of the player's up, so it holds under all six gravities.
#pragma once

#include "sim/movement/pose.h"
#include "voxel/halves.h"
#include "voxel/ray.h"

// Changes nothing. It fails where there is no room or nothing to hold the block.
bool placement_plan(const Volume *volume, const Pose *pose, const RayHit *hit, State item,
                    Placement *placement, Error *error);

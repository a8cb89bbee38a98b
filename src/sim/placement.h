// Which cells a placed block takes and how it stands in them, judged from where the player looks.
// Every rule is in terms of the player's up, so it holds under all six gravities.
#pragma once

#include "sim/pose.h"
#include "voxel/ray.h"

typedef struct Placement {
    int count; // a door takes two cells
    Cell cells[2];
    State states[2];
} Placement;

// Changes nothing. It fails where there is no room or nothing to hold the block.
bool placement_plan(Volume *volume, const Pose *pose, const RayHit *hit, State item,
                    Placement *placement, Error *error);

// A state in a cell, with the other half if it is a door.
Placement placement_whole(const Content *content, Cell cell, State state);

// The side on which a half of a door has its other half.
Direction door_other_side(const StateInfo *half);

// Finds the other half of the door in a cell. False if there is none.
bool door_other_half(Volume *volume, Cell cell, Cell *other);

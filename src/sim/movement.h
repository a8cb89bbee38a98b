// One tick of walking, climbing, swimming or flying: a function of the motion so far, a command and
// the blocks around, and of nothing else.
#pragma once

#include "sim/pose.h"

typedef struct Motion {
    Pose pose;
    Vec3 velocity; // blocks a second
    bool flying, on_ground;
    int airborne;  // ticks since it last stood
    bool against;  // it was stopped by a wall in the last tick
    bool at_limit; // that wall was the end of the world
} Motion;

// The cells that the next tick may read. Until all are loaded, the player is held still.
Box movement_reach(const Motion *motion);

void movement_tick(Motion *motion, const Command *command, Volume *volume);

// Puts the soles at a place, at rest and upright in its region.
void movement_teleport(Motion *motion, Volume *volume, Vec3 soles);

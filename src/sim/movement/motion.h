// How a player stands and moves, in the frame of the body that they are at.
#pragma once

#include "sim/movement/pose.h"

// In seconds.
#define TICK (1.0 / TICKS_PER_SECOND)

// What a player's motion remembers of borders; sim/movement/border.h has the rules. All zero is
// nothing.
typedef struct Crossing {
    unsigned left;   // a bit for each region that was left since the player last stopped
    bool held;       // a border has borne the player since they last stood on a block
    int shaft_ticks; // for which the player still counts as digging straight down
} Crossing;

// What a player rides; sim/movement/mount.h has the rules. All zero is nothing.
typedef struct Mount {
    uint64_t id;    // the creature's
    int seat, pace; // in sixteenths of a block, and those a second at which it runs by itself
} Mount;

typedef struct Motion {
    int body; // the star, in deep space
    Pose pose;
    Vec3 velocity; // blocks a second
    Vec3 stride;   // how the eye moved in the last tick
    bool flying, on_ground;
    double wet;    // the share of the box's height that is in a liquid
    int airborne;  // ticks since it last stood
    bool against;  // it was stopped by a wall in the last tick
    bool at_limit; // that wall was the end of the world
    Crossing crossing;
    Mount mount;
} Motion;

// Makes up the share `grip` of the way to a velocity.
static inline Vec3 velocity_approach(Vec3 velocity, Vec3 wanted, double grip) {
    return vec3_length(vec3_sub(wanted, velocity)) < 0.01 ? wanted
                                                          : vec3_lerp(velocity, wanted, grip);
}

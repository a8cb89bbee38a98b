// Flight, from treetop height to the far side of the system. Speed grows with the distance from the
// nearest mountain tops, so that every journey takes seconds and every arrival is slow.
#pragma once

#include "sim/movement/motion.h"

// What a place is like for someone who moves there, in the frame of their body.
typedef struct Airspace {
    Vec3 up;
    double gravity;
    double space;     // 0 in the lower sky, 1 where it has ended
    double clearance; // blocks above the nearest summit of any body
    double star_side; // in deep space, half the side of the star; else 0
    bool airless;
    bool sinking; // flight can only let one down
    double leash; // the farthest that one can go from the centre; 0 for no limit
} Airspace;

Airspace airspace_of(const Motion *motion, const StarSystem *system, double clock);

// Blocks a second.
double flight_speed(const Airspace *air, bool sprinting);
double flight_fall_limit(const Airspace *air);

// Sets the velocity of someone who flies.
void flight_steer(Motion *motion, const Command *command, const Airspace *air);

// Keeps any velocity to what cannot pass a body within a tick, and out of the star.
void flight_limit_speed(Motion *motion, const Airspace *air);

// Lets the view roll in space, and rights it below.
void flight_turn_view(Motion *motion, const Command *command, const Airspace *air);

// Takes up another body's frame if that now suits better. The eye, velocity and view stay as they
// are in the system's frame.
void flight_follow_bodies(Motion *motion, const StarSystem *system, double clock);

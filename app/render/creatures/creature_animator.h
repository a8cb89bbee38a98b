// Follows one creature from frame to frame, and eases what is seen of it into a posture and a
// place; no OpenGL.
#pragma once

#include "render/creatures/creature_pose.h"
#include "sim/player/sighting.h"

// All zero has seen nothing yet.
typedef struct CreatureAnimator {
    Posture posture;
    Affine place; // from the model's pixels to the body's frame
    bool eyes_closed;
    double hurt, warning; // how strongly each flash shows, 0 to 1
    double step;          // the seconds that the last update covered

    bool started;
    double seconds;
    Vec3 centre;  // of the cube at its feet, which does not jump when its up changes
    Affine stand; // its left, up and heading, and its soles
    double pace;  // blocks a second
    double moving, running, aloft, tilt, stranded, fallen;
    int health;
    double hurt_at;
} CreatureAnimator;

// `seconds` is the time of the picture. `dry` is whether it is out of any liquid. After a long gap
// nothing is eased.
void creature_animator_update(CreatureAnimator *animator, const CreatureRig *rig,
                              const Sighting *sighting, bool dry, double seconds);

// How many blocks a pixel of its model is.
double creature_pixel_size(const Sighting *sighting);

// The ticks of dying after which it shrinks away in a puff.
enum { PUFF_TICKS = DYING_TICKS - 10 };

// The player as they are shown: their figure in motion, their hand, the camera that follows them
// and the particles that they stir up. It runs on the world's time and only reads the world; no
// OpenGL.
#pragma once

#include "render/chase.h"
#include "render/hand.h"
#include "render/particles.h"
#include "render/posture.h"

// All zero is ready for use.
typedef struct Avatar {
    Figure *own;      // NULL unless the player has chosen one
    Figure *built_in; // NULL until it is needed
    bool following;
    double ticks;    // when it last followed
    uint64_t cursor; // in the player's events
    int body;
    Camera sight;     // the player's own view, wherever the camera is
    double sky, lamp; // the light on the figure, 0 to 1
    Gait gait;
    Posture posture;
    Hand hand;
    Chase chase;
    Particles particles;
    double torch; // the light of what is in hand, 0 to 1
} Avatar;

void avatar_free(Avatar *avatar);

// NULL or "" goes back to the built-in figure. On failure nothing changes.
bool avatar_load(Avatar *avatar, const char *path, Error *error);

// As renderer_follow_player.
void avatar_follow(Avatar *avatar, World *world, Picture *picture);

// While it is following: the figure, and the one whose arm is shown in first person.
static inline const Figure *avatar_figure(const Avatar *avatar) {
    return avatar->own != NULL ? avatar->own : avatar->built_in;
}

static inline const Figure *avatar_arm(const Avatar *avatar) {
    return avatar->own != NULL && avatar->own->shoulder != NO_JOINT ? avatar->own
                                                                    : avatar->built_in;
}

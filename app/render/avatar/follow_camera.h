// Moves the camera off the player's eye: a little, as they walk, or out behind or before them. It
// keeps the near plane out of blocks, and takes chunks that are not loaded for walls.
#pragma once

#include "render/models/animator.h"
#include "render/view/picture.h"

// Blocks.
#define FOLLOW_DISTANCE 3.6

typedef struct FollowCamera {
    Perspective perspective;
    double distance; // from the eye
    double rise;     // the slope on which it stands above the line of sight
    double homing;   // 1 if it looks at what is in reach, 0 if it looks along the view
} FollowCamera;

// The camera for a picture whose own is at the eye, after `seconds` more.
Camera follow_camera_update(FollowCamera *follow, const Volume *volume, const Picture *picture,
                            const Animator *animator, double seconds);

// The player's own view, a `share` of the way to that from their bed: from the pillow toward their
// feet or, if the camera follows them, from over the bed. `heading` is the way that they face.
Camera camera_in_bed(const Picture *picture, const Berth *berth, Vec3 heading, double share);

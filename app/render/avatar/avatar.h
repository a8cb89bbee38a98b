// The player as they are shown: their model in motion, their hand, the camera that follows them
// and the particles that they stir up. It runs on the world's time and only reads the world; no
// OpenGL.
#pragma once

#include "render/avatar/follow_camera.h"
#include "render/avatar/view_model.h"
#include "render/effects/particles.h"
#include "render/models/skeleton_pose.h"
#include "sim/player/crowd_events.h"

// All zero is ready for use.
typedef struct Avatar {
    SkinnedModel *own;      // NULL unless the player has chosen one
    SkinnedModel *built_in; // NULL until it is needed
    bool following;
    double ticks;    // when it last followed
    uint64_t cursor; // in the player's events
    uint64_t effect_cursor;
    CrowdCursor others; // whose digging and splashing stir up particles too
    int body;
    Camera sight;     // the player's own view, wherever the camera is
    double sky, lamp; // the light on the model, 0 to 1
    uint32_t colours[PLAYER_COLOURS];
    Animator animator;
    SkeletonPose skeleton;
    ViewModel hand;
    FollowCamera follow;
    Berth berth;         // the last that they lay in
    double reclined;     // how far the camera has gone there, 0 to 1
    Furnaces furnaces;   // that burn nearby
    double furnaces_due; // seconds until they are looked for again
    Particles particles;
    double torch; // the light of what is in hand, 0 to 1
} Avatar;

void avatar_free(Avatar *avatar);

// NULL or "" goes back to the built-in model. On failure nothing changes.
bool avatar_load(Avatar *avatar, const char *path, Error *error);

// As renderer_follow_player.
void avatar_follow(Avatar *avatar, const Client *client, Picture *picture);

// While it is following: the model, and the one whose arm is shown in first person.
static inline const SkinnedModel *avatar_model(const Avatar *avatar) {
    return avatar->own != NULL ? avatar->own : avatar->built_in;
}

static inline const SkinnedModel *avatar_arm(const Avatar *avatar) {
    return avatar->own != NULL && avatar->own->shoulder != NO_JOINT ? avatar->own
                                                                    : avatar->built_in;
}

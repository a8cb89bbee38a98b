// Draws the other players that have been chosen for a picture: the nearest few as the whole model,
// and the rest as boxes, all in one draw call.
#pragma once

#include "render/models/box_model.h"
#include "render/players/remote_players.h"
#include "render/view/occlusion.h"

// All zero is ready for use, and has cost nothing yet.
typedef struct RemoteDrawer {
    SkinnedModel *model;
    GpuModel gpu;
    BoxModel boxes;
    SkeletonPose skeleton; // of whoever is being drawn
    ItemModel held;
} RemoteDrawer;

void remote_drawer_free(RemoteDrawer *drawer);

// One pass over those whose distance is from `nearest` up to `farthest`.
typedef struct RemotePass {
    ModelDrawer *models; // which must be prepared for it
    ModelPass pass;
    const Occlusion *occlusion; // or NULL
    double nearest, farthest;
} RemotePass;

// Returns how many it drew. It leaves the depth buffer writable.
int remote_drawer_draw(RemoteDrawer *drawer, const RemotePlayers *players, RemotePass pass,
                       Frame *frame);

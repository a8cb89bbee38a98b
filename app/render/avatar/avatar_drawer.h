// Draws an avatar that is following a player. Each call draws into the frame that is in use.
#pragma once

#include "render/avatar/avatar.h"
#include "render/models/model_drawer.h"

// Set `models`; the rest starts as zero.
typedef struct AvatarDrawer {
    ModelDrawer *models;
    GpuModel model, arm;
    SkeletonPose arm_at_rest;
    ModelPass pass;
} AvatarDrawer;

// To be called when the avatar has other models, and at the end.
void avatar_drawer_forget(AvatarDrawer *drawer);

// Comes first in each picture. `fine` is for one with shadows and several samples a pixel.
bool avatar_drawer_prepare(AvatarDrawer *drawer, const Avatar *avatar, bool fine, Error *error);

// Into the shadow map.
void avatar_draw_caster(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame);

void avatar_draw_blob_shadow(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame);
void avatar_draw_model(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame);
void avatar_draw_particles(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame);
void avatar_draw_hand(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame);

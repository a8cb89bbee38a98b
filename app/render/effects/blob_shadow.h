// The soft patch of shade on the ground under a model, which shows where it stands in any light.
#pragma once

#include "render/models/model_drawer.h"
#include "sim/movement/pose.h"

enum { MAX_BLOB_TILES = 16 };

// In blocks, at the soles.
#define PLAYER_BLOB_RADIUS 0.55

// Adds tiles on the tops of blocks to those that are drawn next, which must be as translucent ones.
void blob_shadow_add(ModelDrawer *models, Vec3 soles, Region region, double radius, double sky,
                     const Frame *frame);

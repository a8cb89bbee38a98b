// The soft patch of shade on the ground under a model, which shows where it stands in any light.
#pragma once

#include "render/models/model_drawer.h"
#include "sim/movement/pose.h"

enum { MAX_BLOB_TILES = 16 };

// The tiles lie on the tops of blocks, and are counted from `soles`. Returns how many there are.
int blob_shadow(const Volume *volume, Vec3 soles, Region region, Tile tiles[MAX_BLOB_TILES]);

// Adds them to those that are drawn next, which must be as translucent ones.
void blob_shadow_add(ModelDrawer *models, Vec3 soles, Region region, double sky,
                     const Frame *frame);

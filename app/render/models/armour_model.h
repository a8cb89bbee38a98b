// Armour on the built-in figure: plates that move with its joints. No OpenGL.
#pragma once

#include "render/models/skeleton_pose.h"
#include "render/models/tile.h"
#include "sim/items/inventory.h"

enum { MAX_ARMOUR_TILES = 20 * DIRECTION_COUNT };

// In the model's axes, for what an inventory has on. Returns how many there are.
int armour_tiles(const Inventory *inventory, const Content *content, const SkinnedModel *model,
                 const SkeletonPose *skeleton, const Animator *animator,
                 Tile tiles[MAX_ARMOUR_TILES]);

// The lids of chests, which swing up while anybody has them open. A shut one is part of its block.
#pragma once

#include "client/furniture.h"
#include "render/models/model_drawer.h"

// All zero is ready for use.
typedef struct ChestLids {
    OpenChests chests; // that are open, or still shutting
    double openness[MOST_OPEN_CHESTS];
    double seconds; // when they last moved
} ChestLids;

// In a `still` picture, which is one of no series, each is wide open or shut.
void chest_lids_update(ChestLids *lids, const Frame *frame, bool still);

void chest_lids_draw(const ChestLids *lids, ModelDrawer *models, ModelPass pass, Frame *frame);

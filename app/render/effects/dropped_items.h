// The items that lie about.
#pragma once

#include "render/models/model_drawer.h"

void dropped_items_draw(ModelDrawer *models, ModelPass pass, Frame *frame);

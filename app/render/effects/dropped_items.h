// The items that lie about, and the cracks in the block that is being dug.
#pragma once

#include "render/models/model_drawer.h"

void dropped_items_draw(ModelDrawer *models, ModelPass pass, Frame *frame);
void cracks_draw(ModelDrawer *models, ModelPass pass, Lighting lighting, Frame *frame);

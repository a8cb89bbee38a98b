// The cracks in a block that is being dug.
#pragma once

#include "render/models/model_drawer.h"

void cracks_draw(ModelDrawer *models, ModelPass pass, const Digging *digging, Lighting lighting,
                 Frame *frame);

// The items that lie about, and the cracks in the block that is being dug.
#pragma once

#include "render/models.h"

void litter_draw_drops(Models *models, ModelPass pass, Frame *frame);
void litter_draw_cracks(Models *models, ModelPass pass, Lighting lighting, Frame *frame);

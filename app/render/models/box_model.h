// A cheap stand-in for a skinned model, for a crowd or the distance: one box for each bind, with
// each side in the mean colour of the triangles that face that way. No OpenGL.
#pragma once

#include "render/models/skinned_model.h"
#include "render/models/tile.h"

typedef struct ModelBox {
    int bind;
    Tile sides[DIRECTION_COUNT]; // as the model's vertices are, before that bind moves them
} ModelBox;

// All zero is empty.
typedef ARRAY(ModelBox) BoxModel;

void box_model_build(BoxModel *boxes, const SkinnedModel *model);

// A cheap stand-in for a skinned model, for a crowd or the distance: one box for each bind, with
// each side in the mean colour of what shows from there. No OpenGL.
#pragma once

#include "render/models/skinned_model.h"
#include "render/models/tile.h"
#include "sim/player/player.h"

typedef struct ModelBox {
    int bind;
    Tile sides[DIRECTION_COUNT]; // as the model's vertices are, before that bind moves them
    double tinted[DIRECTION_COUNT]
                 [PLAYER_COLOURS]; // how bright those of a player's colours are there
    Vec3 replaced[DIRECTION_COUNT][PLAYER_COLOURS]; // what they take the place of
} ModelBox;

// All zero is empty.
typedef ARRAY(ModelBox) BoxModel;

void box_model_build(BoxModel *boxes, const SkinnedModel *model);

// In a player's colours.
void model_box_sides(const ModelBox *box, const uint32_t colours[PLAYER_COLOURS],
                     Tile sides[DIRECTION_COUNT]);

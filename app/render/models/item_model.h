// An item as it is held: the faces of its block, or a cut-out with some thickness if that is flat.
// It is sized and placed in the axes of a fist (see SkinnedModel); no OpenGL.
#pragma once

#include "content/content.h"
#include "content/face.h"
#include "render/models/tile.h"

enum { MAX_ITEM_TILES = 2 * MAX_BLOCK_FACES };

// All zero is nothing.
typedef struct ItemModel {
    State item;
    bool translucent;
    bool gripped; // by its stem; else it rests on the hand
    int light;    // the level that it gives off
    int count;
    Tile tiles[MAX_ITEM_TILES];
} ItemModel;

void item_model_build(ItemModel *held, const Content *content, State item);

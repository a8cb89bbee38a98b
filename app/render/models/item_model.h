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
    bool drawn;   // it is a bow, with its string pulled back
    int count;
    Tile tiles[MAX_ITEM_TILES];
} ItemModel;

// One face of a block whose cell has its corner at a point.
Tile tile_of_face(const Face *face, Vec3 at);

void item_model_build(ItemModel *held, const Content *content, State item);

// A bow that is drawn by a share, with a missile on its string.
void item_model_build_drawn(ItemModel *held, const Content *content, State bow, State missile,
                            double share);

// Two crossed pictures of an item, whose top right corner is the tip. That is at the origin, and
// points along +Z.
enum { MISSILE_TILES = 4 };
void missile_tiles(const Block *item, double length, Tile tiles[MISSILE_TILES]);

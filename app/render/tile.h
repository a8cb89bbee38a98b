// A rectangle in a block's texture, of which held items, particles and shade are made.
#pragma once

#include "render/affine.h"

// In place of a texture: plain white, and shade that fades out toward a `uv` of length 1.
// model.frag knows these too.
enum { NO_TEXTURE = -1, SHADE_TEXTURE = -2 };

typedef struct Tile {
    Vec3 points[4]; // counter-clockwise from outside
    double uv[4][2];
    Vec3 colour;
    int texture;
    bool glows;
} Tile;

// A rectangle in a block's texture, of which held items, particles and shade are made.
#pragma once

#include "render/view/affine.h"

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

// One side of a box in the unit cell, just clear of it, with the part of a texture that it covers.
static inline Tile tile_of_side(Bounds box, Direction side, int texture) {
    int axis = direction_axis(side);
    int first = (axis + 1) % 3;
    int second = (axis + 2) % 3;
    Tile tile = {.texture = texture, .colour = vec3_of(1, 1, 1)};
    for (int i = 0; i < 4; i++) {
        int corner = direction_sign(side) > 0 ? i : 3 - i;
        Vec3 at = direction_sign(side) > 0 ? box.high : box.low;
        at.axis[first] = (corner == 1 || corner == 2 ? box.high : box.low).axis[first];
        at.axis[second] = (corner >= 2 ? box.high : box.low).axis[second];
        tile.points[i] = vec3_step(at, direction_vector(side), 0.004);
        tile.uv[i][0] = at.axis[plane_u_axis(axis)];
        tile.uv[i][1] = 1 - at.axis[plane_v_axis(axis)];
    }
    return tile;
}

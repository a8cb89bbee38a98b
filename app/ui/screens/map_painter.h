// Paints squares of a body's map from its generator's fields: the colours of the ground, relief lit
// from the upper left, contours, trees and the depth of the sea. What is unexplored stays blank.
#pragma once

#include "sim/places/explored.h"
#include "space/unfolding.h"
#include "terrain/land.h"

enum { MAP_TILE_SIDE = 32 };

// 0xRRGGBB: an unexplored face, and what is beside the faces.
enum { MAP_BLANK = 0x232a45, MAP_BESIDE = 0x0d1020 };

// Its pixels are 2^level blocks wide, and its place is counted in such tiles.
typedef struct TileKey {
    int level, x, y;
} TileKey;

typedef struct MapPainter {
    Unfolding unfolding;
    int body;
    const Land *land;
    const Content *content;
    const Explored *explored;
    ARRAY(uint32_t) colours; // by state, as they are needed
} MapPainter;

void map_painter_free(MapPainter *painter);

// Writes RGBA, row by row from the top. Returns whether exploring can change it no more.
bool map_paint(MapPainter *painter, TileKey key, uint8_t pixels[MAP_TILE_SIDE * MAP_TILE_SIDE * 4]);

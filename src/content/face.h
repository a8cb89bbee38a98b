// The textured rectangles that one block is drawn with, once it has been stood in its cell.
#pragma once

#include "content/shape.h"

enum { MAX_BLOCK_FACES = SHAPE_MAX_PARTS * DIRECTION_COUNT };

// The shaders know these too.
enum {
    FACE_SWAPPED = 1, // the texture's u runs along the plane's v
    FACE_GLOWS = 2,
    FACE_LIQUID = 4,
    FACE_PLANT = 8,
    FACE_FOLIAGE = 16,
    FACE_SIDE = 32, // neither the block's top nor its bottom
    FACE_STACKS = 64,
};

typedef struct FaceVertex {
    float position[3]; // within the unit cell
    float uv[2];       // (0, 0) is the texture's top left
    uint8_t corner;    // the corner of its quad whose shading it takes
} FaceVertex;

typedef struct Face {
    FaceVertex vertices[4]; // counter-clockwise from outside, the first at corner 0
    Direction direction;    // its normal; a plant's up
    bool on_border;         // lies in the side of its cell, where an opaque neighbour hides it
    uint8_t link;           // the Direction that must be linked for it to be there, or PART_ALWAYS
    uint8_t flags;
    uint16_t texture;
    uint32_t tint; // 0xRRGGBB
} Face;

uint32_t block_tint(const StateInfo *info);

// Returns how many there are. A cube's six come in the order of their directions.
int block_faces(const StateInfo *info, Orientation orientation, Face faces[MAX_BLOCK_FACES]);

// The faces of a model that show, with those of cubes merged into rectangles. It works on the
// sorted cells and not on chunks, so a sparse model costs no more than a dense one.
#pragma once

#include "content/face.h"
#include "formats/codecs.h"

// What a face takes in a .glb, and the most that keep one under 2 GiB.
enum { SURFACE_FACE_BYTES = 168, SURFACE_MOST_FACES = 12000000 };

// What a material looks like. Materials that look the same share one, so that their faces merge.
typedef struct SurfaceSkin {
    const StateInfo *info;
    bool is_cube, is_opaque;
    bool is_plain; // only a colour, which is its faces' tint
    int face_count;
    Face *faces; // a cube's six are in the order of their directions
} SurfaceSkin;

// A face at a cell, stretched over `width` cells along its plane's u axis and `height` along v.
typedef struct SurfaceFace {
    Cell cell;
    int width, height;
    uint16_t skin, face;
} SurfaceFace;

typedef struct Surface {
    ARRAY(SurfaceSkin) skins;
    ARRAY(SurfaceFace) faces;
} Surface;

// The caller frees the surface, even after a failure.
bool surface_make(Surface *surface, const Writing *writing, Progress progress, Error *error);
void surface_free(Surface *surface);

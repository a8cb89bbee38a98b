// A layer of blocky clouds that drifts at one shell. On a planet it flows round four of the faces
// in one belt, and across the two others.
#pragma once

#include "render/gl/program.h"
#include "render/view/frame.h"

typedef struct CloudVertex {
    float position[3], normal[3], faded;
} CloudVertex;

// Clouds are drawn up to CLOUD_REACH puffs from the eye.
enum { CLOUD_REACH = 36, CLOUD_SIDE = 2 * CLOUD_REACH + 3, CLOUD_SHEETS = 24 };

// The densities of a square of one layer's puffs, kept until the eye or the wind moves on by one.
typedef struct CloudSheet {
    const Land *land;
    Region region;
    int first_i, first_j;
    uint64_t used;
    float densities[CLOUD_SIDE][CLOUD_SIDE];
} CloudSheet;

typedef struct Clouds {
    GLuint program;
    VertexStream stream;
    ARRAY(CloudVertex) vertices;
    CloudSheet sheets[CLOUD_SHEETS];
    uint64_t uses;
} Clouds;

// They must be all zero to begin with.
bool clouds_init(Clouds *clouds, Error *error);
void clouds_free(Clouds *clouds);
void clouds_draw(Clouds *clouds, Frame *frame);

// A layer of blocky clouds that drifts at one shell. On a planet it flows round four of the faces
// in one belt, and across the two others.
#pragma once

#include "render/frame.h"
#include "render/program.h"

typedef struct CloudVertex {
    float position[3], normal[3], faded;
} CloudVertex;

typedef struct Clouds {
    GLuint program;
    Stream stream;
    ARRAY(CloudVertex) vertices;
} Clouds;

bool clouds_init(Clouds *clouds, Error *error);
void clouds_free(Clouds *clouds);
void clouds_draw(Clouds *clouds, Frame *frame);

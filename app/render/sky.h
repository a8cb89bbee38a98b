// What lies behind everything: the sky's colours, the stars and the sun. Drawn after the solid
// blocks, so that only what shows is coloured.
#pragma once

#include "render/frame.h"
#include "render/program.h"

typedef struct Sky {
    GLuint dome, stars, sun; // programs
    GLuint array;
} Sky;

bool sky_init(Sky *sky, Error *error);
void sky_free(Sky *sky);

void sky_draw(const Sky *sky, Frame *frame);

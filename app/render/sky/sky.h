// What lies behind everything: the sky's colours, the stars, the sun, and the glow of air. Drawn
// after the solid blocks, so that only what shows is coloured.
#pragma once

#include "render/gl/program.h"
#include "render/view/occlusion.h"

typedef struct Sky {
    GLuint dome, stars, sun, air, star; // programs
    GLuint array;
} Sky;

bool sky_init(Sky *sky, Error *error);
void sky_free(Sky *sky);

// With the sun of a world that has no star.
void sky_draw(const Sky *sky, const Occlusion *occlusion, Frame *frame);

// The air around the frame's body, or the star if that is the body.
void sky_draw_halo(const Sky *sky, Frame *frame);

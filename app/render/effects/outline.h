// Outlines the boxes of the block that the player is aiming at.
#pragma once

#include "render/gl/program.h"
#include "render/view/frame.h"

typedef struct Outline {
    GLuint program;
    VertexStream stream;
} Outline;

bool outline_init(Outline *outline, Error *error);
void outline_free(Outline *outline);

// A builder's box, which shows faintly through what is in front of it.
void outline_draw_box(const Outline *outline, Box box, Vec3 colour, Frame *frame);

// `sight` is the player's own view, which need not be the frame's.
void outline_draw(const Outline *outline, const Camera *sight, Frame *frame);

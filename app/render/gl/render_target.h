// A picture to draw into off screen.
#pragma once

#include "platform/image.h"
#include "render/gl/program.h"

// All zero is none yet.
typedef struct RenderTarget {
    int width, height, samples;
    GLuint framebuffer, buffers[2]; // colour and depth
} RenderTarget;

// Keeps the one that is there if it fits.
bool render_target_prepare(RenderTarget *target, int width, int height, int samples, Error *error);
void render_target_free(RenderTarget *target);

// For a target with no samples. The caller frees the pixels.
Image render_target_read(const RenderTarget *target);

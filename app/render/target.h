// A picture to draw into off screen.
#pragma once

#include "platform/image.h"
#include "render/program.h"

// All zero is none yet.
typedef struct Target {
    int width, height, samples;
    GLuint framebuffer, buffers[2]; // colour and depth
} Target;

// Keeps the one that is there if it fits.
bool target_prepare(Target *target, int width, int height, int samples, Error *error);
void target_free(Target *target);

// For a target with no samples. The caller frees the pixels.
Image target_read(const Target *target);

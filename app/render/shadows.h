// The sun's shadow map, which covers the land around the eye. It stays bound to its unit.
#pragma once

#include "render/frame.h"
#include "render/program.h"

typedef struct Shadows {
    GLuint texture, framebuffer;
} Shadows;

// False if the driver has no room for it.
bool shadows_init(Shadows *shadows);
void shadows_free(Shadows *shadows);

// Sets the frame's `shadow_from_eye`.
void shadows_aim(Frame *frame);

// Clears the map and makes it the place to draw to.
void shadows_begin(const Shadows *shadows);

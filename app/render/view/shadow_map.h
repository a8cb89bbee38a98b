// The sun's shadow map, which covers the land around the eye. It stays bound to its unit.
#pragma once

#include "render/gl/program.h"
#include "render/view/frame.h"

typedef struct ShadowMap {
    GLuint texture, framebuffer;
} ShadowMap;

// False if the driver has no room for it.
bool shadow_map_init(ShadowMap *shadows);
void shadow_map_free(ShadowMap *shadows);

// Sets the frame's `shadow_from_eye`.
void shadow_map_aim(Frame *frame);

// Clears the map and makes it the place to draw to.
void shadow_map_begin(const ShadowMap *shadows);

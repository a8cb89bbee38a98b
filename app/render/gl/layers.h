// The content's textures as one mipmapped array, which stays bound to its unit. Each layer is as
// large as the largest texture. An animated one has one layer, into which its frames are copied.
#pragma once

#include "content/content.h"
#include "render/gl/program.h"

typedef struct AnimatedLayer {
    int layer, frames, ticks;
    int shown;
    uint8_t *pixels; // each frame, with its mipmaps
} AnimatedLayer;

typedef struct Layers {
    GLuint array;
    GLuint means, mean_buffer; // each layer's mean colour, for vertex shaders
    int side;
    ARRAY(AnimatedLayer) animated;
} Layers;

bool layers_init(Layers *layers, const Content *content, Error *error);
void layers_free(Layers *layers);

void layers_animate(Layers *layers, int64_t tick);

// Fine filtering blends between mipmap levels.
void layers_set_filtering(const Layers *layers, bool fine);
